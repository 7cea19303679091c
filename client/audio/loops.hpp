#pragma once

#include "client/audio/sounds.hpp"
#include "client/audio/tone.hpp"

namespace leyline::audio {

// None gives null.
[[nodiscard]] const Loop* loop_of(Music music);
[[nodiscard]] const Loop* loop_of(Ambience ambience);

template <Loop (*Write)()>
[[nodiscard]] const Loop* written_once() {
    static const Loop loop = Write();
    return &loop;
}

}  // namespace leyline::audio
