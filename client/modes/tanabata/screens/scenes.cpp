#include "client/modes/tanabata/screens/scenes.hpp"

#include "client/defence/staged_party.hpp"
#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/net/staged_match.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

using StopCondition = std::function<bool(const View&)>;

// Scenes are listed before the content is known.
using ChooseOptions = std::function<v1::MatchOptions(const pb::Content&)>;

v1::MatchOptions usual_run(const pb::Content& /*content*/) { return client::options_for(kModeId); }

v1::MatchOptions easiest_run(const pb::Content& content) {
    return client::options_for(kModeId, "", content.difficulties(0).id());
}

// Packs add their maps at the end.
v1::MatchOptions last_map(const pb::Content& content) {
    return client::options_for(kModeId, offered_maps(content).back()->id(), content.difficulties(0).id());
}

v1::MatchOptions with_choices(const pb::Content& content) {
    v1::MatchOptions options = usual_run(content);
    for (int index = 0; index < std::min(2, content.modifiers_size()); ++index)
        options.add_modifiers(content.modifiers(index).id());
    const auto walls =
        std::ranges::find_if(content.openings(), [](const pb::Opening& each) { return each.walls() > 0; });
    if (walls != content.openings().end()) options.set_opening(walls->id());
    return options;
}

// A good bot loses it, but not at once.
v1::MatchOptions with_many_modifiers(const pb::Content& content) {
    v1::MatchOptions options = usual_run(content);
    for (int index = 0; index < content.modifiers_size() / 2; ++index)
        options.add_modifiers(content.modifiers(index).id());
    return options;
}

ChooseOptions lesson_on(pb::Topic topic) {
    return [topic](const pb::Content& content) {
        const auto teaches = [topic](const pb::Map& map) { return map.look().teaches() == topic; };
        const auto lesson = std::ranges::find_if(content.maps(), teaches);
        return client::options_for(kModeId, lesson != content.maps().end() ? lesson->id() : "");
    };
}

v1::MatchSetup staged_setup(const Rules& rules, const ChooseOptions& choose) {
    v1::MatchSetup setup;
    setup.set_seed(7);
    setup.set_testing(true);
    *setup.mutable_options() = choose(catalog_of(rules)->content());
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
        client::Companions companions{*rules, setup, bot, played.match()};
        View view{catalog_of(*rules)};
        do {
            if (view.enemies.size() <= 1 || view.score.health < 30) played.request_keyframe();
            still_ = played.advance();
            companions.answer(*still_);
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

client::Scene still_scene(std::string name, const ChooseOptions& choose, const std::string& bot,
                          const StopCondition& moment, const Arrange& arrange = {}) {
    const auto open = [=](client::Context& context) {
        const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
        return make_staged_match_screen(
            context, std::make_shared<StillMatch>(rules, staged_setup(*rules, choose), bot, moment), arrange);
    };
    return {std::move(name), open, 2};
}

std::unique_ptr<client::Screen> stage_party_results(client::Context& context) {
    constexpr std::uint32_t kPlayers = 3;
    const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
    v1::MatchSetup setup = staged_setup(*rules, with_many_modifiers);
    setup.set_players(kPlayers);
    const auto match = std::make_shared<StillMatch>(rules, setup, "competent", &View::over);
    return make_staged_match_screen(context, std::make_shared<client::StagedParty>(match, kPlayers), {});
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

client::Scene wave_scene(std::string name, const StopCondition& moment, float zoom,
                         const ChooseOptions& choose = easiest_run) {
    const auto open = [moment, zoom, choose](client::Context& context) {
        const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
        const auto match = std::make_shared<client::StagedMatch>(rules, staged_setup(*rules, choose), "competent");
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

std::unique_ptr<client::Screen> stage_entry(client::Context& context, EntryPage page) {
    v1::Leaderboard daily;
    daily.set_board("daily:2026-07-08");
    daily.set_daily_terms(
        daily_terms(catalog_of(*context.session().rules(kModeId))->content(), Seed{7}).SerializeAsString());
    daily.set_seconds_left(26'000);
    if (page == EntryPage::Daily) daily.mutable_own()->set_rank(12);
    return make_entry_screen(context, page, std::move(daily));
}

std::unique_ptr<client::Screen> stage_saved_run(client::Context& context) {
    v1::SavedRun& run = *context.staged_profile.emplace().add_saved_runs();
    run.set_mode(std::string{kModeId});
    run.set_difficulty(catalog_of(*context.session().rules(kModeId))->content().default_difficulty());
    run.set_wave(12);
    run.set_kind(v1::SavedRun::KIND_DAILY);
    run.set_day("2026-07-07");
    return stage_entry(context, EntryPage::Front);
}

// A player some way in: with a few achievements and records, and essence to spend.
void stage_progress(client::Context& context) {
    const pb::Content& content = catalog_of(*context.session().rules(kModeId))->content();
    pb::Progress progress;
    for (int index = 0; index < content.achievements_size(); index += 5)
        progress.add_achievements(content.achievements(index).id());
    for (int index = 0; index < content.difficulties_size(); ++index) {
        pb::BoardRecord& record = *progress.add_board_records();
        record.set_map(default_map(content).id());
        record.set_difficulty(content.difficulties(index).id());
        record.set_waves(last_wave(content, default_map(content)) / (index + 1));
        record.set_health(64);
        record.set_won(index == 0);
        record.set_endless_waves(index == 0 ? 7 : 0);
        record.set_points(record.waves() * 140);
    }
    v1::Profile& profile = context.staged_profile.emplace();
    profile.set_essence(45);
    v1::ModeProgress& own = *profile.add_progress();
    own.set_mode(std::string{kModeId});
    own.set_progress(progress.SerializeAsString());
}

client::Scene entry_scene(std::string name, EntryPage page) {
    const auto open = [page](client::Context& context) {
        stage_progress(context);
        return stage_entry(context, page);
    };
    return {std::move(name), open};
}

Arrange opening(Dialog dialog) {
    return [dialog](const View& /*view*/, ScreenState& state) { state.dialogs.open(dialog); };
}

Arrange showing(Overlay overlay) {
    return [overlay](const View& /*view*/, ScreenState& state) { state.hand.overlay = overlay; };
}

Arrange planning(Tool tool, Dialog dialog) {
    return [tool, dialog](const View& view, ScreenState& state) {
        if (const auto& shipped = view.setting.map->blueprints(); !shipped.empty())
            state.hand.sketch.load(hexes_of(shipped[0]));
        state.hand.tool = tool;
        state.dialogs.open(dialog);
    };
}

void remove_a_miner(const View& view, ScreenState& state) {
    const auto miner = std::ranges::find(view.towers, Role::Miner, [](const Tower& tower) { return tower.kind->role; });
    if (miner != view.towers.end()) state.dialogs.remove_or_ask(miner->hex);
}

client::Scene entry_scene(std::string name, Chapter chapter) {
    return {std::move(name), [chapter](client::Context& context) { return make_entry_screen(context, chapter); }, 3.5F};
}

}  // namespace

std::vector<client::Scene> mode_scenes() {
    const StopCondition under_fire = [](const View& view) {
        return view.standing.wave >= std::min(last_wave(view), 5) && !view.shots.empty();
    };
    const StopCondition at_once = [](const View& /*view*/) { return true; };
    const StopCondition choosing = [](const View& view) {
        return view.standing.wave >= 6 && ready_recipe(view) != nullptr;
    };
    const StopCondition building = [](const View& view) {
        return view.standing.wave >= 4 && view.standing.phase == pb::PHASE_BUILD;
    };
    const Arrange crafting = [](const View& shown, ScreenState& state) {
        if (const Recipe* recipe = ready_recipe(shown)) state.hand.take(shown, *recipe);
    };
    return {
        wave_scene("tanabata", crowded_in(23), 1),
        wave_scene("tanabata-close", crowded_in(23), 1.9F),
        wave_scene("tanabata-boss", boss_hurt_in(10), 1.9F),
        wave_scene("tanabata-flying-boss", boss_hurt_in(30), 1.9F),
        wave_scene("tanabata-board", under_fire, 1, last_map),
        {"tanabata-entry", [](client::Context& context) { return stage_entry(context, EntryPage::Front); }, 3.5F},
        {"tanabata-saved", stage_saved_run, 3.5F},
        entry_scene("tanabata-boards", EntryPage::Boards),
        entry_scene("tanabata-modifiers", EntryPage::Modifiers),
        entry_scene("tanabata-openings", EntryPage::Openings),
        entry_scene("tanabata-achievements", EntryPage::Achievements),
        entry_scene("tanabata-records", EntryPage::Records),
        entry_scene("tanabata-daily", EntryPage::Daily),
        entry_scene("tanabata-rules", Chapter::Rules),
        entry_scene("tanabata-towers", Chapter::Towers),
        entry_scene("tanabata-enemies", Chapter::Enemies),
        entry_scene("tanabata-abilities", Chapter::Abilities),
        entry_scene("tanabata-waves", Chapter::Waves),
        still_scene("tanabata-lesson", lesson_on(pb::TOPIC_ROUNDS), "naive", at_once),
        still_scene("tanabata-lesson-energy", lesson_on(pb::TOPIC_POWER), "naive", at_once),
        still_scene("tanabata-lesson-walls", lesson_on(pb::TOPIC_MAZES), "naive", at_once),
        still_scene("tanabata-lesson-crafting", lesson_on(pb::TOPIC_RECIPES), "naive", at_once),
        still_scene("tanabata-lesson-practice", lesson_on(pb::TOPIC_TACTICS), "naive", at_once),
        still_scene("tanabata-debug", easiest_run, "naive", at_once,
                    [](const View&, ScreenState& state) {
                        state.debug = {};
                        state.debug.open = state.debug.profiler = true;
                    }),
        still_scene("tanabata-menu", easiest_run, "naive", at_once, opening(Dialog::Menu)),
        still_scene("tanabata-end-phase", lesson_on(pb::TOPIC_ROUNDS), "naive", at_once,
                    [](const View&, ScreenState& state) { state.dialogs.advance_or_ask(); }),
        still_scene("tanabata-craft", easiest_run, "competent", choosing, crafting),
        still_scene("tanabata-book", easiest_run, "competent", choosing, opening(Dialog::Book)),
        still_scene("tanabata-odds", easiest_run, "naive", at_once, opening(Dialog::Odds)),
        still_scene("tanabata-blueprints", with_choices, "naive", at_once, planning(Tool::None, Dialog::Blueprints)),
        still_scene("tanabata-sketch", with_choices, "naive", at_once, planning(Tool::Sketch, Dialog::None)),
        still_scene("tanabata-view-power", easiest_run, "competent", building, showing(Overlay::Power)),
        still_scene("tanabata-view-range", easiest_run, "competent", building, showing(Overlay::Range)),
        still_scene("tanabata-view-route", easiest_run, "competent", building, showing(Overlay::Route)),
        still_scene("tanabata-costly", easiest_run, "competent", building, remove_a_miner),
        still_scene("tanabata-victory", easiest_run, "naive", at_once, opening(Dialog::Victory)),
        client::Scene{"tanabata-party-results", stage_party_results, 2},
        still_scene("tanabata-results", with_many_modifiers, "competent", &View::over)};
}

}  // namespace leyline::tanabata::front
