#include "client/modes/fishing/screens/match_screen.hpp"

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/meters.hpp"
#include "client/modes/fishing/hud/news.hpp"
#include "client/modes/fishing/hud/notices.hpp"
#include "client/modes/fishing/hud/status_bar.hpp"
#include "client/modes/fishing/input/world_input.hpp"
#include "client/modes/fishing/world/renderer.hpp"
#include "client/modes/fishing/world/sounds.hpp"
#include "leyline/v1/fishing/command.pb.h"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/cast.hpp"

namespace leyline::fishing::front {
namespace {

// The bar stays for a moment after the release, so that the player can read what they threw.
constexpr float kPowerLingerSeconds = 0.6F;

class MatchScreen final : public client::Screen {
public:
    MatchScreen(client::Context& context, Dialog dialog)
        : context_(context),
          sheet_(context.assets.sheet("fishing")),
          renderer_(sheet_, context.settings),
          dialog_(dialog) {}

    void start_own_match() {
        context_.session().start_match(client::options_for(kModeId), guarded([this](const Verdict& refusal) {
                                           if (!refusal) return join(context_.session().match(), true);
                                           context_.warn(*refusal);
                                           close();
                                       }));
    }

    void join(std::shared_ptr<client::MatchLink> link, bool takes_button) {
        link_ = std::move(link);
        rules_ = link_->rules();
        waters_ = waters_of(content_of(*rules_));
        if (takes_button && !spectating()) input_.emplace(link_);
    }

    [[nodiscard]] std::string_view name() const override { return "fishing.lake"; }
    [[nodiscard]] bool is_menu() const override { return false; }

    // In the sky beyond the prompt. Without room there it covers the boat, since the water must stay in view.
    [[nodiscard]] gfx::Rect standings_place(const gfx::Rect& canvas) const override {
        const HudLayout layout{canvas, false};
        const gfx::Rect usual = Screen::standings_place(canvas);
        const gfx::Rect sky{layout.tension.left - 14 - usual.width, 68, usual.width, 0};
        return sky.left > gfx::right(layout.prompt) ? sky : usual;
    }

    void on_focus_lost() override {
        if (input_) input_->lose_focus();
    }

    void update(const client::FrameTime& time) override {
        now_ = time.now;
        if (!link_) return;
        for (client::ArrivedSnapshot& arrived : link_->take_snapshots(now_)) playback_.push(std::move(arrived));
        playback_.advance(now_, [this](const View& view) {
            for (const pb::Event& event : view.events) show(event, view);
        });
        if (link_->ended() && input_) {
            if (link_->ended()->has_failure() && !closed_) context_.warn(link_->ended()->failure());
            close();
        }
        if (!playback_.ready()) return;

        if (input_ && !link_->ended()) input_->keep_alive(now_, playback_.newest());
        const Moment moment = present();
        if (!std::exchange(greeted_, true) && input_ && !link_->is_versus())
            news_.greet(moment.content, moment.water, moment.view);
        renderer_.update(moment, time.seconds);
        sounds_.update(moment, time.seconds);
        notices_.update(moment, time.seconds);
        since_charge_ += time.seconds;
    }

    void draw(ui::Ui& ui) override {
        if (!playback_.ready()) return;
        if (input_ && !link_->ended()) read_button(ui);
        const Moment moment = present();
        const Hud hud{
            ui, context_, sheet_, moment.content, waters_, playback_.newest(), HudLayout{ui.canvas(), spectating()}};
        renderer_.draw(ui.batch(), moment);
        draw_hud(hud, moment);
        if (!link_->is_versus() && draw_corner_buttons(hud, spectating())) leave();
        if (is_own_outing() && foot_is_free(hud, moment)) draw_menu_buttons(hud, dialog_);
        if (foot_is_free(hud, moment)) draw_water_sign(hud, !is_own_outing(), dialog_);
        if (!spectating() && !moment.power) send(draw_drag_setting(hud));
        act_on(draw_dialog(hud, dialog_));
        // On a compact canvas their toasts would cover the fight or the catch.
        if (!hud.layout.compact || !(moment.is(pb::ACTIVITY_CARD) || moment.view.in_fight()))
            news_.toast(context_.toasts);

        ui.fact("activity", short_name(moment.activity()));
        ui.fact("water", gfx::centre(ui.canvas()));
        ui.fact("water_id", moment.water.id());
        ui.fact("power", double{last_power_});
        ui.fact("aimed_at", aim_of(hud.content, hud.newest, last_power_).value);
        ui.fact("cast_distance", double{moment.view.status.cast_distance()});
        ui.fact("drag", hud.newest.status.drag());
        ui.fact("sign", short_name(moment.sign()));
        ui.fact("coins", context_.profile().coins());
    }

private:
    [[nodiscard]] bool spectating() const { return link_->joined().spectator(); }

    // With the player's own tackle, purse and goals.
    [[nodiscard]] bool is_own_outing() const { return !spectating() && !link_->is_versus(); }

    void read_button(ui::Ui& ui) {
        const auto move = [&](bool down) {
            input_->move(down && dialog_ == Dialog::None, now_, playback_.tick(), playback_.newest());
        };
        // Only a fish on the line calls for quick presses. Otherwise the second would undo a cast, or begin one.
        const View& view = playback_.newest();
        const bool tapping = view.in_fight() || view.status.activity() == pb::ACTIVITY_BITE;
        if (tapping) ui.allow_double_clicks_on_world();
        const ui::Key rod = ui.key(keys::kRod);
        const bool pressed =
            ui.key_held(rod) && ui.hotkey(rod, tapping ? ui::SecondPress::Always : ui::SecondPress::Never);
        rod_key_down_ = pressed || (rod_key_down_ && ui.key_held(rod));
        // The key can come up and go down again within one slow frame.
        if (pressed && input_->down() && !ui.world().left.down) move(false);
        move(ui.world().left.down || rod_key_down_);
    }

    [[nodiscard]] Moment present() const {
        Moment moment = moment_of(content_of(*rules_), waters_, playback_);
        if (input_) {
            moment.holding = input_->down();
            moment.power.reset();
            if (const auto held = input_->charge())
                moment.power = static_cast<float>(charge_power(moment.content, *held));
        }
        return moment;
    }

    void show(const pb::Event& event, const View& view) {
        const pb::Content& content = content_of(*rules_);
        const Water& water = water_in(waters_, view);
        renderer_.show(event, content, water, view);
        sounds_.sound_event(event, content);
        notices_.show(event, view);
        news_.show(event, content, water, view);
    }

    [[nodiscard]] static bool foot_is_free(const Hud& hud, const Moment& moment) {
        return !(hud.layout.crowded && moment.view.in_fight()) && !(hud.layout.compact && moment.is(pb::ACTIVITY_CARD));
    }

    void draw_hud(const Hud& hud, const Moment& moment) {
        if (foot_is_free(hud, moment)) draw_tackle_in_use(hud, is_own_outing() ? &dialog_ : nullptr);
        if (!hud.layout.compact && !link_->is_versus()) draw_quest_tracker(hud);
        if (moment.view.in_fight()) draw_fight_meters(hud, moment);
        draw_grip_by_float(hud, moment, renderer_.float_place());
        if (moment.power) {
            last_power_ = *moment.power;
            since_charge_ = 0;
        }
        if (since_charge_ < kPowerLingerSeconds) {
            draw_power_bar(hud, renderer_.place_of({kBoatX + 10, kWaterline + 62}), last_power_);
        }
        notices_.draw(hud, renderer_.float_place());
        if (moment.is(pb::ACTIVITY_CARD)) draw_catch_card(hud, moment, !spectating());
        draw_conditions(hud, moment, is_own_outing() ? std::optional{Coins{context_.profile().coins()}} : std::nullopt);
        if (link_->is_versus()) return;
        // On a narrow canvas it stands where a boss is named, and under the top of a catch's card.
        if (!hud.ui.narrow() || foot_is_free(hud, moment)) draw_forecast_panel(hud);
        if (spectating() || dialog_ != Dialog::None) return;
        const bool quiet =
            moment.activity() <= pb::ACTIVITY_WAIT || (moment.is(pb::ACTIVITY_CARD) && !hud.layout.compact);
        if (!draw_hint(hud, moment) && quiet) news_.speak(hud);
    }

    void act_on(DialogChoice choice) {
        dialog_ = choice.dialog;
        if (choice.leave) leave();
        send(std::move(choice.command));
    }

    void send(std::string command) {
        if (command.empty()) return;
        link_->send(std::move(command), guarded([this](const v1::CommandResult& result) {
                        if (result.has_rejection()) context_.warn(result.rejection());
                    }));
    }

    void leave() {
        if (input_ && !link_->ended() && !closed_) context_.session().leave_match(false, nullptr);
        close();
    }

    void close() {
        news_.toast(context_.toasts);
        if (!std::exchange(closed_, true)) context_.screens.pop();
    }

    client::Context& context_;
    const gfx::Atlas& sheet_;
    std::shared_ptr<client::MatchLink> link_;
    std::shared_ptr<const Rules> rules_;
    std::vector<Water> waters_;
    client::Interpolator<View> playback_{View{}};
    client::Clock::time_point now_;
    std::optional<WorldInput> input_;
    bool rod_key_down_ = false;
    bool closed_ = false;
    bool greeted_ = false;

    Renderer renderer_;
    MatchSounds sounds_{context_.sounds};
    Notices notices_;
    News news_{context_.words};
    Dialog dialog_;
    float last_power_ = 0;
    float since_charge_ = kPowerLingerSeconds;
};

}  // namespace

std::unique_ptr<client::Screen> start_own_match(client::Context& context) {
    auto screen = std::make_unique<MatchScreen>(context, Dialog::Welcome);
    screen->start_own_match();
    return screen;
}

std::unique_ptr<client::Screen> make_match_screen(client::Context& context,
                                                  const std::shared_ptr<client::MatchLink>& link) {
    auto screen = std::make_unique<MatchScreen>(context, Dialog::None);
    screen->join(link, true);
    return screen;
}

std::unique_ptr<client::Screen> make_staged_match_screen(client::Context& context,
                                                         std::shared_ptr<client::MatchLink> link, Dialog dialog) {
    auto screen = std::make_unique<MatchScreen>(context, dialog);
    screen->join(std::move(link), false);
    return screen;
}

}  // namespace leyline::fishing::front
