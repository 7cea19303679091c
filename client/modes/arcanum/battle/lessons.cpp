#include "client/modes/arcanum/battle/lessons.hpp"

#include <fmt/format.h>

namespace leyline::arcanum::front {
namespace {

// The tile that passes the test and has the most road around it.
std::optional<Point> best_tile(const View& view, const std::function<bool(Tile)>& suits) {
    constexpr double kNearby = 3;
    const std::vector<Tile> road = tiles_of(view.setting.field, Ground::Road);
    std::optional<Point> best;
    std::ptrdiff_t most = 0;
    for (int index = 0; index < Field::kSize; ++index) {
        const Tile tile = Field::tile(index);
        if (!suits(tile)) continue;
        const auto near =
            std::ranges::count_if(road, [&](Tile step) { return within(centre(step), centre(tile), kNearby); });
        if (near > most) {
            most = near;
            best = centre(tile);
        }
    }
    return best;
}

bool is_attuned(const View& view, Tile tile) { return attunement(view.setting.field, tile) != Attunement::None; }

std::optional<Point> plain_plot(const View& view) {
    return best_tile(view, [&](Tile tile) { return is_free_plot(view, tile) && !is_attuned(view, tile); });
}

std::optional<Point> attuned_plot(const View& view) {
    return best_tile(view, [&](Tile tile) {
        return is_free_plot(view, tile) && attunement(view.setting.field, tile) == Attunement::Line;
    });
}

std::optional<Point> ley_tile(const View& view) {
    return best_tile(view, [&](Tile tile) { return view.setting.field[tile] == Ground::LeyLine; });
}

std::optional<Point> oldest_tower(const View& view) {
    return view.towers.empty() ? std::nullopt : std::optional{centre(view.towers.front().tile)};
}

std::optional<Point> guarded_road(const View& view) {
    constexpr double kCovered = 1.5;
    return best_tile(view, [&](Tile tile) {
        const bool far_enough = judge(view, Seat{}, wall_command(tile)) != pb::REFUSAL_NEAR_SPAWN;
        return view.setting.field[tile] == Ground::Road && far_enough &&
               std::ranges::any_of(
                   view.towers, [&](const Tower& tower) { return within(centre(tower.tile), centre(tile), kCovered); });
    });
}

bool has_built(const View& view, const PlayerSeen& /*player*/) { return !view.towers.empty(); }

bool has_attuned(const View& view, const PlayerSeen& /*player*/) {
    return std::ranges::any_of(view.towers, [&](const Tower& tower) { return is_attuned(view, tower.tile); });
}

bool has_called(const View& view, const PlayerSeen& /*player*/) { return view.standing.wave > 0; }

bool has_walked(const View& view, const PlayerSeen& player) {
    return view.standing.wave > 0 && view.setting.field[tile_at(player.hero.destination)] != Ground::Citadel;
}

bool has_cast(const View& /*view*/, const PlayerSeen& player) {
    return std::ranges::any_of(player.mastery.spells, [](const KnownSpell& known) { return known.ready_at != kNever; });
}

bool has_inscribed(const View& view, const PlayerSeen& /*player*/) {
    return std::ranges::any_of(view.towers, [](const Tower& tower) { return tower.runes != RuneSlots{}; });
}

bool has_learnt(const View& view, const PlayerSeen& player) {
    return skill_points(view.content(), player.mastery) < level_of(view.content(), player.mastery) - 1;
}

bool has_upgraded(const View& view, const PlayerSeen& /*player*/) {
    return std::ranges::any_of(view.towers, [](const Tower& tower) { return tower.tier > 1; });
}

bool has_walled(const View& view, const PlayerSeen& /*player*/) { return !view.walls.empty(); }

constexpr std::array kLessons{
    Lesson{"build", 0, 1, has_built, plain_plot},
    Lesson{"ley", 0, 0, has_attuned, attuned_plot},
    Lesson{"call", 0, 0, has_called, nullptr, "call"},
    Lesson{"walk", 1, 2, has_walked, ley_tile},
    Lesson{"spell", 2, 2, has_cast, nullptr, "spell.fireball"},
    Lesson{"rune", 3, 3, has_inscribed, oldest_tower, "slot.0"},
    Lesson{"skill", 4, 4, has_learnt, nullptr, "skills"},
    Lesson{"upgrade", 4, 4, has_upgraded, oldest_tower, "upgrade"},
    Lesson{"wall", 5, 5, has_walled, guarded_road, "shop_wall"},
};

void point_at_widget(ui::Ui& ui, std::string_view id) {
    const auto area = std::ranges::find(ui.areas(), id, &ui::Area::id);
    if (id.empty() || area == ui.areas().end()) return;
    const gfx::Rect frame = gfx::inset(area->rect, -3 - 4 * throb(ui));
    ui::nine_slice(ui.batch(), ui.sprite("focus"), frame);
}

}  // namespace

Lessons::Lessons() : remaining_(kLessons.begin(), kLessons.end()) {}

std::span<const Lesson> Lessons::all() { return kLessons; }

void Lessons::follow(const View& view, const PlayerSeen& player) {
    std::erase_if(remaining_, [&](const Lesson& lesson) {
        return view.standing.wave > lesson.last_wave || lesson.done(view, player);
    });
    due_ = !remaining_.empty() && view.standing.wave >= remaining_.front().first_wave;
}

void Lessons::draw(Hud& hud) {
    if (!due_) return;
    ui::Ui& ui = hud.ui;
    const Lesson& lesson = remaining_.front();
    ui.fact("lesson", std::string{lesson.id});
    point_at_widget(ui, lesson.widget);

    const pb::Content& content = hud.battle.view().content();
    const std::string text = hud.words(
        fmt::format("lesson.{}.about", lesson.id),
        {{"power", hud.words.percent(content.field().line_power())}, {"price", content.building().rune_cost()}});
    const float height = ui::paragraph_height(ui, kLeftColumnWidth - 30, text, ui.body(16));
    gfx::Rect rest = ui::panel(ui, {kMargin, 178, kLeftColumnWidth, height + 80}, ui::Skin::Parchment, 0.5F);
    ui::label(ui, gfx::cut_top(rest, 26), hud.words.name("lesson", lesson.id), ui.heading(19));
    ui::paragraph(ui, gfx::cut_top(rest, height, 6), text, ui.body(16));
    if (ui::button(ui, "lessons.skip", gfx::cut_right(rest, 176), {.label = hud.words("hud.skip_lessons")})) {
        remaining_.clear();
        due_ = false;
    }
}

}  // namespace leyline::arcanum::front
