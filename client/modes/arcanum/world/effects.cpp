#include "client/modes/arcanum/world/effects.hpp"

#include "client/defence/effects.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr std::size_t kMostShapes = 220;
constexpr std::size_t kMostNumbers = 28;
constexpr std::size_t kMostCovers = 8;

void draw_bolt(const Frame& frame, const EffectShape& bolt, float strength) {
    constexpr float kForksPerSecond = 22;
    Dice dice{"bolt", std::lround(bolt.at.x + bolt.to.y), std::lround(bolt.age * kForksPerSecond)};
    const Stroke path = jagged(bolt.at, bolt.to, 4 + gfx::length(bolt.to - bolt.at) / 11, 4, dice);
    frame.shine.beam(path, bolt.size * 6, faded(bolt.color, 1.3F * strength));
    frame.shine.polyline(path, bolt.size, faded(gfx::mix(bolt.color, gfx::kWhite, 0.85F), 1.6F * strength), Blend::Add);
    frame.shine.glow(bolt.to, both(18), faded(bolt.color, 0.5F * strength));
    frame.light(bolt.to, 110, gfx::mix(bolt.color, gfx::kBlack, 0.55F), 0.7F * strength);
}

void draw_wisp(const Frame& frame, const EffectShape& wisp, float share) {
    for (int step = 0; step < 6; ++step) {
        const float along = std::clamp(share * 1.25F - 0.05F * static_cast<float>(step), 0.F, 1.F);
        const float strength = 1 - static_cast<float>(step) / 6;
        frame.shine.glow(above(gfx::mix(wisp.at, wisp.to, along), 130 * along * (1 - along)),
                         both(wisp.size * strength), faded(gfx::mix(wisp.color, gfx::kWhite, strength / 3), strength));
    }
}

void draw_missile(const Frame& frame, const EffectShape& missile, float share) {
    const auto at = [&](float along) {
        return above(gfx::mix(missile.at, missile.to, along), 4 * missile.size * along * (1 - along));
    };
    frame.shine.draw(*missile.sprite, {at(share), both(1), degrees_of(at(share + 0.02F) - at(share)), missile.color});
}

void draw_shape(const Frame& frame, const EffectShape& each) {
    const float share = each.age / each.life;
    const float strength = client::strength_of(each);
    const float spread = 1 - strength * strength * strength;
    const Color color = faded(each.color, strength);
    switch (each.kind) {
        case EffectShape::Kind::Bolt: draw_bolt(frame, each, strength); break;
        case EffectShape::Kind::Wisp: draw_wisp(frame, each, share); break;
        case EffectShape::Kind::Missile: draw_missile(frame, each, share); break;
        case EffectShape::Kind::Streak: {
            const std::array ends{gfx::mix(each.at, each.to, share * share), gfx::mix(each.at, each.to, spread)};
            frame.shine.beam(ends, each.size, color);
            frame.shine.polyline(ends, 1.6F, faded(gfx::kWhite, strength), Blend::Add);
            break;
        }
        case EffectShape::Kind::Wave:
            frame.floor.draw(frame.sprites["fx/wave"], lying(each.at, each.size / 57 * (0.25F + 0.75F * spread)), color,
                             Blend::Add);
            break;
        case EffectShape::Kind::Sigil:
            frame.floor.draw(frame.sprites.sigil, lying(each.at, each.size / 62 * (0.7F + 0.3F * spread), 70 * share),
                             faded(each.color, 2 * strength), Blend::Add);
            break;
        case EffectShape::Kind::Pillar:
            frame.shine.glow(above(each.at, each.size * 0.4F), {6 + 30 * strength, each.size * (0.4F + 0.3F * spread)},
                             faded(color, 0.5F));
            break;
        case EffectShape::Kind::Flash:
            if (frame.settings.flashes)
                frame.light(each.at, each.size, gfx::mix(each.color, gfx::kBlack, 0.5F), strength);
            break;
        case EffectShape::Kind::Stain: frame.floor.glow(each.at, flat(each.size), color, Blend::Normal); break;
        case EffectShape::Kind::Fall:
            frame.standing.add(each.at.y, *each.sprite,
                               {.at = each.at,
                                .scale = {each.to.x, each.to.y * (1 - 0.3F * share)},
                                .degrees = std::copysign(70 * share * share, -each.to.x),
                                .tint = faded(gfx::mix(gfx::kWhite, each.color, 2 * share), 1.6F * strength)});
            break;
    }
}

}  // namespace

void Effects::add(const EffectShape& shape) {
    if (shapes_.size() < kMostShapes) shapes_.push_back(shape);
}

void Effects::add(const FloatingNumber& number) {
    constexpr float kYoung = 0.45F;
    const auto same = std::ranges::find_if(numbers_, [&](const FloatingNumber& each) {
        return each.subject == number.subject && each.icon == number.icon && each.age < kYoung;
    });
    if (same != numbers_.end()) {
        same->amount += number.amount;
        same->size = std::max(same->size, number.size);
        return;
    }
    // In a great fight the oldest number gives way once it has been read, so that new ones keep coming.
    if (numbers_.size() == kMostNumbers && (numbers_.front().age > kYoung || number.icon != nullptr))
        numbers_.erase(numbers_.begin());
    if (numbers_.size() < kMostNumbers) numbers_.push_back(number);
}

void Effects::add(const PassingCover& cover) {
    if (covers_.size() < kMostCovers) covers_.push_back(cover);
}

void Effects::update(float seconds) {
    sparks.update(seconds);
    dust.update(seconds);
    client::age_effects(shapes_, seconds);
    client::age_effects(covers_, seconds);
    client::age_effects(numbers_, seconds);
    shaking_ = std::max(0.F, shaking_ - 2 * seconds);
}

void Effects::draw(const Frame& frame) const {
    for (const PassingCover& each : covers_)
        draw_cover(frame, each.cover, std::min({1.F, 8 * each.age, 2 * client::strength_of(each)}));
    for (const EffectShape& each : shapes_) draw_shape(frame, each);
    dust.draw(frame.floor);
    sparks.draw(frame.shine);
}

void Effects::draw_numbers(const Frame& frame, gfx::Batch& overlay) const {
    constexpr float kPitch = 10.5F;
    for (const FloatingNumber& number : numbers_) {
        const std::string digits = std::to_string(std::max(1L, std::lround(number.amount)));
        const float share = number.age / number.life;
        const float size = number.size * (1 + 0.5F * std::max(0.F, 1 - share * 7));
        const float opacity = 3.5F * (1 - share);
        Vec at = above(number.at, 34 * std::sqrt(share));
        at.x -= kPitch * size * static_cast<float>(digits.size() - 1) / 2;
        if (number.icon != nullptr) {
            overlay.draw(*number.icon, {at - Vec{15 * size, 0}, both(0.32F * size), 0, faded(gfx::kWhite, opacity)});
        }
        for (const char digit : digits) {
            overlay.draw(*frame.sprites.digits[digit - '0'], {at, both(size), 0, faded(number.color, opacity)});
            at.x += kPitch * size;
        }
    }
}

}  // namespace leyline::arcanum::front
