#include "client/screens/context.hpp"

#include "client/screens/realm.hpp"
#include "client/screens/settings_screen.hpp"

namespace leyline::client {

Session& Context::session() const { return realm.session(); }

const v1::Profile& Context::profile() const { return staged_profile ? *staged_profile : session().profile(); }

const v1::SavedRun* Context::saved_run(std::string_view mode) const {
    const auto& runs = profile().saved_runs();
    const auto found = std::ranges::find(runs, mode, &v1::SavedRun::mode);
    return found != runs.end() ? &*found : nullptr;
}

bool Context::testing() const { return session().welcome().testing(); }

void Context::open_settings() {
    screens.push(make_settings_screen(*this, SettingsPage::General, screens.top().name()));
}

}  // namespace leyline::client
