#include <fmt/format.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

// The rule book's name for a stock base tower, such as TA1.
std::string code_of(const TowerKind& kind) {
    std::string code = kind.family != nullptr && kind.family->look().like() == kind.family->id() ? kind.id() : "";
    for (char& letter : code) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return code;
}

void draw_info(const Hud& hud, const Camera& camera, const Target& target, const ui::Tooltip& card,
               const gfx::Sprite& picture, const std::string& code = {}) {
    ui::Ui& ui = hud.ui;
    const bool compact = hud.layout.compact;
    const float row_height = compact ? 17 : 20;
    const float header_height = compact ? 30 : 42;
    const gfx::Vec padding = panel_padding(ui) * 2.F;
    ui.set_skin(ui::Skin::Navy);
    const gfx::TextStyle body = ui.body(15);
    gfx::Rect place = hud.layout.card;
    const auto height_of = [&](const std::string& text) {
        return text.empty() ? 0 : ui::paragraph_height(ui, place.width - padding.x, text, body) + 5;
    };
    const auto whole_height = [&] {
        return padding.y + header_height + 4 + row_height * static_cast<float>(card.rows.size()) +
               height_of(card.text) + height_of(card.note);
    };
    // A long one grows sideways rather than off the screen.
    for (int step = 0; step < 3 && whole_height() > place.height; ++step)
        place.width = std::min(place.width * 1.3F, ui.canvas().width - 12);
    const float highest = gfx::bottom(place) - whole_height();
    place = {place.left, compact ? std::min(place.top, highest) : highest, place.width, whole_height()};
    const gfx::Rect near = gfx::inset(place, -24);
    const bool hides_subject =
        near.contains(ui.input().pointer.at) || (target.hex && near.contains(camera.to_screen(centre(*target.hex))));
    if (hides_subject) place.left = std::min(gfx::right(place) + 90, gfx::right(ui.canvas()) - place.width - 6);
    gfx::Rect rest = paint_lacquer(ui, hud.looks, place);
    gfx::Rect header = gfx::cut_top(rest, header_height, 3);
    draw_portrait(ui, gfx::cut_left(header, header_height, 8), picture);
    if (!code.empty())
        ui::label(ui, gfx::cut_right(header, 34), code, in_color(ui.number(14, gfx::Align::Right), ui::kMuted));
    ui::label(ui, header, card.title, ui.heading(19, gfx::Align::Left));
    for (const ui::Tooltip::Row& row : card.rows) {
        const gfx::Rect line = gfx::cut_top(rest, row_height);
        ui::label(ui, line, row.name, in_color(body, ui::kMuted));
        ui::label(ui, line, row.value, in_color(ui.number(16, gfx::Align::Right), row.color));
    }
    ui::paragraph(ui, gfx::inset(gfx::cut_top(rest, height_of(card.text)), 0, 2), card.text, body);
    ui::paragraph(ui, rest, card.note, in_color(body, card.note_color));
}

void inspect_hex(const Hud& hud, const Camera& camera, const Target& target, PlayerActions& actions) {
    const View& view = hud.view();
    const std::vector<Hex>& waypoints = view.setting.waypoints;
    if (const Tower* tower = view.tower_at(*target.hex)) {
        draw_info(hud, camera, target, hud.words.card(view, *tower), hud.looks.tower(*tower->kind),
                  code_of(*tower->kind));
        if (tower->kind->role == Role::Attack) actions.inspected_tower = true;
        // The miner that has just been placed lies under the pointer anyway.
        if (tower->kind->role == Role::Miner && tower != &view.towers.back()) actions.inspected_miner = true;
    } else if (const Deposit* deposit = view.deposit_at(*target.hex)) {
        draw_info(hud, camera, target, hud.words.card(view, *deposit), hud.looks["icon/ore"]);
    } else if (view.setting.terrain.at(*target.hex) == Terrain::Rock) {
        draw_info(hud, camera, target, {.title = hud.words("card.rock"), .text = hud.words("card.rock_help")},
                  hud.looks["rock/0"]);
    } else if (const auto stop = std::ranges::find(waypoints, *target.hex); stop != waypoints.end()) {
        const std::string gate = stop == waypoints.begin()     ? "entry"
                                 : stop + 1 == waypoints.end() ? "exit"
                                                               : "checkpoint";
        draw_info(hud, camera, target,
                  {.title = hud.words("gate." + gate, {{"number", stop - waypoints.begin()}}),
                   .text = hud.words("gate." + gate + "_help")},
                  hud.looks[gate]);
    }
}

using Note = std::pair<std::string, gfx::Color>;

std::vector<Note> forecast_notes(const Hud& hud, Hex hex, const Forecast& forecast) {
    const Wording& words = hud.words;
    if (!forecast.after) {
        const bool obvious =
            forecast.refusal == pb::REFUSAL_HEX_TAKEN || forecast.refusal == pb::REFUSAL_NO_TOWER_THERE;
        return obvious ? std::vector<Note>{} : std::vector<Note>{{words(forecast.refusal), ui::kBad}};
    }
    std::vector<Note> notes;
    if (const std::optional<Tower>& tower = forecast.newcomer) {
        notes.emplace_back(forecast.rolled ? words("cursor.tower") : words.name(*tower->kind), ui::kPaleGold);
        if (forecast.over_wall) notes.emplace_back(words("cursor.over_wall"), ui::kMuted);
        if (tower->kind->role == Role::Attack && !powered(*forecast.after, *tower))
            notes.emplace_back(words("cursor.no_power"), ui::kMuted);
        if (out_of_reach(*forecast.after, *tower)) notes.emplace_back(words("cursor.out_of_reach"), ui::kMuted);
    }
    if (const int gain = forecast.after->ground_route.steps() - hud.view().ground_route.steps(); gain != 0) {
        notes.emplace_back(words("cursor.route", {{"change", fmt::format("{:+}", gain)}}),
                           gain > 0 ? ui::kGood : ui::kBad);
    }
    if (const auto others = std::ranges::count_if(forecast.losing_power, [&](Hex dark) { return dark != hex; });
        others > 0) {
        notes.emplace_back(words("cursor.losing_power", {{"count", others}}), ui::kBad);
    }
    return notes;
}

void draw_cursor_notes(const Hud& hud, const Camera& camera, const Target& target, bool with_coordinates) {
    ui::Ui& ui = hud.ui;
    std::vector<Note> notes =
        target.forecast != nullptr ? forecast_notes(hud, *target.hex, *target.forecast) : std::vector<Note>{};
    if (target.without_wall != nullptr) {
        const int change = target.without_wall->steps() - hud.view().ground_route.steps();
        notes.emplace_back(hud.words(change < 0 ? "cursor.without_wall" : "cursor.idle_wall", {{"change", change}}),
                           change < 0 ? ui::kBad : ui::kMuted);
    }
    if (with_coordinates) notes.emplace_back(fmt::format("q {}, r {}", target.hex->q, target.hex->r), gfx::kWhite);
    gfx::Vec at = camera.to_screen(centre(*target.hex), -22) + gfx::Vec{0, 14};
    for (const auto& [text, color] : notes) {
        const gfx::TextStyle style{.size = 15, .color = color, .align = gfx::Align::Centre, .wrap = 260};
        const gfx::Vec size = ui.typesetter().measure(text, style);
        const gfx::Rect box{std::clamp(at.x - size.x / 2 - 1, 8.F, ui.canvas().width - size.x - 10), at.y, size.x + 2,
                            size.y};
        ui.batch().fill(gfx::inset(box, -6, 0), gfx::faded(gfx::kInk, 0.8F));
        ui::paragraph(ui, box, text, style);
        at.y += size.y;
    }
}

}  // namespace

void draw_inspector(const Hud& hud, const Camera& camera, const Target& target, bool with_coordinates,
                    PlayerActions& actions) {
    if (const EnemySeen* enemy = with_id(hud.battle.shown().enemies, target.enemy)) {
        draw_info(hud, camera, target, hud.words.card(hud.battle.shown(), *enemy),
                  hud.looks.enemy(*enemy->kind, hud.ui.time()));
        actions.inspected_enemy = true;
    } else if (target.hex) {
        draw_cursor_notes(hud, camera, target, with_coordinates);
        inspect_hex(hud, camera, target, actions);
    }
}

}  // namespace leyline::tanabata::front
