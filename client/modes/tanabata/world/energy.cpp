#include "shared/modes/tanabata/energy.hpp"

#include "client/modes/tanabata/world/frame.hpp"

namespace leyline::tanabata::world {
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
    constexpr float kWireHeight = 8;
    const Board& board = frame.guides.wiring != nullptr ? *frame.guides.wiring : frame.view;
    const std::vector<int> depths = links_from_ore(board);
    for (const Link& link : board.circuit.links) {
        const auto [near, far] = depths[link.first] <= depths[link.second] ? std::pair{link.first, link.second}
                                                                           : std::pair{link.second, link.first};
        const std::array ends{project(board.towers[near].hex, kWireHeight),
                              project(board.towers[far].hex, kWireHeight)};
        if (depths[near] == kUnreached) {
            frame.batch.polyline(ends, 1.6F * frame.legible(), gfx::faded(gfx::rgb(0x8a88a8), 0.55F));
            continue;
        }
        const gfx::Color color =
            link.kind == LinkKind::MinerToMiner ? kOre : gfx::mix(kOre, color_of(*board.towers[far].kind), 0.5F);
        const float beat = fraction(frame.time * 0.9F - static_cast<float>(depths[near]) * 0.25F);
        frame.batch.beam(ends, 13 * frame.legible(), gfx::faded(color, 0.55F + 0.25F * throb(beat)));
        frame.batch.beam(ends, 3.2F * frame.legible(), gfx::kWhite);
        frame.batch.draw(
            frame.looks["fx/spark"],
            {.at = gfx::mix(ends[0], ends[1], beat), .scale = both(0.8F * frame.legible()), .blend = gfx::Blend::Add});
    }
}

}  // namespace leyline::tanabata::world
