#include "client/audio/effects.hpp"
#include "client/audio/noises.hpp"
#include "client/audio/notation.hpp"

namespace leyline::audio {

std::vector<Effect> interface_effects() {
    using enum Rank;
    std::vector<Effect> all;
    all.push_back({Cue::Click, Deed, "", wood(760, 0.16F) + glass(1520, 0.12F, 0.03F)});
    all.push_back({Cue::Back, Deed, "", wood(520, 0.14F) + wood(390, 0.12F).after(0.06F)});
    all.push_back({Cue::Tick, Deed, "", wood(1350, 0.08F)});
    all.push_back({Cue::Wipe, Deed, "", whoosh({500, 2200}, 1.2F, {0.18F, 0, 0.5F}, 0.08F, {17, 0, 0.3F})});
    all.push_back({Cue::Refusal, Deed, "", repeated(2, 0.11F, rasp({156, 139}, 700, {0.005F, 0.05F, 0.08F}, 0.16F))});
    all.push_back({Cue::Reward, Deed, "", melody({720}, celesta, "G5 B5 D6 G6") + debris(4, 0.3F, coin).after(0.2F)});
    all.push_back({Cue::Notice, Deed, "", melody({420}, harp, "A4 E5")});
    return all;
}

}  // namespace leyline::audio
