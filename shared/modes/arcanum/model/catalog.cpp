#include "shared/modes/arcanum/model/catalog.hpp"

#include <algorithm>

namespace leyline::arcanum {
namespace {

template <typename Sheet>
std::vector<Sheet> ranks_of(const Sheet& first, const google::protobuf::RepeatedPtrField<Sheet>& skills) {
    std::vector ranks(1, first);
    for (const Sheet& skill : skills) {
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
    for (pb::Boon& boon : *content.mutable_boons()) {
        if (find_id(content.maps(), boon.after()) == nullptr) boon.clear_after();
    }
    for (pb::Map& map : *content.mutable_maps()) {
        remove_where(*map.mutable_lent_runes(), lacks_rune);
        for (pb::Challenge& challenge : *map.mutable_challenges())
            remove_where(*challenge.mutable_towers(), lacks_tower);
        if (!map.has_siege()) continue;
        auto& towers = *map.mutable_siege()->mutable_towers();
        std::replace_if(towers.begin(), towers.end(), lacks_tower, content.towers(0).id());
    }
}

Catalog::HeroSheet sheet_of(const pb::Content& content, const pb::HeroKind& hero) {
    pb::ArchmageFigures figures = content.archmage().figures();
    figures.MergeFrom(hero.figures());
    Catalog::HeroSheet sheet{
        .kind = &hero, .ranks = ranks_of(figures, hero.skills().empty() ? content.archmage().skills() : hero.skills())};
    for (const pb::Spell& spell : content.spells()) {
        const auto has_it = [&spell](const pb::HeroKind& each) { return lists(each.spells(), spell.id()); };
        if (hero.spells().empty() ? std::ranges::none_of(content.heroes(), has_it) : has_it(hero)) {
            sheet.spells.push_back(&spell);
        }
    }
    return sheet;
}

}  // namespace

Catalog::Catalog(pb::Content content) : content_(std::move(content)) {
    if (content_.heroes().empty()) content_.add_heroes()->set_id("archmage");  // a mechanism: the key of that name
    for (const pb::HeroKind& hero : content_.heroes()) heroes_.push_back(sheet_of(content_, hero));
    drop_dangling_references(content_);
    for (const pb::Synergy& synergy : content_.synergies()) {
        pairs_.push_back(
            {&synergy, find_id(content_.runes(), synergy.runes(0)), find_id(content_.runes(), synergy.runes(1))});
    }
    for (const pb::Spell& each : content_.spells()) spell_ranks_.push_back(ranks_of(each.figures(), each.skills()));
}

const pb::SpellFigures& Catalog::spell(const pb::Spell& spell, int rank) const {
    return spell_ranks_.at(index_of(content_.spells(), spell.id()))[rank];
}

const Catalog::HeroSheet& Catalog::hero(const pb::HeroKind* kind) const {
    const auto found = std::ranges::find(heroes_, kind, &HeroSheet::kind);
    return found != heroes_.end() ? *found : heroes_.front();
}

const pb::Specialisation* find_specialisation(const pb::Content& content, std::string_view id) {
    for (const pb::TowerKind& tower : content.towers()) {
        if (const pb::Specialisation* found = find_id(tower.specialisations(), id)) return found;
    }
    return nullptr;
}

}  // namespace leyline::arcanum
