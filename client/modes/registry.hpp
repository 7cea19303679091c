#pragma once

#include <span>

#include "client/screens/client_mode.hpp"

namespace leyline::editor {
struct EditableMode;
}

namespace leyline::client {

// In the order of the hub's cards.
[[nodiscard]] std::span<const ClientMode* const> all_client_modes();

[[nodiscard]] std::span<const editor::EditableMode* const> all_editable_modes();

}  // namespace leyline::client
