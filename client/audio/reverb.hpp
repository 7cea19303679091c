#pragma once

#include <vector>

#include "client/audio/block.hpp"

namespace leyline::audio {

// A hall, made of eight echoes that feed each other.
class Reverb {
public:
    Reverb();

    // Returns only the echoes.
    [[nodiscard]] Block answer(const Block& sound);

private:
    struct Echo {
        std::vector<float> line;
        std::size_t place = 0;
        float feedback = 0;
        float dulled = 0;
    };

    std::array<Echo, 8> echoes_;
};

}  // namespace leyline::audio
