#include "client/modes/fishing/world/frame.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kNarrowestLake = 960;
constexpr float kComposedWidth = 1280;
constexpr float kBackdropWidth = 1600;

}  // namespace

Projection::Projection(const gfx::Rect& canvas) {
    const float scale = std::min(canvas.height / kLakeHeight, canvas.width / kNarrowestLake);
    width_ = canvas.width / scale;
    top_ = kLakeHeight - canvas.height / scale;
    to_canvas_.scale(scale, scale).translate(0, -top_);
}

float Projection::backdrop(float x) const {
    return x * std::max(1.F, width_ / kBackdropWidth) - 0.45F * std::max(0.F, kComposedWidth - width_);
}

float Projection::reach(float share) const {
    constexpr float kBow = 300;
    constexpr float kRoomForMeters = 80;
    return kBow + share * std::min(900.F, width_ - kBow - kRoomForMeters);
}

void Frame::draw_backdrop(const gfx::Sprite& sprite, float y, gfx::Color tint) const {
    world().draw(sprite, {.at = {projection.backdrop(0), y},
                          .scale = {projection.backdrop(1) - projection.backdrop(0), 1},
                          .tint = tint});
}

float Surface::at(float x) const {
    return kWaterline + 2.2F * std::sin(x * 0.019F - time * 1.3F) + 1.1F * std::sin(x * 0.047F + time * 1.9F) +
           std::min(swell, kGreatestSwell) * std::sin(x * 0.011F + time * 1.7F);
}

float scatter(int index, int trait) {
    return static_cast<float>(splitmix64(static_cast<std::uint64_t>(index) * 1009 + trait) >> 40) * 0x1p-24F;
}

float wrapped(float value, float span) { return value - span * std::floor(value / span); }

void draw_bent(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Pose& pose, Slices slices,
               const std::function<gfx::Vec(float)>& shift) {
    constexpr int kSlices = 12;
    sf::Transform placement;
    placement.translate(pose.at).rotate(pose.degrees).scale(pose.scale);
    const auto point = [&](int slice, float across) {
        const float along = static_cast<float>(slice) / kSlices;
        const gfx::Vec uv = slices == Slices::Upright ? gfx::Vec{along, across} : gfx::Vec{across, along};
        const gfx::Vec flat = gfx::corner(sprite.box) + gfx::Vec{uv.x * sprite.box.width, uv.y * sprite.box.height};
        return gfx::MeshPoint{placement.transformPoint(flat + shift(along)), uv, pose.tint};
    };
    for (int at = 0; at < kSlices; ++at) {
        batch.quad(&sprite, {point(at, 0), point(at + 1, 0), point(at + 1, 1), point(at, 1)}, pose.blend);
    }
}

}  // namespace leyline::fishing::front
