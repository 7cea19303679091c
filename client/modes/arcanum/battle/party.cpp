#include <fmt/format.h>

#include "client/modes/arcanum/battle/hud.hpp"
#include "client/modes/arcanum/world/looks.hpp"
#include "client/net/company.hpp"
#include "shared/core/text.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr int kGiftGold = 50;

std::string player_name(const Hud& hud, Seat seat) {
    if (const client::Company* company = hud.battle.company()) {
        for (const v1::Party::Member& member : company->party().members()) {
            if (member.seat() == seat.value) return printable(member.name());
        }
    }
    return hud.words("party.player", {{"number", seat.value + 1}});
}

void draw_partner(Hud& hud, Seat seat, gfx::Rect line) {
    ui::Ui& ui = hud.ui;
    const PlayerSeen& player = hud.battle.view().players[seat.value];
    ui.batch().disc(gfx::centre(gfx::cut_left(line, 14, 6)), {6, 6}, world::color_of(seat));
    if (!hud.battle.watching()) {
        const pb::Command gift = gift_command(seat, kGiftGold);
        const ui::Button look{.price = hud.words.added(kGiftGold)};
        if (ui::button(ui, fmt::format("gift.{}", seat.value), gfx::inset(gfx::cut_right(line, 66, 6), 0, 2), look)) {
            hud.battle.order(gift);
        }
        if (ui.wants_tooltip()) hud.explain({.text = hud.words("party.gift", {{"gold", kGiftGold}})}, gift);
    }
    const gfx::Rect state = gfx::cut_right(line, 76, 4);
    if (player.presence.present()) {
        ui::icon_label(ui, state, &hud.pictures.icon("gold"), hud.words.number(player.purse.gold), ui.number(16));
    } else {
        const double left =
            std::ceil(hud.battle.seconds_until(player.presence.expires_at) / hud.battle.view().standing.speed);
        ui::label(ui, state, hud.words("party.away", {{"seconds", left}}), coloured(ui.body(14), ui::kBad));
    }
    if (player.presence.vote == pb::VOTE_ONWARD) ui.batch().fit(ui.sprite("check"), gfx::cut_right(line, 20));
    ui::label(ui, line, player_name(hud, seat), ui.body(16));
}

// Empty for a place that is off the field, or no number at all.
std::optional<gfx::Vec> pointed_at(const Hud& hud, const v1::Pointer& pointer) {
    const bool on_field = pointer.x() > -1 && pointer.x() < kMapWidth && pointer.y() > -1 && pointer.y() < kMapHeight;
    return on_field ? std::optional{hud.camera.to_screen({pointer.x(), pointer.y()})} : std::nullopt;
}

}  // namespace

void draw_partners(Hud& hud, bool& unfolded) {
    const View& view = hud.battle.view();
    std::vector<Seat> partners;
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        const bool listed = hud.battle.watching() || seat != hud.battle.seat();
        if (listed && !view.players[seat.value].presence.gone()) partners.push_back(seat);
    }
    if (view.setting.players == 1 || partners.empty()) return;
    gfx::Rect place = hud.layout.aside;
    if (hud.layout.compact()) {
        const ui::RoundButton fold{.icon = &hud.ui.sprite("person"), .selected = unfolded};
        const gfx::Vec at{place.left + 15, gfx::centre(gfx::cut_top(place, 30, 5)).y};
        if (ui::round_button(hud.ui, "partners", at, 14, fold)) unfolded = !unfolded;
        if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, {.text = hud.words("party.partners")});
        if (!unfolded) {
            if (!hud.battle.watching() && hud.ui.hotkey(hud.ui.key(keys::kPing))) hud.hand.take(Pinging{});
            return;
        }
    }
    place.height = 12 + 30 * static_cast<float>(partners.size());
    gfx::Rect rest = ui::panel(hud.ui, place, ui::Skin::Navy, 0);
    for (const Seat seat : partners) draw_partner(hud, seat, gfx::cut_top(rest, 30));
    if (hud.battle.watching()) return;
    const ui::Button look{.label = hud.words("party.ping"),
                          .selected = hud.hand.tool == Tool{Pinging{}},
                          .hotkey = hud.ui.key(keys::kPing)};
    // Compact, it shares a row with the fold and the chat button.
    const gfx::Vec corner = hud.layout.compact() ? gfx::Vec{gfx::right(place) - 150, hud.layout.aside.top}
                                                 : gfx::Vec{place.left + 2, gfx::bottom(place) + 8};
    if (ui::button(hud.ui, "ping", {corner, {150, 30}}, look)) hud.hand.take(Pinging{});
}

void draw_pointers(Hud& hud, client::Clock::time_point now) {
    constexpr float kPingSeconds = 3;
    const client::Company* company = hud.battle.company();
    if (company == nullptr) return;
    gfx::Batch& batch = hud.ui.batch();
    const auto name_tag = [&](Seat seat, gfx::Vec at) {
        ui::label(hud.ui, gfx::around(at, {220, 18}), player_name(hud, seat),
                  {gfx::Font::Body, 14, world::color_of(seat), gfx::Align::Centre, 1.6F});
    };
    for (const auto& [seat, cursor] : company->cursors()) {
        const std::optional<gfx::Vec> at = pointed_at(hud, cursor.pointer);
        if (!at || (seat == hud.battle.seat() && !hud.battle.watching())) continue;
        batch.ring(*at, {12, 6}, 2.5F, world::color_of(seat));
        name_tag(seat, *at + gfx::Vec{0, 17});
    }
    for (const client::Company::Pointed& ping : company->pings()) {
        const float age = std::max(0.F, std::chrono::duration<float>{now - ping.at}.count());
        const std::optional<gfx::Vec> at = pointed_at(hud, ping.pointer);
        if (!at || age > kPingSeconds) continue;
        const Seat seat{ping.pointer.seat()};
        for (const float lag : {0.F, 0.5F}) {
            const float spread = std::fmod(age + lag, 1.F);
            batch.ring(*at, world::flat(12 + 46 * spread), 4, gfx::faded(world::color_of(seat), 1 - spread));
        }
        name_tag(seat, *at - gfx::Vec{0, 30});
    }
}

}  // namespace leyline::arcanum::front
