#include "client/screens/context.hpp"

#include "client/screens/client_mode.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/settings_screen.hpp"

namespace leyline::client {

Session& Context::session() const { return server.session(); }

const v1::Profile& Context::profile() const { return staged_profile ? *staged_profile : session().profile(); }

const v1::SavedRun* Context::saved_run(std::string_view mode) const {
    const auto& runs = profile().saved_runs();
    const auto found = std::ranges::find_if(
        runs, [mode](const v1::SavedRun& run) { return run.mode() == mode && run.versus().empty(); });
    return found != runs.end() ? &*found : nullptr;
}

bool Context::testing() const { return session().welcome().testing(); }

std::vector<const ClientMode*> Context::offered_modes() const {
    std::vector<const ClientMode*> offered;
    for (const ClientMode* mode : modes) {
        if (session().rules(mode->id)) offered.push_back(mode);
    }
    return offered;
}

const ClientMode* Context::offered_mode(std::string_view id) const {
    const auto found = std::ranges::find(modes, id, &ClientMode::id);
    return found != modes.end() && session().rules(id) ? *found : nullptr;
}

const ClientMode* Context::mode_of_screen(std::string_view name) const {
    const auto found = std::ranges::find_if(modes, [&](const ClientMode* mode) { return name.starts_with(mode->id); });
    return found != modes.end() ? *found : nullptr;
}

std::unique_ptr<Screen> Context::match_screen(const std::shared_ptr<MatchLink>& link) {
    const auto mode = std::ranges::find(modes, link->rules()->mode().id(), &ClientMode::id);
    if (mode == modes.end()) return nullptr;
    return (link->is_versus() && versus_screen != nullptr ? versus_screen : (*mode)->match_screen)(*this, link);
}

void Context::open_settings() {
    screens.push(make_settings_screen(*this, SettingsPage::General, screens.top().name()));
}

}  // namespace leyline::client
