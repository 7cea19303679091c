#include "client/apps/leyline/play.hpp"

#include <fmt/format.h>

#include <future>

#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/invite_inbox.hpp"
#include "client/apps/leyline/main_loop.hpp"
#include "client/editor/screens.hpp"
#include "client/modes/registry.hpp"
#include "client/net/replay.hpp"
#include "client/platform/display_loss.hpp"
#include "client/platform/message_window.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/invites.hpp"
#include "client/together/rejoin.hpp"
#include "client/together/screens.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLongestCause = 2000;

void complain(std::string_view cause) { fmt::print(stderr, "leyline: {}\n", printable(cause, kLongestCause)); }

// Writes the player's changes to the settings as they are made.
class SettingsSaver {
public:
    // `at_start` may differ from the file by what a flag set for this run, which is then never saved.
    SettingsSaver(std::filesystem::path file, LoadedSettings loaded, const Settings& at_start)
        : file_(std::move(file)), loaded_(std::move(loaded)), saved_(at_start), tried_(at_start) {}

    void follow(Context& context) {
        if (context.settings != tried_) save(context);
    }

    void save(Context& context) {
        tried_ = context.settings;
        if (tried_ == saved_) return;
        try {
            // One that was sound at the start is being edited, and is not ours to replace.
            if (!loaded_.problem.empty()) replace_settings_if_damaged(file_, loaded_.settings);
            loaded_.problem.clear();
            save_settings(file_, saved_, tried_);
            saved_ = tried_;
        } catch (const std::runtime_error& error) {
            context.toasts.warn(context.words("settings.not_saved", {{"detail", error.what()}}));
        }
    }

private:
    std::filesystem::path file_;
    LoadedSettings loaded_;
    Settings saved_;
    Settings tried_;
};

void stop_own_server(Game& game) {
    game.context().hosting.close();
    std::future<void> stopped = std::async(std::launch::async, [&game] { game.launcher().stop(); });
    const auto within = [&stopped](std::chrono::seconds time) {
        return stopped.wait_for(time) == std::future_status::ready;
    };
    if (!within(std::chrono::seconds{2})) {
        complain("the game is not saved yet; still trying");
        const ui::Dictionary& words = game.context().words;
        if (!stop_requested())
            platform::show_message({words("saving.title"), words("saving.waiting"), words("failure.close")},
                                   [&] { return within({}); });
    }
    stopped.get();
}

// Without one, a link only fails while the game runs.
std::unique_ptr<InviteInbox> open_inbox(const std::filesystem::path& data) {
    try {
        return std::make_unique<InviteInbox>(data);
    } catch (const std::runtime_error& error) {
        complain(error.what());
        return nullptr;
    }
}

void play_until_quit(const Options& options, std::string& language) {
    const std::filesystem::path settings_file =
        options.settings.empty() ? user_config_folder() / "settings.toml" : options.settings;
    const LoadedSettings loaded = load_settings(settings_file);
    Settings at_start = loaded.settings;
    if (!options.language.empty()) at_start.language = options.language;
    language = at_start.language;

    const std::filesystem::path data = options.data.empty() ? user_data_folder() : options.data;
    const auto invite = options.invite.empty() ? std::nullopt : std::optional{wire::parse_invite(options.invite)};
    if (invite && hand_to_running_game(data, *invite)) return;

    const auto replay = options.replay.empty() ? nullptr : std::make_shared<const Replay>(options.replay);
    const auto display = platform::hold_display();
    Game game{data, options.testing, options.packs, at_start};
    Context& context = game.context();
    if (options.detail) game.governor().pin(*options.detail);
    if (!loaded.problem.empty()) {
        complain(fmt::format("{}: {}; using defaults there", settings_file.string(), loaded.problem));
        context.toasts.warn(context.words("settings.damaged"));
    }
    std::unique_ptr<InviteInbox> inbox;
    if (options.connect) {
        context.screens.push(make_join_screen(context, RemoteServer{{*options.connect, options.server_name}}));
    } else {
        game.start_alone();
        inbox = open_inbox(data);
        context.invite_to_follow = invite;
        if (replay) context.screens.push(make_replay_screen(context, replay), Transition::Cut);
        if (options.editor) editor::open_editor(context, all_editable_modes(), *options.editor);
    }

    Options sized = options;
    if (!options.size_given) sized.size = window_size_for(at_start.resolution);
    SettingsSaver saver{settings_file, loaded, at_start};
    Rejoin rejoin{context, options.data.empty() ? user_data_folder() : options.data};
    {
        const platform::DisplayLossGuard guard{[&game] {
            game.wait_for_save();
            game.launcher().stop();
            game.context().hosting.close_before_quitting();
        }};
        run_main_loop(game, sized, Clock::now(), [&] {
            saver.follow(context);
            if (auto handed = inbox ? inbox->take() : std::nullopt) context.invite_to_follow = std::move(handed);
            rejoin.update();
        });
        inbox.reset();
        rejoin.say_goodbye();
        saver.save(context);
        if (game.save_watch().given_up()) {
            complain("quit without saving the last moves");
            context.hosting.close_before_quitting();
            // The server would go on trying for some seconds, with the folder locked. Its database needs no closing.
            std::_Exit(EXIT_FAILURE);
        }
        game.wait_for_save();
    }
    stop_own_server(game);
}

platform::Message failure_message(const std::exception& error, const std::string& language) {
    const std::string cause = printable(error.what(), kLongestCause);
    try {
        const std::filesystem::path assets = gfx::find_asset_folder();
        const ui::Dictionary words{assets / "locales", language, assets / "languages"};
        if (const auto* bad = dynamic_cast<const wire::BadInvite*>(&error))
            return {words("invited.title"), words_for(words, *bad), words("failure.close")};
        return {words("failure.title"), cause, words("failure.close")};
    } catch (const std::runtime_error&) {
        return {"Leyline cannot go on", cause, "Close"};  // the dictionaries are among what is missing
    }
}

}  // namespace

int play(const Options& options) {
    std::string language = kLanguages[0];
    try {
        play_until_quit(options, language);
        return 0;
    } catch (const std::exception& error) {
        complain(error.what());
        const auto* bad = dynamic_cast<const wire::BadInvite*>(&error);
        // What is no invite at all was typed at a terminal. Under a probe the player is a program, which would never
        // close the window.
        const bool stray_word = bad != nullptr && bad->cause() == wire::BadInvite::Cause::NotAnInvite;
        if (options.probe.empty() && !stray_word)
            platform::show_message(failure_message(error, language), stop_requested);
        return bad != nullptr ? 2 : 1;
    }
}

}  // namespace leyline::client
