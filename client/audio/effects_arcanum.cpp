#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {
namespace {

void add_specialised_attacks(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::GreatBow, Texture, "",
                   wood(520, 0.16F) + rasp({150, 82, 0.08F}, 900, {.decay = 0.4F}, 0.16F, {38, 0.5F}) +
                       whoosh({5200, 1300}, 6, {0.01F, 0.04F, 0.35F}, 0.13F)});
    all.push_back({Cue::Volley, Texture, "",
                   repeated(3, 0.065F, wood(1560, 0.05F) + whoosh({4300, 2700}, 4, {.decay = 0.07F}, 0.07F))});
    all.push_back({Cue::Beam, Texture, "",
                   rasp({196, 208}, 1500, {0.08F, 0.32F, 0.2F}, 0.045F, {19, 0.15F, 0.3F}) +
                       whoosh({2900}, 8, {0.08F, 0.3F, 0.2F}, 0.03F)});
    all.push_back({Cue::Mortar, Texture, "",
                   slide({210, 88, 0.09F}, {.decay = 0.3F}, 0.22F) + whoosh({420, 300}, 7, {.decay = 0.25F}, 0.2F) +
                       slide({1900, 1100}, {0.1F, 0.1F, 0.3F}, 0.025F).after(0.12F)});
    all.push_back({Cue::ColdPulse, Texture, "",
                   rasp({62, 47}, 700, {0.09F, 0.12F, 0.6F}, 0.11F, {17, 1.2F, 0.7F}) +
                       whoosh({1500, 3800}, 5, {0.15F, 0, 0.5F}, 0.06F) + debris(4, 0.5F, ice_chip).times(0.6F)});
    all.push_back({Cue::Thunder, Texture, "",
                   hiss({1700}, {.decay = 0.16F}, 0.2F) +
                       rumble({900, 110}, {0.03F, 0.12F, 1.3F}, 0.2F, {15, 0, 0.7F}).after(0.07F)});
    all.push_back({Cue::Arc, Texture, "", rasp({640, 760}, 6500, {0.004F, 0.11F, 0.08F}, 0.045F, {120, 3, 0.9F})});
}

void add_heroes_and_devices(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::Sword, Texture, "",
                   whoosh({1100, 3400}, 3, {0.07F, 0, 0.06F}, 0.1F) + metal(1870, 0.4F, 0.07F).after(0.09F)});
    all.push_back({Cue::Slam, Texture, "", boom(88, 0.35F, 0.2F) + metal(262, 0.45F, 0.17F) + wood(340, 0.12F)});
    all.push_back({Cue::LongCall, Deed, "long_call", melody({150}, horn, "G3:.6 D4:2.6").times(1.7F)});
    all.push_back({Cue::Gallop, Deed, "gallop",
                   repeated(3, 0.17F, wood(290, 0.13F) + slide({170, 110}, {.decay = 0.1F}, 0.14F).after(0.06F)) +
                       whoosh({700, 1900}, 2, {0.3F, 0, 0.3F}, 0.1F)});
    all.push_back({Cue::Growth, Deed, "growth",
                   rasp({52, 150}, 1700, {0.15F, 0.3F, 0.25F}, 0.12F, {21, 2, 0.9F}) +
                       whoosh({3000, 5200}, 1.2F, {0.25F, 0.1F, 0.6F}, 0.08F, {16, 0, 0.7F})});
    all.push_back({Cue::Howl, Deed, "howl",
                   slide({330, 560, 0.35F}, {0.2F, 0.6F, 1}, 0.11F, {5, 0.25F}) +
                       slide({620, 415}, {0.25F, 0.5F, 1.1F}, 0.07F, {6, 0.3F}).after(0.55F)});
    all.push_back(
        {Cue::Chime, Texture, "",
         glass(1047, 0.7F, 0.05F) + glass(1568, 0.7F, 0.045F).after(0.09F) + glass(2093, 0.9F, 0.04F).after(0.18F)});
    all.push_back(
        {Cue::Flood, Deed, "flood",
         whoosh({480, 1500}, 0.9F, {0.35F, 0.8F, 2}, 0.2F, {7, 0, 0.35F}) + scattered(22, 2.2F, droplet).times(0.7F)});
    all.push_back({Cue::Rockfall, Texture, "rockfall",
                   rumble({130, 260}, {0.3F, 0.4F, 1.3F}, 0.22F, {12, 0, 0.6F}) + scattered(14, 1.3F, pebble)});
    all.push_back({Cue::Hammer, Deed, "hammer",
                   metal(1397, 0.25F, 0.1F) + (metal(1397, 1.3F, 0.18F) + wood(700, 0.1F)).after(0.24F)});
    all.push_back({Cue::Omen, Alert, "omen",
                   repeated(2, 0.36F, rasp({147, 139}, 800, {0.04F, 0.14F, 0.3F}, 0.15F) + metal(415, 0.5F, 0.09F))});
    all.push_back({Cue::Specialise, Deed, "",
                   boom(70, 0.6F, 0.16F) + melody({520}, brass, "D4 A4 D5:4").times(1.2F) +
                       glass(2349, 1.3F, 0.06F).after(0.24F)});
}

void add_creatures(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::Squelch, Texture, "",
                   whoosh({380, 1500}, 9, {0.01F, 0.04F, 0.14F}, 0.14F, {41, 0, 0.8F}) +
                       slide({310, 720}, {.decay = 0.1F}, 0.08F).after(0.1F)});
    all.push_back({Cue::Screech, Texture, "", rasp({1750, 1180}, 4200, {0.03F, 0.13F, 0.2F}, 0.055F, {47, 1.3F})});
    all.push_back({Cue::Splinter, Deed, "splinter",
                   wood(230, 0.2F) + whoosh({1900, 800}, 2, {0.002F, 0.1F, 0.3F}, 0.18F, {36, 0, 1}) +
                       debris(9, 0.7F, [](Dice& dice) { return wood(dice(380, 900), 0.11F); })});
    all.push_back({Cue::Roar, Texture, "",
                   rasp({165, 98}, 1400, {0.1F, 0.25F, 0.45F}, 0.11F, {37, 2.2F, 0.5F}) +
                       whoosh({820, 480}, 5, {0.1F, 0.25F, 0.4F}, 0.11F)});
    all.push_back({Cue::Drum, Texture, "",
                   repeated(2, 0.21F, slide({150, 96, 0.07F}, {.decay = 0.26F}, 0.17F) + wood(410, 0.04F))});
    all.push_back({Cue::Coins, Texture, "", scattered(5, 0.3F, coin)});
    all.push_back({Cue::Blocked, Texture, "", metal(1245, 0.14F, 0.06F) + slide({470, 400}, {.decay = 0.09F}, 0.06F)});
    all.push_back({Cue::Spring, Texture, "", slide({380, 1150}, {0.02F, 0.09F, 0.1F}, 0.06F, {28, 1.5F})});
    all.push_back({Cue::Detonation, Deed, "detonation",
                   hiss({1200}, {.decay = 0.22F}, 0.24F) + boom(98, 0.7F, 0.3F) + debris(10, 0.8F, pebble)});
    all.push_back(
        {Cue::GroundSlam, Alert, "ground_slam",
         boom(40, 0.5F, 0.3F) + wood(180, 0.18F) + (boom(58, 1.2F, 0.3F) + debris(14, 1, pebble)).after(0.2F)});
    all.push_back(
        {Cue::VenomSpit, Alert, "venom_spit",
         rasp({120, 290}, 1000, {0.05F, 0.1F, 0.15F}, 0.16F, {27, 3, 0.8F}) +
             (whoosh({3400, 5200}, 2, {0.02F, 0.3F, 1}, 0.17F, {33, 0, 0.6F}) + debris(9, 0.9F, droplet)).after(0.2F)});
}

}  // namespace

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
    add_specialised_attacks(all);
    add_heroes_and_devices(all);
    add_creatures(all);
    return all;
}

}  // namespace leyline::audio
