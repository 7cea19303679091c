#pragma once

#include <memory>

#include "client/editor/map_view.hpp"
#include "client/screens/context.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] std::unique_ptr<editor::MapView> make_map_view(client::Context& context);

}  // namespace leyline::arcanum::front
