#include "client/modes/tanabata/screens/scenes.hpp"

#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/net/staged_match.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

using StopCondition = std::function<bool(const View&)>;

v1::MatchSetup staged_setup(const std::string& map, const std::string& difficulty) {
    v1::MatchSetup setup;
    setup.set_seed(7);
    *setup.mutable_options() = client::options_for(kModeId, map, difficulty);
    return setup;
}

// One moment of a bot's match. A bot gets through BUILD and SELECTION too quickly for them to be seen otherwise.
class StillMatch final : public client::MatchLink {
public:
    StillMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup, const std::string& bot,
               const StopCondition& moment)
        : MatchLink(rules) {
        *joined_.mutable_options() = setup.options();
        BotMatch played{*rules, setup, bot};
        View view{catalog_of(*rules)};
        do {
            if (view.enemies.size() <= 1 || view.score.health < 30) played.request_keyframe();
            still_ = played.advance();
            view.apply(*still_);
        } while (!(still_->keyframe() && (moment(view) || view.over())));
        if (view.over()) *ended_.emplace().mutable_summary() = played.match().summary();
    }

    void send(std::string /*command*/, OnResult /*on_result*/) override {}
    [[nodiscard]] std::vector<client::ArrivedSnapshot> take_snapshots(client::Clock::time_point now) override {
        if (!still_) return {};
        return {{*std::exchange(still_, std::nullopt), now}};
    }

private:
    std::optional<v1::Snapshot> still_;
};

client::Scene still_scene(std::string name, const v1::MatchSetup& setup, const std::string& bot,
                          const StopCondition& moment, const Arrange& arrange = {}) {
    const auto open = [=](client::Context& context) {
        return make_staged_match_screen(
            context, std::make_shared<StillMatch>(context.session().rules(kModeId), setup, bot, moment), arrange);
    };
    return {std::move(name), open, 2};
}

// In this wave or a later one, with several projectiles in the air.
StopCondition crowded_in(int wave) {
    return [wave](const View& view) {
        return view.standing.wave >= wave && view.enemies.size() >= 10 && view.shots.size() >= 4;
    };
}

StopCondition boss_hurt_in(int wave) {
    return [wave](const View& view) {
        return view.standing.wave == wave && !view.enemies.empty() &&
               view.enemies.front().health < 0.97 * view.enemies.front().figures.max_health;
    };
}

client::Scene wave_scene(std::string name, const StopCondition& moment, float zoom) {
    const auto open = [moment, zoom](client::Context& context) {
        const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
        const auto match = std::make_shared<client::StagedMatch>(rules, staged_setup("", "easy"), "competent");
        View view{catalog_of(*rules)};
        match->wind_forward(view, moment);
        return make_staged_match_screen(context, match, [zoom](const View& shown, ScreenState& state) {
            state.camera.frame(shown.setting, HudLayout{{0, 0, 1280, 720}, false}.board);
            state.camera.zoom_by(zoom);
        });
    };
    return {std::move(name), open, 0.8F};
}

const Recipe* ready_recipe(const View& view) {
    if (view.standing.phase != pb::PHASE_SELECTION) return nullptr;
    const std::vector<Prospect> all = prospects(view);
    const auto found = std::ranges::find(all, pb::REFUSAL_NONE, &Prospect::refusal);
    return found != all.end() ? found->recipe : nullptr;
}

std::unique_ptr<client::Screen> stage_saved_run(client::Context& context) {
    v1::SavedRun& run = *context.staged_profile.emplace().add_saved_runs();
    run.set_mode(std::string{kModeId});
    run.set_difficulty("normal");
    run.set_wave(12);
    run.set_kind(v1::SavedRun::KIND_DAILY);
    run.set_day("2026-07-07");
    return make_entry_screen(context);
}

client::Scene entry_scene(std::string name, Chapter chapter) {
    return {std::move(name), [chapter](client::Context& context) { return make_entry_screen(context, chapter); }, 3.5F};
}

}  // namespace

std::vector<client::Scene> mode_scenes() {
    const v1::MatchSetup easy = staged_setup("", "easy");
    const StopCondition at_once = [](const View& /*view*/) { return true; };
    const StopCondition choosing = [](const View& view) {
        return view.standing.wave >= 6 && ready_recipe(view) != nullptr;
    };
    const Arrange crafting = [](const View& shown, ScreenState& state) {
        if (const Recipe* recipe = ready_recipe(shown)) state.hand.take(shown, *recipe);
    };
    return {wave_scene("tanabata", crowded_in(23), 1),
            wave_scene("tanabata-close", crowded_in(23), 1.9F),
            wave_scene("tanabata-boss", boss_hurt_in(10), 1.9F),
            wave_scene("tanabata-flying-boss", boss_hurt_in(30), 1.9F),
            {"tanabata-entry", [](client::Context& context) { return make_entry_screen(context); }, 3.5F},
            {"tanabata-saved", stage_saved_run, 3.5F},
            entry_scene("tanabata-rules", Chapter::Rules),
            entry_scene("tanabata-towers", Chapter::Towers),
            entry_scene("tanabata-enemies", Chapter::Enemies),
            entry_scene("tanabata-abilities", Chapter::Abilities),
            entry_scene("tanabata-waves", Chapter::Waves),
            still_scene("tanabata-lesson", staged_setup("basics", ""), "naive", at_once),
            still_scene("tanabata-lesson-energy", staged_setup("energy", ""), "naive", at_once),
            still_scene("tanabata-lesson-walls", staged_setup("walls", ""), "naive", at_once),
            still_scene("tanabata-lesson-crafting", staged_setup("crafting", ""), "naive", at_once),
            still_scene("tanabata-lesson-practice", staged_setup("practice", ""), "naive", at_once),
            still_scene("tanabata-debug", easy, "naive", at_once,
                        [](const View&, ScreenState& state) {
                            state.debug = {};
                            state.debug.open = state.debug.profiler = true;
                        }),
            still_scene("tanabata-menu", easy, "naive", at_once,
                        [](const View&, ScreenState& state) { state.dialogs.open(Dialog::Menu); }),
            still_scene("tanabata-end-phase", staged_setup("basics", ""), "naive", at_once,
                        [](const View&, ScreenState& state) { state.dialogs.advance_or_ask(); }),
            still_scene("tanabata-craft", easy, "competent", choosing, crafting),
            still_scene("tanabata-book", easy, "competent", choosing,
                        [](const View&, ScreenState& state) { state.dialogs.open(Dialog::Book); }),
            still_scene("tanabata-results", staged_setup("", ""), "naive", &View::over)};
}

}  // namespace leyline::tanabata::front
