#include "client/apps/leyline/play.hpp"

#include <fmt/format.h>

#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/main_loop.hpp"
#include "client/screens/account_screens.hpp"
#include "client/together/screens.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {

void play(const Options& options, const std::shared_ptr<const Replay>& replay) {
    const std::filesystem::path settings_file =
        options.settings.empty() ? user_config_folder() / "settings.toml" : options.settings;
    const LoadedSettings loaded = load_settings(settings_file);
    Settings current = loaded.settings;
    if (!options.language.empty()) current.language = options.language;

    Game game{options.data.empty() ? user_data_folder() : options.data, options.testing, current};
    Context& context = game.context();
    if (!loaded.problem.empty()) {
        fmt::print(stderr, "leyline: {}: {}; using defaults there\n", settings_file.string(), loaded.problem);
        context.toasts.warn(context.words("settings.damaged"));
    }
    if (options.connect) {
        context.screens.push(make_join_screen(context, RemoteServer{*options.connect, options.server_name}));
    } else {
        game.start_alone();
        if (replay) context.screens.push(make_replay_screen(context, replay), Transition::Cut);
    }

    Options sized = options;
    if (!options.size_given) sized.size = window_size_for(current.resolution);

    // --lang is for one run, so it is not saved unless the player picks a language.
    std::string chosen_language = loaded.settings.language;
    run_main_loop(game, sized, Clock::now(), [&] {
        if (context.settings == current) return;
        if (context.settings.language != current.language) chosen_language = context.settings.language;
        Settings kept = current = context.settings;
        kept.language = chosen_language;
        try {
            save_settings(settings_file, kept);
        } catch (const std::runtime_error& error) {
            context.toasts.warn(context.words("settings.not_saved", {{"detail", error.what()}}));
        }
    });
}

}  // namespace leyline::client
