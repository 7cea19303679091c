#include "client/audio/instruments.hpp"

#include <algorithm>

#include "client/audio/noises.hpp"

namespace leyline::audio {
namespace {

// A breath or a bow that lasts for the note.
Envelope sustained(float attack, float seconds, float release) {
    return {attack, std::max(0.F, seconds * 0.92F - attack), release};
}

Layers plucked(float hertz, float decay, float brightness, float gain) {
    return {{.wave = Wave::String,
             .pitch = {hertz},
             .envelope = {.decay = decay},
             .gain = gain,
             .filter = {Filter::Pass::Low, {brightness}}}};
}

// Two players, never quite in tune with each other.
Layers doubled(const Tone& tone, float semitones_apart, float width) {
    Tone flat = tone;
    Tone sharp = tone;
    flat.pitch.from *= pitch_ratio(-semitones_apart / 2);
    sharp.pitch.from *= pitch_ratio(semitones_apart / 2);
    sharp.wobble.rate *= 1.13F;
    flat.pan = -width;
    sharp.pan = width;
    return {flat, sharp};
}

}  // namespace

Layers harp(float hertz, float /*seconds*/) { return plucked(hertz, 2.6F, 1200 + 2 * hertz, 0.2F); }

Layers lute(float hertz, float /*seconds*/) { return plucked(hertz, 1.1F, 3600, 0.2F); }

Layers koto(float hertz, float /*seconds*/) {
    return plucked(hertz, 1.9F, 6000, 0.18F) + whoosh({hertz * 4}, 3, {.decay = 0.04F}, 0.05F);
}

Layers celesta(float hertz, float /*seconds*/) {
    return {{.pitch = {hertz}, .envelope = {.decay = 1.5F}, .gain = 0.13F, .modulation = {4, 0.9F, 0.12F}}};
}

Layers bell(float hertz, float /*seconds*/) {
    // A church bell has a hum an octave down, and a minor third.
    return slide({hertz / 2}, {.decay = 4}, 0.07F) + slide({hertz}, {.decay = 3.2F}, 0.1F, {2.3F, 0, 0.3F}) +
           slide({hertz * 1.19F}, {.decay = 2.4F}, 0.05F) + metal(hertz * 2, 1.4F, 0.04F);
}

Layers flute(float hertz, float seconds) {
    return Layers{{.pitch = {hertz * 0.99F, hertz, 0.05F},
                   .envelope = sustained(0.06F, seconds, 0.4F),
                   .gain = 0.11F,
                   .modulation = {1, 0.55F},
                   .wobble = {5.1F, 0.09F, 0.15F}}} +
           whoosh({hertz * 2}, 5, sustained(0.03F, seconds * 0.5F, 0.5F), 0.016F);
}

Layers horn(float hertz, float seconds) {
    return doubled({.wave = Wave::Saw,
                    .pitch = {hertz},
                    .envelope = sustained(0.05F, seconds, 0.45F),
                    .gain = 0.12F,
                    .filter = {Filter::Pass::Low, {hertz, 500 + hertz * 1.8F, 0.11F}},
                    .wobble = {4.8F, 0.04F}},
                   0.05F, 0.3F);
}

Layers brass(float hertz, float seconds) {
    return doubled({.wave = Wave::Saw,
                    .pitch = {hertz},
                    .envelope = sustained(0.025F, seconds, 0.3F),
                    .gain = 0.1F,
                    .filter = {Filter::Pass::Low, {hertz * 1.5F, 1400 + hertz * 3, 0.07F}, 1.1F},
                    .wobble = {5.5F, 0.06F}},
                   0.1F, 0.4F);
}

Layers strings(float hertz, float seconds) {
    return doubled({.wave = Wave::Saw,
                    .pitch = {hertz},
                    .envelope = sustained(0.45F, seconds, 1.6F),
                    .gain = 0.035F,
                    .filter = {Filter::Pass::Low, {700 + hertz * 2}, 0.6F},
                    .wobble = {4.4F + hertz / 500, 0.07F}},
                   0.13F, 0.7F);
}

Layers staccato(float hertz, float seconds) {
    return doubled({.wave = Wave::Saw,
                    .pitch = {hertz},
                    .envelope = {0.012F, seconds * 0.3F, 0.3F},
                    .gain = 0.09F,
                    .filter = {Filter::Pass::Low, {1200 + hertz * 4, hertz * 3, 0.25F}}},
                   0.12F, 0.5F);
}

Layers bass(float hertz, float seconds) {
    return {{.pitch = {hertz},
             .envelope = sustained(0.02F, seconds * 0.8F, 0.9F),
             .gain = 0.1F,
             .modulation = {1, 1.3F, 1.2F}}};
}

Layers choir(float hertz, float seconds) {
    // The two formants of an open "ah".
    const auto formant = [&](float centre, float gain) {
        return doubled({.wave = Wave::Saw,
                        .pitch = {hertz},
                        .envelope = sustained(0.22F, seconds, 0.9F),
                        .gain = gain,
                        .filter = {Filter::Pass::Band, {centre}, 3.5F},
                        .wobble = {5 + centre / 2000, 0.16F}},
                       0.14F, 0.6F);
    };
    return formant(700, 0.11F) + formant(1150, 0.08F);
}

}  // namespace leyline::audio
