#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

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
    return all;
}

}  // namespace leyline::audio
