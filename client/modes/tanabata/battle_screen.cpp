#include "client/modes/tanabata/battle_screen.hpp"

#include <fmt/format.h>

#include "client/modes/tanabata/entry_screen.hpp"
#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/world/renderer.hpp"
#include "client/modes/tanabata/world/sounds.hpp"
#include "client/screens/saved_runs.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata {
namespace {

class BattleScreen final : public client::Screen {
public:
    BattleScreen(client::Context& context, std::shared_ptr<client::MatchLink> link, std::function<void(Play&)> arrange)
        : play_(context, std::move(link)), renderer_(context.assets), arrange_(std::move(arrange)) {}

    [[nodiscard]] std::string_view name() const override { return "tanabata.battle"; }
    [[nodiscard]] bool is_menu() const override { return false; }

    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override {
        gfx::Rect place = Screen::chat_place(canvas);
        place.top = std::max(place.top, gfx::bottom(HudLayout{canvas, false}.ranking) + 6);
        return place;
    }

    void on_focus_lost() override {
        const View& view = play_.view();
        play_.paused_for_popup = false;
        if (view.ready() && play_.solo() && !view.over() && !view.standing.paused) play_.send(pause_command(true));
    }

    void update(const client::FrameTime& time) override {
        play_.now = time.now;
        auto& frames = play_.debug.frame_seconds;
        std::shift_left(frames.begin(), frames.end(), 1);
        frames.back() = time.seconds;
        const client::Settings& settings = play_.context.settings;
        renderer_.set_options(
            {settings.bloom, settings.flashes, settings.numbers, settings.motion, play_.say("hud.miss")});
        receive(time.now);
        renderer_.update(time.seconds);
        if (play_.departure) depart(*std::exchange(play_.departure, std::nullopt));
        if (!ready()) return;
        play_.context.sounds.soundscape = world::soundscape_of(play_.playback.to());
        follow_the_board();
        if (arrange_) std::exchange(arrange_, {})(play_);
        if (play_.view().over() || play_.link->ended()) seconds_over_ += time.seconds;
        // A pop-up would block the controls of a replay or a spectator.
        if (seconds_over_ > kSecondsBeforeResults && play_.seated() && !play_.departing) play_.popup = Popup::Results;
    }

    void draw(ui::Ui& ui) override {
        if (!ready()) return draw_waiting(ui);
        play_.layout = {ui.canvas(), play_.view().setting.map->lesson()};
        play_.camera.frame(play_.view().setting, play_.layout.board);
        const Aim aim = input_.handle(ui, play_);
        renderer_.draw(ui.batch(), play_.playback.to(), play_.playback.tick(), play_.camera, guides_for(play_, aim));
        draw_craft_marks(ui, play_);
        draw_partners(ui, play_);
        draw_standing(ui, play_, aim);
        draw_controls(ui, play_);
        draw_wave_panel(ui, play_);
        draw_dock(ui, play_);
        draw_hint(ui, play_);
        draw_debug_tools(ui, play_);
        draw_inspector(ui, play_, aim);
        draw_popup(ui, play_);
        draw_hint_arrow(ui, play_);
        publish_board(ui);
    }

private:
    static constexpr float kSecondsBeforeResults = 1.4F;

    [[nodiscard]] bool ready() const { return play_.playback.to().ready(); }

    void receive(client::Clock::time_point now) {
        try {
            for (client::ArrivedSnapshot& arrived : play_.link->take_snapshots(now))
                play_.playback.push(std::move(arrived));
            play_.playback.advance(now, [this](const View& view) {
                if (!view.ready()) return;
                renderer_.show_events(view);
                world::sound_events(view, play_.context.sounds);
                announce(view);
            });
        } catch (const client::BadSnapshot& error) {
            play_.context.toasts.warn(play_.say("hud.bad_snapshot", {{"cause", error.what()}}));
            play_.departure = Leave{};
        }
    }

    void announce(const View& view) {
        for (const EventSeen& event : view.events) {
            const auto reward = [&](const char* key) {
                const std::string tower = event.tower != nullptr ? play_.say.name(*event.tower) : "";
                play_.context.toasts.show(play_.say(key, {{"amount", event.amount}, {"tower", tower}}),
                                          ui::Toasts::Tone::Reward);
            };
            if (event.kind == pb::EVENT_KIND_LEVEL_UP) reward("news.level");
            if (event.kind == pb::EVENT_KIND_MVP) reward("news.mvp");
            if (event.kind == pb::EVENT_KIND_ESSENCE && play_.seated()) reward("news.essence");
        }
    }

    // Forecasts and hints search the board, so they are worked out again only when it or the player has moved on.
    void follow_the_board() {
        const View& view = play_.view();
        if (view.standing.phase_number != standing_.phase_number) {
            play_.deeds = {};
            play_.tool = Tool::None;
        }
        play_.deeds.book_open = play_.popup == Popup::Book;
        play_.deeds.recipe_chosen = play_.tool == Tool::Craft;
        if (std::tie(view.standing, view.towers, view.players, play_.deeds) ==
            std::tie(standing_, towers_, players_, deeds_))
            return;
        std::tie(standing_, towers_, players_, deeds_) =
            std::tie(view.standing, view.towers, view.players, play_.deeds);
        input_.board_changed();
        play_.losing_power.clear();
        if (!play_.seated()) return;
        play_.hint = hint_for(view, play_.deeds);
        if (play_.in(pb::PHASE_SELECTION)) {
            const Forecast start = forecast(view, play_.seat(), advance_command(view));
            play_.losing_power = start.losing_power;
            play_.defenceless = start.after && !can_fight(*start.after);
        }
        if (play_.tool == Tool::Craft && recipe_for(view, play_.recipe->result->id(), play_.group) == nullptr)
            play_.disarm();
    }

    void depart(const Departure& departure) {
        client::Context& context = play_.context;
        if (std::exchange(play_.departing, true)) return;
        if (const auto* options = std::get_if<v1::MatchOptions>(&departure)) {
            client::start_run(context, *options, kind_of_run(play_.view().content(), *options),
                              guarded([this, &context](bool entered) {
                                  play_.departing = entered;
                                  if (entered)
                                      context.screens.replace(make_battle_screen(context, context.session().match()));
                              }));
        } else if (context.session().match() == play_.link && !play_.link->ended()) {
            context.session().leave_match(std::get<Leave>(departure).abandon,
                                          guarded([&context](const Verdict& /*verdict*/) { context.screens.pop(); }));
        } else {
            context.screens.pop();
        }
    }

    void draw_waiting(ui::Ui& ui) {
        world::draw_night(ui.batch(), play_.looks);
        const gfx::Rect place = gfx::around(gfx::centre(ui.canvas()), {200, 44});
        if (ui::button(ui, "back", place, {.label = play_.context.words("common.back"), .hotkey = ui::Key::Escape}))
            play_.departure = Leave{};
    }

    // For tests.
    void publish_board(ui::Ui& ui) const {
        for (const Hex hex : {Hex{0, 0}, Hex{8, 0}, Hex{0, 8}}) {
            ui.fact(fmt::format("hex.{}.{}", hex.q, hex.r), play_.camera.to_screen(world::project(hex)));
        }
        ui.fact("long_press", ui.world().long_press);
        ui.fact("towers", play_.view().towers.size());
        ui.fact("route", play_.view().ground_route.steps());
    }

    Play play_;
    world::Renderer renderer_;
    BoardInput input_;
    std::function<void(Play&)> arrange_;
    float seconds_over_ = 0;

    // As follow_the_board last saw them.
    Standing standing_;
    std::vector<Tower> towers_;
    std::vector<Player> players_;
    Deeds deeds_;
};

}  // namespace

std::unique_ptr<client::Screen> make_battle_screen(client::Context& context, std::shared_ptr<client::MatchLink> link,
                                                   std::function<void(Play&)> arrange) {
    return std::make_unique<BattleScreen>(context, std::move(link), std::move(arrange));
}

}  // namespace leyline::tanabata
