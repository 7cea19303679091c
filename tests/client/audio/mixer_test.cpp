#include "client/audio/mixer.hpp"

#include <gtest/gtest.h>

#include "tests/client/audio/listening.hpp"

namespace leyline::audio {
namespace {

constexpr float kSnapshotSeconds = 0.05F;
constexpr Soundscape kSilence{Music::None, Ambience::None};

TEST(Mixer, EverySoundAtOnceNeverClips) {
    Sounds uproar{{Music::Boss, Ambience::Keep}};
    for (int number = 0; number < kCues; ++number) uproar.play(static_cast<Cue>(number), -1);
    Mixer mixer;
    float peak = 0;
    for (int snapshot = 0; snapshot < 60; ++snapshot) {
        mixer.hear(uproar, {});
        peak = std::max(peak, peak_of(record(mixer, kSnapshotSeconds)));
    }

    EXPECT_GT(peak, Mixer::kCeiling - 0.01);
    EXPECT_LE(peak, Mixer::kCeiling);
}

// A57
TEST(Mixer, EachVolumeGovernsItsOwnSounds) {
    const auto level = [](const Sounds& sounds, const Volumes& volumes) {
        Mixer mixer;
        mixer.hear(sounds, volumes);
        return level_of(record(mixer, 3));
    };
    const std::pair<Sounds, float Volumes::*> buses[]{{{{Music::Battle, Ambience::None}}, &Volumes::music},
                                                      {{{Music::None, Ambience::Pass}}, &Volumes::ambience},
                                                      {{kSilence, {{Cue::Victory}}}, &Volumes::effects}};
    for (const auto& [sounds, volume] : buses) {
        Volumes halved;
        halved.*volume = 0.5F;
        Volumes off;
        off.*volume = 0;

        EXPECT_NEAR(level(sounds, halved), level(sounds, {}) - 6, 0.5);
        EXPECT_LT(level(sounds, off), -120);
    }
}

TEST(Voices, AHailOfArrowsThinsOutAndLeavesGaps) {
    Voices voices;
    int heard = 0;
    std::vector<double> levels;
    for (int snapshot = 0; snapshot < 200; ++snapshot) {
        for (int archer = 0; archer < 30; ++archer) heard += voices.start({Cue::Arrow}) ? 1 : 0;
        levels.push_back(level_of(record(voices, kSnapshotSeconds)));
    }

    EXPECT_GT(heard, 20);
    EXPECT_LT(heard, 50);
    const auto [quietest, loudest] = std::ranges::minmax(std::span{levels}.last(20));
    EXPECT_GT(loudest, quietest + 20);
}

TEST(Voices, AnAlertTakesTheVoiceOfALesserSoundButNotTheOtherWayRound) {
    Voices voices;
    for (int number = 0; number < kCues; ++number) {
        if (effect_of(static_cast<Cue>(number)).rank == Rank::Deed) voices.start({static_cast<Cue>(number)});
    }

    EXPECT_FALSE(voices.start({Cue::Arrow}));
    EXPECT_TRUE(voices.start({Cue::Leak}));
    EXPECT_EQ(voices.count(), Voices::kMost);
}

}  // namespace
}  // namespace leyline::audio
