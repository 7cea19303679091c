#include "client/modes/tanabata/hud/hud.hpp"

namespace leyline::tanabata::front {

std::string player_name(const Hud& hud, Seat seat) {
    return hud.battle.party().name_of(seat).value_or(hud.words("hud.player", {{"number", seat.value + 1}}));
}

gfx::Color seat_color(Seat seat) {
    constexpr std::array kSeatColors{kSkyBlue, kWishGold, kMint, gfx::rgb(0xff8cc0)};
    return kSeatColors[seat.value % kSeatColors.size()];
}

std::vector<client::SpeedRequest> speed_requests(const Hud& hud) {
    std::vector<client::SpeedRequest> requests;
    for (Seat seat; seat.value < hud.view().players.size(); ++seat.value) {
        const Player& player = hud.view().players[seat.value];
        if (seat != hud.battle.seat() && player.connected())
            requests.push_back({seat, player_name(hud, seat), player.speed});
    }
    return requests;
}

void draw_party_pointers(const Hud& hud, const Camera& camera, client::Clock::time_point now) {
    constexpr float kCursorSeconds = 20;
    if (hud.view().players.size() < 2) return;
    ui::Ui& ui = hud.ui;
    const client::PartyMembers party = hud.battle.party();
    if (const ui::Pointer pointer = ui.world(); pointer.present && hud.battle.seated())
        party.move_cursor(camera.to_field(pointer.at), now);
    for (const auto& [seat, place, age] : party.recent_pings(now)) {
        const gfx::Color color = seat_color(seat);
        const gfx::Vec at = camera.to_screen(place);
        const float beat = fraction(age);
        ui.batch().ring(at, flat(8 + 44 * beat), 4, gfx::faded(color, 1 - beat));
        ui.batch().draw(hud.looks["icon/pointer"], {.at = at - gfx::Vec{0, 20}, .tint = color});
    }
    for (const auto& [seat, place, age] : party.cursors_of_others(now)) {
        if (age > kCursorSeconds) continue;
        const gfx::Color color = seat_color(seat);
        const gfx::Vec at = camera.to_screen(place);
        ui.batch().draw(hud.looks["fx/cursor"], {.at = at, .tint = color});
        ui.typesetter().draw(ui.batch(), player_name(hud, seat), at + gfx::Vec{16, 24},
                             {.size = 15, .color = color, .outline = 1.5F});
    }
}

}  // namespace leyline::tanabata::front
