#include <gtest/gtest.h>

#include <numeric>

#include "client/audio/effects.hpp"
#include "client/audio/loops.hpp"
#include "client/audio/notation.hpp"
#include "client/audio/playback.hpp"
#include "client/ui/dictionary.hpp"
#include "tests/client/audio/listening.hpp"
#include "tests/support/paths.hpp"

namespace leyline::audio {
namespace {

Samples played(const Layers& layers, float seconds) {
    Playback playback{layers, {}};
    return record(playback, seconds);
}

// The strength of each half octave in each twentieth of a second, scaled so that loudness does not count.
std::vector<double> fingerprint_of(Cue cue) {
    constexpr std::size_t kSlice = kSampleRate / 20;
    const Samples samples = played(effect_of(cue).layers, 0.51F);
    std::vector<double> print;
    for (int band = 0; band < 15; ++band) {
        const double hertz = 70 * std::exp2(band / 2.0);
        const Samples heard = band_of(samples, hertz, hertz / 6);
        for (std::size_t from = 0; from + kSlice <= heard.size(); from += kSlice)
            print.push_back(std::pow(10, level_of(std::span{heard}.subspan(from, kSlice)) / 20));
    }
    const double length = std::sqrt(std::inner_product(print.begin(), print.end(), print.begin(), 0.0));
    for (double& strength : print) strength /= length;
    return print;
}

TEST(Notation, NotesHaveTheirPitchAndTimeAndABarMustBeFull) {
    const Layers tune = melody({120, 3}, celesta, "A4:1.5 -:.5 Bb3 | F#5:3 |");

    ASSERT_EQ(tune.tones().size(), 3);
    EXPECT_NEAR(tune.tones()[1].pitch.from, 233.08, 0.01);
    EXPECT_FLOAT_EQ(tune.tones()[1].start, 1);
    EXPECT_NEAR(tune.tones()[2].pitch.from, 739.99, 0.01);
    for (const char* mistake : {"A4 A4 |", "H4", "A", "A4:x"})
        EXPECT_THROW(std::ignore = melody({120, 3}, celesta, mistake), std::logic_error) << mistake;
}

TEST(Instruments, PlayInTune) {
    for (const Instrument instrument : {harp, lute, koto, celesta, flute, horn, brass, strings, bass}) {
        const Samples note = played(instrument(880, 1), 0.6F);
        const auto strength = [&](float semitones) { return level_of(band_of(note, 880 * pitch_ratio(semitones), 5)); };

        EXPECT_GT(strength(0), std::max(strength(-0.3F), strength(0.3F)) + 3);
    }
}

// A56
TEST(Effects, EachIsAudibleClearOfClippingAndEndsWithoutAClick) {
    for (int number = 0; number < kCues; ++number) {
        Playback playback{effect_of(static_cast<Cue>(number)).layers, {}};
        float peak = 0;
        Block last;
        while (!playback.done()) peak = std::max(peak, peak_of((last = playback.next()).left));

        EXPECT_GT(peak, 0.03) << "cue " << number;
        EXPECT_LT(peak, 0.8) << "cue " << number;
        EXPECT_LT(peak_of(last.left), 0.001) << "cue " << number;
    }
}

// A56
TEST(Effects, NoTwoAreAlike) {
    std::vector<std::vector<double>> prints;
    for (int number = 0; number < kCues; ++number) {
        const std::vector<double> print = fingerprint_of(static_cast<Cue>(number));
        for (std::size_t other = 0; other < prints.size(); ++other) {
            const double likeness = std::inner_product(print.begin(), print.end(), prints[other].begin(), 0.0);
            EXPECT_LT(likeness, 0.95) << "cues " << other << " and " << number;
        }
        prints.push_back(print);
    }
}

// A57
TEST(Effects, EveryAlertHasACaptionAndEveryCaptionHasWords) {
    const ui::Dictionary words{test::asset_folder() / "locales", "en"};
    for (int number = 0; number < kCues; ++number) {
        const Effect& effect = effect_of(static_cast<Cue>(number));
        if (effect.rank != Rank::Alert && effect.caption.empty()) continue;
        EXPECT_TRUE(words.has("sound." + std::string{effect.caption})) << "cue " << number;
    }
}

// A56
TEST(Loops, EachIsLongAndHasNoToneThatWouldNeverStart) {
    std::vector<const Loop*> loops;
    for (int piece = 1; piece <= static_cast<int>(Music::Island); ++piece)
        loops.push_back(loop_of(static_cast<Music>(piece)));
    for (int place = 1; place <= static_cast<int>(Ambience::LakeByNight); ++place)
        loops.push_back(loop_of(static_cast<Ambience>(place)));

    for (const Loop* loop : loops) {
        EXPECT_GT(loop->seconds, 40);
        EXPECT_LT(loop->layers.tones().back().start, loop->seconds);
        EXPECT_TRUE(std::ranges::is_sorted(loop->layers.tones(), {}, &Tone::start));
    }
}

TEST(Loops, ANoteRingsOnOverTheSeamAndComesAgain) {
    const Loop loop{{{.pitch = {100}, .envelope = {0.05F, 0.3F, 0.1F}, .start = 0.8F}}, 1};
    Playback playback{loop};
    const Samples samples = record(playback, 2.1F);
    const auto around = [&](double second) {
        return std::span{samples}.subspan(std::lround(second * kSampleRate) - 441, 882);
    };

    EXPECT_NEAR(level_of(around(1)), level_of(around(0.9)), 0.1);
    EXPECT_EQ(peak_of(around(1.5)), 0);
    EXPECT_NEAR(level_of(around(2)), level_of(around(1)), 0.1);
}

}  // namespace
}  // namespace leyline::audio
