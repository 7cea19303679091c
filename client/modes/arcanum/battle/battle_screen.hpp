#pragma once

#include "client/modes/arcanum/battle/debug_overlay.hpp"
#include "client/modes/arcanum/battle/field_input.hpp"
#include "client/modes/arcanum/battle/herald.hpp"
#include "client/modes/arcanum/battle/lessons.hpp"
#include "client/modes/arcanum/world/renderer.hpp"
#include "client/screens/context.hpp"

namespace leyline::arcanum::front {

// What is open on the screen. Scenes begin with something here.
struct Desk {
    Hand hand;
    Dialog dialog = Dialog::None;
    bool debug_overlay = false;
    bool partners_unfolded = false;
    std::size_t skills_page = 0;
};

class BattleScreen final : public client::Screen {
public:
    BattleScreen(client::Context& context, std::shared_ptr<client::MatchLink> link, const Desk& desk = {});

    [[nodiscard]] std::string_view name() const override { return "arcanum.battle"; }
    [[nodiscard]] bool is_menu() const override { return false; }
    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override { return HudLayout{canvas}.chat; }
    void update(const client::FrameTime& time) override;
    void draw(ui::Ui& ui) override;
    void on_focus_lost() override;

private:
    // Back and Retry wait for the match to end, so that all it paid is in the profile.
    enum class Exit { None, Back, Retry, Asked };

    void follow_lessons();
    void follow_ending(float seconds);
    void leave(bool abandon);
    void retry();

    void draw_field(ui::Ui& ui);
    void draw_panels(Hud& hud);
    void act_on_field(Hud& hud);
    void click_field(Hud& hud, const Target& target);
    void open(Dialog dialog);
    void draw_dialog(Hud& hud);
    void draw_ending(Hud& hud);
    void publish_facts(ui::Ui& ui) const;

    client::Context& context_;
    Battle battle_;
    world::Renderer renderer_;
    world::Camera camera_;
    FieldInput input_;
    Herald herald_;
    DebugOverlay debug_;
    std::optional<Lessons> lessons_;
    Desk desk_;
    client::Clock::time_point now_;
    bool paused_for_dialog_ = false;
    float decided_seconds_ = 0;  // since the battlefield showed the win or the loss
    Exit exit_ = Exit::None;
};

}  // namespace leyline::arcanum::front
