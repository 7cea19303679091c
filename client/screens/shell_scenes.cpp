#include "client/screens/shell_scenes.hpp"

#include "client/screens/account_screens.hpp"
#include "client/screens/hub.hpp"
#include "client/screens/settings_screen.hpp"

namespace leyline::client {
namespace {

Scene with_sample_profile(std::string name, const std::function<std::unique_ptr<Screen>(Context&)>& open) {
    const auto stage = [open](Context& context) {
        v1::Profile& profile = context.staged_profile.emplace();
        profile.set_name(context.words("hub.sample_name"));
        profile.set_essence(145);
        profile.set_coins(2380);
        return open(context);
    };
    return {std::move(name), stage, 6};
}

Scene settings_scene(std::string name, SettingsPage page) {
    return with_sample_profile(std::move(name),
                               [page](Context& context) { return make_settings_screen(context, page); });
}

std::unique_ptr<Screen> join_with_accounts(Context& context) {
    const ServerIdentity fen{{{"fen.example.org"}}, {"fen", "fen's key"}, "fen"};
    const ServerIdentity friends{{{"192.0.2.7"}}, {"friend", "friend's key"}, "friend"};
    for (const auto& [server, name] : {std::pair{friends, std::string{"Guest 4410"}},
                                       {fen, "Guest 7208"},
                                       {fen, context.words("hub.sample_name")}}) {
        RememberedAccount account = new_account(server, name);
        account.player_id = account.name = name;
        std::ignore = context.server.known_servers().remember(account, server);
    }
    std::ignore = context.server.known_servers().meet(fen);
    context.settings.last_server = wire::to_string(fen.place.address);
    return make_join_screen(context);
}

}  // namespace

std::vector<Scene> shell_scenes() {
    return {with_sample_profile("hub", make_hub),
            settings_scene("settings", SettingsPage::General),
            settings_scene("settings-effects", SettingsPage::Effects),
            settings_scene("settings-sound", SettingsPage::Sound),
            settings_scene("settings-keys", SettingsPage::Keys),
            with_sample_profile("join", [](Context& context) { return make_join_screen(context); }),
            with_sample_profile("join-accounts", join_with_accounts),
            with_sample_profile("claim", make_claim_screen)};
}

}  // namespace leyline::client
