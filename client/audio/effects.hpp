#pragma once

#include <string_view>

#include "client/audio/cue.hpp"
#include "client/audio/tone.hpp"

namespace leyline::audio {

// Who gives way to whom when there are too many sounds.
enum class Rank {
    Texture,  // comes in crowds, so it varies, and softens as it repeats
    Deed,
    Alert,  // the music dips under it
};

struct Effect {
    Cue cue{};
    Rank rank = Rank::Deed;
    std::string_view caption;  // its key under "sound."; empty if it tells nothing
    Layers layers;
};

[[nodiscard]] const Effect& effect_of(Cue cue);

[[nodiscard]] std::vector<Effect> interface_effects();
[[nodiscard]] std::vector<Effect> defence_effects();
[[nodiscard]] std::vector<Effect> arcanum_effects();
[[nodiscard]] std::vector<Effect> tanabata_effects();
[[nodiscard]] std::vector<Effect> fishing_effects();

}  // namespace leyline::audio
