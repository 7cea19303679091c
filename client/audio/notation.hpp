#pragma once

#include <initializer_list>
#include <string_view>

#include "client/audio/instruments.hpp"

// Music as text. All of these throw std::logic_error at what they cannot read, or at a bar of the wrong length.
namespace leyline::audio {

struct Metre {
    float beats_a_minute = 120;
    float beats_a_bar = 4;

    [[nodiscard]] float beats(float count) const { return count * 60 / beats_a_minute; }
    [[nodiscard]] float bars(float count) const { return beats(count * beats_a_bar); }
};

// "A4" is 440 Hz. A note may have a sharp or a flat: "F#3", "Bb5".
[[nodiscard]] float hertz_of(std::string_view note);

// "D5:1.5 E5:.5 - | F5:3 |": a note lasts one beat unless it says otherwise, "-" rests, and "|" checks the bar.
[[nodiscard]] Layers melody(const Metre& metre, Instrument instrument, std::string_view notes, float semitones = 0);

// `chords` has one for each bar: "Dm Bb F#m". Each is voiced in the octave that begins at the note `lowest`.
[[nodiscard]] Layers held_chords(const Metre& metre, Instrument instrument, std::string_view chords,
                                 std::string_view lowest);

// `figure` fills each bar with equal steps. 0 is the root, 1 the third, 2 the fifth, 3 the next root, and so on.
// "." lets the note before it last.
[[nodiscard]] Layers broken_chords(const Metre& metre, Instrument instrument, std::string_view chords,
                                   std::string_view lowest, std::string_view figure);

// `strokes` fills each bar with equal steps: "X" is hard, "x" soft and "." a rest.
[[nodiscard]] Layers rhythm(const Metre& metre, const Layers& drum, int bars, std::string_view strokes);

// Every piece is in sections of eight bars.
inline constexpr int kSectionBars = 8;
[[nodiscard]] Loop in_sections(const Metre& metre, std::initializer_list<Layers> sections, float gain);

}  // namespace leyline::audio
