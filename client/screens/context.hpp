#pragma once

#include <optional>
#include <span>

#include "client/audio/sounds.hpp"
#include "client/gfx/assets.hpp"
#include "client/net/session.hpp"
#include "client/screens/popup.hpp"
#include "client/screens/screen_stack.hpp"
#include "client/screens/settings.hpp"
#include "client/ui/dictionary.hpp"
#include "client/ui/toasts.hpp"
#include "shared/wire/invite.hpp"

namespace leyline::client {

class CurrentServer;
class Hosting;
class InstalledPacks;
class ShownPacks;
struct ClientMode;
struct Context;

// A button in the hub that leads to another screen.
struct HubLink {
    std::string id;  // also the dictionary key of its label
    const char* icon;
    std::function<std::unique_ptr<Screen>(Context&)> open;
};

struct FrameStats {
    float fps = 0;
    int draw_calls = 0;  // in the last frame
};

// What every screen may use. It outlives them all.
struct Context {
    gfx::Assets& assets;
    ui::Dictionary& words;
    Settings& settings;
    ScreenStack& screens;
    CurrentServer& server;
    Hosting& hosting;
    InstalledPacks& packs;
    ShownPacks& shown_packs;
    std::span<const ClientMode* const> modes;
    std::vector<HubLink> links;
    std::unique_ptr<Screen> (*versus_screen)(Context&, const std::shared_ptr<MatchLink>&) = nullptr;
    ui::Toasts toasts;
    FrameStats stats;
    audio::Sounds sounds;
    Popup popup;

    // A scene sets this to be shown with a profile of its own making.
    std::optional<v1::Profile> staged_profile;

    // Whoever sets this has the player taken there.
    std::optional<wire::Invite> invite_to_follow;

    bool quit = false;

    // Ask each time: joining a server or reconnecting makes a new one. A lost connection is dealt with for all screens.
    [[nodiscard]] Session& session() const;

    // Prefer these to the session's, since they know of a staged profile.
    [[nodiscard]] const v1::Profile& profile() const;
    [[nodiscard]] const v1::SavedRun* saved_run(std::string_view mode) const;  // never of a versus match

    // Whether the server allows debug commands.
    [[nodiscard]] bool testing() const;

    // The client's modes that the server offers too.
    [[nodiscard]] std::vector<const ClientMode*> offered_modes() const;

    // Null for one that this client or this server does not have.
    [[nodiscard]] const ClientMode* offered_mode(std::string_view id) const;

    // The mode that has a screen of this name. Null for the shell's own screens.
    [[nodiscard]] const ClientMode* mode_of_screen(std::string_view name) const;

    // For a match that has been joined, as a player, a spectator or a replay. Null for a mode that this client lacks.
    [[nodiscard]] std::unique_ptr<Screen> match_screen(const std::shared_ptr<MatchLink>& link);

    // Shows it as a toast.
    void warn(const v1::Rejection& rejection) { toasts.warn(words(rejection)); }

    // Lays the settings over the present screen.
    void open_settings();
};

}  // namespace leyline::client
