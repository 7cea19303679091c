#include "client/versus/dialogs.hpp"

#include <fmt/format.h>

#include "client/together/titled_screen.hpp"
#include "shared/versus/contest.hpp"

namespace leyline::client {
namespace {

std::string result_title(const VersusHud& hud, Seat own) {
    const std::uint32_t place = hud.seat(own).place();
    const auto& fields = hud.standings().fields();
    if (place == 1)
        return hud.words(std::ranges::count(fields, 1U, &v1::Standings::Field::place) > 1 ? "versus.draw"
                                                                                          : "versus.won");
    return fields.size() == 2 ? hud.words("versus.lost") : hud.words("versus.place", {{"place", place}});
}

}  // namespace

v1::Proposal pause_proposal(bool paused) {
    v1::Proposal proposal;
    proposal.set_paused(paused);
    return proposal;
}

VersusChoice draw_time_controls(const VersusHud& hud, MatchLink& link, Seat own) {
    ui::Ui& ui = hud.ui;
    const float radius = ui.compact() ? 14 : 19;
    const gfx::Vec step{2 * radius + (ui.compact() ? 7.F : 13.F), 0};
    const gfx::Vec corner{ui.canvas().width - radius - (ui.compact() ? 8.F : 14.F),
                          radius + (ui.compact() ? 8.F : 14.F)};
    const bool menu = ui::round_button(ui, "versus.menu", corner, radius, {.icon = &ui.sprite("gear")});
    ui::tooltip(ui, {.text = hud.words("versus.menu")});

    const v1::Standings::Seat& seat = hud.seat(own);
    if (seat.place() == 0) {
        const std::uint32_t agreed = hud.standings().speed();
        const ui::RoundButton speed{.text = fmt::format("×{}", seat.asks_speed()),
                                    .selected = seat.asks_speed() != agreed,
                                    .second_press = ui::SecondPress::Always};
        if (ui::round_button(ui, "versus.speed", corner - step, radius, speed)) {
            v1::Proposal proposal;
            proposal.set_speed(seat.asks_speed() % versus::kTopSpeed + 1);
            link.propose(proposal);
        }
        ui::tooltip(ui, {.text = hud.words("versus.speed_help", {{"speed", agreed}})});
        if (ui::round_button(ui, "versus.pause", corner - step * 2.F, radius,
                             {.icon = &ui.sprite("pause"), .selected = seat.asks_pause()}))
            link.propose(pause_proposal(!seat.asks_pause()));
        ui::tooltip(ui, {.text = hud.words("versus.pause_help")});
    }
    return menu || ui.hotkey(ui::Key::Escape) ? VersusChoice::Menu : VersusChoice::None;
}

void draw_standstill(const VersusHud& hud, MatchLink& link) {
    ui::Ui& ui = hud.ui;
    const v1::Standings& standings = hud.standings();
    if (!standings.paused() && !standings.has_resumes_in_seconds()) return;
    const gfx::Rect place =
        gfx::around({gfx::centre(ui.canvas()).x, ui.compact() ? 100.F : 150.F}, {ui.compact() ? 290.F : 400.F, 56});
    gfx::Rect rest = gfx::inset(ui::panel(ui, place, ui::Skin::Navy, 0), 6, 0);
    if (standings.has_resumes_in_seconds()) {
        const bool awaited = std::ranges::any_of(standings.seats(), &v1::Standings::Seat::has_grace_seconds);
        const std::string time = clock_text(std::chrono::seconds{std::min(standings.resumes_in_seconds(), 3600U)});
        return ui::centred_paragraph(
            ui, rest, hud.words(awaited ? "versus.awaits" : "versus.resumes", {{"time", time}}), ui.heading(17));
    }
    const std::optional<Seat> own = hud.rivalry.own_seat();
    if (own && hud.seat(*own).place() == 0 &&
        ui::button(ui, "versus.resume", gfx::inset(gfx::cut_right(rest, 140, 8), 0, 4),
                   {.label = hud.words("versus.resume"), .color = ui::kGreen}))
        link.propose(pause_proposal(false));
    ui::label(ui, rest, hud.words("versus.paused"), ui.heading(21));
}

VersusChoice draw_versus_menu(const VersusHud& hud, bool alone) {
    ui::Ui& ui = hud.ui;
    const float rows = alone ? 4 : 3;
    VersusChoice choice = VersusChoice::None;
    ui::modal(ui, "versus_menu", {380, (alone ? 84 : 130) + 52 * rows}, hud.words("versus.menu"), [&](gfx::Rect rest) {
        if (!alone)
            ui::centred_paragraph(ui, gfx::cut_top(rest, 42, 4), hud.words("versus.menu_note"),
                                  ui.body(16, gfx::Align::Centre));
        const float height = (rest.height + 9) / rows - 9;
        const auto offer = [&](VersusChoice offered, const char* key, gfx::Color color,
                               ui::Key hotkey = ui::Key::Unknown) {
            if (ui::button(ui, fmt::format("versus_menu.{}", key), gfx::cut_top(rest, height, 9),
                           {.label = hud.words(fmt::format("versus.{}", key)), .color = color, .hotkey = hotkey}))
                choice = offered;
        };
        offer(VersusChoice::Close, "resume", ui::kGreen, ui::Key::Escape);
        offer(VersusChoice::Settings, "settings", ui::kBlue);
        if (alone) offer(VersusChoice::SaveAndQuit, "save_and_quit", ui::kBlue);
        offer(VersusChoice::GiveUp, "give_up", ui::kRed);
    });
    return choice;
}

VersusChoice draw_versus_result(const VersusHud& hud, Seat own, const VersusResult& result) {
    ui::Ui& ui = hud.ui;
    constexpr float kRow = 32;
    const std::vector<Seat> seats = hud.order();
    VersusChoice choice = VersusChoice::None;
    const gfx::Vec size{600, 200 + kRow * static_cast<float>(seats.size())};
    ui::modal(ui, "versus_result", size, result_title(hud, own), [&](gfx::Rect rest) {
        gfx::Rect foot = gfx::cut_bottom(rest, ui.compact() ? 34 : 42, 6);
        ui::label(ui, gfx::cut_bottom(rest, 28, 6), result.ended ? result.rating : hud.words("versus.others_play_on"),
                  ui.heading(18));
        ui::list(ui, "versus_result.rows", ui::panel(ui, rest, ui::Skin::Navy, 0), seats.size(), kRow,
                 [&](std::size_t row, const gfx::Rect& line) {
                     hud.draw_seat(seats[row], striped(ui, row, line, seats[row] == own), 20);
                 });

        std::vector<std::pair<VersusChoice, const char*>> offers{{VersusChoice::Leave, "leave"},
                                                                 {VersusChoice::Close, "look"}};
        if (result.ended && result.can_rematch) offers.emplace_back(VersusChoice::Rematch, "rematch");
        if (result.ended && result.quick) offers.emplace_back(VersusChoice::AnotherQuick, "another");
        const float width = (foot.width + 8) / static_cast<float>(offers.size()) - 8;
        for (const auto& [offered, key] : offers) {
            const ui::Button look{.label = hud.words(fmt::format("versus.{}", key)),
                                  .color = offered == offers.back().first ? ui::kGreen : ui::kBlue,
                                  .hotkey = offered == VersusChoice::Close ? ui::Key::Escape : ui::Key::Unknown};
            if (ui::button(ui, fmt::format("versus_result.{}", key), gfx::cut_left(foot, width, 8), look))
                choice = offered;
        }
    });
    return choice;
}

}  // namespace leyline::client
