#pragma once

#include "shared/content/content.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata {

inline constexpr int kLargestWave = 1000;  // enemies

// Throws ContentError for the first figure or reference that the rules could not work with.
void validate(const pb::Content& content);

// The same for one wave of a list.
void check_wave(const pb::Content& content, std::string_view list, const pb::Wave& wave, int number);

// The parts of valid content that can never come into play.
[[nodiscard]] std::vector<ContentError> find_idle_parts(const pb::Content& content);

// A family's level with the family's common figures under it.
[[nodiscard]] pb::TowerSpec whole_spec(const pb::Family& family, const pb::TowerSpec& level);

}  // namespace leyline::tanabata
