#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

enum class SettingsPage { General, Effects, Sound, Keys };

[[nodiscard]] std::unique_ptr<Screen> make_settings_screen(Context& context, SettingsPage page = SettingsPage::General);

}  // namespace leyline::client
