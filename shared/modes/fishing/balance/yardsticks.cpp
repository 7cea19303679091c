#include "shared/modes/fishing/balance/yardsticks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "shared/modes/fishing/bots/tackle_choice.hpp"
#include "shared/modes/fishing/model/scenario.hpp"

namespace leyline::fishing {
namespace {

// `level_owned` gives the level that a rod would have. Other items have the first.
pb::Progress owning(const pb::Content& content, auto level_owned) {
    pb::Progress progress;
    for (const Slot slot : {Slot::Rod, Slot::Reel, Slot::Line, Slot::Lure, Slot::Bait}) {
        for (const std::string& id : items_in(content, slot)) {
            const Level level = level_owned(*find_item(content, id));
            if (level == kUnowned) continue;
            find_or_add(*progress.mutable_tackle(), id).set_level((slot == Slot::Rod ? level : kFirstLevel).value);
        }
    }
    return progress;
}

Coins price_of_rod_for(const pb::Content& content, Fish fish) {
    std::optional<Coins> cheapest;
    for (const pb::Rod& rod : content.rods()) {
        if (rod.max_kg() < content.species(fish.species.value).kg().high()) continue;
        cheapest = std::min(cheapest.value_or(Coins{rod.price()}), Coins{rod.price()});
    }
    return cheapest.value_or(Coins{});
}

}  // namespace

SizeClasses size_classes(const pb::Content& content, const Water& water) {
    std::vector<Fish> kinds;
    kinds.reserve(water.residents.size());
    for (const Resident& resident : water.residents) kinds.push_back({resident.species});
    std::ranges::stable_sort(kinds, {}, [&](Fish fish) { return content.species(fish.species.value).kg().high(); });
    const std::ptrdiff_t third = std::ssize(kinds) / 3;
    const std::ptrdiff_t outer = std::max<std::ptrdiff_t>(1, third);
    return {{kinds.begin(), kinds.begin() + outer},
            {kinds.begin() + third, kinds.end() - third},
            {kinds.end() - outer, kinds.end()}};
}

const pb::Tuning& default_tuning(const pb::Content& content) {
    return content.tunings(find_tuning(content, "")->value);
}

pb::Progress owned_on_reaching(const pb::Content& content, const Water& water) {
    const auto place_of = [&](std::string_view id) { return id.empty() ? 0 : index_of(content.waters(), id); };
    const int place = place_of(water.id());
    const Coins dearest_at_first = price_of_rod_for(content, size_classes(content, water).middling.back());
    return owning(content, [&](const Item& item) {
        const int waters_ago = place - place_of(item.sold_at);
        if (waters_ago > 1) return top_level(content);
        const bool owned = place > 0 ? waters_ago == 1 : waters_ago == 0 && item.price <= dearest_at_first;
        return owned ? Level{3} : kUnowned;
    });
}

Loadout tackle_on_reaching(const pb::Content& content, const Water& water) {
    return choose_tackle(content, water, default_tuning(content), owned_on_reaching(content, water));
}

Loadout top_tackle(const pb::Content& content, const Water& water) {
    const pb::Progress everything = owning(content, [&](const Item&) { return top_level(content); });
    return choose_tackle(content, water, default_tuning(content), everything);
}

std::string tackle_text(const Loadout& loadout) {
    return fmt::format("{}{}+{}+{}@{}", loadout.rod, loadout.rod_level.value, loadout.reel, loadout.line, loadout.drag);
}

}  // namespace leyline::fishing
