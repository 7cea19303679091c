#include "client/audio/notation.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>

#include "client/audio/noises.hpp"

namespace leyline::audio {
namespace {

constexpr int kOctave = 12;

// Pitches here are semitones above C0.
using Triad = std::array<int, 3>;

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream{std::string{text}};
    return {std::istream_iterator<std::string>{stream}, {}};
}

[[noreturn]] void misread(std::string_view text) { throw std::logic_error("bad notation: " + std::string{text}); }

template <typename Number>
Number number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) misread(text);
    return number;
}

// Takes the letter and its sharp or flat off the front.
int take_pitch_class(std::string_view& text) {
    const std::size_t natural = text.empty() ? std::string_view::npos : std::string_view{"C D EF G A B"}.find(text[0]);
    if (natural == std::string_view::npos) misread(text);
    text.remove_prefix(1);
    const int accidental = static_cast<int>(text.starts_with('#')) - static_cast<int>(text.starts_with('b'));
    if (accidental != 0) text.remove_prefix(1);
    return static_cast<int>(natural) + accidental;
}

int pitch_of(std::string_view note) {
    const int pitch_class = take_pitch_class(note);
    return pitch_class + kOctave * number_in<int>(note);
}

float hertz_at(int pitch) {
    constexpr int kConcertA = 4 * kOctave + 9;
    return 440 * pitch_ratio(static_cast<float>(pitch - kConcertA));
}

int in_octave_from(int lowest, int pitch) { return lowest + ((pitch - lowest) % kOctave + kOctave) % kOctave; }

Triad triad_of(std::string_view chord, int lowest) {
    const int root = in_octave_from(lowest, take_pitch_class(chord));
    if (!chord.empty() && chord != "m") misread(chord);
    return {root, root + (chord.empty() ? 4 : 3), root + 7};
}

// No player strikes every note alike.
Layers performed(const Layers& note, float start, Dice& dice) { return note.after(start).times(dice(0.85F, 1)); }

}  // namespace

float hertz_of(std::string_view note) { return hertz_at(pitch_of(note)); }

Layers melody(const Metre& metre, Instrument instrument, std::string_view notes, float semitones) {
    Dice dice{notes};
    Layers all;
    float beat = 0;
    float bars = 0;
    for (const std::string_view word : words_of(notes)) {
        if (word == "|") {
            if (std::abs(beat - ++bars * metre.beats_a_bar) > 0.01F) misread(notes);
            continue;
        }
        const std::size_t colon = word.find(':');
        const float beats = colon == std::string_view::npos ? 1 : number_in<float>(word.substr(colon + 1));
        if (!word.starts_with('-')) {
            const float hertz = hertz_of(word.substr(0, colon)) * pitch_ratio(semitones);
            all += performed(instrument(hertz, metre.beats(beats)), metre.beats(beat), dice);
        }
        beat += beats;
    }
    return all;
}

Layers held_chords(const Metre& metre, Instrument instrument, std::string_view chords, std::string_view lowest) {
    const int floor = pitch_of(lowest);
    Layers all;
    float bar = 0;
    for (const std::string& chord : words_of(chords)) {
        for (const int pitch : triad_of(chord, floor))
            all += instrument(hertz_at(in_octave_from(floor, pitch)), metre.bars(1)).after(metre.bars(bar));
        ++bar;
    }
    return all;
}

Layers broken_chords(const Metre& metre, Instrument instrument, std::string_view chords, std::string_view lowest,
                     std::string_view figure) {
    const float step_seconds = metre.bars(1) / static_cast<float>(figure.size());
    Dice dice{chords};
    Layers all;
    float bar = 0;
    for (const std::string& chord : words_of(chords)) {
        const Triad triad = triad_of(chord, pitch_of(lowest));
        for (std::size_t step = 0; step < figure.size(); ++step) {
            if (figure[step] == '.') continue;
            const int degree = number_in<int>(figure.substr(step, 1));
            const std::size_t steps = std::min(figure.find_first_not_of('.', step + 1), figure.size()) - step;
            const Layers note = instrument(hertz_at(triad[degree % 3] + kOctave * (degree / 3)),
                                           step_seconds * static_cast<float>(steps));
            all += performed(note.times(step == 0 ? 1 : 0.8F),
                             metre.bars(bar) + step_seconds * static_cast<float>(step), dice);
        }
        ++bar;
    }
    return all;
}

Layers rhythm(const Metre& metre, const Layers& drum, int bars, std::string_view strokes) {
    const float step_seconds = metre.bars(1) / static_cast<float>(strokes.size());
    Dice dice{strokes};
    Layers all;
    for (std::size_t step = 0; step < strokes.size() * bars; ++step) {
        const char stroke = strokes[step % strokes.size()];
        if (stroke != '.')
            all += performed(drum.times(stroke == 'X' ? 1 : 0.5F), step_seconds * static_cast<float>(step), dice);
    }
    return all;
}

Loop in_sections(const Metre& metre, std::initializer_list<Layers> sections, float gain) {
    Loop loop;
    for (const Layers& section : sections) {
        loop.layers += section.after(loop.seconds).times(gain);
        loop.seconds += metre.bars(kSectionBars);
    }
    return loop;
}

}  // namespace leyline::audio
