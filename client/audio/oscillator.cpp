#include "client/audio/oscillator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace leyline::audio {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kWholeTurn = 4294967296.F;
constexpr float kHighestHertz = 0.42F * kSampleRate;

std::uint32_t phase_of(float turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * kWholeTurn));
}

// From -0.5 to 0.5.
float turns_of(std::uint32_t phase) { return static_cast<float>(static_cast<std::int32_t>(phase)) / kWholeTurn; }

// Two parabolas, within a thousandth of the true sine.
float quick_sine(std::uint32_t phase) {
    const float turns = turns_of(phase);
    const float rough = 8 * turns - 16 * turns * std::abs(turns);
    return rough + 0.225F * (rough * std::abs(rough) - rough);
}

// A ramp whose jump is rounded over two samples, since a sharp one would alias.
float rounded_saw(std::uint32_t phase, float step) {
    const float turns = turns_of(phase);
    const float nearness = std::max(0.F, 1 - (0.5F - std::abs(turns)) / step);
    return 2 * turns - std::copysign(nearness * nearness, turns);
}

// Makes up for the power that a filter takes out of white noise, so that a gain means the same for any noise.
float noise_makeup(const Filter& filter, float cutoff) {
    constexpr float kWholeBand = kSampleRate / 2.F;
    float band = kWholeBand - cutoff;
    if (filter.pass == Filter::Pass::Low) band = kPi / 2 * cutoff * filter.resonance;
    if (filter.pass == Filter::Pass::Band) band = kPi / 2 * cutoff / filter.resonance;
    return std::sqrt(std::max(1.F, kWholeBand / band));
}

}  // namespace

Oscillator::Oscillator(const Tone& tone, float transposition, std::uint32_t noise_seed)
    : tone_(tone),
      transposition_(transposition),
      noise_(Random::from_state(noise_seed)),
      left_share_(std::cos((std::clamp(tone.pan, -1.F, 1.F) + 1) * kPi / 4)),
      right_share_(std::sin((std::clamp(tone.pan, -1.F, 1.F) + 1) * kPi / 4)) {
    if (tone.wave == Wave::String) pluck();
    // Saws that begin in step would flange in the same way on every note.
    if (tone.wave == Wave::Saw) phase_ = noise_.next();
}

void Oscillator::pluck() {
    constexpr float kPluckedAt = 0.18F;
    // The smoothing delays by half a sample.
    const float period = kSampleRate / now_at(tone_.pitch) - 0.5F;
    string_.resize(static_cast<std::size_t>(period - 0.1F));
    const auto length = static_cast<float>(string_.size());
    tuning_ = (1 - (period - length)) / (1 + (period - length));
    for (float along = 0; float& sample : string_) {
        sample = 2 * std::min(along / kPluckedAt, (1 - along) / (1 - kPluckedAt)) +
                 static_cast<float>(noise_.between(-0.5, 0.5));
        along += 1 / length;
    }
    const float mean = std::accumulate(string_.begin(), string_.end(), 0.F) / length;
    for (float& sample : string_) sample -= mean;
}

float Oscillator::now_at(const Glide& glide) const {
    const float share = std::min(1.F, age_ / (glide.seconds > 0 ? glide.seconds : tone_.envelope.seconds()));
    const float hertz = glide.to > 0 ? glide.from * std::pow(glide.to / glide.from, share) : glide.from;
    return std::min(hertz * transposition_, kHighestHertz);
}

float Oscillator::envelope() const {
    constexpr float kFloor = 0.001F;
    const auto& [attack, hold, decay] = tone_.envelope;
    if (const float risen = age_ / attack; risen < 1) return risen * risen * (3 - 2 * risen);
    if (age_ < attack + hold) return 1;
    return std::max(0.F, std::pow(kFloor, (age_ - attack - hold) / decay) - kFloor);
}

void Oscillator::make_sine(Channel& samples, float hertz) {
    const auto& [ratio, depth, fade] = tone_.modulation;
    const float bend = depth / (2 * kPi) * (fade > 0 ? std::exp(-age_ / fade) : 1);
    const std::uint32_t step = phase_of(hertz / kSampleRate);
    const std::uint32_t modulator_step = phase_of(hertz * ratio / kSampleRate);
    if (bend < 0.001F) {
        for (float& sample : samples) sample = quick_sine(phase_ += step);
        return;
    }
    for (float& sample : samples)
        sample = quick_sine((phase_ += step) + phase_of(bend * quick_sine(modulator_phase_ += modulator_step)));
}

void Oscillator::make_edges(Channel& samples, float hertz) {
    const float turns = hertz / kSampleRate;
    const std::uint32_t step = phase_of(turns);
    if (tone_.wave == Wave::Saw) {
        for (float& sample : samples) sample = rounded_saw(phase_ += step, turns);
        return;
    }
    for (float& sample : samples) {
        phase_ += step;
        sample = 0.7F * (rounded_saw(phase_, turns) - rounded_saw(phase_ + phase_of(0.5F), turns));
    }
}

void Oscillator::make_string(Channel& samples) {
    for (float& sample : samples) {
        sample = string_[string_place_];
        const float smoothed = (sample + std::exchange(string_before_, sample)) / 2;
        const float tuned = tuning_ * smoothed + tuning_state_;
        tuning_state_ = smoothed - tuning_ * tuned;
        string_[string_place_] = tuned;
        if (++string_place_ == string_.size()) string_place_ = 0;
    }
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void Oscillator::apply_filter(Channel& samples) {
    const Filter& filter = tone_.filter;
    const float cutoff = now_at(filter.cutoff);
    const float warp = std::tan(kPi * cutoff / kSampleRate);
    const float damping = 1 / filter.resonance;
    const float scale = 1 / (1 + warp * (warp + damping));
    const float makeup = tone_.wave == Wave::Noise ? noise_makeup(filter, cutoff) : 1;
    const float of_low = filter.pass == Filter::Pass::Low ? makeup : 0;
    const float of_band = filter.pass == Filter::Pass::Band ? makeup * damping : 0;
    const float of_high = filter.pass == Filter::Pass::High ? makeup : 0;
    float band_state = band_state_;
    float low_state = low_state_;
    for (float& sample : samples) {
        const float high = (sample - (warp + damping) * band_state - low_state) * scale;
        const float band = warp * high + band_state;
        const float low = warp * band + low_state;
        band_state = band + warp * high;
        low_state = low + warp * band;
        sample = of_low * low + of_band * band + of_high * high;
    }
    band_state_ = band_state;
    low_state_ = low_state;
}

void Oscillator::add_to(Block& block) {
    const Wobble& wobble = tone_.wobble;
    const float swing = quick_sine(phase_of(wobble.rate * age_));
    const float hertz = now_at(tone_.pitch) * (wobble.vibrato > 0 ? pitch_ratio(wobble.vibrato * swing) : 1);
    Channel samples;
    switch (tone_.wave) {
        case Wave::Sine: make_sine(samples, hertz); break;
        case Wave::Saw:
        case Wave::Square: make_edges(samples, hertz); break;
        case Wave::String: make_string(samples); break;
        case Wave::Noise: std::ranges::generate(samples, [this] { return 1.4F * turns_of(noise_.next()); }); break;
    }
    if (tone_.filter.pass != Filter::Pass::All) apply_filter(samples);

    age_ += kBlockSeconds;
    const float before = std::exchange(level_, tone_.gain * envelope() * (1 - wobble.tremolo * (1 - swing) / 2));
    add_ramped(block.left, samples, before * left_share_, level_ * left_share_);
    add_ramped(block.right, samples, before * right_share_, level_ * right_share_);
}

}  // namespace leyline::audio
