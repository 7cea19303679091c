#include "shared/modes/arcanum/model/daily.hpp"

#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum {
namespace {

// In the content's order.
template <typename Entries>
void draw_some(const Entries& entries, std::size_t count, Random& random,
               google::protobuf::RepeatedPtrField<std::string>& ids) {
    for (const auto& entry : entries) *ids.Add() = entry.id();
    while (std::cmp_greater(ids.size(), count)) ids.erase(ids.begin() + static_cast<int>(random.below(ids.size())));
}

}  // namespace

pb::DailyTerms daily_terms_of(const pb::Content& content, Seed seed) {
    const pb::EconomyRules& rules = content.economy();
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    pb::DailyTerms terms;
    terms.set_map(maps[Random{seed, "daily map"}.below(maps.size())]->id());
    terms.set_hero(content.heroes(static_cast<int>(Random{seed, "daily hero"}.below(content.heroes_size()))).id());

    Random runes{seed, "daily runes"};
    draw_some(content.runes(), rules.daily_runes(), runes, *terms.mutable_runes());
    Random modifiers{seed, "daily modifiers"};
    const std::size_t spread = rules.most_daily_modifiers() - rules.least_daily_modifiers();
    draw_some(content.modifiers(), rules.least_daily_modifiers() + modifiers.below(spread + 1), modifiers,
              *terms.mutable_modifiers());
    return terms;
}

}  // namespace leyline::arcanum
