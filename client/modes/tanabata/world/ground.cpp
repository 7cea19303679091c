#include "client/modes/tanabata/world/ground.hpp"

#include "client/modes/tanabata/world/night.hpp"
#include "shared/core/random.hpp"

namespace leyline::tanabata::world {
namespace {

// A fixed choice for each hex.
int variant_of(Hex hex, int count) {
    return static_cast<int>(splitmix64(Grid<bool>::index(hex)) % static_cast<unsigned>(count));
}

// From the back to the front.
std::vector<Hex> hexes_of(const Setting& setting) {
    std::vector<Hex> hexes;
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (setting.terrain.cells[index] != Terrain::Void) hexes.push_back(Grid<Terrain>::hex(index));
    }
    return hexes;
}

bool open_to_the_sky(const Setting& setting, Hex hex, Hex side) {
    return setting.terrain.at(hex + side) == Terrain::Void;
}

void paint_terrace(gfx::Batch& batch, const Looks& looks, const Setting& setting, std::span<const Hex> hexes) {
    for (const Hex hex : hexes) {
        if (open_to_the_sky(setting, hex, {0, 1}) || open_to_the_sky(setting, hex, {-1, 1})) {
            batch.draw(looks.numbered("cliff", variant_of(hex, 3)), {.at = project(hex)});
        }
    }
    // A pale kerb sets the terrace off from the sky.
    for (const Hex hex : hexes) {
        if (std::ranges::none_of(kHexSides, [&](Hex side) { return open_to_the_sky(setting, hex, side); })) continue;
        batch.draw(looks["hex/face"], {.at = project(hex), .scale = both(1.24F), .tint = gfx::rgb(0x8a8cbc)});
    }
    const auto radius = static_cast<float>(setting.map->radius()) * kHexWidth;
    for (const Hex hex : hexes) {
        const Vec at = project(hex);
        const float from_the_moon = gfx::length(at + Vec{0.2F, 0.25F} * radius) / (1.3F * radius);
        batch.draw(
            looks.numbered("tile", variant_of(hex, 8)),
            {.at = at,
             .tint = gfx::mix(gfx::kWhite, gfx::rgb(0xa89cc0),
                              0.7F * gfx::ease(from_the_moon) + 0.06F * static_cast<float>(variant_of(hex, 7)))});
    }
}

void paint_lamps(gfx::Batch& batch, const Looks& looks, const Setting& setting, std::span<const Hex> hexes) {
    std::vector<Hex> taken{setting.entry(), setting.exit()};
    for (const Hex hex : hexes) {
        const int outward = project(hex).x < 0 ? -1 : 1;
        if (!open_to_the_sky(setting, hex, {outward, 0}) ||
            std::ranges::any_of(taken, [&](Hex other) { return steps_between(hex, other) < 4; }))
            continue;
        taken.push_back(hex);
        const auto side = static_cast<float>(outward);
        const Vec foot = project(hex) + Vec{side * 21, -9};
        batch.glow(project(hex), flat(105), gfx::faded(kLamplight, 0.2F));
        batch.draw(looks["lamp_post"], {.at = foot, .scale = {side * 1.15F, 1.15F}});
        batch.glow(foot + Vec{side * 10, -32}, both(36), gfx::faded(kLamplight, 0.55F));
    }
}

void paint_board(gfx::Batch& batch, const Looks& looks, const Board& board, const Grid<bool>& walls) {
    const Setting& setting = board.setting;
    const std::vector<Hex> hexes = hexes_of(setting);
    paint_terrace(batch, looks, setting, hexes);
    for (const Deposit& deposit : board.deposits) batch.draw(looks["vein"], {.at = project(deposit.hex)});
    paint_lamps(batch, looks, setting, hexes);
    for (const Hex hex : hexes) {
        if (!walls[hex]) continue;
        batch.glow(project(hex) + Vec{7, 7}, flat(38), gfx::faded(gfx::kInk, 0.8F), gfx::Blend::Normal);
    }
    for (const Hex hex : hexes) {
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
    Key wanted{screen.target().getSize(), screen.transform(), camera.transform()};
    for (const Tower& tower : board.towers) wanted.walls[tower.hex] = tower.kind->role == Role::Wall;
    if (wanted != painted_) {
        painted_ = wanted;
        gfx::resize(picture_, wanted.size);
        picture_.setSmooth(false);
        painter_.begin(picture_, wanted.canvas);
        draw_night(painter_, looks);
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

}  // namespace leyline::tanabata::world
