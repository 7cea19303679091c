#pragma once

#include "client/defence/lesson.hpp"
#include "client/modes/tanabata/input/player_actions.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::front {

using Hint = client::Hint<Hex>;

// What a lesson asks for now. It follows from the board, so it is right after Continue and after any detour.
[[nodiscard]] std::optional<Hint> hint_for(const Board& board, const PlayerActions& actions);

// The first lesson that the content lists after this one; null after the last.
[[nodiscard]] const pb::Map* lesson_after(const pb::Content& content, std::string_view id);

}  // namespace leyline::tanabata::front
