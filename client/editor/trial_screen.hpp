#pragma once

#include <memory>

#include "client/screens/context.hpp"

namespace leyline::editor {

// The mode's own match screen over a practice match with no server, and a way back to the editor. Waves count from 0.
// Throws std::invalid_argument if the rules refuse the setup.
[[nodiscard]] std::unique_ptr<client::Screen> make_trial_screen(client::Context& context,
                                                                const std::shared_ptr<const Rules>& rules,
                                                                v1::MatchSetup setup, int first_wave);

}  // namespace leyline::editor
