#include "client/modes/registry.hpp"

#include "client/modes/arcanum/client_mode.hpp"
#include "client/modes/fishing/client_mode.hpp"
#include "client/modes/tanabata/client_mode.hpp"

namespace leyline::client {

std::span<const ClientMode* const> all_client_modes() {
    static const std::vector<const ClientMode*> modes{&arcanum::front::client_mode(), &tanabata::front::client_mode(),
                                                      &fishing::front::client_mode()};
    return modes;
}

std::span<const editor::EditableMode* const> all_editable_modes() {
    static const std::vector<const editor::EditableMode*> modes{&arcanum::front::editable_mode(),
                                                                &tanabata::front::editable_mode()};
    return modes;
}

}  // namespace leyline::client
