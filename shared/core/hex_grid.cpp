#include "shared/core/hex_grid.hpp"

namespace leyline {

Hex hex_at(Point point) {
    const double r = point.y / kHexRowHeight;
    const double q = point.x - r * 0.5;
    const double s = -q - r;
    const double whole_q = std::round(q);
    const double whole_r = std::round(r);
    const double whole_s = std::round(s);
    const double q_error = std::abs(whole_q - q);
    const double r_error = std::abs(whole_r - r);
    const double s_error = std::abs(whole_s - s);
    const auto hex = [](double a, double b) { return Hex{static_cast<int>(a), static_cast<int>(b)}; };

    // The three coordinates must add up to zero, so the one that was rounded the furthest gives way.
    if (q_error > r_error && q_error > s_error) return hex(-whole_r - whole_s, whole_r);
    return r_error > s_error ? hex(whole_q, -whole_q - whole_s) : hex(whole_q, whole_r);
}

std::vector<Hex> hex_line(Hex from, Hex to) {
    // A line along the edge between two hexes must keep to one side of it.
    constexpr Point kNudge{1e-6, 3e-6};
    const int steps = steps_between(from, to);
    std::vector<Hex> line{from};
    for (int step = 1; step <= steps; ++step) {
        line.push_back(hex_at(lerp(centre(from), centre(to), static_cast<double>(step) / steps) + kNudge));
    }
    return line;
}

std::vector<Hex> hex_ring(Hex middle, int radius) {
    if (radius == 0) return {middle};
    std::vector<Hex> ring;
    for (std::size_t side = 0; side < kHexSides.size(); ++side) {
        const Hex corner = middle + kHexSides[side] * radius;
        for (int step = 0; step < radius; ++step) ring.push_back(corner + kHexSides[(side + 2) % 6] * step);
    }
    return ring;
}

std::vector<Hex> hex_disc(Hex middle, int radius) {
    std::vector<Hex> disc;
    for (int ring = 0; ring <= radius; ++ring) std::ranges::copy(hex_ring(middle, ring), std::back_inserter(disc));
    return disc;
}

}  // namespace leyline
