#include "client/modes/arcanum/hud/debug_overlay.hpp"

#include <fmt/format.h>

namespace leyline::arcanum::front {
namespace {

void draw_tile_grid(Hud& hud) {
    gfx::Batch& batch = hud.ui.batch();
    const MapSize map = hud.battle.view().setting.field.size;
    const gfx::Color faint = gfx::faded(gfx::kWhite, 0.18F);
    const auto corner = [&](int x, int y) { return hud.camera.to_screen({x - 0.5, y - 0.5}); };
    for (int x = 0; x <= map.width; ++x) batch.line(corner(x, 0), corner(x, map.height), 1, faint);
    for (int y = 0; y <= map.height; ++y) batch.line(corner(0, y), corner(map.width, y), 1, faint);
    for (int index = 0; index < map.area(); ++index) {
        const Tile tile = map.tile(index);
        hud.ui.typesetter().draw(batch, fmt::format("{},{}", tile.x, tile.y), hud.camera.to_screen(centre(tile)),
                                 {gfx::Font::Number, 11, gfx::kWhite, gfx::Align::Centre, 1});
    }
}

void draw_routes(Hud& hud) {
    constexpr std::array kColors{gfx::kEmber, gfx::kFrost, ui::kGood, gfx::rgb(0xe070e8)};
    std::size_t drawn = 0;
    for (const defence::Path& route : shortest_routes(hud.battle.view().setting.field)) {
        // Routes share most of their way, so each is drawn at a height of its own.
        const std::size_t lane = drawn++ % kColors.size();
        std::vector<gfx::Vec> points;
        points.reserve(route.points.size());
        for (const Point point : route.points)
            points.push_back(hud.camera.to_screen(point, 6 * static_cast<float>(lane)));
        hud.ui.batch().polyline(points, 2.5F, kColors[lane]);
    }
}

}  // namespace

void DebugOverlay::draw(Hud& hud, const std::optional<Target>& target) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    draw_routes(hud);
    draw_tile_grid(hud);
    gfx::Rect place = hud.layout.aside;
    place.height = view.setting.testing ? 132 : 78;
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Navy, 0);
    const auto say = [&](const std::string& text) { ui::label(ui, gfx::cut_top(rest, 22), text, ui.body(15)); };
    say(hud.words("debug.frame", frame_figures()));
    say(hud.words("debug.match", {{"tick", view.tick.count()}, {"enemies", view.enemies.size()}}));
    const Tile tile = target ? tile_at(target->ground) : Tile{-1, -1};
    say(view.setting.field.contains(tile)
            ? hud.words("debug.tile", {{"x", tile.x},
                                       {"y", tile.y},
                                       {"ground", std::string(1, static_cast<char>(view.setting.field[tile]))}})
            : "");
    if (!view.setting.testing) return;
    say(hud.words("debug.paint"));
    draw_brushes(hud, gfx::cut_top(rest, 28));
}

void DebugOverlay::draw_brushes(Hud& hud, gfx::Rect line) {
    constexpr std::array kBrushes{Ground::Plot,    Ground::Road, Ground::Blocked, Ground::LeyLine,
                                  Ground::LeyWell, Ground::Open, Ground::Spawn,   Ground::Gate};
    const float step = line.width / kBrushes.size();
    for (const Ground ground : kBrushes) {
        const ui::Button look{.label = std::string(1, static_cast<char>(ground)),
                              .color = ground == brush_ ? gfx::kEmber : ui::kBlue};
        if (ui::button(hud.ui, "brush." + look.label, gfx::cut_left(line, step - 2, 2), look)) brush_ = ground;
    }
}

pb::Command DebugOverlay::paint(const Board& board, Tile tile) const {
    return ground_command(
        tile, board.setting.field.contains(tile) && board.setting.field[tile] == brush_ ? Ground::Open : brush_);
}

}  // namespace leyline::arcanum::front
