#pragma once

#include "client/apps/leyline/solo_launcher.hpp"
#include "client/apps/leyline/soundtrack.hpp"
#include "client/hosting/hosting.hpp"
#include "client/screens/context.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/palette.hpp"
#include "client/screens/save_watch.hpp"
#include "client/screens/shown_packs.hpp"
#include "client/together/chat_panel.hpp"
#include "client/together/invite_watch.hpp"
#include "client/together/standing_watch.hpp"

namespace leyline::client {

// Everything that makes a frame, without the window and the clock. It starts on the hub.
class Game {
public:
    Game(const std::filesystem::path& data, bool testing, const std::vector<std::filesystem::path>& packs_for_this_run,
         Settings settings,
         std::shared_ptr<gfx::Assets> assets = std::make_shared<gfx::Assets>(gfx::find_asset_folder()));

    // Returns once signed in. Throws std::runtime_error with the cause.
    void start_alone();

    // For a quit that nobody is watching: gives the last moves a moment to reach the player's own server.
    void wait_for_save();

    void update(const FrameTime& time);
    void draw(sf::RenderTarget& target, ui::InputQueue& input, float seconds);

    [[nodiscard]] Context& context() { return context_; }
    [[nodiscard]] SoloLauncher& launcher() { return launcher_; }
    [[nodiscard]] const SaveWatch& save_watch() const { return save_watch_; }
    [[nodiscard]] ui::Ui& ui() { return ui_; }
    [[nodiscard]] gfx::DetailGovernor& governor() { return governor_; }
    [[nodiscard]] Soundtrack& soundtrack() { return soundtrack_; }

private:
    void drop_pictures_of_last_mode(const ClientMode* mode);

    std::filesystem::path asset_folder_ = gfx::find_asset_folder();
    InstalledPacks packs_;
    SoloLauncher launcher_;
    Hosting hosting_;
    CurrentServer server_;
    Settings settings_;
    std::shared_ptr<gfx::Assets> shared_assets_;
    gfx::Assets& assets_ = *shared_assets_;
    ui::Dictionary words_{asset_folder_ / "locales", settings_.language, asset_folder_ / "languages"};
    PaletteFilter palette_{assets_};
    gfx::DetailGovernor governor_;
    bool screens_were_changing_ = false;
    const ClientMode* mode_shown_ = nullptr;
    gfx::Batch batch_;
    ui::Ui ui_{assets_};
    ShownPacks shown_packs_;
    Context context_;
    Soundtrack soundtrack_{context_};
    ChatPanel chat_{context_};
    StandingWatch standing_watch_{context_};
    SaveWatch save_watch_{context_};
    InviteWatch invite_watch_{context_};
    ScreenStack screens_;  // last, so that screens go before all that they use
};

}  // namespace leyline::client
