#include "client/modes/tanabata/world/overlays.hpp"

#include <algorithm>
#include <string>

#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr gfx::Color kFlatWall = gfx::rgb(0x5c5878);

gfx::Color heat_color(float share) {
    constexpr gfx::Color kWarm = gfx::rgb(0x30b888);
    return share < 0.5F ? gfx::mix(gfx::rgb(0x2848a0), kWarm, 2 * share)
                        : gfx::mix(kWarm, gfx::rgb(0xf0b020), 2 * share - 1);
}

void draw_range_diagram(const Frame& frame) {
    const View& view = frame.view;
    const Grid<int> counts = towers_in_range(view);
    const auto most = static_cast<float>(std::max(1, std::ranges::max(counts.cells)));
    Grid<bool> walked;
    for (const Hex hex : view.ground_route.hexes) walked[hex] = true;
    for (int index = 0; index < Grid<int>::kSize; ++index) {
        const Hex hex = Grid<int>::hex(index);
        const int count = counts.cells[index];
        if (view.setting.terrain[hex] == Terrain::Void || view.tower_at(hex) != nullptr) continue;
        if (count > 0)
            fill_hex(frame, hex, gfx::faded(heat_color(static_cast<float>(count) / most), walked[hex] ? 0.95F : 0.4F));
        if (!walked[hex]) continue;
        if (count > 0) {
            write_on_hex(frame, hex, std::to_string(count));
        } else {
            frame.batch.disc(project(hex), flat(4 * frame.legible()), kAlarm);
        }
    }
    for (const Tower& tower : view.towers) draw_flat_tower(frame, tower);
}

void darken_board(const Frame& frame) {
    constexpr float kBeyondAnyScreen = 20'000;
    frame.batch.fill(gfx::around({}, both(kBeyondAnyScreen)), gfx::faded(gfx::rgb(0x0c0c20), 0.8F));
    for (const Tower& tower : frame.view.towers) fill_hex(frame, tower.hex, kFlatWall);
}

// What the player needs in order to go on playing under a diagram.
void repeat_marks(const Frame& frame) {
    const auto rim = [&](const Highlight& lit) {
        frame.batch.draw(frame.looks["hex/rim"], {.at = project(lit.hex), .tint = lit.color});
    };
    if (const BlueprintFit* fit = frame.guides.blueprint) {
        for (const Hex hex : fit->to_build) rim({hex, gfx::faded(kSkyBlue, 0.5F)});
    }
    for (const Tower& tower : frame.view.towers) {
        if (tower.temporary) rim({tower.hex, tower.marked ? kWishGold : kSkyBlue});
    }
    for (const Highlight& lit : frame.guides.highlights) rim(lit);
    if (frame.guides.cursor) rim(*frame.guides.cursor);
    for (int number = 1; const Hex hex : frame.view.setting.checkpoints()) {
        frame.batch.disc(project(hex), both(13 * frame.legible()), gfx::rgb(0xc43a26));
        write_on_hex(frame, hex, std::to_string(number++));
    }
}

}  // namespace

void fill_hex(const Frame& frame, Hex hex, gfx::Color color) {
    frame.batch.draw(frame.looks["hex/face"], {.at = project(hex), .tint = color});
}

void write_on_hex(const Frame& frame, Hex hex, const std::string& text, gfx::Color color) {
    frame.typesetter.draw(frame.batch, text, project(hex),
                          {gfx::Font::Number, 17 * frame.legible(), color, gfx::Align::Centre, 1.6F * frame.legible()});
}

void draw_flat_tower(const Frame& frame, const Tower& tower) {
    if (tower.kind->role == Role::Wall) return;
    frame.batch.fit(frame.looks.tower(*tower.kind), gfx::around(project(tower.hex), both(36)));
    if (tower.kind->level < 2) return;
    frame.typesetter.draw(
        frame.batch, std::to_string(tower.kind->level), project(tower.hex) + Vec{14, 9},
        {gfx::Font::Number, 14 * frame.legible(), gfx::kWhite, gfx::Align::Centre, 1.6F * frame.legible()});
}

Grid<int> towers_in_range(const Board& board) {
    Grid<int> counts;
    for (const Tower& tower : board.towers) {
        const pb::AttackType attack = tower.kind->spec.attack();
        if (attack == pb::ATTACK_TYPE_NONE || !powered(board, tower)) continue;
        const int range = tower_figures(board, tower).range;
        for (int index = 0; index < Grid<int>::kSize; ++index) {
            const Hex hex = Grid<int>::hex(index);
            const bool reached = attack == pb::ATTACK_TYPE_BEACON ? distance(centre(hex), centre(tower.hex)) <= range
                                                                  : steps_between(hex, tower.hex) <= range;
            counts.cells[index] += reached ? 1 : 0;
        }
    }
    return counts;
}

void draw_diagram(const Frame& frame) {
    const Overlay overlay = frame.guides.overlay;
    if (overlay == Overlay::None) return;
    darken_board(frame);
    if (overlay == Overlay::Power) draw_power_diagram(frame);
    if (overlay == Overlay::Range) draw_range_diagram(frame);
    if (overlay == Overlay::Route) draw_route_diagram(frame);
    if (overlay == Overlay::Route || (overlay == Overlay::Range && frame.guides.air_route)) draw_air_route(frame);
    repeat_marks(frame);
}

}  // namespace leyline::tanabata::front
