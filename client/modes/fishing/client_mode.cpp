#include "client/modes/fishing/client_mode.hpp"

#include "client/modes/fishing/input/keys.hpp"
#include "client/modes/fishing/screens/description.hpp"
#include "client/modes/fishing/screens/match_screen.hpp"
#include "client/modes/fishing/screens/scenes.hpp"

namespace leyline::fishing::front {

const client::ClientMode& client_mode() {
    static const client::ClientMode instance{.id = kModeId,
                                             .hub_card = hub_card,
                                             .describe = describe_mode,
                                             .enter = start_own_match,
                                             .match_screen = make_match_screen,
                                             .controls = keys::kAll,
                                             .scenes = mode_scenes};
    return instance;
}

}  // namespace leyline::fishing::front
