#include "shared/modes/tanabata/model/energy.hpp"

#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/overlays.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr int kUnreached = 1 << 20;

// For each tower, how many links lie between it and the nearest miner that has ore.
std::vector<int> links_from_ore(const Board& board) {
    std::vector<int> depths(board.towers.size(), kUnreached);
    for (const Network& network : board.circuit.networks) {
        for (const Network::Mine& mine : network.mines) {
            if (!depleted(board, board.deposits[mine.deposit])) depths[mine.tower] = 0;
        }
    }
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (const Link& link : board.circuit.links) {
            int& first = depths[link.first];
            int& second = depths[link.second];
            if (std::abs(first - second) <= 1) continue;
            (first < second ? second : first) = std::min(first, second) + 1;
            spreading = true;
        }
    }
    return depths;
}

struct Wire {
    std::array<Vec, 2> ends;  // the one nearer to the ore first
    bool live = false;
    gfx::Color color;
    float beat = 0;  // how far along it the pulse is
};

std::vector<Wire> wires_of(const Frame& frame) {
    const Board& board = frame.guides.wiring != nullptr ? *frame.guides.wiring : frame.view;
    const std::vector<int> depths = links_from_ore(board);
    std::vector<Wire> wires;
    for (const Link& link : board.circuit.links) {
        const auto [near, far] =
            std::minmax(link.first, link.second, [&](int a, int b) { return depths[a] < depths[b]; });
        const bool live = depths[near] != kUnreached;
        wires.push_back({{project(board.towers[near].hex, 2), project(board.towers[far].hex, 2)},
                         live,
                         live ? gfx::mix(kOre, color_of(*board.towers[far].kind), 0.35F) : gfx::rgb(0x9a98b8),
                         fraction(frame.time * 0.9F - static_cast<float>(depths[near]) * 0.25F)});
    }
    return wires;
}

}  // namespace

void draw_ore(const Frame& frame) {
    constexpr double kRichHex = 25;
    int variant = 0;
    for (const Deposit& deposit : frame.view.deposits) {
        const Vec at = project(deposit.hex);
        const gfx::Sprite& crystals = frame.looks.numbered("ore", ++variant % 3);
        const bool spent = depleted(frame.view, deposit);
        const auto richness = static_cast<float>(std::sqrt(std::min(1.0, deposit.current_reserve / kRichHex)));
        const float shimmer = 0.24F + 0.14F * throb(frame.time * 0.3F + static_cast<float>(variant) * 0.31F);
        if (!spent) frame.batch.glow(at, flat(30 + 20 * richness), gfx::faded(kOre, shimmer * frame.halo));
        if (frame.view.tower_at(deposit.hex) != nullptr) continue;
        frame.batch.draw(
            crystals,
            {.at = at, .scale = both(0.5F + 0.65F * richness), .tint = spent ? gfx::rgb(0x505070) : gfx::kWhite});
    }
}

void draw_links(const Frame& frame) {
    for (const Wire& wire : wires_of(frame)) {
        if (!wire.live) continue;
        frame.batch.beam(wire.ends, 15 * frame.legible(), gfx::faded(wire.color, 0.6F + 0.3F * throb(wire.beat)));
        frame.batch.beam(wire.ends, 3.2F * frame.legible(), gfx::kWhite);
    }
}

void draw_power_diagram(const Frame& frame) {
    const Board& board = frame.guides.wiring != nullptr ? *frame.guides.wiring : frame.view;
    for (const Deposit& deposit : board.deposits) fill_hex(frame, deposit.hex, gfx::faded(kOre, 0.22F));
    for (const Tower& tower : board.towers) {
        if (tower.kind->role == Role::Wall || is_spare_ingredient(board, tower)) continue;
        const gfx::Color live = gfx::rgb(tower.kind->role == Role::Miner ? 0x18a890 : 0x14585c);
        fill_hex(frame, tower.hex, powered(board, tower) ? live : gfx::rgb(0xb83028));
    }
    for (const Wire& wire : wires_of(frame)) {
        frame.batch.polyline(wire.ends, 8 * frame.legible(), gfx::kInk);
        frame.batch.polyline(wire.ends, 4.5F * frame.legible(), wire.live ? gfx::rgb(0xb8fff0) : wire.color);
    }
    for (const Tower& tower : board.towers) {
        if (tower.kind->role == Role::Attack) draw_flat_tower(frame, tower);
    }
    for (const Deposit& deposit : board.deposits) {
        const Tower* tower = board.tower_at(deposit.hex);
        if (tower != nullptr && tower->kind->role == Role::Attack) continue;
        const bool mined = tower != nullptr && tower->kind->role == Role::Miner;
        if (mined) frame.batch.disc(project(deposit.hex), both(13), gfx::kInk);
        write_on_hex(frame, deposit.hex, std::to_string(std::lround(deposit.current_reserve)),
                     mined ? gfx::kWhite : gfx::rgb(0x70c0b8));
    }
}

void draw_pulses(const Frame& frame) {
    const float opacity = frame.view.standing.phase == pb::PHASE_WAVE ? 0.4F : 0.75F;
    for (const Wire& wire : wires_of(frame)) {
        frame.batch.polyline(wire.ends, 1.4F * frame.legible(), gfx::faded(wire.color, opacity));
        if (!wire.live) continue;
        frame.batch.draw(frame.looks["fx/spark"],
                         {gfx::mix(wire.ends[0], wire.ends[1], wire.beat), both(0.55F * frame.legible()), 0,
                          gfx::mix(wire.color, gfx::kWhite, 0.6F)});
    }
}

}  // namespace leyline::tanabata::front
