#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {
namespace {

void add_named_towers(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::GemLance, Texture, "",
                   slide({990, 2640, 0.12F}, {0.004F, 0.06F, 0.4F}, 0.06F, {45, 0.3F}) +
                       hiss({5000, 9000}, {0.01F, 0, 0.35F}, 0.03F)});
    all.push_back({Cue::GemCrackle, Texture, "",
                   rasp({220, 150}, 5200, {0.002F, 0.07F, 0.12F}, 0.07F, {57, 9, 0.8F}) + debris(7, 0.2F, spark)});
    all.push_back({Cue::GemDrums, Texture, "",
                   repeated(3, 0.07F, boom(98, 0.2F, 0.11F)) + hiss({3800}, {.decay = 0.12F}, 0.05F, {61, 0, 0.9F})});
    all.push_back(
        {Cue::GemBoom, Texture, "", boom(72, 0.5F, 0.18F) + rumble({900, 160}, {0.005F, 0.03F, 0.5F}, 0.12F)});
    all.push_back({Cue::GemBell, Texture, "", glass(880, 1.3F, 0.06F) + glass(1175, 1.1F, 0.04F).after(0.16F)});
    all.push_back({Cue::GemHorn, Texture, "", rasp({185, 220, 0.08F}, 900, {0.04F, 0.16F, 0.25F}, 0.09F, {6, 0.1F})});
    all.push_back({Cue::GemChirp, Texture, "", repeated(2, 0.08F, slide({1500, 2300}, {0.005F, 0.02F, 0.05F}, 0.06F))});
    all.push_back({Cue::GemClink, Texture, "", metal(1480, 0.22F, 0.07F) + wood(900, 0.04F)});
    all.push_back(
        {Cue::GemRustle, Texture, "", whoosh({3000, 4400}, 1.5F, {0.05F, 0.06F, 0.22F}, 0.1F, {23, 0, 0.8F})});
    all.push_back({Cue::GemSplash, Texture, "",
                   slide({300, 760, 0.07F}, {.decay = 0.14F}, 0.1F) + debris(3, 0.2F, droplet).times(0.5F)});
    all.push_back({Cue::CriticalHit, Texture, "", metal(2640, 0.5F, 0.07F) + boom(180, 0.12F, 0.1F)});
    all.push_back(
        {Cue::KnockBack, Texture, "", wood(170, 0.16F) + whoosh({1500, 350}, 2, {0.02F, 0.05F, 0.3F}, 0.12F)});
    all.push_back({Cue::FireworkBursts, Texture, "", boom(120, 0.25F, 0.15F) + debris(14, 0.7F, spark).after(0.14F)});
    all.push_back({Cue::Hush, Texture, "", whoosh({5200, 2600}, 4, {0.12F, 0.05F, 0.4F}, 0.09F)});
}

void add_storms(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::BossRoar, Alert, "roar",
                   rasp({130, 62}, 1100, {0.15F, 0.7F, 1.1F}, 0.17F, {27, 1.2F, 0.5F}) +
                       whoosh({700, 300}, 1.5F, {0.2F, 0.6F, 1.1F}, 0.16F)});
    all.push_back({Cue::Thunderbolt, Alert, "thunderbolt",
                   hiss({2400}, {0.001F, 0.03F, 0.2F}, 0.16F) + boom(58, 0.9F, 0.22F).after(0.04F) +
                       rumble({500, 90}, {0.08F, 0.3F, 1.5F}, 0.22F, {9, 0, 0.6F})});
    all.push_back({Cue::ThunderboltWarded, Alert, "thunderbolt_warded",
                   hiss({3200}, {.decay = 0.12F}, 0.12F) + metal(660, 1.2F, 0.12F) + glass(1980, 1.4F, 0.07F)});
    all.push_back(
        {Cue::MinesFlood, Alert, "mines_flood",
         whoosh({260, 1700}, 0.9F, {0.5F, 0.4F, 1.3F}, 0.26F, {5, 0, 0.3F}) + debris(14, 1.4F, droplet).after(0.6F)});
}

void add_choices(std::vector<Effect>& all) {
    using enum Rank;
    all.push_back({Cue::HealthRegained, Deed, "health_regained", melody({360}, celesta, "A5 C6 E6").after(0.3F)});
    all.push_back(
        {Cue::Reroll, Deed, "", repeated(4, 0.055F, wood(1050, 0.1F)) + glass(1320, 0.5F, 0.08F).after(0.24F)});
    all.push_back({Cue::Downgrade, Deed, "", melody({600}, koto, "B4 F4 E4")});
    all.push_back({Cue::Undo, Deed, "", slide({700, 350}, {0.13F, 0, 0.06F}, 0.1F) + wood(420, 0.08F).after(0.15F)});
    all.push_back({Cue::EndlessBegins, Alert, "endless_begins",
                   bell(220, 0) + melody({420}, koto, "A3 E4 A4 B4 E5 A5 B5 E6").after(0.3F)});
}

}  // namespace

std::vector<Effect> tanabata_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back({Cue::GemShot, Texture, "", glass(880, 0.35F, 0.09F) + whoosh({2800}, 3, {.decay = 0.05F}, 0.05F)});
    all.push_back({Cue::GemShard, Texture, "", repeated(2, 0.04F, glass(2093, 0.14F, 0.05F))});
    all.push_back(
        {Cue::GemLaser, Texture, "", rasp({1760, 660, 0.1F}, 3000, {0.004F, 0.04F, 0.18F}, 0.07F, {70, 0.6F})});
    all.push_back({Cue::GemPulse, Texture, "", slide({165, 220, 0.1F}, {0.04F, 0.03F, 0.5F}, 0.12F, {14, 0, 0.6F})});
    all.push_back({Cue::Bash, Texture, "", boom(140, 0.22F, 0.18F) + wood(610, 0.1F)});
    all.push_back({Cue::Deflect, Texture, "", slide({3900, 2500}, {.decay = 0.25F}, 0.05F, {60, 0.7F})});
    all.push_back(
        {Cue::SpiritFades, Texture, "",
         slide({520, 1320}, {0.01F, 0.03F, 0.25F}, 0.08F) + whoosh({1200, 3000}, 2, {0.03F, 0, 0.3F}, 0.05F)});
    all.push_back({Cue::SpiritBlinks, Texture, "", slide({1900, 420}, {0.07F, 0, 0.1F}, 0.09F, {38, 2})});
    all.push_back(
        {Cue::Keep, Deed, "", melody({480}, koto, "E4 A4").times(1.2F) + glass(1760, 0.9F, 0.06F).after(0.12F)});
    all.push_back({Cue::Craft, Deed, "",
                   melody({1000}, koto, "E6 C6 B5 A5 F5 E5 C5 B4 A4") +
                       (bell(880, 0) + debris(6, 0.6F, ice_chip).times(0.6F)).after(0.55F)});
    all.push_back({Cue::OreSpent, Alert, "ore_spent",
                   rasp({330, 55}, 1000, {0.01F, 0.35F, 0.6F}, 0.15F, {16, 0, 0.7F}) + wood(240, 0.18F).after(0.6F)});
    add_named_towers(all);
    add_storms(all);
    add_choices(all);
    return all;
}

}  // namespace leyline::audio
