#include "client/modes/arcanum/screens/scenes.hpp"

#include <fmt/format.h>

#include <limits>

#include <iterator>
#include "client/defence/staged_party.hpp"
#include "client/modes/arcanum/screens/daily_screen.hpp"
#include "client/modes/arcanum/screens/entry_screen.hpp"
#include "client/modes/arcanum/screens/field_scenes.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/modes/arcanum/screens/tome_screen.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"
#include "client/net/staged_match.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/daily.hpp"

namespace leyline::arcanum::front {
namespace {

using StopCondition = std::function<bool(const View&)>;

// Places in the campaign: the last serves for any beyond it. A load test stands outside.
constexpr int kLastMap = std::numeric_limits<int>::max();
constexpr int kLoadTestMap = -1;

struct Staging {
    int map = 0;
    StopCondition moment;  // null for the very start
    bool selects_tower = false;
    ScreenState state;
    std::string bot = "competent";
    bool newcomer = false;
    std::uint32_t players = 1;
    float warm_up_seconds = 1;
    std::string mod;  // JSON, merged over the stock content
    bool selects_enemy = false;
    bool knows_enemies = true;
    int hero = 0;
    std::function<void(v1::MatchOptions&)> adjust;
    std::function<std::vector<pb::Command>(const View&, ScreenState&)> orders;  // given at the moment shown
};

const std::string& map_id(const pb::Content& content, int place) {
    const auto load_test = std::ranges::find_if(content.maps(), &pb::Map::has_siege);
    if (place == kLoadTestMap && load_test != content.maps().end()) return load_test->id();
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    return maps[std::clamp(place, 0, static_cast<int>(maps.size()) - 1)]->id();
}

int first_map_with(const pb::Content& content, const std::string& enemy) {
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    const auto has_it = [&](const pb::Wave& wave) {
        return std::ranges::any_of(wave.groups(), [&](const pb::Group& group) {
            return group.enemy() == enemy && group.difficulty().empty();
        });
    };
    return static_cast<int>(
        std::ranges::find_if(maps, [&](const pb::Map* map) { return std::ranges::any_of(map->waves(), has_it); }) -
        maps.begin());
}

const std::string& difficulty_id(const pb::Content& content, int place) {
    return content.difficulties(std::min(place, content.difficulties_size() - 1)).id();
}

const pb::Content& offered_content(client::Context& context) {
    return catalog_of(*context.session().rules(kModeId))->content();
}

bool is_hurt(const EnemySeen& enemy) { return enemy.health < enemy.traits.max_health; }

StopCondition fighting_in(int wave) {
    return [wave](const View& view) {
        return view.standing.wave >= wave && view.enemies.size() >= 8 &&
               std::ranges::count_if(view.enemies, is_hurt) >= 2;
    };
}

StopCondition boss_fight(int phase) {
    return [phase](const View& view) {
        return std::ranges::any_of(view.enemies, [&](const EnemySeen& enemy) {
            return enemy.traits.kind->boss() && enemy.traits.phase == phase &&
                   enemy.health < enemy.traits.max_health * 0.8;
        });
    };
}

bool has_drawn_blood(const View& view) { return view.standing.wave > 1 && std::ranges::any_of(view.enemies, is_hurt); }

bool is_in_full_swing(const View& view) { return to_seconds(view.tick) >= 40; }

bool is_won_or_lost(const View& view) { return view.standing.stars > 0 || view.standing.citadel <= 0; }

void in_the_sandbox(v1::MatchOptions& options) { options.set_sandbox(true); }

// A tower of the last kind, at the top tier and selected.
std::vector<pb::Command> build_to_the_top(const View& view, ScreenState& state) {
    const Tile plot = tiles_of(view.setting.field, Ground::Plot).front();
    state.hand.selected = plot;
    return {build_command(plot, view.content().towers().rbegin()->id()), upgrade_command(plot), upgrade_command(plot)};
}

// Specialised towers on every plot but those that they would hide.
std::vector<pb::Command> build_a_forest(const View& view, ScreenState& /*state*/) {
    std::vector<pb::Command> orders;
    for (int index = 0; const Tile plot : tiles_of(view.setting.field, Ground::Plot)) {
        const pb::TowerKind& kind = view.content().towers(index++ % view.content().towers_size());
        const auto is_plot = [&](Tile tile) { return ground_at(view.setting.field, tile) == Ground::Plot; };
        if (is_plot(plot + Tile{-1, 1}) || is_plot(plot + Tile{-2, 2}) || kind.specialisations().empty()) continue;
        orders.insert(orders.end(), {build_command(plot, kind.id()), upgrade_command(plot), upgrade_command(plot),
                                     specialise_command(plot, kind.specialisations(0).id())});
    }
    return orders;
}

// Part of the way through the campaign, having met this share of the enemies.
void stage_journeyman(client::Context& context, double met = 1) {
    pb::Progress progress;
    const pb::Content& content = offered_content(context);
    for (const int rune : {0, 1, 4, 5}) {
        if (rune < content.runes_size()) progress.add_runes(content.runes(rune).id());
    }
    for (const Story* story : stories_of(content)) progress.add_stories(story->id());
    progress.add_stories(std::string{kLessonsStory});
    for (const auto& [map, difficulty, stars, endless] :
         {std::tuple{0, 0, 3, 27}, {0, 1, 2, 0}, {1, 0, 2, 0}, {2, 0, 1, 0}}) {
        pb::Record& record = *progress.add_records();
        record.set_map(map_id(content, map));
        record.set_difficulty(difficulty_id(content, difficulty));
        record.set_stars(stars);
        record.set_endless_waves(endless);
    }
    for (int index = 0; index < content.enemies_size() * met; ++index)
        progress.add_enemies(content.enemies(index).id());
    const pb::Map& first = *campaign_maps(content).front();
    if (!first.challenges().empty()) progress.add_challenges(challenge_name(first, first.challenges(0)));
    if (!content.achievements().empty()) progress.add_achievements(content.achievements(0).id());
    if (!content.boons().empty()) progress.add_boons(content.boons(0).id());
    v1::Profile& profile = context.staged_profile.emplace();
    profile.set_essence(45);
    write_progress(profile, progress);
}

std::unique_ptr<client::Screen> stage_battle(client::Context& context, const Staging& staging) {
    const std::shared_ptr<const Rules> rules = staging.mod.empty()
                                                   ? context.session().rules(kModeId)
                                                   : load_rules(mode(), std::array{ContentFile{"scene", staging.mod}});
    View view{catalog_of(*rules)};
    v1::MatchSetup setup;
    *setup.mutable_options() = client::options_for(kModeId, map_id(view.content(), staging.map));
    if (staging.hero > 0)
        setup.mutable_options()->set_hero(
            view.content().heroes(std::min(staging.hero, view.content().heroes_size() - 1)).id());
    if (staging.adjust) staging.adjust(*setup.mutable_options());
    setup.set_seed(1);
    setup.set_players(staging.players);
    setup.set_testing(true);
    if (!staging.newcomer) {
        *setup.mutable_host() = veteran_profile(view.content());
        stage_journeyman(context, staging.knows_enemies ? 1 : 0);
    }
    auto match = std::make_shared<client::StagedMatch>(rules, setup, staging.bot);
    if (staging.moment) {
        match->wind_forward(view, staging.moment);
    }
    ScreenState state = staging.state;
    if (staging.selects_tower && !view.towers.empty()) {
        state.hand.selected = std::ranges::max(view.towers, {}, &Tower::invested).tile;
    }
    if (staging.selects_enemy && !view.enemies.empty())
        state.hand.enemy = std::ranges::max(view.enemies, {}, &EnemySeen::health).id;
    if (staging.orders) {
        for (const pb::Command& order : staging.orders(view, state))
            match->send(order.SerializeAsString(), [](const v1::CommandResult&) {});
    }
    if (staging.players == 1) return std::make_unique<MatchScreen>(context, match, state);
    return std::make_unique<MatchScreen>(context, std::make_shared<client::StagedParty>(match, staging.players), state);
}

client::Scene battle_scene(std::string name, const Staging& staging) {
    return {std::move(name), [staging](client::Context& context) { return stage_battle(context, staging); },
            staging.warm_up_seconds};
}

client::Scene tome_scene(std::string name, TomeScreen::Chapter chapter, int entry = 0, const Story* story = nullptr) {
    const auto open = [chapter, entry, story](client::Context& context) {
        stage_journeyman(context, 0.7);
        auto tome = std::make_unique<TomeScreen>(context, chapter, entry);
        if (story != nullptr) {
            const Story* offered = find_id(offered_content(context).look().stories(), story->id());
            tome->tell(offered != nullptr ? *offered : *story);
        }
        return tome;
    };
    return {std::move(name), open, story != nullptr ? 2.F : 0.1F};
}

std::unique_ptr<client::Screen> stage_campaign(client::Context& context) {
    stage_journeyman(context);
    v1::SavedRun& run = *context.staged_profile->add_saved_runs();
    run.set_mode(std::string{kModeId});
    run.set_map(map_id(offered_content(context), 1));
    run.set_difficulty(difficulty_id(offered_content(context), 1));
    run.set_wave(12);
    return std::make_unique<EntryScreen>(context);
}

// As a newcomer sees it. Only a compact canvas shows the briefing as a dialog.
std::unique_ptr<client::Screen> stage_first_briefing(client::Context& context) {
    pb::Progress progress;
    for (const Story* story : stories_of(offered_content(context))) progress.add_stories(story->id());
    write_progress(context.staged_profile.emplace(), progress);
    return std::make_unique<EntryScreen>(context, true);
}

client::Scene briefing_scene(std::string name, int map, Briefing::Tab tab) {
    const auto open = [map, tab](client::Context& context) {
        stage_journeyman(context);
        const pb::Content& content = offered_content(context);
        Briefing briefing{tab};
        briefing.show(*find_id(content.maps(), map_id(content, map)));
        return std::make_unique<EntryScreen>(context, true, briefing);
    };
    return {std::move(name), open, 0.1F};
}

std::unique_ptr<client::Screen> stage_daily(client::Context& context) {
    stage_journeyman(context);
    v1::Leaderboard board;
    board.set_daily_terms(daily_terms_of(offered_content(context), Seed{3}).SerializeAsString());
    board.set_seconds_left(26'000);
    board.mutable_own()->set_rank(4);
    board.mutable_own()->set_score(11);
    return std::make_unique<DailyScreen>(context, board);
}

// The panels and dialogs that the campaign's mechanisms need.
std::vector<client::Scene> interface_scenes() {
    using Chapter = TomeScreen::Chapter;
    const StopCondition at_once = [](const View&) { return true; };
    const StopCondition nearly_lost = [](const View& view) { return view.standing.citadel <= 1; };
    const StopCondition forewarned = [](const View& view) { return view.standing.wave >= 3 && !view.hazards.empty(); };
    const auto first_challenge = [](v1::MatchOptions& options) {
        const pb::Map* map = find_id(stock_content().maps(), options.map());
        if (map != nullptr && !map->challenges().empty()) options.set_challenge(map->challenges(0).id());
    };
    return {
        battle_scene(
            "arcanum-specialise",
            {.map = 1, .moment = at_once, .bot = "idle", .adjust = in_the_sandbox, .orders = build_to_the_top}),
        battle_scene("arcanum-hidden-plots",
                     {.map = 1, .moment = at_once, .bot = "idle", .adjust = in_the_sandbox, .orders = build_a_forest}),
        battle_scene("arcanum-sandbox",
                     {.state = {.dialog = Dialog::Sandbox}, .bot = "idle", .adjust = in_the_sandbox}),
        battle_scene("arcanum-enemy",
                     {.map = 3, .moment = fighting_in(3), .warm_up_seconds = 0.3F, .selects_enemy = true, .hero = 1}),
        battle_scene("arcanum-sighting", {.map = 1, .moment = fighting_in(1), .knows_enemies = false}),
        battle_scene("arcanum-events", {.map = 10, .moment = forewarned, .hero = 2}),
        battle_scene("arcanum-skills-2",
                     {.state = {.dialog = Dialog::Skills}, .bot = "idle", .hero = 1, .adjust = in_the_sandbox}),
        battle_scene("arcanum-skills-3",
                     {.state = {.dialog = Dialog::Skills}, .bot = "idle", .hero = 2, .adjust = in_the_sandbox}),
        battle_scene("arcanum-restart",
                     {.state = {.dialog = Dialog::Restart}, .bot = "idle", .adjust = first_challenge}),
        battle_scene("arcanum-first-win", {.moment = is_won_or_lost, .newcomer = true, .warm_up_seconds = 3}),
        battle_scene("arcanum-party-result", {.moment = is_won_or_lost, .players = 4, .warm_up_seconds = 3}),
        battle_scene("arcanum-daily-result", {.moment = nearly_lost,
                                              .bot = "idle",
                                              .warm_up_seconds = 6,
                                              .adjust = [](v1::MatchOptions& options) { options.set_daily(true); }}),
        briefing_scene("arcanum-challenges", 1, Briefing::Tab::Challenges),
        briefing_scene("arcanum-act-2", 5, Briefing::Tab::Battle),
        briefing_scene("arcanum-act-3", 9, Briefing::Tab::Sandbox),
        client::Scene{"arcanum-daily", stage_daily, 0.1F},
        tome_scene("arcanum-boons", Chapter::Boons, 1),
        tome_scene("arcanum-heroes", Chapter::Heroes, 1),
        tome_scene("bestiary", Chapter::Bestiary, 10),
        tome_scene("arcanum-achievements", Chapter::Feats),
    };
}

}  // namespace

std::vector<client::Scene> mode_scenes() {
    using Chapter = TomeScreen::Chapter;
    ScreenState debugging;
    debugging.debug.open = true;
    const pb::Content& stock = stock_content();
    const std::string crowd =
        fmt::format(R"({{"maps": [{{"id": "{}", "siege": {{"enemies": 300}}}}]}})", map_id(stock, kLoadTestMap));
    const std::string& first_boss = std::ranges::find_if(stock.enemies(), &pb::EnemyKind::boss)->id();
    std::vector scenes{
        battle_scene("arcanum", {.moment = fighting_in(7), .selects_tower = true}),
        battle_scene("arcanum-siege", {.map = kLoadTestMap, .moment = is_in_full_swing}),
        battle_scene("arcanum-siege-300", {.map = kLoadTestMap, .moment = is_in_full_swing, .mod = crowd}),
        battle_scene("arcanum-woods", {.map = 2, .moment = fighting_in(11)}),
        battle_scene("arcanum-pass", {.map = 5, .moment = fighting_in(14)}),
        battle_scene("arcanum-keep", {.map = kLastMap, .moment = fighting_in(10)}),
        battle_scene("arcanum-" + first_boss, {.map = first_map_with(stock, first_boss), .moment = boss_fight(0)}),
        battle_scene("arcanum-lich", {.map = kLastMap, .moment = boss_fight(1)}),
        battle_scene("arcanum-last-map", {.map = kLastMap, .moment = has_drawn_blood}),
        battle_scene("arcanum-lessons", {.bot = "idle", .newcomer = true}),
        battle_scene("arcanum-plot",
                     {.state = {.hand = {.selected = Tile{5, 10}}}, .bot = "idle", .warm_up_seconds = 4}),
        battle_scene("arcanum-party", {.state = {.party_unfolded = true}, .players = 3, .warm_up_seconds = 8}),
        battle_scene("arcanum-runes",
                     {.moment = fighting_in(12), .selects_tower = true, .state = {.hand = {.rune_slot = 1}}}),
        battle_scene("arcanum-skills", {.moment = fighting_in(9), .state = {.dialog = Dialog::Skills}}),
        battle_scene("arcanum-menu", {.moment = fighting_in(3), .state = {.dialog = Dialog::Menu}}),
        battle_scene("arcanum-abandon", {.moment = fighting_in(2), .state = {.dialog = Dialog::Abandon}}),
        battle_scene("arcanum-debug", {.map = 1, .moment = fighting_in(4), .state = debugging}),
        battle_scene("arcanum-victory", {.moment = is_won_or_lost, .warm_up_seconds = 4}),
        battle_scene("arcanum-defeat", {.moment = [](const View& view) { return view.standing.citadel <= 1; },
                                        .bot = "idle",
                                        .warm_up_seconds = 6}),
        client::Scene{"arcanum-campaign", stage_campaign},
        client::Scene{"arcanum-briefing", stage_first_briefing},
        tome_scene("arcanum-tome", Chapter::Runes),
        tome_scene("arcanum-synergies", Chapter::Synergies),
        tome_scene("arcanum-chronicle", Chapter::Chronicle),
    };
    std::ranges::move(interface_scenes(), std::back_inserter(scenes));
    for (const Story& story : stock.look().stories()) {
        scenes.push_back(tome_scene("arcanum-story-" + story.id(), Chapter::Chronicle, 0, &story));
    }
    add_field_scenes(scenes);
    return scenes;
}

}  // namespace leyline::arcanum::front
