#include "client/modes/tanabata/screens/match_screen.hpp"

#include <fmt/format.h>
#include "client/defence/battle_screen.hpp"
#include "client/modes/tanabata/hud/dialogs.hpp"
#include "client/modes/tanabata/input/world_input.hpp"
#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/world/renderer.hpp"
#include "client/modes/tanabata/world/sounds.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

class MatchScreen final : public client::BattleScreen {
public:
    MatchScreen(client::Context& context, const std::shared_ptr<client::MatchLink>& link, Arrange arrange)
        : BattleScreen(context, link),
          battle_(link, std::bind_front(&client::Context::warn, &context)),
          arrange_(std::move(arrange)) {}

    [[nodiscard]] std::string_view name() const override { return "tanabata.battle"; }

    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override {
        gfx::Rect place = Screen::chat_place(canvas);
        place.top = std::max(place.top, gfx::bottom(HudLayout{canvas, false}.ranking) + 6);
        return place;
    }

    void on_focus_lost() override {
        const View& view = battle_.view();
        state_.dialogs.keep_pause();
        if (view.ready() && battle_.solo() && !view.over() && !view.standing.paused) battle_.order(pause_command(true));
    }

    void advance(const client::FrameTime& time) override {
        now_ = time.now;
        state_.debug.record_frame(time.seconds, context_.stats);
        receive();
        renderer_.update(time.seconds);
        if (!battle_.ready()) return;
        context_.sounds.soundscape = soundscape_of(battle_.shown());
        follow_the_board();
        if (arrange_) std::exchange(arrange_, {})(battle_.view(), state_);
        if (battle_.view().over() || battle_.link().ended()) seconds_over_ += time.seconds;
        // A dialog would block the controls of a replay or a spectator.
        if (seconds_over_ > kSecondsBeforeResults && battle_.seated() && !leaving())
            state_.dialogs.open(Dialog::Results);
    }

    void draw(ui::Ui& ui) override {
        if (!battle_.ready()) return draw_waiting(ui);
        const Hud hud{ui, battle_, words_, looks_, {ui.canvas(), battle_.view().setting.map->lesson()}};
        auto& [dialogs, hand, camera, debug] = state_;
        camera.frame(battle_.view().setting, hud.layout.board);
        const Target target = input_.read(ui, hand, dialogs, actions_);
        renderer_.draw(ui.batch(), battle_.shown(), battle_.shown_tick(), camera,
                       guides_for(hand, battle_, target, coming_.losing_power, hint_ ? hint_->place : std::nullopt));
        draw_craft_marks(hud, camera, hand);
        draw_party_pointers(hud, camera, now_);
        draw_status_bar(hud, target);
        if (!debug.open || !battle_.solo()) draw_damage_ranking(hud, hand.pointed);
        draw_controls(hud, hand, dialogs, camera, actions_);
        draw_wave_preview(hud, actions_);
        draw_dock(hud, hand, dialogs);
        draw_tool_hints(hud, hand, coming_, hint_.has_value());
        if (hint_) draw_hint(hud, *hint_);
        debug.draw(hud, hand);
        draw_inspector(hud, camera, target, debug.open, actions_);
        draw_dialog(hud);
        if (hint_) draw_hint_arrow(hud, camera, *hint_, dialogs.shown() != Dialog::None);
        if (std::exchange(hand.missed_ingredient, false)) context_.toasts.warn(words_("craft.not_an_ingredient"));
        publish_facts(ui);
    }

private:
    static constexpr float kSecondsBeforeResults = 1.4F;

    void receive() {
        try {
            battle_.update(now_, [this](const View& view) {
                if (!view.ready()) return;
                renderer_.show_events(view, words_("hud.miss"));
                sound_events(view, context_.sounds);
                announce(view);
            });
        } catch (const client::BadSnapshot& error) {
            context_.toasts.warn(words_("hud.bad_snapshot", {{"cause", error.what()}}));
            leave(false);
        }
    }

    void announce(const View& view) {
        for (const EventSeen& event : view.events) {
            const auto reward = [&](const char* key) {
                const std::string tower = event.tower != nullptr ? words_.name(*event.tower) : "";
                context_.toasts.show(words_(key, {{"amount", event.amount}, {"tower", tower}}),
                                     ui::Toasts::Tone::Reward);
            };
            if (event.kind == pb::EVENT_KIND_LEVEL_UP) reward("news.level");
            if (event.kind == pb::EVENT_KIND_MVP) reward("news.mvp");
            if (event.kind == pb::EVENT_KIND_ESSENCE && battle_.seated()) reward("news.essence");
        }
    }

    // Forecasts and hints search the board, so they are worked out again only when it or the player has moved on.
    void follow_the_board() {
        const View& view = battle_.view();
        Hand& hand = state_.hand;
        if (view.standing.phase_number != std::get<Standing>(followed_).phase_number) {
            actions_ = {};
            hand.tool = Tool::None;
        }
        actions_.book_open = state_.dialogs.shown() == Dialog::Book;
        actions_.recipe_chosen = hand.tool == Tool::Craft;
        const auto present = std::tie(view.standing, view.towers, view.players, actions_);
        if (present == followed_) return;
        followed_ = present;
        input_.board_changed();
        if (!battle_.seated()) return;
        hint_ = hint_for(view, actions_);
        coming_ = forecast_wave(view, battle_.seat());
        if (hand.tool == Tool::Craft && recipe_for(view, hand.recipe->result->id(), hand.group) == nullptr)
            hand.cancel();
    }

    void draw_dialog(const Hud& hud) {
        DialogState& dialogs = state_.dialogs;
        switch (dialogs.shown()) {
            case Dialog::None: break;
            case Dialog::Book:
                if (!draw_recipe_book(hud, state_.hand)) dialogs.close();
                break;
            case Dialog::Reference:
                if (!reference_)
                    reference_.emplace(hud.view().catalog, *hud.view().setting.map,
                                       hud.view().setting.difficulty->id());
                if (reference_->draw(hud.ui, looks_, words_)) dialogs.close();
                break;
            case Dialog::Menu: act_on(draw_menu(hud, !leaving())); break;
            case Dialog::AskRemove:
            case Dialog::AskSkip: ask_before_sending(hud, dialogs, actions_); break;
            case Dialog::AskEndPhase: ask_before_ending_phase(hud, dialogs); break;
            case Dialog::AskAbandon:
                if (const std::optional<bool> answer = ask(hud, "abandon")) {
                    dialogs.open(Dialog::Menu);
                    if (*answer) leave(true);
                }
                break;
            case Dialog::Results: act_on(draw_result(hud, !leaving())); break;
        }
        if (dialogs.shown() != Dialog::Reference) reference_.reset();
    }

    void act_on(MenuChoice choice) {
        switch (choice) {
            case MenuChoice::None: break;
            case MenuChoice::Debug: state_.debug.open = !state_.debug.open; [[fallthrough]];
            case MenuChoice::Resume: state_.dialogs.close(); break;
            case MenuChoice::Reference: state_.dialogs.open(Dialog::Reference); break;
            case MenuChoice::Settings: context_.open_settings(); break;
            case MenuChoice::SaveAndQuit: leave(false); break;
            case MenuChoice::Abandon: state_.dialogs.open(Dialog::AskAbandon); break;
        }
    }

    void act_on(const ResultChoice& choice) {
        if (choice.next) start_next(*choice.next, kind_of_run(battle_.view().content(), *choice.next));
        if (choice.back) leave(false);
    }

    void draw_waiting(ui::Ui& ui) {
        draw_night(ui.batch(), looks_);
        const gfx::Rect place = gfx::around(gfx::centre(ui.canvas()), {200, 44});
        if (ui::button(ui, "back", place, {.label = context_.words("common.back"), .hotkey = ui::Key::Escape}))
            leave(false);
    }

    void publish_facts(ui::Ui& ui) const {
        for (const Hex hex : {Hex{0, 0}, Hex{8, 0}, Hex{0, 8}}) {
            ui.fact(fmt::format("hex.{}.{}", hex.q, hex.r), state_.camera.to_screen(centre(hex)));
        }
        ui.fact("long_press", ui.world().long_press);
        ui.fact("towers", battle_.view().towers.size());
        ui.fact("route", battle_.view().ground_route.steps());
    }

    Battle battle_;
    Arrange arrange_;
    Wording words_{context_.words};
    Looks looks_{context_.assets};
    Renderer renderer_{context_.assets, context_.settings};
    ScreenState state_{DialogState{battle_}};
    WorldInput input_{battle_, state_.camera};
    std::optional<Reference> reference_;
    PlayerActions actions_;
    std::optional<Hint> hint_;
    WaveForecast coming_;
    client::Clock::time_point now_;
    float seconds_over_ = 0;
    std::tuple<Standing, std::vector<Tower>, std::vector<Player>, PlayerActions> followed_;  // by follow_the_board
};

}  // namespace

std::unique_ptr<client::Screen> make_match_screen(client::Context& context,
                                                  const std::shared_ptr<client::MatchLink>& link) {
    return make_staged_match_screen(context, link, {});
}

std::unique_ptr<client::Screen> make_staged_match_screen(client::Context& context,
                                                         const std::shared_ptr<client::MatchLink>& link,
                                                         Arrange arrange) {
    return std::make_unique<MatchScreen>(context, link, std::move(arrange));
}

}  // namespace leyline::tanabata::front
