#include "client/audio/reverb.hpp"

#include <cmath>

namespace leyline::audio {

Reverb::Reverb() {
    constexpr float kSecondsToDieAway = 2.1F;
    // Primes, so that no two echoes keep falling together.
    constexpr std::array<std::size_t, 8> kLengths{1123, 1409, 1777, 2081, 2503, 2917, 3433, 3989};
    for (std::size_t which = 0; which < echoes_.size(); ++which) {
        echoes_[which].line.resize(kLengths[which]);
        echoes_[which].feedback =
            std::pow(0.001F, static_cast<float>(kLengths[which]) / kSampleRate / kSecondsToDieAway);
    }
}

Block Reverb::answer(const Block& sound) {
    constexpr float kBrightness = 0.5F;
    // Keeps a dying tail out of the subnormal numbers, which are very slow.
    constexpr float kInaudible = 1e-12F;
    Block answer;
    for (std::size_t at = 0; at < kBlockFrames; ++at) {
        float sum = 0;
        for (Echo& echo : echoes_) {
            echo.dulled += kBrightness * (echo.line[echo.place] * echo.feedback - echo.dulled);
            sum += echo.dulled;
        }
        // A reflection about the mean spreads each echo over all the others, and keeps their energy.
        const float twice_the_mean = 2 * sum / static_cast<float>(echoes_.size());
        for (std::size_t which = 0; which < echoes_.size(); ++which) {
            Echo& echo = echoes_[which];
            const bool left = which % 2 == 0;
            const float sign = which % 4 < 2 ? 0.5F : -0.5F;
            (left ? answer.left : answer.right)[at] += sign * echo.dulled;
            echo.line[echo.place] =
                echo.dulled - twice_the_mean + sign * (left ? sound.left : sound.right)[at] + kInaudible;
            if (++echo.place == echo.line.size()) echo.place = 0;
        }
    }
    return answer;
}

}  // namespace leyline::audio
