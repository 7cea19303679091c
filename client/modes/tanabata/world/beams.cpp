#include "client/modes/tanabata/world/beams.hpp"

#include <array>
#include <vector>

#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

Vec along_beam(const Beam& beam, float share, float aside) {
    const Vec way = beam.to - beam.from;
    return beam.from + way * share + Vec{-way.y, way.x} * (aside / std::max(1.F, gfx::length(way)));
}

// How many things of this size fit along it.
int pieces_of(const Beam& beam, float size, int most) {
    return static_cast<int>(std::clamp(gfx::length(beam.to - beam.from) / size, 3.F, static_cast<float>(most)));
}

// A wave about the beam that meets it at both ends.
std::vector<Vec> strand_of(const Beam& beam, float swing, float wavelength, float phase) {
    const int steps = pieces_of(beam, wavelength / 8, 64);
    const float turns = gfx::length(beam.to - beam.from) / wavelength;
    std::vector<Vec> points;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const float taper = gfx::ease(5 * std::min(share, 1 - share));
        points.push_back(along_beam(beam, share, swing * taper * std::sin((share * turns - phase) * gfx::kTau)));
    }
    return points;
}

void strew_stars(const Frame& frame, const Beam& beam, float gap, float spread, float strength) {
    const int stars = pieces_of(beam, gap, 48);
    const gfx::Sprite& spark = frame.looks["fx/spark"];
    for (int star = 0; star < stars; ++star) {
        const float share = (static_cast<float>(star) + 1.5F * (1 - strength)) / static_cast<float>(stars + 1);
        const float aside = spread * (2 * scatter(beam.seed, star) - 1);
        frame.batch.draw(spark, {along_beam(beam, share, aside), both(0.3F + 0.6F * scatter(beam.seed, star + 64)), 0,
                                 gfx::faded(beam.core, 1.6F * strength), gfx::Blend::Add});
    }
}

void draw_lance(const Frame& frame, const Beam& beam, float strength) {
    const std::array ends{beam.from, beam.to};
    frame.batch.beam(ends, 16 * beam.size * (0.4F + strength), gfx::faded(beam.color, strength));
    frame.batch.polyline(ends, 3.4F * beam.size * strength, gfx::faded(beam.core, 2 * strength), gfx::Blend::Add);
    frame.batch.draw(frame.looks["fx/comet"], {beam.to, both(1.3F * beam.size), degrees_of(beam.to - beam.from),
                                               gfx::faded(beam.core, strength), gfx::Blend::Add});
    strew_stars(frame, beam, 44, 9, strength);
}

void draw_river(const Frame& frame, const Beam& beam, float strength) {
    const float half = std::max(14 * beam.size, 0.36F * beam.swath);
    for (const float lag : {0.F, 0.37F, 0.7F}) {
        frame.batch.beam(strand_of(beam, half * (1 - 0.6F * lag), 190, lag - 0.6F * strength), 8 * beam.size,
                         gfx::faded(gfx::mix(beam.color, beam.core, lag), 0.8F * strength));
    }
    strew_stars(frame, beam, 12, half, strength);
}

void draw_lightning(const Frame& frame, const Beam& beam, float strength) {
    // It finds a new path a few times in its life.
    const std::uint64_t seed = beam.seed * 8 + static_cast<std::uint64_t>(std::max(0.F, strength) * 4);
    const int steps = pieces_of(beam, 17, 24);
    std::vector<Vec> points{beam.from};
    for (int step = 1; step < steps; ++step) {
        const float share =
            (static_cast<float>(step) + 0.6F * scatter(seed, step + 32) - 0.3F) / static_cast<float>(steps);
        points.push_back(along_beam(beam, share, (step % 2 == 0 ? 9.F : -9.F) * beam.size * scatter(seed, step)));
    }
    points.push_back(beam.to);
    frame.batch.beam(points, 15 * beam.size, gfx::faded(beam.color, 1.2F * strength));
    frame.batch.polyline(points, 1.9F * beam.size, gfx::faded(beam.core, 1.8F * strength));
    const float side = (scatter(seed, 0) < 0.5F ? -14.F : 14.F) * beam.size;
    const std::array fork{points[points.size() / 2], along_beam(beam, 0.64F, side), along_beam(beam, 0.7F, 0.8F * side),
                          along_beam(beam, 0.8F, 1.6F * side)};
    frame.batch.polyline(fork, 1.1F * beam.size, gfx::faded(beam.color, strength), gfx::Blend::Add);
}

void draw_sunbeam(const Frame& frame, const Beam& beam, float strength) {
    // It is held from one shot to the next.
    const float held = std::min(1.F, 3 * strength);
    const std::array ends{beam.from, beam.to};
    frame.batch.beam(ends, 13 * beam.size, gfx::faded(beam.color, held));
    frame.batch.beam(ends, 4.5F * beam.size, gfx::faded(beam.core, held));
    frame.batch.draw(frame.looks["fx/star"], {beam.to, both(0.5F + 0.4F * beam.size), frame.time * 140,
                                              gfx::faded(beam.color, held), gfx::Blend::Add});
}

void draw_strands(const Frame& frame, const Beam& beam, float strength, int strands, float width) {
    for (int strand = 0; strand < strands; ++strand) {
        const float phase = static_cast<float>(strand) / static_cast<float>(strands) - 1.5F * strength;
        const std::vector<Vec> points = strand_of(beam, 6 * beam.size, 70, phase);
        const gfx::Color color = strand % 2 == 0 ? beam.color : beam.core;
        frame.batch.beam(points, 5 * width * beam.size, gfx::faded(color, 0.6F * strength));
        frame.batch.polyline(points, width * beam.size, gfx::faded(color, 1.6F * strength));
    }
}

}  // namespace

void draw_beam(const Frame& frame, const Beam& beam, float strength) {
    const std::array ends{beam.from, beam.to};
    if (beam.swath > 0) frame.batch.beam(ends, 1.3F * beam.swath, gfx::faded(beam.color, 0.4F * strength));
    switch (beam.style) {
        case pb::BEAM_STYLE_LANCE: return draw_lance(frame, beam, strength);
        case pb::BEAM_STYLE_RIVER: return draw_river(frame, beam, strength);
        case pb::BEAM_STYLE_LIGHTNING: return draw_lightning(frame, beam, strength);
        case pb::BEAM_STYLE_SUNBEAM: return draw_sunbeam(frame, beam, strength);
        case pb::BEAM_STYLE_THREAD: return draw_strands(frame, beam, strength, 3, 1.1F);
        case pb::BEAM_STYLE_BRAID: return draw_strands(frame, beam, strength, 2, 1.9F);
        default:
            frame.batch.beam(ends, 20 * beam.size, gfx::faded(beam.color, strength));
            frame.batch.beam(ends, 6 * beam.size, gfx::faded(beam.core, strength));
    }
}

}  // namespace leyline::tanabata::front
