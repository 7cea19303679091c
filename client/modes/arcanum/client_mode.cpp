#include "client/modes/arcanum/client_mode.hpp"

#include "client/modes/arcanum/input/keys.hpp"
#include "client/modes/arcanum/screens/description.hpp"
#include "client/modes/arcanum/screens/entry_screen.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/modes/arcanum/screens/scenes.hpp"

namespace leyline::arcanum::front {

const client::ClientMode& client_mode() {
    static const client::ClientMode instance{.id = kModeId,
                                             .hub_card = hub_card,
                                             .describe = describe_mode,
                                             .enter = make_entry_screen,
                                             .match_screen = make_match_screen,
                                             .controls = keys::kAll,
                                             .scenes = mode_scenes};
    return instance;
}

}  // namespace leyline::arcanum::front
