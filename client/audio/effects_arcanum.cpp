#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

std::vector<Effect> arcanum_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back(
        {Cue::Arrow, Texture, "",
         rasp({260, 170, 0.05F}, 1100, {.decay = 0.12F}, 0.1F) + whoosh({3600, 1700}, 3, {0.02F, 0, 0.17F}, 0.09F)});
    all.push_back(
        {Cue::FireBolt, Texture, "",
         rumble({1300, 260}, {0.035F, 0.03F, 0.45F}, 0.2F, {27, 0, 0.4F}) + debris(3, 0.25F, spark).times(0.5F)});
    all.push_back({Cue::IceBolt, Texture, "",
                   slide({3100, 2100, 0.06F}, {.decay = 0.3F}, 0.06F) + hiss({7000}, {0.01F, 0, 0.2F}, 0.04F) +
                       glass(4180, 0.3F, 0.04F).after(0.05F)});
    all.push_back({Cue::Lightning, Texture, "",
                   rasp({1500, 110, 0.12F}, 5000, {0.002F, 0.06F, 0.2F}, 0.08F, {83, 7, 0.7F}) +
                       whoosh({4200}, 0.8F, {.decay = 0.24F}, 0.12F, {57, 0, 0.9F})});
    all.push_back({Cue::HolyPulse, Texture, "",
                   slide({587}, {0.06F, 0, 1}, 0.05F) + slide({880}, {0.1F, 0, 0.9F}, 0.04F, {6, 0.1F})});
    all.push_back({Cue::Raise, Texture, "",
                   rasp({70, 140}, 520, {0.2F, 0.1F, 0.4F}, 0.11F, {8, 0.7F}) +
                       scattered(5, 0.4F, [](Dice& dice) { return wood(dice(900, 1500), 0.05F); })});
    all.push_back({Cue::BoneBlow, Texture, "", wood(1040, 0.09F) + wood(830, 0.07F).after(0.035F)});
    all.push_back({Cue::StaffBolt, Texture, "", slide({1250, 520}, {0.01F, 0.02F, 0.26F}, 0.09F, {34, 1.4F})});

    all.push_back({Cue::Explosion, Deed, "explosion",
                   whoosh({2400, 500}, 1.5F, {0.06F, 0, 0.2F}, 0.2F) +
                       (boom(52, 1.4F, 0.45F) + debris(12, 0.9F, spark)).after(0.07F)});
    all.push_back({Cue::HowlingWind, Deed, "howling_wind",
                   whoosh({700, 2100}, 7, {0.3F, 0.7F, 1.8F}, 0.2F, {5, 0, 0.4F}) +
                       hiss({5000}, {0.4F, 0.4F, 1.5F}, 0.04F) + debris(14, 1.7F, ice_chip)});
    all.push_back({Cue::Zip, Deed, "zip",
                   slide({300, 2600}, {0.1F, 0, 0.08F}, 0.16F, {45, 1}) +
                       slide({2600, 780, 0.08F}, {.decay = 0.6F}, 0.16F, {22, 0.5F}).after(0.15F)});
    all.push_back({Cue::SlowingClock, Deed, "slowing_clock",
                   rasp({660, 82}, 1300, {0.08F, 1, 1.2F}, 0.11F, {6, 0.4F, 0.6F}) + metal(196, 2.6F, 0.16F) +
                       melody(
                           {300}, [](float hertz, float /*seconds*/) { return wood(hertz, 0.13F); },
                           "B5:.6 F#5:.9 B5:1.3 F#5:1.9 B5:2.7 F#5")});

    all.push_back({Cue::Shatter, Texture, "shatter",
                   hiss({3000}, {.decay = 0.3F}, 0.22F) + slide({240, 110}, {.decay = 0.14F}, 0.16F) +
                       debris(10, 0.35F, ice_chip).times(1.7F)});
    all.push_back({Cue::Steam, Texture, "", whoosh({6500, 3200}, 2, {0.04F, 0.12F, 0.6F}, 0.1F)});
    all.push_back({Cue::HexBurst, Texture, "",
                   slide({420, 95}, {.decay = 0.5F}, 0.16F, {24, 3}) + whoosh({900, 400}, 6, {.decay = 0.4F}, 0.1F)});
    all.push_back(
        {Cue::Freeze, Texture, "",
         whoosh({1900, 6000}, 9, {0.12F, 0, 0.2F}, 0.09F, {48, 0, 0.8F}) + glass(3320, 0.4F, 0.05F).after(0.13F)});
    all.push_back({Cue::Execute, Texture, "",
                   whoosh({5200, 1100}, 5, {0.03F, 0, 0.16F}, 0.16F) + metal(155, 0.6F, 0.13F).after(0.06F)});
    all.push_back({Cue::EnemyBlow, Texture, "", metal(690, 0.16F, 0.07F) + boom(120, 0.14F, 0.12F)});
    all.push_back({Cue::Death, Texture, "",
                   rasp({250, 105}, 800, {0.01F, 0.04F, 0.2F}, 0.1F, {30, 1}) + metal(2790, 0.2F, 0.03F).after(0.11F)});

    all.push_back({Cue::Breath, Alert, "breath",
                   rasp({105, 66}, 1100, {0.08F, 0.5F, 0.8F}, 0.2F, {31, 1.6F, 0.6F}) +
                       rumble({2800, 450}, {0.12F, 0.45F, 1.2F}, 0.26F, {13, 0, 0.3F}) + debris(12, 1.3F, spark)});
    all.push_back({Cue::Seal, Alert, "seal",
                   whoosh({5000, 900}, 10, {0.2F, 0, 0.2F}, 0.18F) +
                       (metal(311, 1.4F, 0.2F) + debris(7, 0.4F, ice_chip)).after(0.22F)});
    all.push_back(
        {Cue::DeathRing, Alert, "death_ring",
         boom(44, 1.3F, 0.3F) + melody({70}, choir, "C4").times(1.6F) + melody({70}, choir, "F#4").times(1.6F)});
    all.push_back({Cue::BossPhase, Alert, "boss_phase",
                   rasp({55, 165}, 1500, {0.7F, 0.1F, 0.5F}, 0.2F, {11, 1, 0.5F}) +
                       (boom(50, 1.4F, 0.35F) + bell(262, 0)).after(0.8F)});
    all.push_back({Cue::GateOpens, Alert, "gate_opens",
                   rasp({38, 61}, 1300, {0.2F, 0.8F, 0.3F}, 0.2F, {9, 1.5F, 0.7F}) +
                       rumble({180}, {0.3F, 0.7F, 1}, 0.2F) + metal(110, 1.2F, 0.2F).after(1.1F)});

    all.push_back({Cue::Upgrade, Deed, "",
                   repeated(2, 0.12F, metal(1175, 0.3F, 0.1F)) + melody({660}, harp, "-:2.5 D4 A4 D5 F#5")});
    all.push_back({Cue::Inscribe, Deed, "",
                   repeated(3, 0.08F, whoosh({2600, 4200}, 4, {0.02F, 0, 0.07F}, 0.12F)) +
                       (glass(988, 1.3F, 0.12F) + glass(1480, 1.1F, 0.08F)).after(0.26F)});
    all.push_back({Cue::WallFalls, Deed, "wall_falls", boom(64, 0.8F, 0.3F) + debris(16, 0.9F, pebble).times(1.5F)});
    all.push_back({Cue::HeroFalls, Alert, "hero_falls",
                   melody({260}, celesta, "E6 B5 G5 Eb5") + slide({660, 165}, {0.02F, 0.4F, 1}, 0.13F, {6, 0.5F}) +
                       boom(75, 0.5F, 0.22F).after(0.5F)});
    all.push_back(
        {Cue::HeroReturns, Deed, "hero_returns",
         slide({247, 988, 0.45F}, {0.35F, 0.1F, 0.8F}, 0.11F, {9, 0.3F}) + melody({500}, celesta, "-:3 E5 B5 E6")});
    return all;
}

}  // namespace leyline::audio
