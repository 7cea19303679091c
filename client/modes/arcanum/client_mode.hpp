#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] const client::ClientMode& client_mode();

[[nodiscard]] client::Catalogue make_catalogue(client::Context& context);

// Each screen, map and boss. The battles among them are real matches, played by a bot up to the moment shown.
[[nodiscard]] std::vector<client::Scene> all_scenes();

}  // namespace leyline::arcanum::front
