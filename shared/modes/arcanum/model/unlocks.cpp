#include "shared/modes/arcanum/model/unlocks.hpp"

#include <set>

namespace leyline::arcanum {
namespace {

using NoveltyList = const google::protobuf::RepeatedPtrField<std::string>& (pb::Novelties::*)() const;

// Those that are open or being played, and all that they come after.
std::set<std::string_view> maps_reached(const pb::Content& content, const pb::Progress& progress,
                                        const pb::Map* played) {
    std::set<std::string_view> reached;
    for (int i = content.maps_size(); i-- > 0;) {
        const pb::Map& map = content.maps(i);
        if (&map != played && !is_open(progress, map) && !reached.contains(map.id())) continue;
        reached.insert(map.id());
        reached.insert(map.after());
    }
    return reached;
}

bool has_choice(const pb::Progress& progress, std::string_view slot, std::string_view item) {
    return std::ranges::any_of(
        progress.choices(), [&](const pb::Choice& choice) { return choice.slot() == slot && choice.item() == item; });
}

}  // namespace

Locks locks_of(const pb::Content& content, const pb::Progress& progress, const pb::Map* map) {
    // Such a map stands outside the campaign, and may need anything.
    if (map != nullptr && map->after().empty() && !map->has_brings()) return {};
    const std::set<std::string_view> reached = maps_reached(content, progress, map);
    const auto is_locked = [&](NoveltyList list, const std::string& id) {
        const auto brings_it = [&](const pb::Map& each) { return lists((each.brings().*list)(), id); };
        // Only the first counts elsewhere, so that a pack's new map changes nothing on the others.
        const auto first = std::ranges::find_if(content.maps(), brings_it);
        return first != content.maps().end() && !reached.contains(first->id()) && (map == nullptr || !brings_it(*map));
    };
    Locks locks;
    for (const pb::TowerKind& tower : content.towers()) {
        if (!progress.all_towers() && is_locked(&pb::Novelties::towers, tower.id())) locks.towers.push_back(&tower);
        for (const pb::Specialisation& each : tower.specialisations()) {
            if (is_locked(&pb::Novelties::specialisations, each.id())) locks.specialisations.push_back(&each);
        }
    }
    for (const pb::HeroKind& hero : content.heroes()) {
        if (is_locked(&pb::Novelties::heroes, hero.id())) locks.heroes.push_back(&hero);
    }
    // A pack may have removed all that a player starts with.
    if (std::ssize(locks.towers) == content.towers_size()) locks.towers.clear();
    if (std::ssize(locks.heroes) == content.heroes_size()) locks.heroes.clear();
    return locks;
}

const pb::HeroKind& hero_of(const pb::Content& content, const pb::Progress& progress, const Locks& locks) {
    const pb::HeroKind* first = nullptr;
    for (const pb::HeroKind& hero : content.heroes()) {
        if (std::ranges::count(locks.heroes, &hero) > 0) continue;
        if (has_choice(progress, kHeroSlot, hero.id())) return hero;
        if (first == nullptr) first = &hero;
    }
    return first != nullptr ? *first : content.heroes(0);
}

std::string choice_slot(const pb::Boon& boon) { return "boon:" + boon.slot(); }

bool is_on_offer(const pb::Progress& progress, const pb::Boon& boon) {
    return boon.after().empty() || has_won(progress, boon.after()) || lists(progress.boons(), boon.id());
}

bool is_chosen(const pb::Progress& progress, const pb::Boon& boon) {
    return has_choice(progress, choice_slot(boon), boon.id());
}

}  // namespace leyline::arcanum
