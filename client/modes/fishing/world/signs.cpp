#include "client/modes/fishing/world/signs.hpp"

#include <array>
#include <cmath>
#include <span>

#include "client/gfx/written_color.hpp"

namespace leyline::fishing::front {
namespace {

struct Marks {
    const Frame& frame;
    gfx::Vec middle;
    gfx::Vec mouth;
    float reach;  // half of the fish's length
    float seconds;
    bool telling;
    gfx::Color colour;

    void stroke(std::span<const gfx::Vec> points, float width, float opacity) const {
        frame.stage.shine().polyline(points, width + 3, gfx::faded(gfx::kInk, 0.4F * opacity));
        frame.stage.shine().polyline(points, width, gfx::faded(colour, opacity));
    }

    // Where it is going: chevrons ahead during the tell, and streaks behind during the move.
    void heading(float degrees) const {
        const gfx::Vec way = gfx::direction(degrees * gfx::kTau / 360);
        const gfx::Vec across{-way.y, way.x};
        for (int mark = 0; mark < 3; ++mark) {
            const float share = wrapped(seconds * 1.6F + static_cast<float>(mark) / 3, 1);
            const float opacity = std::sin(share * gfx::kTau / 2);
            if (telling) {
                const gfx::Vec tip = middle + way * (reach + 20 + 58 * share);
                stroke(std::array{tip - way * 13.F + across * 15.F, tip, tip - way * 13.F - across * 15.F}, 5, opacity);
            } else {
                const gfx::Vec from =
                    middle - way * (reach + 60 * share) + across * (17.F * static_cast<float>(mark - 1));
                frame.stage.shine().beam(std::array{from, from - way * 52.F}, 6, gfx::faded(colour, opacity));
            }
        }
    }

    void zigzag() const {
        std::array<gfx::Vec, 6> points;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const float along = reach + 14 + 19 * static_cast<float>(at);
            points[at] = middle + gfx::Vec{telling ? along : -along, at % 2 == 0 ? 17.F : -17.F};
        }
        stroke(points, telling ? 4.5F : 2.5F, telling ? 1 : 0.5F);
    }

    // Short arcs on both sides of a point that shakes.
    void quiver(gfx::Vec at, float radius, float opacity) const {
        for (const float side : {0.25F, 0.75F}) {
            for (const float out : {radius, radius + 10}) {
                const auto on_arc = [&](float turn) { return at + gfx::direction((side + turn) * gfx::kTau) * out; };
                stroke(std::array{on_arc(-0.08F), on_arc(-0.03F), on_arc(0.03F), on_arc(0.08F)}, 3, opacity);
            }
        }
    }

    void silt(float thickness) const {
        for (int puff = 0; puff < 12; ++puff) {
            const float age = wrapped(seconds * 0.5F + scatter(puff, 130), 1);
            const gfx::Vec at{middle.x + (scatter(puff, 131) - 0.5F) * (2 * reach + 110 * age),
                              kWaterline + 240 - 38 * age};
            frame.world().glow(at, gfx::Vec{52, 30} * (0.6F + age),
                               gfx::faded(multiplied(gfx::rgb(0xb89868), frame.light.near), thickness * (1 - age)),
                               gfx::Blend::Normal);
        }
    }

    void bubbles() const {
        for (int bubble = 0; bubble < 14; ++bubble) {
            const float risen = wrapped(seconds * 1.4F + scatter(bubble, 132), 1);
            frame.world().draw(frame.sheet["bubble"], {.at = {mouth.x + 46 * (scatter(bubble, 133) - 0.5F),
                                                              std::lerp(middle.y + 40, kWaterline, risen)},
                                                       .scale = gfx::both(0.7F + scatter(bubble, 134))});
        }
    }

    // The surface bulges, and dots show the path through the air.
    void arc_overhead() const {
        for (int dot = 1; dot < 10; ++dot) {
            const float share = static_cast<float>(dot) / 10;
            const gfx::Vec at{middle.x + 130 * share, kWaterline - 440 * share * (1 - share)};
            const float shown = gfx::ease((seconds * 3 - share) * 5);
            frame.stage.shine().disc(at, {6, 6}, gfx::faded(gfx::kInk, 0.5F * shown));
            frame.stage.shine().disc(at, {4, 4}, gfx::faded(colour, shown));
        }
        frame.world().glow({mouth.x, frame.surface.at(mouth.x)}, {60, 8 + 26 * std::min(1.F, seconds * 2)},
                           gfx::faded(gfx::kWhite, 0.7F));
    }

    void twitch_and_glint() const {
        quiver(middle - (mouth - middle) * 0.9F, 12 + reach * 0.2F, wrapped(seconds, 0.3F) < 0.2F ? 1 : 0.3F);
        frame.stage.shine().draw(frame.sheet["sparkle"], {.at = gfx::mix(middle, mouth, 0.78F),
                                                          .scale = gfx::both(1.5F + 0.5F * std::sin(seconds * 14)),
                                                          .degrees = seconds * 160,
                                                          .tint = gfx::rgb(0xfff0a0)});
    }

    void orbit(gfx::Vec radii) const {
        std::array<gfx::Vec, 12> points;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const gfx::Vec way = gfx::direction(seconds * 8 + 0.4F * static_cast<float>(at));
            points[at] = middle + gfx::Vec{way.x * radii.x, way.y * radii.y};
        }
        stroke(points, 3, 0.8F);
    }

    void crackle() const {
        for (int spark = 0; spark < (telling ? 3 : 7); ++spark) {
            const int number = spark + 7 * static_cast<int>(seconds * 12);
            const gfx::Vec way = gfx::direction(gfx::kTau * scatter(number, 135));
            const gfx::Vec from = middle + gfx::Vec{way.x * reach, way.y * reach * 0.4F};
            const gfx::Vec kink{-way.y * 8, way.x * 8};
            stroke(std::array{from, from + way * 14.F + kink, from + way * 22.F - kink, from + way * 38.F}, 2, 1);
        }
    }
};

}  // namespace

void draw_sign(const Frame& frame, const Moment& moment, const HookedFish& fish) {
    const pb::Move* move = moment.move();
    if (move == nullptr) return;
    const bool telling = moment.telling();
    const Marks marks{frame,
                      fish.middle(),
                      fish.mouth(),
                      fish.length() / 2,
                      moment.move_seconds,
                      telling,
                      move->unprompted() ? gfx::kWhite : gfx::written_color(move->look().color())};
    switch (moment.sign()) {
        case pb::MoveLook::SIGN_RUNNING: return marks.heading(6);
        case pb::MoveLook::SIGN_DARTING: return marks.zigzag();
        case pb::MoveLook::SIGN_SULKING: return marks.silt(telling ? gfx::ease(moment.move_seconds * 3) : 1);
        case pb::MoveLook::SIGN_HEAVING: marks.silt(telling ? 0.8F : 0.3F); return marks.heading(218);
        case pb::MoveLook::SIGN_RISING: marks.bubbles(); return marks.heading(-60);
        case pb::MoveLook::SIGN_LEAPING:
            if (telling) marks.arc_overhead();
            return;
        case pb::MoveLook::SIGN_BOLTING: return marks.heading(20);
        case pb::MoveLook::SIGN_THRASHING:
            return marks.quiver(gfx::mix(marks.middle, marks.mouth, 0.6F), 16 + marks.reach * 0.35F, 1);
        case pb::MoveLook::SIGN_CHARGING: return marks.heading(182);
        case pb::MoveLook::SIGN_PLUNGING: return marks.heading(62);
        case pb::MoveLook::SIGN_SHAMMING: return marks.twitch_and_glint();
        case pb::MoveLook::SIGN_SPENT:
            return frame.stage.shine().draw(frame.sheet["icon/sleep"],
                                            {.at = marks.middle + gfx::Vec{10, -46 + 3 * std::sin(frame.time * 3)}});
        case pb::MoveLook::SIGN_ROLLING: return marks.orbit({14, 14 + marks.reach * 0.5F});
        case pb::MoveLook::SIGN_CIRCLING: return marks.orbit({marks.reach + 24, 30});
        case pb::MoveLook::SIGN_DISCHARGING: return marks.crackle();
        default: return;
    }
}

}  // namespace leyline::fishing::front
