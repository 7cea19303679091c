#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::fishing {

[[nodiscard]] const client::ClientMode& client_mode();

[[nodiscard]] client::Catalogue make_catalogue(client::Context& context);

}  // namespace leyline::fishing
