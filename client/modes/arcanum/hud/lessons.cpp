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

}  // namespace

Lesson first_lesson() {
    return {.steps = {{{0, 1}, "build", has_built, plain_plot},
                      {{0, 0}, "ley", has_attuned, attuned_plot},
                      {{0, 0}, "call", has_called, nullptr, "call"},
                      {{1, 2}, "walk", has_walked, ley_tile},
                      {{2, 2}, "spell", has_cast, nullptr, kFirstSpellWidget},
                      {{3, 3}, "rune", has_inscribed, oldest_tower, "slot.0"},
                      {{4, 4}, "skill", has_learnt, nullptr, "skills"},
                      {{4, 4}, "upgrade", has_upgraded, oldest_tower, "upgrade"},
                      {{5, 5}, "wall", has_walled, guarded_road, "shop_wall"}}};
}

}  // namespace leyline::arcanum::front
