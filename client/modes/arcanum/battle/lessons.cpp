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

std::optional<Point> oldest_tower(const View& view) {
    return view.towers.empty() ? std::nullopt : std::optional{centre(view.towers.front().tile)};
}

// The first waves die at the first tower, and the next lesson needs them within reach of a spell.
std::optional<Point> ley_tile(const View& view) {
    constexpr double kSpellReach = 5;
    const auto on_line = [&](Tile tile) { return view.setting.field[tile] == Ground::LeyLine; };
    const std::optional<Point> tower = oldest_tower(view);
    const auto at_the_front =
        best_tile(view, [&](Tile tile) { return on_line(tile) && tower && within(centre(tile), *tower, kSpellReach); });
    return at_the_front ? at_the_front : best_tile(view, on_line);
}

// Far enough from the portal, if it can be, that the elites have not passed by the time the lesson is read.
std::optional<Point> guarded_road(const View& view) {
    constexpr double kCovered = 1.5;
    constexpr double kHeadStart = 7;
    const auto guarded = [&](Tile tile) {
        const bool far_enough = judge(view, Seat{}, wall_command(tile)) != pb::REFUSAL_NEAR_SPAWN;
        return view.setting.field[tile] == Ground::Road && far_enough &&
               std::ranges::any_of(
                   view.towers, [&](const Tower& tower) { return within(centre(tower.tile), centre(tile), kCovered); });
    };
    const std::vector<Tile> portals = tiles_of(view.setting.field, Ground::Spawn);
    const auto in_time = best_tile(view, [&](Tile tile) {
        return guarded(tile) && std::ranges::none_of(portals, [&](Tile portal) {
                   return within(centre(portal), centre(tile), kHeadStart);
               });
    });
    return in_time ? in_time : best_tile(view, guarded);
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

// These two return whether the player has had enough of lessons.
bool draw_lesson_card(Hud& hud, std::string_view title, std::string_view text) {
    ui::Ui& ui = hud.ui;
    gfx::Rect place = hud.layout.lesson;
    const float height = ui::paragraph_height(ui, place.width - 30, text, ui.body(16));
    place.height = height + 80;
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Parchment, 0.5F);
    ui::label(ui, gfx::cut_top(rest, 26), title, ui.heading(19));
    ui::paragraph(ui, gfx::cut_top(rest, height, 6), text, ui.body(16));
    // At the left, well away from the ring of the first plot.
    return ui::button(ui, "lessons.skip", gfx::cut_left(rest, 140), {.label = hud.words("hud.skip_lessons")});
}

bool draw_lesson_band(Hud& hud, std::string_view title, std::string_view text) {
    ui::Ui& ui = hud.ui;
    gfx::Rect place = hud.layout.lesson;
    if (const gfx::Rect& panel = hud.side_panel; panel.width > 0) {
        place.width -= panel.width + 6;
        if (gfx::centre(panel).x < gfx::centre(ui.canvas()).x) place.left = gfx::right(panel) + 6;
    }
    place.height = ui::paragraph_height(ui, place.width - 20, text, ui.body(16)) + 32;
    place.top -= place.height;
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Parchment, 0);
    gfx::Rect head = gfx::cut_top(rest, 20);
    const gfx::Rect skip = gfx::moved(gfx::inset(gfx::cut_right(head, 120, 6), 0, -2), {4, -4});
    ui::label(ui, head, title, ui.heading(17, gfx::Align::Left));
    ui::paragraph(ui, rest, text, ui.body(16));
    return ui::button(ui, "lessons.skip", skip, {.label = hud.words("hud.skip_lessons")});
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
    // The ring of towers around a plot needs the band's room.
    if (hud.layout.compact() && hud.hand.selected && is_free_plot(hud.battle.view(), *hud.hand.selected)) return;

    const pb::Content& content = hud.battle.view().content();
    const std::string text = hud.words(
        fmt::format("lesson.{}.about", lesson.id),
        {{"power", hud.words.percent(content.field().line_power())}, {"price", content.building().rune_cost()}});
    const std::string title = hud.words.name("lesson", lesson.id);
    if (hud.layout.compact() ? draw_lesson_band(hud, title, text) : draw_lesson_card(hud, title, text)) {
        remaining_.clear();
        due_ = false;
    }
}

}  // namespace leyline::arcanum::front
