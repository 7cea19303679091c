#include "client/editor/trial_screen.hpp"

#include <fmt/format.h>

#include "client/net/local_match.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::editor {
namespace {

class TrialScreen final : public client::Screen {
public:
    TrialScreen(client::Context& context, const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup)
        : context_(context),
          setup_(setup),
          match_(std::make_shared<client::TrialMatch>(rules, setup)),
          battle_(client::client_mode_named(context, rules->mode().id())->match_screen(context, match_)) {}

    [[nodiscard]] std::string_view name() const override { return battle_->name(); }
    [[nodiscard]] bool is_menu() const override { return false; }
    void on_focus_lost() override { battle_->on_focus_lost(); }

    void update(const client::FrameTime& time) override {
        battle_->update(time);
        if (!match_->take_wish_for_another()) return;
        setup_.set_seed(setup_.seed() + 1);
        context_.screens.replace(std::make_unique<TrialScreen>(context_, match_->rules(), setup_));
    }

    void draw(ui::Ui& ui) override {
        battle_->draw(ui);
        if (!ui.live()) return;
        // Nobody can join, so the chat's place is free.
        gfx::Rect place = battle_->chat_place(ui.canvas());
        place.width = std::max(place.width, 112.F);
        if (place.intersects(battle_->selection_place())) return;
        const ui::Button back{.label = context_.words("editor.title"), .icon = &ui.sprite("back")};
        if (ui::button(ui, "editor.return", place, back)) context_.screens.pop();
    }

private:
    client::Context& context_;
    v1::MatchSetup setup_;
    std::shared_ptr<client::TrialMatch> match_;
    std::unique_ptr<Screen> battle_;
};

}  // namespace

std::unique_ptr<client::Screen> make_trial_screen(client::Context& context, const std::shared_ptr<const Rules>& rules,
                                                  v1::MatchSetup setup, int first_wave) {
    setup.mutable_options()->set_scenario(fmt::format("wave:{}", first_wave + 1));
    return std::make_unique<TrialScreen>(context, rules, setup);
}

}  // namespace leyline::editor
