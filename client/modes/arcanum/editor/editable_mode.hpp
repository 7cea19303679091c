#pragma once

#include "client/editor/editable_mode.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] const editor::EditableMode& editable_mode();

}  // namespace leyline::arcanum::front
