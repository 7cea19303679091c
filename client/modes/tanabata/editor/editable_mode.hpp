#pragma once

#include "client/editor/editable_mode.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] const editor::EditableMode& editable_mode();

}  // namespace leyline::tanabata::front
