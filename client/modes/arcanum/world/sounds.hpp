#pragma once

#include "client/audio/sounds.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] audio::Soundscape soundscape_of(const View& view);

// Call it once for each snapshot, as playback reaches it.
void sound_events(const View& view, audio::Sounds& sounds);

}  // namespace leyline::arcanum::front
