#include "client/audio/noises.hpp"

#include <cmath>
#include <string>

namespace leyline::audio {
namespace {

Layers filtered_noise(const Filter& filter, Envelope envelope, float gain, Wobble wobble) {
    return {{.wave = Wave::Noise, .envelope = envelope, .gain = gain, .filter = filter, .wobble = wobble}};
}

Layers strewn(int count, float seconds, const Grain& grain, float last_gain) {
    Dice dice{std::to_string(count) + " in " + std::to_string(std::lround(seconds * 1000))};
    Layers all;
    for (int which = 0; which < count; ++which) {
        const float share = (static_cast<float>(which) + dice(0, 1)) / static_cast<float>(count);
        const float pan = dice(-0.6F, 0.6F);
        all += grain(dice).after(share * seconds).panned(pan).times(std::pow(last_gain, share));
    }
    return all;
}

}  // namespace

Layers slide(Glide pitch, Envelope envelope, float gain, Wobble wobble) {
    return {{.pitch = pitch, .envelope = envelope, .gain = gain, .wobble = wobble}};
}

Layers rasp(Glide pitch, float cutoff, Envelope envelope, float gain, Wobble wobble) {
    return {{.wave = Wave::Saw,
             .pitch = pitch,
             .envelope = envelope,
             .gain = gain,
             .filter = {Filter::Pass::Low, {cutoff}, 1.6F},
             .wobble = wobble}};
}

Layers rumble(Glide cutoff, Envelope envelope, float gain, Wobble wobble) {
    return filtered_noise({Filter::Pass::Low, cutoff}, envelope, gain, wobble);
}

Layers whoosh(Glide centre, float narrowness, Envelope envelope, float gain, Wobble wobble) {
    return filtered_noise({Filter::Pass::Band, centre, narrowness}, envelope, gain, wobble);
}

Layers hiss(Glide cutoff, Envelope envelope, float gain, Wobble wobble) {
    return filtered_noise({Filter::Pass::High, cutoff}, envelope, gain, wobble);
}

Layers wood(float hertz, float gain) {
    return slide({hertz * 1.12F, hertz, 0.015F}, {.decay = 0.11F}, gain) +
           whoosh({hertz * 2.7F}, 3, {.decay = 0.04F}, gain * 0.7F);
}

Layers glass(float hertz, float decay, float gain) {
    return slide({hertz}, {.decay = decay}, gain) + slide({hertz * 2.76F}, {.decay = decay * 0.4F}, gain * 0.3F);
}

Layers metal(float hertz, float decay, float gain) {
    return {{.pitch = {hertz}, .envelope = {.decay = decay}, .gain = gain, .modulation = {1.41F, 2.6F, decay * 0.3F}}};
}

Layers boom(float hertz, float decay, float gain) {
    return slide({hertz * 2.4F, hertz, decay * 0.12F}, {.decay = decay}, gain) +
           rumble({hertz * 22, hertz * 2.5F, decay * 0.4F}, {.decay = decay}, gain * 0.7F);
}

Layers scattered(int count, float seconds, const Grain& grain) { return strewn(count, seconds, grain, 1); }

Layers debris(int count, float seconds, const Grain& grain) { return strewn(count, seconds, grain, 0.2F); }

Layers repeated(int count, float period, const Layers& sound) {
    Layers all;
    for (int which = 0; which < count; ++which) all += sound.after(static_cast<float>(which) * period);
    return all;
}

Layers ice_chip(Dice& dice) { return glass(dice(2400, 5600), 0.22F, 0.08F); }

Layers pebble(Dice& dice) { return whoosh({dice(350, 1500)}, 4, {.decay = 0.09F}, 0.22F); }

Layers spark(Dice& dice) { return whoosh({dice(1500, 5000)}, 1.5F, {.decay = 0.02F}, 0.14F); }

Layers droplet(Dice& dice) {
    const float hertz = dice(600, 1700);
    return slide({hertz, hertz * 1.9F}, {.decay = 0.09F}, 0.08F);
}

Layers coin(Dice& dice) { return metal(dice(2300, 3300), 0.25F, 0.08F); }

}  // namespace leyline::audio
