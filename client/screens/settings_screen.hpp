#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

enum class SettingsPage { General, Effects, Sound, Keys };

// `beneath` names the screen from which it is opened.
[[nodiscard]] std::unique_ptr<Screen> make_settings_screen(Context& context, SettingsPage page,
                                                           std::string_view beneath = {});

}  // namespace leyline::client
