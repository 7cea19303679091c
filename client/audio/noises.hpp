#pragma once

#include <functional>

#include "client/audio/tone.hpp"
#include "shared/core/random.hpp"

// What effects, drums and ambience are put together from. Frequencies are in hertz, and times in seconds.
namespace leyline::audio {

// A sine that slides: a thump if it is low and falls, a drop or a bird if it is high.
[[nodiscard]] Layers slide(Glide pitch, Envelope envelope, float gain, Wobble wobble = {});

// A saw with its edge taken off: a growl, a creak or a zap.
[[nodiscard]] Layers rasp(Glide pitch, float cutoff, Envelope envelope, float gain, Wobble wobble = {});

// Noise below, around and above a frequency.
[[nodiscard]] Layers rumble(Glide cutoff, Envelope envelope, float gain, Wobble wobble = {});
[[nodiscard]] Layers whoosh(Glide centre, float narrowness, Envelope envelope, float gain, Wobble wobble = {});
[[nodiscard]] Layers hiss(Glide cutoff, Envelope envelope, float gain, Wobble wobble = {});

// Things that are struck.
[[nodiscard]] Layers wood(float hertz, float gain);
[[nodiscard]] Layers glass(float hertz, float decay, float gain);
[[nodiscard]] Layers metal(float hertz, float decay, float gain);
[[nodiscard]] Layers boom(float hertz, float decay, float gain);

// Chance for recipes, which is the same in every run.
class Dice {
public:
    explicit Dice(std::string_view purpose) : random_(Seed{1}, purpose) {}

    [[nodiscard]] float operator()(float low, float high) { return static_cast<float>(random_.between(low, high)); }

private:
    Random random_;
};

using Grain = std::function<Layers(Dice&)>;

// Grains at uneven times and places, one in each equal share of `seconds`.
[[nodiscard]] Layers scattered(int count, float seconds, const Grain& grain);

// The same, but dying away, like pieces that come to rest.
[[nodiscard]] Layers debris(int count, float seconds, const Grain& grain);

[[nodiscard]] Layers repeated(int count, float period, const Layers& sound);

// Grains.
[[nodiscard]] Layers ice_chip(Dice& dice);
[[nodiscard]] Layers pebble(Dice& dice);
[[nodiscard]] Layers spark(Dice& dice);
[[nodiscard]] Layers droplet(Dice& dice);
[[nodiscard]] Layers coin(Dice& dice);

}  // namespace leyline::audio
