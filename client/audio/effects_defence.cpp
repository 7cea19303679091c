#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

std::vector<Effect> defence_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back({Cue::WaveBegins, Alert, "wave_begins",
                   melody({150}, horn, "E3:.7 B3:2.5").times(2) + repeated(2, 0.28F, boom(62, 0.6F, 0.22F))});
    all.push_back({Cue::WaveCleared, Deed, "wave_cleared",
                   melody({600}, harp, "G3 D4 G4 B4 D5") + melody({100}, flute, "-:.6 G5")});
    all.push_back({Cue::BossArrives, Alert, "boss_arrives",
                   melody({110}, brass, "C2 Db2 C2:2").times(1.6F) + melody({110}, brass, "G2 Ab2 G2:2") +
                       repeated(3, 0.545F, boom(46, 1.3F, 0.3F))});
    all.push_back({Cue::BossFalls, Alert, "boss_falls",
                   rasp({190, 38}, 900, {0.05F, 0.7F, 1.3F}, 0.22F, {19, 1.2F, 0.5F}) +
                       (boom(40, 2.2F, 0.4F) + debris(14, 1.2F, pebble)).after(0.7F)});
    all.push_back({Cue::Leak, Alert, "leak",
                   boom(70, 0.5F, 0.25F) + repeated(2, 0.19F, metal(466, 1, 0.17F) + metal(659, 0.7F, 0.1F))});
    all.push_back({Cue::Victory, Alert, "victory",
                   melody({132}, brass, "D4:.33 D4:.33 D4:.34 A4 F#4:.5 A4:.5 D5:3").times(1.6F) +
                       melody({132}, horn, "D3 F#3 A3 F#4:3").times(1.3F) + boom(73, 1.2F, 0.22F).after(1.36F)});
    all.push_back({Cue::Defeat, Alert, "defeat",
                   melody({80}, horn, "A3 F3 E3 D3:2").times(1.7F) + boom(38, 2.6F, 0.35F) +
                       melody({80}, bell, "D3:3 D3").times(1.3F)});
    all.push_back({Cue::Build, Deed, "",
                   boom(95, 0.3F, 0.26F) + repeated(2, 0.1F, wood(330, 0.18F)).after(0.09F) + debris(4, 0.3F, pebble)});
    all.push_back({Cue::Dismantle, Deed, "", debris(6, 0.25F, pebble) + debris(6, 0.4F, coin).times(1.4F).after(0.1F)});
    all.push_back({Cue::LevelGained, Deed, "level_gained",
                   melody({540}, celesta, "C5 E5 G5 C6 E6") + held_chords({240}, choir, "C", "G4").times(0.6F)});
    all.push_back(
        {Cue::Essence, Deed, "essence",
         melody({400}, celesta, "F#6 C#6 G#6 D#7") + slide({370, 740}, {0.4F, 0.1F, 1.2F}, 0.08F, {7, 0.3F})});
    return all;
}

}  // namespace leyline::audio
