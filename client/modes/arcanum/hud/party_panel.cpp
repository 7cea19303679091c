#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr int kGiftGold = 50;

void draw_member(Hud& hud, Seat seat, gfx::Rect line) {
    ui::Ui& ui = hud.ui;
    const PlayerSeen& player = hud.battle.view().players[seat.value];
    ui.batch().disc(gfx::centre(gfx::cut_left(line, 14, 6)), {6, 6}, color_of(seat));
    if (!hud.battle.spectating()) {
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
        ui::label(ui, state, hud.words("party.away", {{"seconds", left}}), in_color(ui.body(14), ui::kBad));
    }
    if (player.presence.present() && player.presence.speed > 1) {
        ui::label(ui, gfx::cut_right(line, 22, 2), fmt::format("×{}", player.presence.speed),
                  {gfx::Font::Number, 15, gfx::kFrost, gfx::Align::Right});
    }
    if (player.presence.vote == pb::VOTE_ONWARD) ui.batch().fit(ui.sprite("check"), gfx::cut_right(line, 20));
    ui::label(ui, line, hud.player_name(seat), ui.body(16));
}

// False for what is no number at all, too.
bool is_on_field(MapSize map, Point place) {
    return place.x > -1 && place.x < map.width && place.y > -1 && place.y < map.height;
}

}  // namespace

std::vector<client::SpeedRequest> speed_requests(const Battle& battle, const Wording& words) {
    std::vector<client::SpeedRequest> requests;
    for (Seat seat; seat.value < battle.view().players.size(); ++seat.value) {
        const Presence& presence = battle.view().players[seat.value].presence;
        if (seat == battle.seat() || !presence.present()) continue;
        requests.push_back({seat,
                            battle.party().name_of(seat).value_or(words("party.player", {{"number", seat.value + 1}})),
                            presence.speed});
    }
    return requests;
}

void draw_party_panel(Hud& hud, bool& unfolded) {
    const View& view = hud.battle.view();
    std::vector<Seat> members;
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        const bool listed = hud.battle.spectating() || seat != hud.battle.seat();
        if (listed && !view.players[seat.value].presence.gone()) members.push_back(seat);
    }
    if (view.setting.players == 1 || members.empty()) return;
    gfx::Rect place = hud.layout.aside;
    if (hud.layout.compact()) {
        const ui::RoundButton fold{.icon = &hud.ui.sprite("person"), .selected = unfolded};
        const gfx::Vec at{place.left + 15, gfx::centre(gfx::cut_top(place, 30, 5)).y};
        if (ui::round_button(hud.ui, "partners", at, 14, fold)) unfolded = !unfolded;
        if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, {.text = hud.words("party.partners")});
        if (!unfolded) {
            if (!hud.battle.spectating() && hud.ui.hotkey(hud.ui.key(keys::kPing))) hud.hand.take(Pinging{});
            return;
        }
    }
    place.height = 12 + 30 * static_cast<float>(members.size());
    gfx::Rect rest = ui::panel(hud.ui, place, ui::Skin::Navy, 0);
    for (const Seat seat : members) draw_member(hud, seat, gfx::cut_top(rest, 30));
    if (hud.battle.spectating()) return;
    const ui::Button look{.label = hud.words("party.ping"),
                          .selected = hud.hand.tool == Tool{Pinging{}},
                          .hotkey = hud.ui.key(keys::kPing)};
    // Compact, it shares a row with the fold and the chat button.
    const gfx::Vec corner = hud.layout.compact() ? gfx::Vec{gfx::right(place) - 150, hud.layout.aside.top}
                                                 : gfx::Vec{place.left + 2, gfx::bottom(place) + 8};
    if (ui::button(hud.ui, "ping", {corner, {150, 30}}, look)) hud.hand.take(Pinging{});
}

void draw_party_pointers(Hud& hud, client::Clock::time_point now) {
    gfx::Batch& batch = hud.ui.batch();
    const auto name_tag = [&](Seat seat, gfx::Vec at) {
        ui::label(hud.ui, gfx::around(at, {220, 18}), hud.player_name(seat),
                  {gfx::Font::Body, 14, color_of(seat), gfx::Align::Centre, 1.6F});
    };
    for (const auto& [seat, place, age] : hud.battle.party().cursors_of_others(now)) {
        if (!is_on_field(hud.battle.view().setting.field.size, place)) continue;
        const gfx::Vec at = hud.camera.to_screen(place);
        batch.ring(at, {12, 6}, 2.5F, color_of(seat));
        name_tag(seat, at + gfx::Vec{0, 17});
    }
    for (const auto& [seat, place, age] : hud.battle.party().recent_pings(now)) {
        if (!is_on_field(hud.battle.view().setting.field.size, place)) continue;
        const gfx::Vec at = hud.camera.to_screen(place);
        for (const float lag : {0.F, 0.5F}) {
            const float spread = std::fmod(age + lag, 1.F);
            batch.ring(at, flat(12 + 46 * spread), 4, gfx::faded(color_of(seat), 1 - spread));
        }
        name_tag(seat, at - gfx::Vec{0, 30});
    }
}

}  // namespace leyline::arcanum::front
