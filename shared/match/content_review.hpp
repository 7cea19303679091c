#pragma once

#include "shared/match/mode.hpp"

namespace leyline {

// What a mode's mods come to, in lines for their author.
struct ContentReview {
    std::vector<std::string> changes;         // from the stock content
    std::vector<std::string> without_effect;  // each with its file and field
};

// The parts of a valid Content message that can never come into play.
using FindIdleParts = std::vector<ContentError> (*)(const google::protobuf::Message& content);

// The mods must load.
[[nodiscard]] ContentReview review_content(const Mode& mode, std::span<const ContentFile> mods,
                                           FindIdleParts find_idle_parts);

}  // namespace leyline
