#include "client/audio/music_waters.hpp"

#include <algorithm>
#include <string_view>

#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {
namespace {

// Each note is bent up from below.
Layers harmonica(float hertz, float seconds) {
    return {{.wave = Wave::Square,
             .pitch = {hertz * 0.95F, hertz, 0.11F},
             .envelope = {0.05F, std::max(0.F, seconds * 0.85F - 0.05F), 0.3F},
             .gain = 0.06F,
             .filter = {Filter::Pass::Low, {hertz * 2, hertz * 4.5F, 0.25F}, 1.3F},
             .wobble = {5.6F, 0.1F, 0.3F}}};
}

Layers steel_drum(float hertz, float /*seconds*/) {
    return Layers{{.pitch = {hertz}, .envelope = {0.006F, 0, 1}, .gain = 0.13F, .modulation = {2.01F, 1.2F, 0.2F}}} +
           slide({hertz * 2}, {0.03F, 0, 0.6F}, 0.04F);
}

}  // namespace

// A slow air in G: the harp alone, a flute, a horn in the minor, and the flute's way home.
Loop pastoral_music() {
    const Metre metre{72, 3};
    const auto accompany = [&](std::string_view chords, float warmth) {
        return broken_chords(metre, harp, chords, "F2", "0234.3").times(0.8F).panned(-0.3F) +
               held_chords(metre, strings, chords, "G3").times(warmth);
    };
    constexpr auto kOutward =
        "D5:2 B4:.5 C5:.5 | D5 G5:1.5 F#5:.5 | E5:2 C5 | D5:3 | B4 E5:1.5 D5:.5 | C5 B4 A4 | G4 A4 C5 | A4:3 |";
    constexpr auto kHomeward =
        "D5:2 B4:.5 C5:.5 | D5 G5:1.5 A5:.5 | G5:1.5 E5:.5 C5 | D5:2 B4 | C5 E5 A5 | G5:1.5 D5:.5 B4 | "
        "C5:1.5 B4:.5 A4 | G4:3 |";
    constexpr auto kShade = "E4:2 G4 | F#4:2 D4 | E4 G4 C5 | B4:3 | A4:1.5 B4:.5 C5 | B4 G4 E4 | E4 G4 A4 | F#4:3 |";
    constexpr auto kOutwardChords = "G G C G Em Am C D";
    constexpr auto kHomewardChords = "G G C G Am G D G";
    return in_sections(metre,
                       {accompany(kOutwardChords, 0.3F) + melody(metre, harp, kOutward).times(1.2F).panned(0.25F),
                        accompany(kHomewardChords, 0.5F) + melody(metre, flute, kHomeward).times(0.8F).panned(0.2F),
                        accompany("Em Bm C G Am Em C D", 0.7F) + melody(metre, horn, kShade).times(0.6F),
                        accompany(kOutwardChords, 0.4F) + melody(metre, celesta, kOutward).panned(0.3F),
                        accompany(kHomewardChords, 0.7F) + melody(metre, flute, kHomeward).times(0.8F).panned(0.2F)},
                       0.8F);
}

// A jig in D Mixolydian over a frame drum, with a slow strain to rest on.
Loop highland_music() {
    const Metre metre{252, 6};
    const auto strum = [&](std::string_view chords) {
        return broken_chords(metre, lute, chords, "G2", "0.23.2").times(0.7F).panned(-0.35F) +
               broken_chords(metre, bass, chords, "G1", "0..2..").times(0.5F);
    };
    const Layers drum = rhythm(metre, boom(84, 0.3F, 0.08F), kSectionBars, "X..x.x");
    constexpr auto kLow =
        "D5:2 A4 D5 E5 F#5 | A5:2 F#5 D5:2 F#5 | G5:2 E5 C5 D5 E5 | G5 F#5 E5 C5:3 | D5:2 A4 D5 E5 F#5 | "
        "G5 A5 B5 A5:2 G5 | E5 G5 E5 C5:2 E5 | D5:5 - |";
    constexpr auto kHigh =
        "B5:2 G5 D5 G5 B5 | A5:2 F#5 D5 F#5 A5 | C6:2 B5 A5 G5 E5 | A5:3 F#5:2 A5 | B5 A5 G5 D6:2 B5 | "
        "A5 F#5 D5 A5:2 F#5 | G5 E5 C5 E5:2 C5 | D5:5 - |";
    constexpr auto kSlow = "F#4:3 B4:3 | B4:4 A4 G4 | A4:3 F#4:3 | E4:6 | D4:3 F#4:3 | G4:3 B4:3 | C5:3 G4:3 | A4:6 |";
    constexpr auto kLowChords = "D D C C D G C D";
    constexpr auto kHighChords = "G D C D G D C D";
    constexpr auto kSlowChords = "Bm G D Am Bm G C D";
    const Layers slow = broken_chords(metre, harp, kSlowChords, "G2", "023432").times(0.6F).panned(-0.3F) +
                        held_chords(metre, strings, kSlowChords, "A3").times(0.6F);
    return in_sections(
        metre,
        {strum(kLowChords) + melody(metre, lute, kLow, -12).times(1.3F).panned(0.25F),
         strum(kLowChords) + drum + melody(metre, flute, kLow).times(0.7F).panned(0.2F),
         strum(kHighChords) + drum + melody(metre, flute, kHigh).times(0.7F).panned(0.2F),
         slow + melody(metre, horn, kSlow).times(0.6F), slow + melody(metre, flute, kSlow, 12).times(0.6F).panned(0.2F),
         strum(kHighChords) + drum + melody(metre, lute, kHigh, -12).times(1.3F).panned(0.25F)},
        0.8F);
}

// An eight-bar blues in E, in twelve-eight: a guitar calls, and a harmonica answers.
Loop blues_music() {
    const Metre metre{204, 12};
    constexpr auto kChords = "E B A A E B E B";
    const Layers shuffle = broken_chords(metre, bass, kChords, "E1", "3..4..5..4..").times(0.7F) +
                           broken_chords(metre, lute, kChords, "E2", "0.23.20.23.2").times(0.55F).panned(-0.35F) +
                           rhythm(metre, hiss({5200}, {0.02F, 0, 0.16F}, 0.014F), kSectionBars, "x..X.xx..X.x");
    constexpr auto kCall =
        "-:2 B3 D4:2 E4 G4 G#4:2 E4:3 | F#4:5 D4 B3:6 | -:2 A3 C#4:2 E4 G4:3 E4:3 | G4 E4 D4 E4:9 | "
        "-:2 E4 G4:2 A4 Bb4 B4:5 | A4:2 F#4 D4:3 B3:6 | G4 G#4:2 E4:3 D4:2 B3 E4:3 | B3:6 -:6 |";
    constexpr auto kReply =
        "B4:8 D5 E5:3 | D5:2 B4 A4:3 F#4:6 | -:3 E5:2 G5 E5:3 D5:2 B4 | A4:9 -:3 | B4:2 D5 E5:6 G5:2 E5 | "
        "D5:3 B4:3 A4:2 Bb4 A4:3 | G4:2 G#4 E4:9 | F#4:6 -:6 |";
    return in_sections(metre,
                       {shuffle + melody(metre, koto, kCall).times(1.1F).panned(0.3F),
                        shuffle + melody(metre, harmonica, kReply).panned(0.2F),
                        shuffle + melody(metre, harmonica, kCall).times(0.9F).panned(0.2F) +
                            melody(metre, koto, kReply).times(0.5F).panned(-0.5F)},
                       0.85F);
}

// Long chords in B minor, a horn across the water, and voices under the lights.
Loop nordic_music() {
    const Metre metre{58, 4};
    const auto cold = [&](std::string_view chords) {
        return held_chords(metre, strings, chords, "F#3").times(0.8F) +
               broken_chords(metre, bass, chords, "E1", "3").times(0.5F) +
               broken_chords(metre, celesta, chords, "F#4", "..2.3..5").times(0.35F).panned(-0.5F);
    };
    constexpr auto kHorn =
        "B3:1.5 F#4:.5 F#4:2 | G4 F#4:.5 E4:.5 D4:2 | F#4:1.5 A4:.5 A4:2 | E4:3 - | B3:1.5 F#4:.5 B4:2 | "
        "B4 G#4 E4:2 | G4:1.5 F#4:.5 D4 E4 | F#4:3 - |";
    constexpr auto kLights =
        "D5:2 B4 D5 | F#5:3 E5 | E5:1.5 D5:.5 B4:2 | D5 C#5 B4:2 | B4 D5 G5:2 | F#5:1.5 E5:.5 D5 A4 | "
        "C#5:2 A4 C#5 | B4:3 - |";
    constexpr auto kHornChords = "Bm G D A Bm E G F#m";
    return in_sections(metre,
                       {cold(kHornChords) + melody(metre, horn, kHorn).times(0.6F).panned(0.2F),
                        cold("G D Em Bm G D F#m Bm") + melody(metre, choir, kLights).times(1.1F),
                        cold(kHornChords) + melody(metre, harp, kHorn, 12).panned(0.3F) +
                            melody(metre, bell, "B3:16 B3:16").times(0.3F)},
                       0.8F);
}

// A calypso in F for a steel drum, a small guitar and claves.
Loop island_music() {
    const Metre metre{104, 4};
    const auto sway = [&](std::string_view chords) {
        return broken_chords(metre, bass, chords, "E1", "3..4..5.").times(0.65F) +
               broken_chords(metre, lute, chords, "G3", ".12.21.2").times(0.5F).panned(-0.4F) +
               rhythm(metre, wood(1500, 0.022F).panned(0.5F), kSectionBars, "X..x..X.") +
               rhythm(metre, hiss({7000}, {0.01F, 0, 0.07F}, 0.012F), kSectionBars, "xXxXxXxX");
    };
    constexpr auto kVerse =
        "C5:.5 F5 A5:1.5 G5:.5 F5:.5 | D5:.5 F5 Bb5:1.5 - | G5:.5 G5 E5:.5 C5 E5:.5 G5:.5 | A5:1.5 F5:1.5 - | "
        "C5:.5 F5 A5:1.5 Bb5:.5 C6:.5 | D6:1.5 Bb5 A5:.5 G5 | E5:.5 G5 E5:.5 C5 E5 | F5:3 - |";
    constexpr auto kChorus =
        "F5:1.5 D5:1.5 F5 | A5:1.5 F5:1.5 C5 | D5:.5 G5 Bb5:1.5 A5 | G5:3 - | Bb5:1.5 F5:1.5 Bb5 | "
        "A5:1.5 F5:1.5 D5 | G5:.5 A5 G5:.5 E5 C5 | F5:3 - |";
    constexpr auto kVerseChords = "F Bb C F F Gm C F";
    constexpr auto kChorusChords = "Bb F Gm C Bb Dm C F";
    return in_sections(metre,
                       {sway(kVerseChords) + melody(metre, steel_drum, kVerse, -12).panned(0.2F),
                        sway(kChorusChords) + melody(metre, steel_drum, kChorus).times(0.8F).panned(0.2F),
                        sway(kVerseChords) + melody(metre, flute, kVerse).times(0.6F).panned(0.2F),
                        sway(kChorusChords) + melody(metre, steel_drum, kChorus, -12).panned(0.2F) +
                            held_chords(metre, strings, kChorusChords, "A3").times(0.5F)},
                       0.85F);
}

}  // namespace leyline::audio
