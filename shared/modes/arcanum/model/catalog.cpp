#include "shared/modes/arcanum/model/catalog.hpp"

#include <algorithm>

namespace leyline::arcanum {
namespace {

template <typename Branch>
auto ranks_of(const Branch& branch) {
    std::vector ranks(1, branch.figures());
    for (const auto& skill : branch.skills()) {
        ranks.push_back(ranks.back());
        ranks.back().MergeFrom(skill);
    }
    return ranks;
}

template <typename List, typename Test>
void remove_where(List& list, Test test) {
    list.erase(std::remove_if(list.begin(), list.end(), test), list.end());
}

template <typename List>
void open_orphans(List& entries) {
    for (auto& entry : entries) {
        if (find_id(entries, entry.after()) == nullptr) entry.clear_after();
    }
}

// Validation lets these name a stock entry that a pack has removed (A87).
void drop_dangling_references(pb::Content& content) {
    const auto lacks_rune = [&content](const std::string& id) { return find_id(content.runes(), id) == nullptr; };
    const auto lacks_tower = [&content](const std::string& id) { return find_id(content.towers(), id) == nullptr; };
    open_orphans(*content.mutable_maps());
    open_orphans(*content.mutable_difficulties());
    remove_where(*content.mutable_synergies(),
                 [&](const pb::Synergy& synergy) { return std::ranges::any_of(synergy.runes(), lacks_rune); });
    for (pb::Map& map : *content.mutable_maps()) {
        remove_where(*map.mutable_lent_runes(), lacks_rune);
        if (!map.has_siege()) continue;
        auto& towers = *map.mutable_siege()->mutable_towers();
        std::replace_if(towers.begin(), towers.end(), lacks_tower, content.towers(0).id());
    }
}

}  // namespace

Catalog::Catalog(pb::Content content) : content_(std::move(content)), archmage_ranks_(ranks_of(content_.archmage())) {
    drop_dangling_references(content_);
    for (const pb::Synergy& synergy : content_.synergies()) {
        pairs_.push_back(
            {&synergy, find_id(content_.runes(), synergy.runes(0)), find_id(content_.runes(), synergy.runes(1))});
    }
    for (const pb::Spell& each : content_.spells()) spell_ranks_.push_back(ranks_of(each));
}

const pb::SpellFigures& Catalog::spell(const pb::Spell& spell, int rank) const {
    return spell_ranks_.at(index_of(content_.spells(), spell.id()))[rank];
}

}  // namespace leyline::arcanum
