#include "client/modes/tanabata/client_mode.hpp"

#include "client/modes/tanabata/input/keys.hpp"
#include "client/modes/tanabata/screens/description.hpp"
#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/screens/field_scenes.hpp"
#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/modes/tanabata/screens/scenes.hpp"

namespace leyline::tanabata::front {

const client::ClientMode& client_mode() {
    static const client::ClientMode instance{.id = kModeId,
                                             .hub_card = hub_card,
                                             .describe = describe_mode,
                                             .enter = make_entry_screen,
                                             .match_screen = make_match_screen,
                                             .controls = keys::kAll,
                                             .scenes = [] { return with_field_scenes(mode_scenes()); }};
    return instance;
}

}  // namespace leyline::tanabata::front
