#include "client/modes/arcanum/hud/lessons.hpp"

#include "client/modes/arcanum/hud/lesson_places.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {
namespace {

bool has_built(const View& view, const PlayerSeen& /*player*/) { return !view.towers.empty(); }

bool has_attuned(const View& view, const PlayerSeen& /*player*/) {
    return std::ranges::any_of(view.towers, [&](const Tower& tower) { return is_attuned(view, tower.tile); });
}

bool has_called(const View& view, const PlayerSeen& /*player*/) { return view.standing.wave > 0; }

bool has_walked(const View& view, const PlayerSeen& player) {
    return view.standing.wave > 0 && view.setting.field[tile_at(player.hero.destination)] != Ground::Citadel;
}

bool has_cast(const View& /*view*/, const PlayerSeen& player) {
    return player.mastery.spells.empty() ||
           std::ranges::any_of(player.mastery.spells, [](const KnownSpell& known) { return known.ready_at != kNever; });
}

bool has_inscribed(const View& view, const PlayerSeen& /*player*/) {
    return view.setting.map->lent_runes().empty() ||
           std::ranges::any_of(view.towers, [](const Tower& tower) { return tower.runes != RuneSlots{}; });
}

bool has_learnt(const View& view, const PlayerSeen& player) {
    return skill_points(view.content(), player.mastery) < level_of(view.content(), player.mastery) - 1;
}

bool has_upgraded(const View& view, const PlayerSeen& /*player*/) {
    return std::ranges::any_of(view.towers, [](const Tower& tower) { return tower.tier > 1; });
}

bool has_walled(const View& view, const PlayerSeen& /*player*/) { return !view.walls.empty(); }

const pb::TowerKind* first_buildable(const View& view, const PlayerSeen& player, bool (*suits)(const pb::TowerKind&)) {
    for (const pb::TowerKind& kind : view.content().towers()) {
        if (player.mastery.may_build(kind) && suits(kind)) return &kind;
    }
    return nullptr;
}

bool has_one_of(const View& view, const pb::TowerKind* kind) {
    return kind == nullptr || std::ranges::count(view.towers, kind, &Tower::kind) > 0;
}

bool has_summoner(const View& view, const PlayerSeen& player) { return has_one_of(view, summoner_of(view, player)); }
bool has_splasher(const View& view, const PlayerSeen& player) { return has_one_of(view, splasher_of(view, player)); }

}  // namespace

const pb::TowerKind* summoner_of(const View& view, const PlayerSeen& player) {
    return first_buildable(view, player, [](const pb::TowerKind& kind) { return kind.role() == pb::ROLE_SUMMON; });
}

const pb::TowerKind* splasher_of(const View& view, const PlayerSeen& player) {
    return first_buildable(view, player, [](const pb::TowerKind& kind) {
        return std::ranges::count(kind.modifiers(), pb::STAT_SPLASH, &pb::Modifier::stat) > 0;
    });
}

Lesson first_lesson() {
    return {.steps = {{{0, 1}, "build", has_built, plain_plot},
                      {{0, 0}, "ley", has_attuned, attuned_plot},
                      {{0, 0}, "call", has_called, nullptr, "call"},
                      {{1, 2}, "walk", has_walked, ley_tile},
                      {{2, 2}, "spell", has_cast, nullptr, kFirstSpellWidget},
                      {{2, 2}, "summoner", has_summoner, plain_plot, kSummonerWidget},
                      {{3, 3}, "splasher", has_splasher, attuned_plot, kSplasherWidget},
                      {{3, 4}, "rune", has_inscribed, oldest_tower, "slot.0"},
                      {{4, 4}, "skill", has_learnt, nullptr, "skills"},
                      {{4, 4}, "upgrade", has_upgraded, oldest_tower, "upgrade"},
                      {{5, 5}, "wall", has_walled, guarded_road, "shop_wall"}}};
}

}  // namespace leyline::arcanum::front
