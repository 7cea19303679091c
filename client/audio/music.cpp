#include <string>

#include "client/audio/loops.hpp"
#include "client/audio/music_waters.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {
namespace {

Layers war_drum() { return boom(58, 0.6F, 0.2F); }
Layers side_drum() { return (whoosh({2200}, 0.8F, {.decay = 0.17F}, 0.08F) + wood(190, 0.06F)).panned(0.25F); }
Layers shaker() { return hiss({6500}, {0.012F, 0, 0.09F}, 0.022F).panned(-0.45F); }
Layers cymbal() { return whoosh({7000, 4500}, 1, {.decay = 2.4F}, 0.05F); }

// Swells over the last bar of a section, into the next.
Layers cymbal_roll(const Metre& metre) {
    return whoosh({3500, 7000}, 1, {metre.bars(1), 0, 0.5F}, 0.025F).after(metre.bars(kSectionBars - 1));
}

// A slow waltz in D Dorian. The flute asks and answers, a horn turns to the major, and the answer comes back.
Loop menu_music() {
    const Metre metre{84, 3};
    const auto accompany = [&](std::string_view chords, float warmth) {
        return broken_chords(metre, harp, chords, "A2", "023432").panned(-0.3F) +
               broken_chords(metre, bass, chords, "E2", "0").times(0.6F) +
               held_chords(metre, strings, chords, "F3").times(warmth);
    };
    constexpr auto kAnswerChords = "Dm F C G Bb Gm A Dm";
    constexpr auto kQuestion =
        "A4 D5:1.5 E5:.5 | F5:2 A5 | G5:1.5 F5:.5 E5 | D5:2 B4 | D5 F5:1.5 G5:.5 | A5:1.5 G5:.5 F5 | G5 F5 D5 | E5:3 |";
    constexpr auto kAnswer =
        "A4 D5:1.5 E5:.5 | F5:2 A5 | C6:1.5 A5:.5 G5 | B5:2 G5 | F5 G5:.5 F5:.5 D5 | Bb4 D5 G5 | "
        "E5:1.5 D5:.5 C#5 | D5:3 |";
    constexpr auto kMiddle =
        "F4:2 D4 | E4 G4 C5 | C5:1.5 B4:.5 A4 | A4:2 F4 | G4 Bb4 D5 | C5:1.5 Bb4:.5 G4 | A4 C5 F4 | E4:2 C#4 |";
    constexpr auto kCounter = "F4:3 | A4:2 F4 | E4:2 G4 | D4:3 | D4:2 F4 | G4:2 Bb3 | A3:2 G4 | F4:3 |";
    return in_sections(
        metre,
        {accompany("Dm F C G Bb F Gm A", 0.4F) + melody(metre, celesta, kQuestion).times(1.4F).panned(0.2F),
         accompany(kAnswerChords, 0.7F) + melody(metre, flute, kAnswer).panned(0.2F),
         accompany("Bb C Am Dm Gm C F A", 1) + melody(metre, horn, kMiddle).times(0.9F),
         accompany(kAnswerChords, 0.9F) + melody(metre, flute, kAnswer).panned(0.2F) +
             melody(metre, celesta, kAnswer, 12).times(0.4F) + melody(metre, horn, kCounter).times(0.5F)},
        1);
}

// A march in E minor: a lute over the drums, the horns' call and its answer, then a flute above it all.
Loop battle_music() {
    const Metre metre{116, 4};
    const auto drive = [&](std::string_view chords) {
        return broken_chords(metre, staccato, chords, "A2", "0.000.2.0.003.2.").times(0.7F) +
               broken_chords(metre, bass, chords, "A1", "0..0..0.") +
               rhythm(metre, war_drum(), kSectionBars, "X..x..X.") + rhythm(metre, shaker(), kSectionBars, "xXxXxXxX");
    };
    const auto full = [&](std::string_view chords) {
        return drive(chords) + held_chords(metre, strings, chords, "G3").times(0.8F) + cymbal() +
               rhythm(metre, side_drum(), kSectionBars, "....X..x....X.xx");
    };
    constexpr auto kMuster =
        "E4:.5 G4:.5 B4 A4:.5 G4:.5 F#4:.5 G4:.5 | E4 B3 E4:2 | E4:.5 G4:.5 C5 B4:.5 A4:.5 G4:.5 A4:.5 | G4 E4 G4:2 | "
        "A4:.5 C5:.5 E5 D5:.5 C5:.5 B4:.5 C5:.5 | A4 E4 A4 C5 | B4:.5 A4:.5 F#4 D#4 F#4 | B4:2 B3:2 |";
    const std::string opening =
        "E4:1.5 B4:.5 B4:2 | A4:.5 B4:.5 G4 F#4:.5 G4:.5 E4 | E4:1.5 G4:.5 C5:1.5 B4:.5 | A4:3 F#4 | ";
    const std::string call =
        opening + "E4:1.5 B4:.5 B4 E5 | D5:1.5 B4:.5 G4 B4 | C5 B4:.5 A4:.5 E4 A4 | B4:2 F#4 D#4 |";
    const std::string answer = opening + "G4 C5 E5:1.5 D5:.5 | C5 A4 E5 C5 | B4:1.5 A4:.5 G4 F#4 | E4:4 |";
    constexpr auto kAloft =
        "G5:2 E5 G5 | B5:1.5 A5:.5 G5 D5 | F#5 A5 D6 A5 | B5:3 G5 | E5 G5 C6:1.5 B5:.5 | B5 G5 D5 G5 | "
        "A5:1.5 G5:.5 E5 C5 | D#5:2 F#5:2 |";
    constexpr auto kAloftChords = "C G D Em C G Am B";
    return in_sections(
        metre,
        {drive("Em Em C C Am Am B B") + melody(metre, lute, kMuster).times(1.5F).panned(0.25F) + cymbal_roll(metre),
         full("Em Em C D Em G Am B") + melody(metre, horn, call),
         full("Em Em C D C Am B Em") + melody(metre, horn, answer) + melody(metre, brass, answer, -12).times(0.5F) +
             cymbal_roll(metre),
         full(kAloftChords) + melody(metre, flute, kAloft).panned(0.2F) +
             broken_chords(metre, harp, kAloftChords, "G3", "01234321").times(0.7F).panned(-0.4F)},
        0.9F);
}

// C Phrygian, in a limping seven: a tolling bell, the brass, a choir, and both together.
Loop boss_music() {
    const Metre metre{144, 3.5F};
    const auto stamp = [&](std::string_view chords) {
        return broken_chords(metre, staccato, chords, "G2", "0030321") +
               broken_chords(metre, bass, chords, "G1", "0.0.0..") +
               rhythm(metre, war_drum(), kSectionBars, "X.x.X.x") +
               rhythm(metre, side_drum(), kSectionBars, "..x...x...X.xx") + cymbal();
    };
    constexpr auto kChords = "Cm Cm Db Cm Cm Ab Db G";
    constexpr auto kToll = "C4:3.5 | -:3.5 | Db4:3.5 | C4:3.5 | G4:3.5 | Ab4:3.5 | F4:3.5 | G4:3.5 |";
    constexpr auto kThreat =
        "C4 C4 G4:1.5 | Ab4 G4 Eb4:1.5 | F4 Ab4 Db5:1.5 | C5:3.5 | C5 G4 Eb5:1.5 | Eb5 C5 Ab4:1.5 | "
        "Db5 Ab4 F4:1.5 | G4:2 B4:1.5 |";
    constexpr auto kLamentChords = "Fm Fm Cm Cm Db Bbm G G";
    constexpr auto kLament =
        "C5:3.5 | Ab4:2 F5:1.5 | Eb5:3.5 | D5 Eb5 G5:1.5 | F5:3.5 | Db5:2 F5:1.5 | D5:3.5 | B4 D5 F5:1.5 |";
    return in_sections(
        metre,
        {stamp(kChords) + melody(metre, bell, kToll) + held_chords(metre, choir, kChords, "C3").times(0.6F),
         stamp(kChords) + melody(metre, brass, kThreat, -12).times(1.2F) + held_chords(metre, strings, kChords, "G4"),
         stamp(kLamentChords).times(0.8F) + melody(metre, choir, kLament).times(1.7F) +
             held_chords(metre, horn, kLamentChords, "F3").times(0.4F) + cymbal_roll(metre),
         stamp(kChords) + melody(metre, brass, kThreat) + melody(metre, horn, kThreat, -12).times(0.7F) +
             held_chords(metre, choir, kChords, "G3").times(0.6F) + melody(metre, bell, kToll).times(0.6F)},
        0.9F);
}

// The menu's tune, broadened and brought home to D major.
Loop ending_music() {
    const Metre metre{76, 4};
    const auto accompany = [&](std::string_view chords) {
        return broken_chords(metre, harp, chords, "A2", "02345432").panned(-0.3F) +
               broken_chords(metre, bass, chords, "E2", "0.0.").times(0.7F) + held_chords(metre, strings, chords, "A3");
    };
    constexpr auto kHomeward =
        "A3 D4:2 E4 | E4:1.5 F#4:.5 A4:2 | B4:1.5 A4:.5 F#4 D4 | G4:3 B3 | D4 F#4:2 A4 | B4:1.5 A4:.5 G4 D4 | "
        "G4 F#4 E4 D4 | E4:4 |";
    constexpr auto kHome =
        "A4 D5:2 E5 | F#5:2 A5 C#6 | D6:1.5 B5:.5 G5 B5 | A5:3 F#5 | G5 B5:1.5 A5:.5 G5 | D5 G5 B5:2 | "
        "A5:1.5 G5:.5 F#5 E5 | D5:4 |";
    return in_sections(
        metre,
        {accompany("D A Bm G D G Em A") + melody(metre, horn, kHomeward) + cymbal_roll(metre),
         accompany("D F#m G D Em G A D") + melody(metre, flute, kHome).panned(0.2F) +
             melody(metre, horn, kHome, -12).times(0.5F) + melody(metre, celesta, kHome, 12).times(0.35F) +
             rhythm(metre, war_drum(), kSectionBars, "x.......") + cymbal()},
        0.9F);
}

// A koto and a flute in the five notes of hirajoshi on A, with the drum of a distant festival.
Loop festival_music() {
    const Metre metre{72, 4};
    constexpr auto kRipples =
        "A2:.5 E3:.5 A3:.5 B3:.5 C4 B3 | A2:.5 E3:.5 A3:.5 B3:.5 E4:2 | F2:.5 C3:.5 F3:.5 A3:.5 B3 A3 | "
        "E2:.5 B2:.5 E3:.5 F3:.5 B3:2 | A2:.5 E3:.5 A3:.5 B3:.5 C4 E4 | F2:.5 C3:.5 F3:.5 A3:.5 C4:2 | "
        "E2:.5 B2:.5 E3:.5 A3:.5 B3 F3 | A2:.5 E3:.5 A3:3 |";
    constexpr auto kWish =
        "E5:1.5 F5:.5 E5 C5 | B4:.5 C5:.5 B4 A4:2 | A4 C5:.5 E5:.5 F5:1.5 A5:.5 | E5:3 - | A5:1.5 B5:.5 A5 E5 | "
        "F5:.5 E5:.5 C5 A4 C5 | B4:1.5 A4:.5 F4 E4 | A4:3 - |";
    constexpr auto kRiver =
        "A5:3 B5 | C6:1.5 B5:.5 A5 E5 | F5:2 A5 B5:.5 A5:.5 | E5:3 - | E5 A5 C6 E6 | C6:1.5 B5:.5 A5:2 | "
        "B5 F5 E5 B4 | A4:3 - |";
    const Layers ripples = melody(metre, koto, kRipples).times(0.9F).panned(-0.3F) +
                           melody(metre, strings, "E4:8 C4:4 B3:4 E4:4 F4:4 E4:4 A3:4");
    const Layers drums = rhythm(metre, boom(72, 0.7F, 0.11F), kSectionBars, "X.....x.X.......") +
                         rhythm(metre, wood(1250, 0.03F).panned(0.5F), kSectionBars, "....X.......X.x.");
    return in_sections(metre,
                       {ripples + melody(metre, koto, kWish).times(1.4F).panned(0.3F),
                        ripples + drums + melody(metre, flute, kRiver).times(0.8F).panned(0.2F),
                        ripples + drums + melody(metre, flute, kWish).times(0.8F).panned(0.2F) +
                            melody(metre, celesta, kRiver).times(0.5F).panned(-0.5F)},
                       1.25F);
}

}  // namespace

const Loop* loop_of(Music music) {
    switch (music) {
        case Music::None: break;
        case Music::Menu: return written_once<menu_music>();
        case Music::Battle: return written_once<battle_music>();
        case Music::Boss: return written_once<boss_music>();
        case Music::Ending: return written_once<ending_music>();
        case Music::Festival: return written_once<festival_music>();
        case Music::Pastoral: return written_once<pastoral_music>();
        case Music::Highland: return written_once<highland_music>();
        case Music::Blues: return written_once<blues_music>();
        case Music::Nordic: return written_once<nordic_music>();
        case Music::Island: return written_once<island_music>();
    }
    return nullptr;
}

}  // namespace leyline::audio
