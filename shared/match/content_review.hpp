#pragma once

#include "shared/match/mode.hpp"

namespace leyline {

// What a mode's mods come to, in lines for their author.
struct ContentReview {
    std::vector<std::string> changes;         // from the stock content
    std::vector<std::string> without_effect;  // each with its file and field
};

// The mods must load.
[[nodiscard]] ContentReview review_mods(const Mode& mode, std::span<const ContentFile> mods);

}  // namespace leyline
