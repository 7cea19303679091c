#include "client/modes/fishing/screens/scenes.hpp"

#include <fmt/format.h>
#include <google/protobuf/text_format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "client/modes/fishing/screens/match_screen.hpp"
#include "client/net/staged_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/bite.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/looks.hpp"

// Fish and tackle go by their places in the content's lists, so that every scene can be drawn under a pack.
namespace leyline::fishing::front {
namespace {

using namespace std::chrono_literals;

constexpr UnixTime kSceneDay = std::chrono::sys_days{std::chrono::year{2027} / 1 / 1};

constexpr Ticks kLongestWait = 10min;

// Past the end of every list, and so its last entry: the one that a pack has added.
constexpr int kLast = 1'000'000;

struct SceneTackle {
    int rod = 0;
    int rod_level = 1;
    int lure = 0;
    int lure_level = 1;
};

// A real outing, played by a bot up to the moment that the scene is about.
struct Staging {
    std::chrono::seconds time_of_day;        // as the bot first casts
    std::function<bool(const View&)> until;  // if empty, until `sign` is told
    float warm_up_seconds = 1;
    int water = 0;
    std::optional<int> fish;  // among the water's. Without lent tackle it bites at once
    bool boss = false;        // in place of the fish, if the water has one
    std::uint32_t grams = 0;
    bool shiny = false;
    std::optional<SceneTackle> lent;
    std::string bot;
    bool newcomer = false;
    Dialog dialog = Dialog::None;
    bool plain = false;  // under the tuning without behaviours, if there is one
    int weather = 0;
    std::optional<int> find;
    pb::MoveLook::Sign sign = pb::MoveLook::SIGN_UNSPECIFIED;  // the fish is one that shows it
    bool travelled = false;                                    // the angler has been to every water
};

template <typename List>
const auto& nth(const List& list, int place) {
    return list[std::min(place, static_cast<int>(list.size()) - 1)];
}

// Every water is open, every boss but the last is landed, and half of the finds are found.
void add_travels(const pb::Content& content, pb::Progress& progress) {
    for (const Water& water : waters_of(content)) {
        if (!water.entry->opened_by().empty()) {
            progress.add_requests()->set_id(water.entry->opened_by());
            progress.mutable_requests()->rbegin()->set_finished(true);
        }
        if (!water.boss_species || water.id() == nth(waters_of(content), kLast).id()) continue;
        pb::Trophy& trophy = *progress.add_trophies();
        trophy.set_id(water.id());
        trophy.set_caught(1);
        trophy.set_best_grams(static_cast<std::uint32_t>(content.species(water.boss_species->value).kg().high() * 930));
    }
    for (int place = 0; place < content.finds_size(); place += 2) {
        progress.add_finds()->set_id(content.finds(place).id());
        progress.mutable_finds()->rbegin()->set_found(place + 1);
    }
}

pb::Progress seasoned_angler(const pb::Content& content, bool travelled) {
    const std::string text = fmt::format(
        R"(angler {{rod: "{2}" lure: "{4}" day: "2027-01-01" week: "2026-W53" night_catches: 19 snaps: 12 streak_days: 3
                    quests_finished: 8}}
           tackle [{{id: "{0}" level: 4}}, {{id: "{1}" level: 2}}, {{id: "{2}" level: 2}}, {{id: "{3}" level: 2}},
                   {{id: "{4}" level: 1}}]
           quests [{{id: "count" period: "2027-01-01" amount: 9}}, {{id: "far" period: "2027-01-01" amount: 7}},
                   {{id: "earn" period: "2027-01-01" amount: 300 finished: true}},
                   {{id: "variety" period: "2026-W53" amount: 2 species: ["{5}", "{6}"]}}]
           achievements: ["first_fish", "regular", "heavy", "glitter", "hard_lesson"])",
        nth(content.rods(), 0).id(), nth(content.rods(), 1).id(), nth(content.rods(), 2).id(),
        nth(content.lures(), 1).id(), nth(content.lures(), 2).id(), nth(content.species(), 1).id(),
        nth(content.species(), 2).id());
    pb::Progress progress;
    if (!google::protobuf::TextFormat::ParseFromString(text, &progress)) throw std::logic_error("a bad scene: " + text);

    // The eighth species is left to be caught.
    constexpr std::array<std::pair<int, int>, 7> kCaughtAndGrams{
        {{54, 812}, {41, 1150}, {30, 3270}, {14, 4410}, {11, 7930}, {7, 8460}, {4, 13050}}};
    for (int place = 0; place < content.species_size(); ++place) {
        if (!travelled && place >= std::ssize(kCaughtAndGrams)) break;
        const auto [caught, grams] = nth(kCaughtAndGrams, place);
        const double heaviest = content.species(place).kg().high() * kGramsPerKilogram;
        pb::Record& record = *progress.add_records();
        record.set_id(content.species(place).id());
        record.set_caught(caught);
        record.set_best_grams(
            static_cast<std::uint32_t>(travelled ? 0.83 * heaviest : std::min<double>(grams, heaviest)));
        record.set_shiny(place == 0);
        record.set_flawless(travelled || place == 4 ? 1 : 0);
    }
    if (travelled) add_travels(content, progress);
    return progress;
}

// One of the water's species whose first pattern has this sign, or else `otherwise`.
std::string fish_showing(const pb::Content& content, const Water& water, pb::MoveLook::Sign sign,
                         const std::string& otherwise) {
    for (const Resident& resident : water.residents) {
        const pb::Species& species = content.species(resident.species.value);
        const pb::Behaviour* behaviour = behaviour_of(content, species);
        if (behaviour == nullptr) break;
        for (const std::string& id : behaviour->patterns(0).moves()) {
            if (look_of(*find_id(content.moves(), id)).sign() == sign) return species.id();
        }
    }
    return otherwise;
}

std::string plain_tuning(const pb::Content& content) {
    for (const pb::Tuning& tuning : content.tunings()) {
        if (!tuning.behaviours()) return tuning.id();
    }
    return "";
}

std::string scenario_of(const pb::Content& content, const std::string& fish, const SceneTackle& tackle) {
    const int top = static_cast<int>(top_level(content).value);
    return fmt::format("{}/{}{}+{}{}", fish, nth(content.rods(), tackle.rod).id(), std::min(top, tackle.rod_level),
                       nth(content.lures(), tackle.lure).id(), std::min(top, tackle.lure_level));
}

std::function<bool(const View&)> reaching(pb::Activity activity) {
    return [=](const View& view) { return view.status.activity() == activity; };
}

std::unique_ptr<client::Screen> stage_outing(client::Context& context, const Staging& staging) {
    const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
    const pb::Content& content = content_of(*rules);
    const std::vector<Water> waters = waters_of(content);
    const Water& water = nth(waters, staging.water);
    const std::string species =
        fish_showing(content, water, staging.sign,
                     content.species(nth(water.residents, staging.fish.value_or(kLast)).species.value).id());

    v1::MatchSetup setup;
    setup.set_seed(4);
    setup.set_testing(true);
    setup.mutable_options()->set_map(water.id());
    if (staging.plain) setup.mutable_options()->set_tuning(plain_tuning(content));
    if (staging.lent) {
        const bool boss = staging.boss && water.boss_species;
        setup.mutable_options()->set_scenario(scenario_of(content, boss ? "boss" : species, *staging.lent));
    }
    setup.mutable_host()->set_coins(staging.newcomer ? 0 : 2380);
    v1::ModeProgress& progress = *setup.mutable_host()->add_progress();
    progress.set_mode(std::string{kModeId});
    if (!staging.newcomer) progress.set_progress(seasoned_angler(content, staging.travelled).SerializeAsString());
    context.staged_profile = setup.host();

    pb::Rig rig;
    rig.set_bite_now(staging.fish && !staging.lent);
    if (rig.bite_now()) rig.set_species(species);
    rig.set_grams(staging.grams);
    rig.set_shiny(staging.shiny);
    if (!content.weathers().empty()) rig.set_weather(nth(content.weathers(), staging.weather).id());
    if (staging.find && !content.finds().empty()) rig.set_find(nth(content.finds(), *staging.find).id());
    const auto play_until = [&](const std::function<bool(const View&)>& moment) {
        auto match = std::make_shared<client::StagedMatch>(rules, setup, staging.bot);
        match->match().apply(clock_input((kSceneDay + staging.time_of_day).time_since_epoch()));
        match->match().apply(command_input(Seat{}, rig_command(rig)));
        View view;
        match->wind_forward(view, [&](const View& now) { return moment(now) || now.tick > kLongestWait; });
        return moment(view) ? match : nullptr;
    };
    const auto signing = [&](const View& view) {
        const pb::Move* move = find_id(content.moves(), view.gauges.move());
        return move != nullptr && look_of(*move).sign() == staging.sign;
    };
    // Under a pack a sign may never show, nor a line strain.
    auto match = play_until(staging.until ? staging.until : signing);
    if (match == nullptr) match = play_until(reaching(pb::ACTIVITY_BITE));
    if (match == nullptr) throw std::logic_error("the scene's moment never comes");
    return make_staged_match_screen(context, std::move(match), staging.dialog);
}

using Stagings = std::vector<std::pair<std::string, Staging>>;

// Each of the stock waters after the first: by day, at night with its boss, and in some weather of its own.
void add_waters(Stagings& stagings) {
    for (int water = 1; water < stock_content().waters_size(); ++water) {
        const std::string name = "fishing-" + stock_content().waters(water).id();
        const Staging waiting{
            .time_of_day = 90s, .until = reaching(pb::ACTIVITY_WAIT), .warm_up_seconds = 0.3F, .water = water};
        stagings.emplace_back(name, waiting).second.travelled = water % 2 == 0;
        stagings.emplace_back(name + "-weather", waiting).second.weather = water % 3 + 2;
        stagings.emplace_back(name + "-boss", Staging{.time_of_day = 400s,
                                                      .until = reaching(pb::ACTIVITY_REEL),
                                                      .warm_up_seconds = 1.3F,
                                                      .water = water,
                                                      .boss = true,
                                                      .lent = SceneTackle{kLast, 4}});
    }
}

// A scene for each sign of the stock moves: in the middle of its tell, or of the move where that shows more.
void add_signs(Stagings& stagings) {
    const pb::Content& stock = stock_content();
    for (const pb::Move& move : stock.moves()) {
        const pb::MoveLook::Sign sign = look_of(move).sign();
        const auto home = std::find_if(stock.waters().begin(), stock.waters().end(),
                                       [&](const pb::Water& water) { return water.hazard().move() == move.id(); });
        const bool hazard = home != stock.waters().end();
        const bool later = hazard || sign == pb::MoveLook::SIGN_LEAPING || sign == pb::MoveLook::SIGN_PLUNGING ||
                           sign == pb::MoveLook::SIGN_SPENT;
        stagings.emplace_back("fishing-" + short_name(sign),
                              Staging{.time_of_day = 70s,
                                      .warm_up_seconds = later ? 1.1F : 0.55F,
                                      .water = hazard ? static_cast<int>(home - stock.waters().begin()) : 0,
                                      .fish = 5,
                                      .lent = SceneTackle{hazard ? 5 : 2},
                                      .sign = sign});
    }
}

Stagings all_stagings() {
    const auto later_stage = [](const View& view) { return view.status.stage() == 2 && view.gauges.pulling(); };
    const auto straining = [](const View& view) { return view.gauges.tension() > 750; };
    const auto landing = reaching(pb::ACTIVITY_CARD);
    const auto waiting = reaching(pb::ACTIVITY_WAIT);
    const auto reeling = reaching(pb::ACTIVITY_REEL);
    Stagings stagings{
        {"fishing", {.time_of_day = 9s, .until = reeling, .warm_up_seconds = 1.5F, .fish = 4, .grams = 8900}},
        {"fishing-dawn", {11s, waiting, 2.5F}},
        {"fishing-day",
         {.time_of_day = 90s, .until = reaching(pb::ACTIVITY_APPROACH), .warm_up_seconds = 0.62F, .fish = 5}},
        {"fishing-splash", {150s, reaching(pb::ACTIVITY_CAST), 1.2F}},
        {"fishing-bite",
         {.time_of_day = 30s, .until = reaching(pb::ACTIVITY_BITE), .warm_up_seconds = 0.15F, .fish = 1}},
        {"fishing-dusk", {342s, reaching(pb::ACTIVITY_CHARGE), 0.8F}},
        {"fishing-night", {.time_of_day = 400s, .until = reeling, .warm_up_seconds = 1.3F, .fish = 6, .grams = 15000}},
        {"fishing-boss",
         {.time_of_day = 300s,
          .until = later_stage,
          .warm_up_seconds = 0.7F,
          .boss = true,
          .grams = 16000,
          .lent = SceneTackle{3, 2, 3, 2}}},
        {"fishing-snap",
         {.time_of_day = 120s,
          .until = straining,
          .warm_up_seconds = 0.7F,
          .fish = 6,
          .grams = 12000,
          .lent = SceneTackle{1},
          .bot = "hold",
          .plain = true}},
        {"fishing-card",
         {.time_of_day = 60s,
          .until = landing,
          .boss = true,
          .grams = 27400,
          .shiny = true,
          .lent = SceneTackle{3, 4},
          .find = kLast}},
        {"fishing-lesson", {.time_of_day = 200s, .until = waiting, .newcomer = true}},
        {"fishing-no-lantern", {.time_of_day = 380s, .until = waiting, .newcomer = true, .plain = true}},
        {"fishing-classic",
         {.time_of_day = 9s, .until = reeling, .warm_up_seconds = 0.5F, .fish = 4, .grams = 8900, .plain = true}},
        {"fishing-aim", {60s, reaching(pb::ACTIVITY_CHARGE), 0.3F}},
        {"fishing-newest",
         {.time_of_day = 90s, .until = reeling, .water = kLast, .lent = SceneTackle{kLast, 1, kLast}}},
        {"fishing-newest-card",
         {.time_of_day = 370s,
          .until = reaching(pb::ACTIVITY_CARD),
          .water = kLast,
          .lent = SceneTackle{kLast, 1, kLast}}},
    };
    for (const auto& [name, dialog] : {std::pair{"menu", Dialog::Welcome},
                                       {"shop", Dialog::Rods},
                                       {"reels", Dialog::Reels},
                                       {"lines", Dialog::Lines},
                                       {"lures", Dialog::Lures},
                                       {"baits", Dialog::Baits},
                                       {"records", Dialog::Records},
                                       {"requests", Dialog::Requests},
                                       {"quests", Dialog::Quests},
                                       {"achievements", Dialog::Achievements},
                                       {"waters", Dialog::Waters}}) {
        stagings.emplace_back(std::string{"fishing-"} + name,
                              Staging{.time_of_day = 14s, .until = waiting, .warm_up_seconds = 0.3F, .dialog = dialog});
    }
    const auto add_page = [&](const char* name, int water, Dialog dialog) {
        stagings.emplace_back(name, Staging{.time_of_day = 14s,
                                            .until = waiting,
                                            .warm_up_seconds = 0.3F,
                                            .water = water,
                                            .dialog = dialog,
                                            .travelled = true});
    };
    add_page("fishing-trophies", 0, Dialog::Trophies);
    add_page("fishing-newest-records", kLast, Dialog::Records);
    add_waters(stagings);
    add_signs(stagings);
    return stagings;
}

}  // namespace

std::vector<client::Scene> mode_scenes() {
    std::vector<client::Scene> scenes;
    for (const auto& named : all_stagings()) {
        const Staging& staging = named.second;
        scenes.push_back({named.first, [staging](client::Context& context) { return stage_outing(context, staging); },
                          staging.warm_up_seconds});
    }
    return scenes;
}

}  // namespace leyline::fishing::front
