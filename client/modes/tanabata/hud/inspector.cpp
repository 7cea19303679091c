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

struct CardLayout {
    gfx::Rect place;
    float text_size = 15;
    float row_height = 20;
    float header_height = 42;

    [[nodiscard]] float text_height(ui::Ui& ui, const std::string& text) const {
        const float width = place.width - 2 * panel_padding(ui).x;
        return text.empty() ? 0 : ui::paragraph_height(ui, width, text, ui.body(text_size)) + 5;
    }

    [[nodiscard]] float height(ui::Ui& ui, const ui::Tooltip& card) const {
        return 2 * panel_padding(ui).y + header_height + 4 + row_height * static_cast<float>(card.rows.size()) +
               text_height(ui, card.text) + text_height(ui, card.note);
    }
};

// At the left, unless it would hide its subject there. A long one grows sideways rather than off the screen.
CardLayout lay_out_card(const Hud& hud, const ui::Tooltip& card, gfx::Vec subject) {
    ui::Ui& ui = hud.ui;
    const bool compact = hud.layout.compact;
    CardLayout layout = compact ? CardLayout{hud.layout.card, 15, 17, 30} : CardLayout{hud.layout.card};
    gfx::Rect& place = layout.place;
    for (int step = 0; step < 3 && layout.height(ui, card) > place.height; ++step) place.width *= 1.3F;
    const float highest = gfx::bottom(place) - layout.height(ui, card);
    place = {place.left, compact ? std::min(place.top, highest) : highest, place.width, layout.height(ui, card)};
    const gfx::Rect near = gfx::inset(place, -24);
    if (near.contains(ui.input().pointer.at) || near.contains(subject))
        place.left = std::min(gfx::right(place) + 90, gfx::right(ui.canvas()) - place.width - 6);
    return layout;
}

// It keeps to the half of the screen that its subject is not in, so a long one shrinks.
CardLayout lay_out_narrow_card(const Hud& hud, const ui::Tooltip& card, gfx::Vec subject) {
    ui::Ui& ui = hud.ui;
    const gfx::Rect room = gfx::inset(ui.canvas(), 6);
    CardLayout layout{hud.layout.card, 13, 15, 24};
    gfx::Rect& place = layout.place;
    place.width = std::min(place.width, room.width / 2 - 16);
    for (int step = 0; step < 3 && layout.height(ui, card) > room.height; ++step) {
        layout.text_size -= 1;
        layout.row_height -= 1;
    }
    place.height = layout.height(ui, card);
    place.top = std::max(room.top, std::min(place.top, gfx::bottom(room) - place.height));
    // A tower is also pointed at through the dock or the ranking, which must then stay in sight.
    const gfx::Vec pointer = ui.input().pointer.at;
    const bool rightwards = hud.layout.ranking.contains(pointer) || subject.x < gfx::centre(room).x;
    if (rightwards && !hud.layout.dock.contains(pointer)) place.left = gfx::right(room) - place.width;
    return layout;
}

void draw_info(const Hud& hud, const Camera& camera, const Target& target, const ui::Tooltip& card,
               const gfx::Sprite& picture, const std::string& code = {}) {
    ui::Ui& ui = hud.ui;
    const gfx::Vec subject = target.hex ? camera.to_screen(centre(*target.hex)) : ui.input().pointer.at;
    const CardLayout layout = (hud.layout.narrow ? lay_out_narrow_card : lay_out_card)(hud, card, subject);
    if (layout.place.height > ui.canvas().height) ui.report().overflows.push_back(card.title);
    ui.set_skin(ui::Skin::Navy);
    const gfx::TextStyle body = ui.body(layout.text_size);

    gfx::Rect rest = paint_lacquer(ui, hud.looks, layout.place);
    gfx::Rect header = gfx::cut_top(rest, layout.header_height, 3);
    draw_portrait(ui, gfx::cut_left(header, layout.header_height, 8), picture);
    if (!code.empty())
        ui::label(ui, gfx::cut_right(header, 34), code, in_color(ui.number(14, gfx::Align::Right), ui::kMuted));
    ui::label(ui, header, card.title, ui.heading(layout.text_size + 4, gfx::Align::Left));
    for (const ui::Tooltip::Row& row : card.rows) {
        gfx::Rect line = gfx::cut_top(rest, layout.row_height);
        const gfx::TextStyle figures = in_color(ui.number(layout.text_size + 1, gfx::Align::Right), row.color);
        ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(row.value, figures).x, 3), row.value, figures);
        ui::label(ui, line, row.name, in_color(body, ui::kMuted));
    }
    ui::paragraph(ui, gfx::inset(gfx::cut_top(rest, layout.text_height(ui, card.text)), 0, 2), card.text, body);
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
