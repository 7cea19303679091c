#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

std::vector<Effect> fishing_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back({Cue::Cast, Deed, "",
                   whoosh({700, 3200, 0.16F}, 3, {0.09F, 0, 0.3F}, 0.22F) +
                       whoosh({4600, 3000}, 6, {0.1F, 0.2F, 0.6F}, 0.06F, {52, 0, 0.9F}).after(0.12F)});
    all.push_back({Cue::Splash, Deed, "splash",
                   slide({240, 620}, {.decay = 0.16F}, 0.2F) + whoosh({1900, 1000}, 1, {0.012F, 0, 0.4F}, 0.13F) +
                       debris(5, 0.4F, droplet).after(0.08F)});
    all.push_back({Cue::Nibble, Deed, "nibble", scattered(3, 0.4F, [](Dice& dice) {
                       return slide({dice(330, 440), 760}, {.decay = 0.13F}, 0.17F);
                   })});
    // It calls for a reflex, so it is at its loudest at once.
    all.push_back({Cue::Bite, Alert, "bite",
                   slide({170, 520}, {.decay = 0.2F}, 0.35F) + repeated(3, 0.075F, metal(2349, 0.4F, 0.14F))});
    all.push_back({Cue::Hooked, Deed, "hooked",
                   whoosh({1200, 4800}, 4, {0.03F, 0, 0.12F}, 0.22F) +
                       rasp({196, 294, 0.06F}, 2000, {.decay = 0.5F}, 0.16F).after(0.04F)});
    all.push_back({Cue::Reel, Deed, "", whoosh({2500}, 5, {.decay = 0.045F}, 0.26F) + wood(440, 0.06F)});
    all.push_back(
        {Cue::DragSlips, Deed, "drag_slips", repeated(6, 0.017F, whoosh({3900}, 8, {.decay = 0.03F}, 0.26F))});
    all.push_back({Cue::LineStrains, Deed, "line_strains",
                   rasp({620, 700}, 2600, {0.06F, 0.12F, 0.15F}, 0.07F, {37, 0.5F, 0.8F})});
    all.push_back({Cue::Thrash, Deed, "thrash",
                   repeated(3, 0.13F, whoosh({1400, 700}, 1, {0.02F, 0, 0.28F}, 0.15F)) + debris(7, 0.6F, droplet)});
    all.push_back({Cue::Dive, Alert, "dive",
                   rumble({700, 90}, {0.1F, 0.4F, 1.6F}, 0.3F, {9, 0, 0.5F}) + slide({150, 48}, {0.1F, 0.5F, 1}, 0.2F) +
                       debris(9, 1.3F, droplet)});
    all.push_back(
        {Cue::Snap, Alert, "snap",
         hiss({2200}, {.decay = 0.08F}, 0.45F) + rasp({1400, 180, 0.22F}, 4200, {.decay = 0.7F}, 0.22F, {28, 1.5F})});
    all.push_back({Cue::GotAway, Deed, "got_away",
                   whoosh({900, 350}, 2, {0.05F, 0, 0.5F}, 0.13F) + melody({260}, lute, "- E4 C4 A3").times(1.2F)});
    all.push_back({Cue::Landed, Deed, "landed",
                   whoosh({900, 2400}, 1, {0.04F, 0, 0.5F}, 0.16F) + debris(8, 0.7F, droplet) +
                       melody({460}, lute, "-:1.5 G3 C4 E4 G4:2 E4 C5").times(1.3F) +
                       melody({460}, celesta, "-:7.5 C6")});
    return all;
}

}  // namespace leyline::audio
