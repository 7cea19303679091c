#pragma once

#include "shared/content/content.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

// These throw ContentError. Clients bind content that servers send them, so nothing that passes may crash or hang.

// Each number's range, each list's length, each id's spelling.
void check_ranges(const pb::Content& content);
void check_spelling(std::string_view id, const std::string& field);

// Colours, and the names in looks.
void check_looks(const pb::Content& content, const pb::Content& stock);

// The events, devices, challenges and novelties of a map whose ground and waves are sound.
void check_map_features(const pb::Content& content, const pb::Content& stock, const pb::Map& map,
                        const std::string& path);

// Those and the rest: references, maps, and what one figure needs of another.
void validate(const pb::Content& content, const pb::Content& stock);

// The parts of valid content that can never come into play.
[[nodiscard]] std::vector<ContentError> find_idle_parts(const pb::Content& content);

}  // namespace leyline::arcanum
