#pragma once

#include <vector>
#include "client/defence/battle_screen.hpp"
#include "client/defence/daily_board.hpp"
#include "client/modes/arcanum/hud/debug_overlay.hpp"
#include "client/modes/arcanum/hud/dialogs.hpp"
#include "client/modes/arcanum/hud/lessons.hpp"
#include "client/modes/arcanum/hud/news_banner.hpp"
#include "client/modes/arcanum/hud/result.hpp"
#include "client/modes/arcanum/hud/sightings.hpp"
#include "client/modes/arcanum/input/world_input.hpp"
#include "client/modes/arcanum/world/renderer.hpp"

namespace leyline::arcanum::front {

// What is open on the screen. Scenes begin with something here.
struct ScreenState {
    Hand hand;
    Dialog dialog = Dialog::None;
    DebugOverlay debug;
    bool party_unfolded = false;
    std::size_t skills_page = 0;
    OpenPages pages;
    SandboxOrder sandbox;
    std::size_t result_page = 0;
};

class MatchScreen final : public client::BattleScreen {
public:
    MatchScreen(client::Context& context, const std::shared_ptr<client::MatchLink>& link,
                const ScreenState& state = {});

    [[nodiscard]] std::string_view name() const override { return "arcanum.battle"; }
    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override;
    [[nodiscard]] gfx::Rect standings_place(const gfx::Rect& canvas) const override {
        return HudLayout{canvas}.standings;
    }
    [[nodiscard]] gfx::Rect selection_place() const override { return selection_; }
    void advance(const client::FrameTime& time) override;
    void draw(ui::Ui& ui) override;
    void on_focus_lost() override;

private:
    void sound_incoming();
    void follow_lesson();
    void follow_ending(float seconds);

    void draw_field(ui::Ui& ui);
    void draw_panels(Hud& hud);
    void act_on_field(Hud& hud);
    void click_field(Hud& hud, const Target& target);
    void open(Dialog dialog);
    void draw_dialog(Hud& hud);
    void draw_question(Hud& hud);
    void restart();
    void start_again();
    void draw_ending(Hud& hud);
    void publish_facts(ui::Ui& ui) const;

    Battle battle_;
    Renderer renderer_;
    Camera camera_;
    WorldInput input_;
    NewsBanner news_;
    std::optional<Sightings> sightings_;  // not for a spectator, nor in the editor
    client::DailyBoard daily_{kModeId};
    std::vector<Silhouette> silhouettes_;
    std::optional<Lesson> lesson_;
    std::optional<Hint> hint_;
    gfx::Rect selection_;  // its panel, or the ring around a plot
    ScreenState state_;
    client::Clock::time_point now_;
    EntityId last_incoming_;
    bool paused_for_dialog_ = false;
    bool restarting_ = false;
    float decided_seconds_ = 0;  // since the battlefield showed the win or the loss

    // Back and Retry wait for the match to end, so that all it paid is in the profile.
    std::optional<client::PartyStep> party_step_;  // taken once the match has ended
    ResultChoice chosen_ = ResultChoice::None;
};

[[nodiscard]] inline std::unique_ptr<client::Screen> make_match_screen(client::Context& context,
                                                                       const std::shared_ptr<client::MatchLink>& link) {
    return std::make_unique<MatchScreen>(context, link);
}

}  // namespace leyline::arcanum::front
