#include "client/modes/tanabata/screens/match_screen.hpp"

#include <fmt/format.h>
#include "client/defence/achievements_page.hpp"
#include "client/defence/battle_screen.hpp"
#include "client/defence/daily_board.hpp"
#include "client/modes/tanabata/hud/blueprint_library.hpp"
#include "client/modes/tanabata/hud/dialogs.hpp"
#include "client/modes/tanabata/hud/results.hpp"
#include "client/modes/tanabata/input/world_input.hpp"
#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/world/renderer.hpp"
#include "client/modes/tanabata/world/sounds.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

// Enough for a test to choose its clicks: lists of "q,r" and of "q,r,kind".
void publish_board(ui::Ui& ui, const View& view, const Hand& hand) {
    std::string towers;
    std::string ore;
    std::string group;
    for (const Tower& tower : view.towers)
        towers += fmt::format("{},{},{} ", tower.hex.q, tower.hex.r, tower.kind->id());
    for (const Deposit& deposit : view.deposits) ore += fmt::format("{},{} ", deposit.hex.q, deposit.hex.r);
    for (const Hex hex : hand.group) group += fmt::format("{},{} ", hex.q, hex.r);
    ui.fact("board", towers);
    ui.fact("ore_hexes", ore);
    ui.fact("craft_group", group);
    ui.fact("miner_next", view.standing.miner_next);
}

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

    [[nodiscard]] gfx::Rect standings_place(const gfx::Rect& canvas) const override {
        const HudLayout layout{canvas, false};
        return {layout.standing.left, layout.ranking.top, layout.standing.width, 0};
    }

    void on_focus_lost() override {
        const View& view = battle_.view();
        state_.dialogs.keep_pause();
        if (view.ready() && battle_.solo() && !battle_.is_versus() && view.standing.phase <= pb::PHASE_WAVE &&
            !view.standing.paused)
            battle_.order(pause_command(true));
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
        follow_the_blueprint();
        if (!battle_.is_versus()) follow_the_ending(time);
        if (purpose() != aimed_for_) aim_camera();
    }

    void draw(ui::Ui& ui) override {
        if (!battle_.ready()) return draw_waiting(ui);
        const Hud hud{ui,     battle_, words_,
                      looks_, sheet_,  {ui.canvas(), battle_.view().setting.map->lesson(), !battle_.seated()}};
        auto& [dialogs, hand, camera, debug] = state_;
        const bool concluded = dialogs.shown() == Dialog::Results;
        camera.frame(battle_.view().setting, concluded ? hud.layout.board_beside_results : hud.layout.board);
        camera.follow(ui.motion() ? std::min(1.F, kCameraPace * ui.frame_seconds()) : 1);
        const Target target = input_.read(ui, hand, dialogs, actions_);
        renderer_.draw(ui.batch(), battle_.shown(), battle_.shown_tick(), camera,
                       guides_for(hand, battle_, target, coming_.losing_power, hint_ ? hint_->place : std::nullopt));
        draw_craft_marks(hud, camera, hand);
        draw_party_pointers(hud, camera, now_);
        announce_speed_requests(speed_requests(hud));
        draw_status_bar(hud, target);
        if (concluded) {
            act_on(draw_results(hud, context_, daily_.board(), !leaving()));
        } else {
            draw_panels(hud);
        }
        draw_inspector(hud, camera, target, debug.open, actions_);
        draw_dialog(hud);
        if (hint_) draw_hint_arrow(hud, camera, *hint_, dialogs.shown() != Dialog::None);
        if (std::exchange(hand.missed_ingredient, false)) context_.toasts.warn(words_("craft.not_an_ingredient"));
        publish_facts(ui);
    }

private:
    static constexpr float kSecondsBeforeResults = 1.4F;
    static constexpr float kCameraPace = 7;  // shares of the way that is left, a second

    void draw_panels(const Hud& hud) {
        auto& [dialogs, hand, camera, debug] = state_;
        if (!battle_.is_versus() && (!debug.open || !battle_.solo())) draw_damage_ranking(hud, hand.pointed);
        draw_controls(hud, hand, dialogs, camera, actions_);
        draw_wave_preview(hud, actions_);
        draw_dock(hud, hand, dialogs);
        draw_round_tools(hud, hand, dialogs);
        draw_tool_hints(hud, hand, coming_, hint_.has_value());
        if (hint_) draw_hint(hud, *hint_);
        if (!battle_.is_versus()) debug.draw(hud, hand);
    }

    void follow_the_ending(const client::FrameTime& time) {
        const View& view = battle_.view();
        DialogState& dialogs = state_.dialogs;
        const bool ended = view.over() || battle_.link().ended();
        const float before = seconds_over_;
        seconds_over_ = ended || view.standing.endless_offered ? seconds_over_ + time.seconds : 0;
        if (before > 0 && seconds_over_ == 0 && dialogs.shown() == Dialog::Victory) dialogs.close();
        // A dialog would block the controls of a replay or a spectator.
        if (seconds_over_ <= kSecondsBeforeResults || !battle_.seated() || leaving()) return;
        if (!ended && before <= kSecondsBeforeResults) dialogs.open(Dialog::Victory);
        if (ended && dialogs.shown() != Dialog::Results) {
            dialogs.open(Dialog::Results);
            state_.hand = {};
            state_.camera.set_following(false);
            hint_.reset();
        }
        // The score is on the leaderboard once the server has settled the match.
        if (view.setting.daily && battle_.link().ended()) daily_.update(context_, time.now);
    }

    // Alone, the layer is shared with the match, so that a saved run and a replay keep it. In a party, a shared one
    // takes the place of any but the player's own.
    void follow_the_blueprint() {
        const View& view = battle_.view();
        Sketch& sketch = state_.hand.sketch;
        const std::vector<Hex>& shared = view.shared_blueprint.hexes;
        if (!shared_) {
            const pb::Map& map = *view.setting.map;
            const bool taught = shared.empty() && map.lesson() && !map.blueprints().empty();
            if (sketch.hexes().empty()) sketch.load(taught ? hexes_of(map.blueprints(0)) : shared);
            shared_ = sketch.hexes();
        } else if (!battle_.solo()) {
            if (shared != *shared_ && (sketch.hexes().empty() || sketch.hexes() == *shared_)) sketch.load(shared);
            shared_ = shared;
        } else if (sketch.hexes() != *shared_ && state_.hand.tool != Tool::Sketch && seconds_over_ == 0) {
            battle_.order(share_blueprint_command(shared_.emplace(sketch.hexes())));
        }
    }

    // The view does not move while the player places or keeps: only with a wave, a tool, a diagram or a blueprint.
    void aim_camera() {
        const View& view = battle_.view();
        const Hand& hand = state_.hand;
        aimed_for_ = purpose();
        if (hand.tool == Tool::Sketch || hand.overlay == Overlay::Route) return state_.camera.set_subject({});
        state_.camera.set_subject(hand.tool == Tool::Craft ? prospect_of(view, *hand.recipe).candidates
                                                           : subject_of(view, hand.sketch.hexes()));
    }

    [[nodiscard]] std::array<bool, 4> purpose() const {
        const Hand& hand = state_.hand;
        return {battle_.view().standing.phase >= pb::PHASE_WAVE, hand.tool == Tool::Sketch, hand.tool == Tool::Craft,
                hand.overlay == Overlay::Route};
    }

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
        std::uint64_t healed = 0;
        for (const EventSeen& event : view.events) {
            const auto reward = [&](const char* key) {
                const std::string tower = event.tower != nullptr ? words_.name(*event.tower) : "";
                context_.toasts.show(words_(key, {{"amount", event.amount}, {"tower", tower}}),
                                     ui::Toasts::Tone::Reward);
            };
            if (event.kind == pb::EVENT_KIND_LEVEL_UP) reward("news.level");
            if (event.kind == pb::EVENT_KIND_MVP) reward("news.mvp");
            if (event.kind == pb::EVENT_KIND_REROLL_GAINED) reward("news.reroll");
            if (event.kind == pb::EVENT_KIND_ENDLESS_BEGAN) reward("news.endless");
            // What every wave pays is left to the results.
            if (event.kind == pb::EVENT_KIND_ESSENCE && event.target != EntityId{} && battle_.seated())
                reward("news.essence");
            if (event.kind == pb::EVENT_KIND_HEALED) healed += event.amount;
            if (event.kind == pb::EVENT_KIND_BLUEPRINT_SHARED && !battle_.solo() &&
                !view.shared_blueprint.hexes.empty())
                context_.toasts.show(words_("news.blueprint"));
        }
        if (healed > 0) context_.toasts.show(words_("news.healed", {{"amount", healed}}), ui::Toasts::Tone::Reward);
    }

    // Each player earns their own, so they are read from the seat and not from the events.
    void announce_achievements() {
        const auto& earned = battle_.view().players[battle_.seat().value].achievements;
        for (std::size_t index = achievements_told_.value_or(earned.size()); index < earned.size(); ++index) {
            context_.toasts.show(
                words_("news.achieved", {{"name", client::name_achievement(words_, earned[index]->id())}}),
                ui::Toasts::Tone::Reward);
        }
        achievements_told_ = earned.size();
    }

    // Forecasts and hints search the board, so they are worked out again only when it or the player has moved on.
    void follow_the_board() {
        const View& view = battle_.view();
        Hand& hand = state_.hand;
        if (view.standing.phase_number != std::get<Standing>(followed_).phase_number) {
            actions_ = {};
            if (hand.tool != Tool::Sketch) hand.tool = Tool::None;
        }
        actions_.book_open = state_.dialogs.shown() == Dialog::Book;
        actions_.recipe_chosen = hand.tool == Tool::Craft;
        const auto present = std::tie(view.standing, view.towers, view.players, actions_);
        if (present == followed_) return;
        followed_ = present;
        input_.board_changed();
        hand.sketch.board_changed();
        if (!battle_.seated()) return;
        announce_achievements();
        if (hand.tool == Tool::Wall && view.standing.spare_walls <= 0) hand.cancel();
        hint_ = hint_for(view, actions_);
        coming_ = forecast_wave(view, battle_.seat());
        if (hand.tool == Tool::Craft && recipe_for(view, hand.recipe->result->id(), hand.group) == nullptr)
            hand.cancel();
    }

    void draw_dialog(const Hud& hud) {
        DialogState& dialogs = state_.dialogs;
        switch (dialogs.shown()) {
            case Dialog::None:
            case Dialog::Results: break;
            case Dialog::Odds:
                if (!draw_odds(hud)) dialogs.close();
                break;
            case Dialog::Victory:
                if (!draw_victory(hud)) dialogs.close();
                break;
            case Dialog::Blueprints: draw_library(hud); break;
            case Dialog::Book:
                if (!draw_recipe_book(hud, state_.hand)) dialogs.close();
                break;
            case Dialog::Reference:
                if (!reference_)
                    reference_.emplace(hud.view().catalog, *hud.view().setting.map,
                                       hud.view().setting.difficulty->id());
                if (reference_->draw(hud.ui, looks_, words_)) dialogs.close();
                break;
            case Dialog::Menu: act_on(draw_menu(hud, !leaving(), context_.testing())); break;
            case Dialog::AskRemove:
            case Dialog::AskCraft: ask_before_costly(hud, dialogs); break;
            case Dialog::AskSkip: ask_before_skipping(hud, dialogs); break;
            case Dialog::AskEndPhase: ask_before_ending_phase(hud, dialogs); break;
            case Dialog::AskAbandon:
                if (const std::optional<bool> answer = ask(hud, "abandon")) {
                    dialogs.open(Dialog::Menu);
                    if (*answer) abandon();
                }
                break;
        }
        if (dialogs.shown() != Dialog::Reference) reference_.reset();
        if (dialogs.shown() != Dialog::Blueprints) library_.reset();
    }

    void draw_library(const Hud& hud) {
        if (!library_) library_.emplace(context_);
        if (!library_->draw(hud, state_.hand)) state_.dialogs.close();
        aim_camera();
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
        if (choice.party_step) go_to_party(*choice.party_step);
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
        if (context_.testing()) publish_board(ui, battle_.view(), state_.hand);
        const Sketch& sketch = state_.hand.sketch;
        ui.fact("blueprint", sketch.hexes().size());
        if (sketch.hexes().empty()) return;
        if (const std::vector<Hex>& left = sketch.fit(battle_.view()).to_build; !left.empty())
            ui.fact("blueprint.next", state_.camera.to_screen(centre(left.front())));
    }

    Battle battle_;
    Arrange arrange_;
    Wording words_{context_.words};
    Looks looks_{context_.assets};
    const gfx::Atlas& sheet_ = context_.assets.sheet("tanabata");
    Renderer renderer_{context_.assets, context_.settings};
    ScreenState state_{DialogState{battle_}};
    WorldInput input_{battle_, state_.camera};
    std::optional<Reference> reference_;
    std::optional<BlueprintLibrary> library_;
    std::optional<std::vector<Hex>> shared_;  // the blueprint that the match was last known to have
    std::optional<std::size_t> achievements_told_;
    std::optional<std::array<bool, 4>> aimed_for_;
    client::DailyBoard daily_{kModeId};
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
