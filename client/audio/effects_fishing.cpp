#include <utility>

#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

namespace {

// Each announces a move, and must be known within a third of a second.
std::vector<Effect> tell_effects() {
    using enum Rank;
    const Layers sigh =
        whoosh({1000, 420}, 5, {0.1F, 0.1F, 0.6F}, 0.13F) + slide({523, 392}, {0.06F, 0.1F, 0.5F}, 0.06F);
    std::vector<Effect> all;
    all.push_back({Cue::TellSigh, Deed, "tell_sigh", sigh});
    all.push_back(
        {Cue::TellWhirr, Deed, "tell_whirr", rasp({220, 880}, 2400, {0.06F, 0.36F, 0.12F}, 0.14F, {30, 0, 0.7F})});
    all.push_back(
        {Cue::TellFlicks, Deed, "tell_flicks", repeated(5, 0.095F, slide({1300, 2100}, {.decay = 0.09F}, 0.2F))});
    all.push_back({Cue::TellThud, Deed, "tell_thud", repeated(2, 0.24F, boom(88, 0.3F, 0.26F) + wood(200, 0.16F))});
    all.push_back({Cue::TellGroan, Deed, "tell_groan", rasp({82, 165}, 620, {0.14F, 0.3F, 0.25F}, 0.22F, {7, 0.3F})});
    Layers climbing;
    for (int bubble = 0; bubble < 8; ++bubble) {
        const float hertz = 300 * pitch_ratio(3 * static_cast<float>(bubble));
        climbing += slide({hertz, hertz * 1.5F}, {.decay = 0.12F}, 0.18F).after(0.06F * static_cast<float>(bubble));
    }
    all.push_back({Cue::TellBubbles, Deed, "tell_bubbles", climbing});
    all.push_back({Cue::TellSplash, Deed, "tell_splash",
                   whoosh({2200, 6000}, 1.5F, {0.2F, 0, 0.5F}, 0.16F) + slide({880, 1760}, {0.16F, 0, 0.3F}, 0.1F)});
    all.push_back({Cue::TellRustle, Deed, "tell_rustle",
                   repeated(3, 0.17F, whoosh({3000, 2000}, 1.2F, {0.05F, 0.03F, 0.14F}, 0.2F, {45, 0, 0.8F}))});
    all.push_back({Cue::TellRattle, Deed, "tell_rattle", repeated(9, 0.052F, metal(780, 0.08F, 0.17F))});
    all.push_back({Cue::TellWhoosh, Deed, "tell_whoosh", whoosh({260, 1500}, 4, {0.42F, 0.04F, 0.16F}, 0.28F)});
    all.push_back({Cue::TellBoom, Deed, "tell_boom",
                   slide({420, 70}, {0.02F, 0.3F, 0.5F}, 0.22F) + boom(52, 0.9F, 0.22F).after(0.28F)});
    all.push_back({Cue::TellTicking, Deed, "tell_ticking", sigh + repeated(4, 0.13F, wood(1900, 0.24F))});
    all.push_back({Cue::TellRoar, Deed, "tell_roar", rumble({500, 2200}, {0.3F, 0.5F, 1.3F}, 0.2F, {6, 0, 0.3F})});
    all.push_back({Cue::TellCreak, Deed, "tell_creak",
                   repeated(2, 0.29F, rasp({310, 240}, 1300, {0.05F, 0.1F, 0.1F}, 0.17F, {24, 1, 0.9F}))});
    all.push_back(
        {Cue::TellCrack, Deed, "tell_crack",
         repeated(3, 0.16F, slide({3200, 500}, {.decay = 0.2F}, 0.16F) + hiss({3000}, {.decay = 0.03F}, 0.2F))});
    return all;
}

std::vector<Effect> water_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back({Cue::MoveAnswered, Deed, "", glass(1175, 0.16F, 0.04F) + glass(1568, 0.3F, 0.04F).after(0.11F)});
    all.push_back({Cue::MoveFumbled, Deed, "", repeated(2, 0.1F, rasp({147, 139}, 700, {.decay = 0.14F}, 0.12F))});
    all.push_back({Cue::FishTires, Deed, "fish_tires", melody({400}, harp, "G5 E5 C5 G4:2")});
    all.push_back({Cue::ThiefNears, Alert, "thief_nears", melody({300}, staccato, "E2 F2 E2 F2").times(2)});
    all.push_back({Cue::FindHooked, Deed, "find_hooked", wood(330, 0.1F) + debris(4, 0.3F, coin).after(0.14F)});
    all.push_back({Cue::BossSighted, Alert, "boss_sighted", melody({110}, horn, "C3 G3 Gb3:2").times(1.2F)});
    all.push_back({Cue::FarThunder, Deed, "thunder",
                   rumble({1400, 110, 0.8F}, {0.03F, 0.5F, 3.4F}, 0.2F, {11, 0, 0.6F}) +
                       rumble({260, 70}, {0.5F, 0.6F, 3}, 0.16F, {4, 0, 0.5F}).after(0.5F)});
    all.push_back({Cue::Oars, Deed, "",
                   repeated(3, 0.55F, wood(260, 0.1F) + whoosh({600, 1100}, 2, {0.12F, 0, 0.4F}, 0.1F).after(0.14F))});
    return all;
}

}  // namespace

std::vector<Effect> fishing_effects() {
    using enum Rank;
    std::vector<Effect> all = tell_effects();
    for (Effect& effect : water_effects()) all.push_back(std::move(effect));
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
