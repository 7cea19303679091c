#include "client/screens/hub_backdrop.hpp"

#include <fmt/format.h>

// Places here are those of the drawings in client/assets/art/sheets/hub.
namespace leyline::client {
namespace {

constexpr float kValleyWidth = 1700;
constexpr float kValleyHeight = 720;
constexpr gfx::Color kLamplight = gfx::rgb(0xff9a3c);
constexpr gfx::Color kLeyLight = gfx::rgb(0x40c8f0);

// A fixed share from 0 to 1 for each number, spread evenly.
float scatter(int which, float stride = 0.618034F) { return std::fmod(static_cast<float>(which) * stride, 1.F); }

// Crosses the valley again and again.
float drift(float start_share, float distance) {
    constexpr float kCircuit = kValleyWidth + 500;
    return std::fmod(start_share * kCircuit + distance, kCircuit) - kCircuit / 2;
}

}  // namespace

float HubBackdrop::pulse(float rate, int which) const {
    return 0.5F + 0.5F * std::sin(time_ * rate + scatter(which) * gfx::kTau);
}

void HubBackdrop::update(float seconds) {
    time_ += seconds;
    gaze_ = std::lerp(gaze_, wanted_gaze_, std::min(1.F, 3 * seconds));
    for (next_emission_ -= seconds; next_emission_ < 0; next_emission_ += 0.1F) emit_particles();
    for (gfx::Particles* particles : {&fireflies_, &embers_, &spray_}) particles->update(seconds);
}

void HubBackdrop::emit_particles() {
    const auto any = [this](float low, float high) { return fireflies_.between(low, high); };
    fireflies_.emit({.at = {any(-850, 850), any(500, 720)},
                     .velocity = {any(-14, 14), any(-14, 2)},
                     .gravity = {any(-5, 5), any(-3, 2)},
                     .life = any(3, 7),
                     .size = any(3, 6),
                     .color = gfx::rgb(0xe8ff9a),
                     .fade_in = 0.3F});
    embers_.emit({.at = {any(-9, 9), -18},
                  .velocity = {any(-12, 12), any(-60, -30)},
                  .gravity = {8, 6},
                  .life = any(1, 2.6F),
                  .size = any(2, 4),
                  .color = gfx::rgb(0xffe08a),
                  .end_color = gfx::kEmber});
    spray_.emit({.at = {any(36, 50), -92}, .velocity = {3, 30}, .gravity = {0, 110}, .life = 1.1F, .size = 5});
    spray_.emit({.at = {any(30, 64), 10},
                 .velocity = {any(-14, 14), any(-22, -6)},
                 .life = 2,
                 .size = 6,
                 .growth = 3,
                 .color = gfx::faded(gfx::kFrost, 0.4F)});
}

void HubBackdrop::draw(gfx::Batch& batch, float gaze) {
    wanted_gaze_ = gaze;
    const sf::Transform canvas = batch.transform();
    const gfx::Rect screen = batch.visible();
    const float zoom = std::max(screen.height / kValleyHeight, screen.width / kValleyWidth);
    // What stands at the sides moves with the edges of a screen that is not 16:9.
    const float spread = screen.width / zoom / 2 - 640;
    const auto stand_at = [&](float nearness, gfx::Vec at = {}) {
        batch.set_transform(sf::Transform{canvas}
                                .translate(screen.width / 2, screen.height - kValleyHeight * zoom)
                                .scale(zoom, zoom)
                                .translate(at.x - gaze_ * nearness, at.y));
    };
    stand_at(2);
    draw_sky(batch);
    stand_at(4);
    draw_lake(batch);
    stand_at(8, {-425 - spread * 0.55F, 478});
    draw_crag(batch);
    stand_at(10, {500 + spread * 0.55F, 530});
    draw_jetty(batch);
    stand_at(16);
    batch.draw((*sheet_)["meadow"], gfx::Pose{});
    stand_at(16, {-446 - spread * 0.6F, 668});
    draw_camp(batch);
    stand_at(24);
    batch.draw((*sheet_)["pines"],
               {.at = {-660 - std::max(spread, spread * 0.3F), 716}, .degrees = 0.5F * pulse(0.6F)});
    batch.draw((*sheet_)["oak"],
               {.at = {650 + std::max(spread, spread * 0.6F), 716}, .degrees = -0.6F * pulse(0.5F, 1)});
    fireflies_.draw(batch);
    batch.set_transform(canvas);
}

void HubBackdrop::draw_sky(gfx::Batch& batch) const {
    batch.draw((*sheet_)["sky"], gfx::Pose{});
    const gfx::Vec moon{330, 150};
    for (int star = 0; star < 30; ++star) {
        const gfx::Vec at{(scatter(star) - 0.5F) * kValleyWidth, 10 + 200 * scatter(star, 0.7549F)};
        if (gfx::length(at - moon) < 60) continue;
        batch.glow(at, {4, 4}, gfx::faded(gfx::kWhite, pulse(1.3F, star * 7)));
    }
    for (int cloud = 0; cloud < 7; ++cloud) {
        const float height = scatter(cloud, 0.41F);
        const float size = 0.7F + 0.5F * height;
        batch.draw((*sheet_)[fmt::format("cloud/{}", cloud % 3)],
                   {.at = {drift(scatter(cloud + 2), time_ * (2 + 4 * height)), 275 - 150 * height},
                    .scale = {size, size},
                    .tint = gfx::faded(gfx::kWhite, 0.85F - 0.3F * height)});
    }
}

void HubBackdrop::draw_lake(gfx::Batch& batch) const {
    batch.draw((*sheet_)["valley"], gfx::Pose{});
    for (int glint = 0; glint < 60; ++glint) {
        const float nearness = scatter(glint, 0.7549F);
        const gfx::Vec at{(scatter(glint) - 0.5F) * kValleyWidth + 8 * pulse(0.5F, glint), 442 + 190 * nearness};
        batch.glow(at, {14 + 26 * nearness, 1.6F}, gfx::faded(gfx::rgb(0xc8d4ff), 0.6F * pulse(1.1F, glint * 3)));
    }
    for (int bird = 0; bird < 5; ++bird) {
        const gfx::Vec at{drift(0.46F + 0.04F * scatter(bird), time_ * 22),
                          300 + 34 * scatter(bird, 0.41F) + 4 * pulse(1, bird)};
        batch.draw((*sheet_)[pulse(7, bird) > 0.5F ? "bird/0" : "bird/1"], {.at = at, .scale = {0.8F, 0.8F}});
    }
}

void HubBackdrop::draw_crag(gfx::Batch& batch) const {
    batch.draw((*sheet_)["crag"], gfx::Pose{});
    batch.glow({-27, -108}, {46, 40}, gfx::faded(kLamplight, 0.45F + 0.1F * pulse(5)));
    batch.glow({7, -220}, {50, 40}, gfx::faded(kLamplight, 0.25F + 0.06F * pulse(3, 1)));
    batch.glow({47, -20}, {70, 90}, gfx::faded(kLeyLight, 0.3F + 0.15F * pulse(1.4F)));
    spray_.draw(batch);

    // The ley line runs from the foot of the fall, under the water, to the standing stones.
    std::array<gfx::Vec, 28> course;
    for (std::size_t step = 0; step < course.size(); ++step) {
        const float share = static_cast<float>(step) / (course.size() - 1);
        course[step] = {
            47 + (12 + 46 * share) * std::sin(share * 6.5F) - 60 * share + 2 * std::sin(time_ * 2 - share * 24),
            14 + 130 * share * (0.5F + share / 2)};
    }
    batch.beam(course, 30, gfx::faded(kLeyLight, 0.4F + 0.15F * pulse(1.4F)));
    batch.beam(course, 7, gfx::faded(gfx::kFrost, 0.55F));
    for (int mote = 0; mote < 6; ++mote) {
        const float along = std::fmod(time_ * 0.12F + static_cast<float>(mote) / 6, 1.F) * (course.size() - 2);
        const auto step = static_cast<std::size_t>(along);
        batch.glow(gfx::mix(course[step], course[step + 1], along - std::floor(along)), {9, 5}, gfx::kWhite);
    }
}

void HubBackdrop::draw_jetty(gfx::Batch& batch) const {
    batch.draw((*sheet_)["jetty"], gfx::Pose{});
    batch.glow({0, -54}, {44, 40}, gfx::faded(kLamplight, 0.45F + 0.08F * pulse(4)));
    batch.glow({-134, -68}, {38, 38}, gfx::faded(kLamplight, 0.7F + 0.2F * pulse(6, 1)));
    const gfx::Vec boat{-96, 50 + 2 * pulse(1.2F)};
    batch.draw((*sheet_)["boat"], {.at = boat, .degrees = 3 * pulse(0.9F, 1) - 1.5F});
    batch.glow(boat + gfx::Vec{35, -26}, {26, 26}, gfx::faded(kLamplight, 0.8F));
    const float ripple = std::fmod(time_ / 3, 1.F);
    batch.ring(boat + gfx::Vec{-58, 4}, gfx::Vec{22, 4} * ripple, 1, gfx::faded(gfx::kFrost, 0.7F * (1 - ripple)));
}

void HubBackdrop::draw_camp(gfx::Batch& batch) const {
    constexpr int kFlameFrames = 8;
    const float flicker = (pulse(9) + pulse(14, 1)) / 2;
    batch.glow({0, 4}, {170, 60}, gfx::faded(kLamplight, 0.45F + 0.12F * flicker));
    batch.draw((*sheet_)["camp"], gfx::Pose{});
    int stone = 0;
    for (const gfx::Vec runes : {gfx::Vec{-118, -78}, gfx::Vec{-24, -88}, gfx::Vec{79, -66}}) {
        batch.glow(runes, {30, 52}, gfx::faded(kLeyLight, 0.25F + 0.3F * pulse(1.4F, ++stone)));
    }
    batch.draw((*sheet_)[fmt::format("flame/{}", static_cast<int>(time_ * 11) % kFlameFrames)], gfx::Pose{});
    batch.glow({0, -18}, {90, 90}, gfx::faded(kLamplight, 0.4F + 0.15F * flicker));
    embers_.draw(batch);
}

}  // namespace leyline::client
