#include "client/modes/tanabata/world/ground.hpp"

#include "client/modes/tanabata/world/night.hpp"
#include "client/modes/tanabata/world/places.hpp"
#include "client/modes/tanabata/world/styles.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata::front {
namespace {

// From the back to the front.
std::vector<Hex> hexes_of(const Setting& setting) {
    std::vector<Hex> hexes;
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (setting.terrain.cells[index] != Terrain::Void) hexes.push_back(Grid<Terrain>::hex(index));
    }
    return hexes;
}

bool open_to_the_sky(const Setting& setting, const Grid<bool>& water, Hex hex) {
    return setting.terrain.at(hex) == Terrain::Void && !water.at(hex);
}

bool polished(const pb::MapLook& look) {
    return look.ground() != pb::GROUND_SHINGLE && look.ground() != pb::GROUND_PAVING &&
           look.ground() != pb::GROUND_MOSS;
}

gfx::Color kerb_color(const pb::MapLook& look) {
    switch (look.ground()) {
        case pb::GROUND_SHINGLE: return gfx::rgb(0xb8a488);
        case pb::GROUND_PAVING: return gfx::rgb(0xc85040);
        case pb::GROUND_MOSS: return gfx::rgb(0x78986c);
        case pb::GROUND_MARBLE: return gfx::rgb(0xd0d8f0);
        default: return gfx::rgb(0xb0a8c8);
    }
}

// From 0 to 1, changing slowly over the board.
float dampness(Vec at) {
    return 0.5F + 0.3F * std::sin(at.x / 130 + 2 * std::sin(at.y / 110)) + 0.2F * std::sin(at.y / 70 - at.x / 190);
}

// The polished slate mirrors the Milky Way, tile by tile.
void paint_starlight(gfx::Batch& batch, const Looks& looks, Hex hex, float radius) {
    const Vec at = project(hex);
    const float aside = (at.y + 0.36F * at.x + 40 * std::sin(at.x / 170)) / radius + 0.16F;
    const float river = std::exp(-18 * aside * aside);
    if (river < 0.05F) return;
    const gfx::Color color = gfx::mix(gfx::rgb(0x3890f0), gfx::rgb(0xc068e8), 0.5F + 0.5F * std::sin(at.x / 210));
    const float polish = 0.8F + 0.05F * static_cast<float>(variant_of(hex, 9));
    batch.draw(looks["hex/face"], {at, both(0.92F), 0, gfx::faded(color, 0.19F * river * polish), gfx::Blend::Add});
    const Vec star{static_cast<float>(variant_of(hex, 29) - 14), static_cast<float>(variant_of(hex, 19) - 9)};
    batch.draw(looks["fx/spark"], {at + star, both(0.2F + 0.06F * static_cast<float>(variant_of(hex, 5))), 0,
                                   gfx::faded(gfx::kWhite, 0.6F * river), gfx::Blend::Add});
}

// All of it is flat and faint, since every hex can be built on.
void paint_wear(gfx::Batch& batch, const Looks& looks, const pb::MapLook& look, Hex hex, int board_radius) {
    constexpr int kStepsBetweenInlays = 5;
    const Vec at = project(hex);
    const int steps = steps_between(hex, {});
    if (polished(look) && steps % kStepsBetweenInlays == 0 && steps < board_radius - 1)
        batch.draw(looks["inlay"], {.at = at, .tint = gfx::faded(gfx::kWhite, 0.24F)});
    // The middle is trodden clean.
    const float neglect = static_cast<float>(steps) / static_cast<float>(board_radius);
    if (const float damp = 2.2F * (dampness(at) * neglect - 0.38F); damp > 0)
        batch.draw(looks.numbered("moss", variant_of(hex, 4)), {.at = at, .tint = gfx::faded(gfx::kWhite, damp)});
    if (look.ground() != pb::GROUND_SHINGLE && look.ground() != pb::GROUND_MOSS &&
        static_cast<float>(variant_of(hex, 101)) < 60 * neglect * (0.75F - dampness(at)))
        batch.draw(looks.numbered("petals", variant_of(hex, 4)), {.at = at, .tint = gfx::faded(gfx::kWhite, 0.7F)});
}

// Paper wishes on a cord between two lamps.
void paint_garland(gfx::Batch& batch, const Looks& looks, Vec from, Vec to) {
    std::array<Vec, 11> cord;
    for (std::size_t knot = 0; knot < cord.size(); ++knot) {
        const float along = static_cast<float>(knot) / (cord.size() - 1);
        cord[knot] = gfx::mix(from, to, along) + Vec{std::copysign(70.F, from.x), 50} * (along * (1 - along));
    }
    batch.polyline(cord, 1.2F, gfx::rgb(0xc8a878));
    for (int knot = 1; knot + 1 < std::ssize(cord); ++knot) {
        const int colour = (knot * 3 + static_cast<int>(std::abs(from.y))) % 7;
        batch.draw(looks.numbered("wish", colour), {cord[knot], both(0.62F), static_cast<float>(colour - 3) * 3});
    }
}

void paint_edges(gfx::Batch& batch, const Looks& looks, const Setting& setting, const Grid<bool>& water,
                 std::span<const Hex> hexes) {
    const pb::MapLook& look = setting.map->look();
    for (const Hex hex : hexes) {
        if (open_to_the_sky(setting, water, hex + Hex{0, 1}) || open_to_the_sky(setting, water, hex + Hex{-1, 1})) {
            batch.draw(looks.numbered("cliff", variant_of(hex, 3)), {.at = project(hex)});
        } else if (water.at(hex + Hex{0, 1}) || water.at(hex + Hex{-1, 1})) {
            batch.draw(looks["hex/face"], {project(hex, -9), both(1.2F), 0, gfx::faded(gfx::kInk, 0.6F)});
        }
    }
    // A pale kerb sets the terrace off from the sky and the water.
    for (const Hex hex : hexes) {
        const auto gap = [&](Hex side) { return setting.terrain.at(hex + side) == Terrain::Void; };
        if (std::ranges::none_of(kHexSides, gap) || is_bridge(water, hex)) continue;
        batch.draw(looks["hex/face"], {.at = project(hex), .scale = both(1.24F), .tint = kerb_color(look)});
    }
}

void paint_terrace(gfx::Batch& batch, const Looks& looks, const Setting& setting, const Grid<bool>& water,
                   std::span<const Hex> hexes) {
    const pb::MapLook& look = setting.map->look();
    const int board_radius = radius_of(setting);
    const auto radius = static_cast<float>(board_radius) * kHexWidth;
    for (const Hex hex : hexes) {
        const Vec at = project(hex);
        const float from_the_moon = gfx::length(at + Vec{0.2F, 0.25F} * radius) / (1.3F * radius);
        const gfx::Color slate =
            gfx::mix(gfx::rgb(0xd0dcd8), gfx::rgb(0x888ca0),
                     0.7F * gfx::ease(from_the_moon) + 0.06F * static_cast<float>(variant_of(hex, 7)));
        batch.draw(
            is_bridge(water, hex) ? looks.numbered("tile/bridge", variant_of(hex, 4)) : tile_of(looks, look, hex),
            {.at = at, .tint = tinted(slate, look.tint())});
    }
    for (const Hex hex : hexes) {
        if (is_bridge(water, hex)) {
            paint_railings(batch, water, hex);
            continue;
        }
        if (polished(look)) paint_starlight(batch, looks, hex, radius);
        paint_wear(batch, looks, look, hex, board_radius);
    }
}

void paint_lamps(gfx::Batch& batch, const Looks& looks, const Setting& setting, const Grid<bool>& water,
                 std::span<const Hex> hexes) {
    const gfx::Color light = light_of(setting.map->look());
    std::vector<Hex> taken{setting.entry(), setting.exit()};
    std::array<std::optional<Vec>, 2> last_hooks;  // on the left and on the right
    for (const Hex hex : hexes) {
        const int outward = project(hex).x < 0 ? -1 : 1;
        if (!open_to_the_sky(setting, water, hex + Hex{outward, 0}) ||
            std::ranges::any_of(taken, [&](Hex other) { return steps_between(hex, other) < 4; }))
            continue;
        taken.push_back(hex);
        const auto side = static_cast<float>(outward);
        const Vec foot = project(hex) + Vec{side * 21, -9};
        const Vec hook = foot - Vec{0, 42};
        const auto last_hook = std::exchange(last_hooks[outward > 0 ? 1 : 0], hook);
        if (last_hook && gfx::length(*last_hook - hook) < 4.6F * kHexWidth)
            paint_garland(batch, looks, *last_hook, hook);
        batch.glow(project(hex), flat(135), gfx::faded(light, 0.26F));
        batch.draw(looks["lamp_post"], {.at = foot, .scale = {side * 1.15F, 1.15F}});
        batch.glow(foot + Vec{side * 10, -32}, both(36), gfx::faded(light, 0.55F));
    }
}

void paint_board(gfx::Batch& batch, const Looks& looks, const Board& board, const Grid<bool>& walls) {
    const Setting& setting = board.setting;
    const std::vector<Hex> hexes = hexes_of(setting);
    const pb::MapLook& look = setting.map->look();
    const Grid<bool> water = water_of(setting);
    paint_surroundings(batch, looks, setting, hexes);
    paint_water(batch, looks, setting, water);
    paint_edges(batch, looks, setting, water, hexes);
    paint_terrace(batch, looks, setting, water, hexes);
    for (const Deposit& deposit : board.deposits) batch.draw(looks["vein"], {.at = project(deposit.hex)});
    paint_lamps(batch, looks, setting, water, hexes);
    for (const Hex hex : hexes) {
        if (!walls[hex] && setting.terrain[hex] != Terrain::Rock) continue;
        batch.glow(project(hex) + Vec{7, 7}, flat(38), gfx::faded(gfx::kInk, 0.8F), gfx::Blend::Normal);
    }
    for (const Hex hex : hexes) {
        if (setting.terrain[hex] == Terrain::Rock)
            batch.draw(rock_of(looks, look, hex), {.at = project(hex), .tint = gfx::written_color(look.rock_tint())});
        if (!walls[hex]) continue;
        const gfx::Color tint = board.deposit_at(hex) != nullptr ? gfx::rgb(0xa0f0e0) : gfx::kWhite;
        batch.draw(looks.numbered("wall", variant_of(hex, 4)), {.at = project(hex), .tint = tint});
    }
    for (const Hex hex : setting.checkpoints()) batch.glow(project(hex), flat(130), gfx::faded(kLamplight, 0.26F));
    batch.glow(project(setting.entry()), flat(170), gfx::faded(kSpirit, 0.4F));
    batch.glow(project(setting.exit()), flat(190), gfx::faded(kLamplight, 0.45F));
}

}  // namespace

void Ground::draw(gfx::Batch& screen, const Looks& looks, const Board& board, const Camera& camera) {
    Key wanted{screen.target().getSize(), screen.transform(),      camera.transform(),
               board.setting.terrain,     board.setting.waypoints, board.setting.map->look().SerializeAsString()};
    for (const Deposit& deposit : board.deposits) wanted.ore[deposit.hex] = true;
    for (const Tower& tower : board.towers) wanted.walls[tower.hex] = tower.kind->role == Role::Wall;
    if (wanted != painted_) {
        painted_ = wanted;
        gfx::resize(picture_, wanted.size);
        picture_.setSmooth(false);
        painter_.begin(picture_, wanted.canvas);
        draw_night(painter_, looks);
        if (const std::string& sky = board.setting.map->look().sky_color(); !sky.empty())
            painter_.fill(painter_.visible(), gfx::faded(gfx::written_color(sky), 0.55F));
        painter_.set_transform(wanted.canvas * wanted.camera);
        paint_board(painter_, looks, board, wanted.walls);
        painter_.flush();
        picture_.display();
    }
    const Rect pixels{{}, Vec{wanted.size}};
    screen.flush();
    screen.blit(picture_.getTexture(), pixels, pixels);
    screen.flush_apart(sf::BlendNone);
}

}  // namespace leyline::tanabata::front
