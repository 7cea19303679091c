#include "client/audio/effects.hpp"

#include <array>

namespace leyline::audio {

const Effect& effect_of(Cue cue) {
    static const auto by_cue = [] {
        std::array<Effect, kCues> all;
        for (const auto group :
             {interface_effects, defence_effects, arcanum_effects, tanabata_effects, fishing_effects}) {
            for (Effect& effect : group()) all[static_cast<std::size_t>(effect.cue)] = std::move(effect);
        }
        return all;
    }();
    return by_cue[static_cast<std::size_t>(cue)];
}

}  // namespace leyline::audio
