#include "client/modes/arcanum/hud/dialogs.hpp"

#include <fmt/format.h>

#include "client/net/local_match.hpp"

namespace leyline::arcanum::front {
namespace {

// What would do better next time.
std::string result_advice(const Wording& words, const View& view) {
    const Standing& standing = view.standing;
    const pb::EconomyRules& economy = view.content().economy();
    if (standing.stars == 0) return words("result.advice");
    if (standing.citadel <= 0) return words("result.endless_score", {{"count", standing.waves_cleared}});
    if (standing.stars == 3) return words("result.flawless");
    return words("result.next_star",
                 {{"health", standing.stars == 1 ? economy.two_star_health() : economy.three_star_health()}});
}

void draw_result_figures(Hud& hud, gfx::Rect rest, std::int64_t essence) {
    const View& view = hud.battle.view();
    const auto figure = [&](std::string_view key, const std::string& value, gfx::Color color = ui::kSepia) {
        draw_figure(hud.ui, gfx::cut_top(rest, 26), hud.words(key), value, 18, color);
    };
    figure("result.waves", hud.words.number(view.standing.waves_cleared));
    figure("result.citadel",
           fmt::format("{} / {}", std::max(0, view.standing.citadel), view.content().field().citadel_health()));
    figure("result.slain", hud.words.number(view.slain));
    figure(hud.battle.resumed_after_victory() ? "result.from_bosses" : "result.earned",
           hud.words.added(static_cast<double>(hud.battle.essence_earned())), ui::kDeepTeal);
    figure("result.essence", hud.words.number(static_cast<double>(essence)), ui::kDeepTeal);
}

// The map, the stars and the advice.
void draw_verdict(Hud& hud, gfx::Rect rest, float age) {
    constexpr float kStarsPerSecond = 2.5F;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    ui::label(ui, gfx::cut_top(rest, 20),
              fmt::format("{} · {}", hud.words.name("map", view.setting.map->id()),
                          hud.words.name("difficulty", view.setting.difficulty->id())),
              ui.body(17, gfx::Align::Centre));
    const float star = hud.layout.compact() ? 56 : 70;
    draw_stars(ui, gfx::centre(gfx::cut_top(rest, star + 6)), star,
               std::min(static_cast<float>(view.standing.stars), age * kStarsPerSecond));
    ui::paragraph(ui, rest, result_advice(hud.words, view), in_color(ui.body(16, gfx::Align::Centre), ui::kRubric));
}

ResultChoice draw_ways_on(Hud& hud, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    ResultChoice choice = ResultChoice::None;
    const auto offer = [&](ResultChoice offered, const std::string& id, const gfx::Rect& place, gfx::Color color) {
        if (ui::button(ui, id, place, {.label = hud.words(id), .color = color})) choice = offered;
    };
    const bool can_go_on = view.standing.stage == pb::STAGE_VICTORY;
    gfx::Rect onward;
    if (can_go_on) onward = hud.layout.compact() ? gfx::cut_right(rest, 220, 12) : gfx::cut_bottom(rest, 40, 10);
    const bool won = view.standing.stars > 0;
    if (view.setting.players == 1) {
        offer(ResultChoice::Retry, "result.retry", gfx::cut_left(rest, rest.width / 2 - 6, 12),
              won ? ui::kBlue : ui::kGreen);
    }
    offer(ResultChoice::Back, "result.back", rest, won ? ui::kGreen : ui::kBlue);
    if (can_go_on && hud.battle.me().presence.vote == pb::VOTE_ONWARD) {
        ui::label(ui, onward, hud.words("party.waiting"), ui.heading(18));
    } else if (can_go_on) {
        offer(ResultChoice::Endless, "result.go_endless", onward, ui::kRed);
        if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("result.endless_tip")});
    }
    return choice;
}

}  // namespace

MenuChoice draw_menu(Hud& hud, bool& debug_overlay) {
    MenuChoice choice = MenuChoice::None;
    ui::modal(hud.ui, "menu", {380, 344}, hud.words("menu.title"), [&](gfx::Rect inside) {
        const auto offer = [&](MenuChoice offered, const std::string& id, gfx::Color color,
                               ui::Key key = ui::Key::Unknown) {
            const ui::Button look{.label = hud.words(id), .color = color, .hotkey = key};
            if (ui::button(hud.ui, id, gfx::cut_top(inside, 42, 10), look)) choice = offered;
        };
        offer(MenuChoice::Resume, "menu.resume", ui::kGreen, ui::Key::Escape);
        offer(MenuChoice::Settings, "menu.settings", ui::kBlue);
        const char* alone = client::is_trial(hud.battle.link()) ? "menu.end_trial" : "menu.save";
        offer(MenuChoice::SaveAndQuit, hud.battle.in_party() ? "menu.step_away" : alone, ui::kBlue);
        offer(MenuChoice::Abandon, "menu.abandon", ui::kRed);
        ui::toggle(hud.ui, "menu.debug", gfx::cut_top(inside, 32), hud.with_key("menu.debug", keys::kDebug),
                   debug_overlay);
    });
    return choice;
}

ResultChoice draw_result(Hud& hud, float age, std::int64_t essence) {
    const Standing& standing = hud.battle.view().standing;
    const bool sideways = hud.layout.compact();
    const float tall = standing.stage == pb::STAGE_VICTORY ? 476 : 426;
    const std::string_view fallen = standing.stars > 0 ? "result.endless" : "result.defeat";
    const std::string title = hud.words(standing.citadel > 0 ? "result.victory" : fallen);
    ResultChoice choice = ResultChoice::None;
    ui::modal(hud.ui, "result", sideways ? gfx::Vec{624, 310} : gfx::Vec{560, tall}, title, [&](gfx::Rect inside) {
        if (sideways) {
            choice = draw_ways_on(hud, gfx::cut_bottom(inside, 38, 10));
            draw_verdict(hud, gfx::cut_left(inside, 310, 20), age);
            draw_result_figures(hud, gfx::inset(inside, 0, 14), essence);
        } else {
            draw_verdict(hud, gfx::cut_top(inside, 140, 4), age);
            draw_result_figures(hud, gfx::inset(gfx::cut_top(inside, 130, 12), 70, 0), essence);
            choice = draw_ways_on(hud, inside);
        }
    });
    return choice;
}

}  // namespace leyline::arcanum::front
