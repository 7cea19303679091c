#include "client/gfx/batch.hpp"

namespace leyline::gfx {
namespace {

constexpr int kMostCircleSteps = 64;

// Enough that no side is more than a tenth of a pixel from the circle.
int circle_steps(float radius_in_pixels) {
    return static_cast<int>(std::fmin(std::fmax(7 * std::sqrt(radius_in_pixels) + 1, 12.F), float{kMostCircleSteps}));
}

// At right angles to the line at one of its points. A line that ends where it began is a loop.
Vec normal_at(std::span<const Vec> points, std::size_t index) {
    const std::size_t last = points.size() - 1;
    const bool loop = last > 1 && points.front() == points.back();
    const std::size_t before_first = loop ? last - 1 : 0;
    const std::size_t after_last = loop ? 1 : last;
    const Vec along = points[index < last ? index + 1 : after_last] - points[index > 0 ? index - 1 : before_first];
    return Vec{-along.y, along.x} / std::max(length(along), 1e-4F);
}

}  // namespace

void Batch::fill(const Rect& rect, Color color, Blend blend) { stretch(solid(), rect, color, blend); }

void Batch::gradient(const Rect& rect, Color top, Color foot, Blend blend) {
    quad(nullptr,
         {{{.at = corner(rect), .tint = top},
           {.at = {right(rect), rect.top}, .tint = top},
           {.at = {right(rect), bottom(rect)}, .tint = foot},
           {.at = {rect.left, bottom(rect)}, .tint = foot}}},
         blend);
}

void Batch::disc(Vec middle, Vec radii, Color color, Blend blend) {
    const TexturePage& page = page_with_shapes();
    stretch({&page, page.disc()}, around(middle, radii * 2.F), color, blend);
}

void Batch::glow(Vec middle, Vec radii, Color color, Blend blend) {
    const TexturePage& page = page_with_shapes();
    stretch({&page, page.glow()}, around(middle, radii * 2.F), color, blend);
}

// Sweeps `profile` along the line. The x of each of its points is a distance from the line.
void Batch::band(std::span<const Vec> points, const Sprite& sprite, std::span<const MeshPoint> profile, Blend blend) {
    if (points.size() < 2) return;
    Vec start_normal = normal_at(points, 0);
    for (std::size_t end = 1; end < points.size(); ++end) {
        const Vec end_normal = normal_at(points, end);
        const auto at_start = [&](const MeshPoint& p) {
            return MeshPoint{points[end - 1] + start_normal * p.at.x, p.uv, p.tint};
        };
        const auto at_end = [&](const MeshPoint& p) {
            return MeshPoint{points[end] + end_normal * p.at.x, p.uv, p.tint};
        };
        for (std::size_t i = 1; i < profile.size(); ++i) {
            quad(&sprite, {at_start(profile[i - 1]), at_start(profile[i]), at_end(profile[i]), at_end(profile[i - 1])},
                 blend);
        }
        start_normal = end_normal;
    }
}

void Batch::line(Vec from, Vec to, float width, Color color, Blend blend) {
    polyline(std::array{from, to}, width, color, blend);
}

void Batch::polyline(std::span<const Vec> points, float width, Color color, Blend blend) {
    const float pixel = 1 / pixel_scale();
    const float core = std::max(0.F, width - pixel) / 2;
    const Color inside = faded(color, width / pixel);
    const Color outside = faded(color, 0);
    const std::array<MeshPoint, 4> profile{{{.at = {-core - pixel, 0}, .tint = outside},
                                            {.at = {-core, 0}, .tint = inside},
                                            {.at = {core, 0}, .tint = inside},
                                            {.at = {core + pixel, 0}, .tint = outside}}};
    band(points, solid(), profile, blend);
}

void Batch::beam(std::span<const Vec> points, float width, Color color, Blend blend) {
    const TexturePage& page = page_with_shapes();
    const std::array<MeshPoint, 2> profile{{{{-width / 2, 0}, {0, 0.5F}, color}, {{width / 2, 0}, {1, 0.5F}, color}}};
    band(points, {&page, page.glow()}, profile, blend);
}

void Batch::ring(Vec middle, Vec radii, float width, Color color, Blend blend) {
    std::array<Vec, kMostCircleSteps + 1> points;
    const int steps = circle_steps((std::max(radii.x, radii.y) + width / 2) * pixel_scale());
    for (int step = 0; step <= steps; ++step) {
        const Vec out = direction(kTau * static_cast<float>(step % steps) / static_cast<float>(steps));
        points[step] = middle + Vec{out.x * radii.x, out.y * radii.y};
    }
    polyline(std::span{points}.first(steps + 1), width, color, blend);
}

void Batch::pie(Vec middle, float radius, float from_turn, float to_turn, Color color) {
    const TexturePage& page = page_with_shapes();
    const Sprite round{&page, page.disc()};
    const auto point = [&](Vec out) { return MeshPoint{middle + out * radius, Vec{0.5F, 0.5F} + out / 2.F, color}; };
    // The slices reach just past the disc's rim, which gives the sector its smooth edge.
    const auto rim = [&](float turn) { return point(direction((turn - 0.25F) * kTau) * 1.05F); };
    constexpr int kSlices = 16;
    const float slice = (to_turn - from_turn) / kSlices;
    for (int i = 0; i < kSlices; ++i) {
        const float start = from_turn + slice * static_cast<float>(i);
        mesh(&round, std::array{point({}), rim(start), rim(start + slice)});
    }
}

}  // namespace leyline::gfx
