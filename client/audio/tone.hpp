#pragma once

#include <initializer_list>
#include <vector>

namespace leyline::audio {

enum class Wave { Sine, Saw, Square, Noise, String };

// From one frequency to another, in hertz, by equal musical steps.
struct Glide {
    float from = 0;
    float to = 0;       // 0 stays at `from`
    float seconds = 0;  // 0 takes the whole tone
};

// In seconds. The decay is a fall of 60 dB, and ends the tone.
struct Envelope {
    float attack = 0.002F;
    float hold = 0;
    float decay = 0.3F;

    [[nodiscard]] float seconds() const { return attack + hold + decay; }
};

struct Filter {
    enum class Pass { All, Low, Band, High };

    Pass pass = Pass::All;
    Glide cutoff;
    float resonance = 0.7F;
};

// A second sine that bends the phase of a sine. A whole ratio sounds like a pipe or a reed, and any other like metal.
struct Modulation {
    float ratio = 0;
    float depth = 0;  // in radians
    float fade = 0;   // seconds for the depth to fall to a third; 0 keeps it
};

struct Wobble {
    float rate = 0;     // in hertz
    float vibrato = 0;  // in semitones
    float tremolo = 0;  // the share of the level
};

// The one thing that the synthesiser can play. Notes, effects and ambience are all layered from it.
struct Tone {
    Wave wave = Wave::Sine;
    Glide pitch;
    Envelope envelope;
    float gain = 1;
    Filter filter;
    Modulation modulation;
    Wobble wobble;
    float start = 0;  // in seconds
    float pan = 0;
};

// Tones in the order of their starts.
class Layers {
public:
    Layers();
    Layers(std::initializer_list<Tone> tones);

    Layers& operator+=(const Layers& more);
    [[nodiscard]] Layers operator+(const Layers& more) const;

    [[nodiscard]] Layers after(float seconds) const;
    [[nodiscard]] Layers wrapped_at(float seconds) const;  // what would start later starts that much earlier
    [[nodiscard]] Layers times(float gain) const;
    [[nodiscard]] Layers panned(float pan) const;

    [[nodiscard]] const std::vector<Tone>& tones() const { return tones_; }

private:
    std::vector<Tone> tones_;
};

// What is still sounding at its end rings on over its beginning, so it has no seam.
struct Loop {
    Layers layers;
    float seconds = 0;
};

[[nodiscard]] float pitch_ratio(float semitones);

}  // namespace leyline::audio
