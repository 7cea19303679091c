#include "client/modes/fishing/screens/scenes.hpp"

#include <google/protobuf/text_format.h>

#include "client/modes/fishing/screens/match_screen.hpp"
#include "client/net/staged_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {
namespace {

using namespace std::chrono_literals;

constexpr UnixTime kSceneDay = std::chrono::sys_days{std::chrono::year{2027} / 1 / 1};

constexpr const char* kSeasonedAngler = R"(
    angler {rod: "carbon" lure: "wobbler" day: "2027-01-01" week: "2026-W53" night_catches: 19 snaps: 12 streak_days: 3
            quests_finished: 8}
    tackle [{id: "grandpa" level: 4}, {id: "glass" level: 2}, {id: "carbon" level: 2}, {id: "corn" level: 2},
            {id: "wobbler" level: 1}]
    records [{id: "crucian" caught: 54 best_grams: 812 shiny: true}, {id: "perch" caught: 41 best_grams: 1150},
             {id: "bream" caught: 30 best_grams: 3270}, {id: "zander" caught: 14 best_grams: 4410},
             {id: "pike" caught: 11 best_grams: 7930}, {id: "carp" caught: 7 best_grams: 8460},
             {id: "catfish" caught: 4 best_grams: 13050}]
    quests [{id: "count" period: "2027-01-01" amount: 9}, {id: "earn" period: "2027-01-01" amount: 300 finished: true},
            {id: "far" period: "2027-01-01" amount: 7},
            {id: "variety" period: "2026-W53" amount: 2 species: ["perch", "bream"]}]
    achievements: ["first_fish", "regular", "heavy", "glitter", "hard_lesson"])";

// A real outing, played by a bot up to the moment that the scene is about.
struct Staging {
    std::chrono::seconds time_of_day;  // as the bot first casts
    std::string rig;                   // in Protobuf's text format
    std::function<bool(const View&)> until;
    float warm_up_seconds = 1;
    std::string scenario;
    std::string bot;
    std::string progress = kSeasonedAngler;
    Dialog dialog = Dialog::None;
};

template <typename Message>
Message staged_message(const std::string& text) {
    Message message;
    if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::logic_error("a bad scene: " + text);
    return message;
}

std::unique_ptr<client::Screen> stage_lake(client::Context& context, const Staging& staging) {
    v1::MatchSetup setup;
    setup.set_seed(4);
    setup.set_testing(true);
    setup.mutable_options()->set_scenario(staging.scenario);
    setup.mutable_host()->set_coins(staging.progress.empty() ? 0 : 2380);
    v1::ModeProgress& progress = *setup.mutable_host()->add_progress();
    progress.set_mode(std::string{kModeId});
    progress.set_progress(staged_message<pb::Progress>(staging.progress).SerializeAsString());
    context.staged_profile = setup.host();

    auto match = std::make_shared<client::StagedMatch>(context.session().rules(kModeId), setup, staging.bot);
    match->match().apply(clock_input((kSceneDay + staging.time_of_day).time_since_epoch()));
    match->match().apply(command_input(Seat{}, rig_command(staged_message<pb::Rig>(staging.rig))));
    View view;
    match->wind_forward(view, staging.until);
    if (!staging.until(view)) throw std::logic_error("the scene's moment never comes");
    return make_staged_match_screen(context, std::move(match), staging.dialog);
}

std::function<bool(const View&)> reaching(pb::Activity activity, Ticks after = {}) {
    return [=](const View& view) { return view.status.activity() == activity && view.tick - view.since() >= after; };
}

}  // namespace

std::vector<client::Scene> mode_scenes() {
    const auto diving = [](const View& view) { return view.gauges.diving(); };
    const auto straining = [](const View& view) { return view.gauges.tension() > 700; };
    const auto landing = [](const View& view) { return view.status.stage() == 3 && view.gauges.distance() < 40; };
    const auto waiting = reaching(pb::ACTIVITY_WAIT);
    std::vector<std::pair<std::string, Staging>> stagings{
        {"fishing", {9s, "bite_now: true species: 'pike' grams: 8900", reaching(pb::ACTIVITY_REEL), 1.5F}},
        {"fishing-dawn", {11s, "", waiting, 2.5F}},
        {"fishing-day", {90s, "bite_now: true species: 'carp'", reaching(pb::ACTIVITY_APPROACH), 0.62F}},
        {"fishing-splash", {150s, "", reaching(pb::ACTIVITY_CAST), 1.2F}},
        {"fishing-bite", {30s, "bite_now: true species: 'perch'", reaching(pb::ACTIVITY_BITE), 0.15F}},
        {"fishing-dusk", {342s, "", reaching(pb::ACTIVITY_CHARGE), 0.8F}},
        {"fishing-night", {400s, "bite_now: true species: 'catfish' grams: 15000", reaching(pb::ACTIVITY_REEL), 1.3F}},
        {"fishing-boss", {300s, "grams: 16000", diving, 0.7F, "boss/titan2+spinner2", "smart"}},
        {"fishing-snap", {120s, "grams: 12000", straining, 0.7F, "catfish/glass", "hold"}},
        {"fishing-card", {60s, "grams: 27400 shiny: true", landing, 1.9F, "boss/titan4"}},
        {"fishing-lesson", {.time_of_day = 200s, .until = waiting, .progress = ""}},
        {"fishing-no-lantern", {.time_of_day = 380s, .until = waiting, .progress = ""}},
    };
    for (const auto& [name, dialog] : {std::pair{"menu", Dialog::Welcome},
                                       {"shop", Dialog::Rods},
                                       {"lures", Dialog::Lures},
                                       {"records", Dialog::Records},
                                       {"quests", Dialog::Quests},
                                       {"achievements", Dialog::Achievements}}) {
        stagings.emplace_back(std::string{"fishing-"} + name,
                              Staging{.time_of_day = 14s, .until = waiting, .dialog = dialog});
    }

    std::vector<client::Scene> scenes;
    scenes.reserve(stagings.size());
    for (const auto& named : stagings) {
        const Staging& staging = named.second;
        scenes.push_back({named.first, [staging](client::Context& context) { return stage_lake(context, staging); },
                          staging.warm_up_seconds});
    }
    return scenes;
}

}  // namespace leyline::fishing::front
