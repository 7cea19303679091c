#include "client/modes/tanabata/hud.hpp"

namespace leyline::tanabata {

void draw_partners(ui::Ui& ui, Play& play) {
    constexpr std::array kSeatColors{world::kSkyBlue, world::kWishGold, world::kJade, gfx::rgb(0xff8cc0)};
    client::Company* company = play.link->company();
    if (company == nullptr || play.view().players.size() < 2) return;
    if (const ui::Pointer pointer = ui.world(); pointer.present && play.seated()) {
        const Point place = world::unproject(play.camera.to_picture(pointer.at));
        company->move_cursor(static_cast<float>(place.x), static_cast<float>(place.y), play.now);
    }
    const auto on_screen = [&](const v1::Pointer& pointer) {
        return play.camera.to_screen(world::project(Point{pointer.x(), pointer.y()}));
    };
    const auto age_of = [&](const client::Company::Pointed& pointed) {
        return std::chrono::duration<float>(play.now - pointed.at).count();
    };
    for (const client::Company::Pointed& ping : company->pings()) {
        if (age_of(ping) > 3) continue;
        const gfx::Color color = kSeatColors[ping.pointer.seat() % kSeatColors.size()];
        const float beat = world::fraction(age_of(ping));
        ui.batch().ring(on_screen(ping.pointer), world::flat(8 + 44 * beat), 4, gfx::faded(color, 1 - beat));
        ui.batch().draw(play.looks["icon/pointer"], {.at = on_screen(ping.pointer) - gfx::Vec{0, 20}, .tint = color});
    }
    for (const auto& [seat, cursor] : company->cursors()) {
        if ((play.seated() && seat == play.seat()) || age_of(cursor) > 20) continue;
        const gfx::Color color = kSeatColors[seat.value % kSeatColors.size()];
        ui.batch().draw(play.looks["fx/cursor"], {.at = on_screen(cursor.pointer), .tint = color});
        ui.typesetter().draw(ui.batch(), play.player_name(seat), on_screen(cursor.pointer) + gfx::Vec{16, 24},
                             {.size = 15, .color = color, .outline = 1.5F});
    }
}

}  // namespace leyline::tanabata
