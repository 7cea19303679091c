#pragma once

#include <vector>

#include "client/gfx/batch.hpp"
#include "shared/core/random.hpp"

namespace leyline::gfx {

// Lengths are logical pixels, and times are seconds.
struct Particle {
    const Sprite* sprite = nullptr;  // a soft glow if null
    Vec at;
    Vec velocity;
    Vec gravity;
    float drag = 0;  // the share of its speed that it loses in a second
    float life = 1;
    float size = 4;    // a glow's radius, or a sprite's scale
    float growth = 1;  // its size at the end, as a multiple of `size`
    float degrees = 0;
    float spin = 0;  // degrees a second
    Color color;
    std::optional<Color> end_color;
    float fade_in = 0;  // the share of its life; it always fades out
    Blend blend = Blend::Add;
    float age = 0;
};

// A pool that allocates once. When it is full, new particles are dropped.
class Particles {
public:
    explicit Particles(std::size_t capacity = 2000) { live_.reserve(capacity); }

    void emit(const Particle& particle);

    // Copies of `model` that fly apart at up to `speed`, each with a life and a size of its own.
    void burst(const Particle& model, int count, float speed);

    void update(float seconds);
    void draw(Batch& batch) const;

    [[nodiscard]] std::size_t size() const { return live_.size(); }

    // Chance for the looks of things, which repeats from run to run.
    [[nodiscard]] float between(float low, float high) { return static_cast<float>(random_.between(low, high)); }

private:
    std::vector<Particle> live_;
    Random random_{Seed{1}, "particles"};
};

}  // namespace leyline::gfx
