#include "client/modes/registry.hpp"

namespace leyline::client {

std::span<const ClientMode* const> all_client_modes() {
    static const std::vector<const ClientMode*> modes{};
    return modes;
}

}  // namespace leyline::client
