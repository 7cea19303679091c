#include "tests/shared/modes/fishing/lake.hpp"

#include <google/protobuf/text_format.h>

#include "shared/core/files.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/struggle.hpp"
#include "tests/support/paths.hpp"

namespace leyline::fishing {
namespace {

template <typename Message>
Message from_text(const std::string& text) {
    Message message;
    if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::invalid_argument(text);
    return message;
}

v1::Profile profile_of(const LakeSetup& setup) {
    v1::Profile profile;
    profile.set_coins(setup.coins);
    v1::ModeProgress& stored = *profile.add_progress();
    stored.set_mode("fishing");
    stored.set_progress(progress_from(setup.progress).SerializeAsString());
    return profile;
}

}  // namespace

const pb::Content& book() {
    static const pb::Content content = [] {
        pb::Content read;
        ContentReader{read}.merge({"book.json", read_file(test::source_folder() / "tests/fixtures/fishing/book.json")});
        return read;
    }();
    return content;
}

const Water& book_water() {
    static const Water water = first_water(book());
    return water;
}

pb::Content modded(const std::string& json) {
    return content_of(*load_rules(mode(), std::vector<ContentFile>{{"mod.json", json}}));
}

pb::Content book_with(const std::vector<std::string>& jsons) {
    pb::Content content = book();
    ContentReader reader{content};
    for (const std::string& json : jsons) reader.merge({"mod.json", json});
    return content_of(*mode().bind(content));
}

pb::Content living_book(const std::string& json) {
    static const std::string living = read_file(test::source_folder() / "tests/fixtures/fishing/living.json");
    return book_with({living, json});
}

Fish fish_named(std::string_view species) { return {{index_of(book().species(), species)}}; }
pb::Progress progress_from(const std::string& text_format) { return from_text<pb::Progress>(text_format); }
pb::Rig rig_from(const std::string& text_format) { return from_text<pb::Rig>(text_format); }

void run_in_order(std::string_view /*title*/, std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t i = 0; i < count; ++i) job(i);
}

OrRejection<std::unique_ptr<Match>> start_match(const LakeSetup& setup) {
    v1::MatchSetup match_setup;
    match_setup.mutable_options()->set_map(setup.water);
    match_setup.mutable_options()->set_scenario(setup.scenario);
    match_setup.mutable_options()->set_tuning(setup.tuning);
    *match_setup.mutable_host() = profile_of(setup);
    match_setup.set_seed(setup.seed);
    match_setup.set_testing(setup.testing);
    return mode().bind(setup.content)->start(match_setup);
}

Lake::Lake(const LakeSetup& setup) : match(std::get<0>(start_match(setup))), content_(setup.content) {
    tell(clock_input(setup.time.time_since_epoch()));
    tell(seat_taken_input(Seat{}, profile_of(setup)));
}

std::string Lake::tell(const v1::Input& input) {
    const Verdict verdict = match->apply(input);
    look();
    return verdict ? verdict->name() : "";
}

std::string Lake::send(const std::string& command) { return tell(command_input(Seat{}, command)); }

void Lake::tap() {
    press();
    release();
}

void Lake::run(Ticks time) {
    for (Ticks gone{}; gone < time; ++gone) {
        match->step();
        look();
    }
}

void Lake::run_holding(Ticks time) {
    for (Ticks gone{}; gone < time; ++gone) {
        send(hold_command());
        run(Ticks{1});
    }
}

void Lake::run_until(pb::Activity wanted) {
    run_until([&] { return activity() == wanted; });
}

void Lake::run_until(const std::function<bool()>& done, bool holding) {
    const Ticks deadline = view.tick + 10min;
    while (!done()) {
        if (view.tick >= deadline)
            throw std::runtime_error("it never came; the status is " + view.status.DebugString());
        holding ? run_holding(Ticks{1}) : run(Ticks{1});
    }
}

void Lake::cast(Ticks charge) {
    press();
    run(charge);
    release(charge);
    run_until(pb::ACTIVITY_WAIT);
}

void Lake::get_bite(const std::string& rig) {
    cast();
    send(rig_command(rig_from("bite_now: true " + rig)));
    run_until(pb::ACTIVITY_BITE);
}

void Lake::hook(const std::string& rig) {
    get_bite(rig);
    run(nearest_ticks(view.status.window_seconds() / 2));
    tap();
}

pb::Catch Lake::land(const std::string& rig) {
    hook(rig);
    play_out_fight();
    if (activity() != pb::ACTIVITY_CARD) throw std::runtime_error("the fish was lost: " + rig);
    pb::Catch landed = view.status.card();
    close_card();
    return landed;
}

void Lake::play_out_fight() {
    while (view.in_fight()) {
        const pb::Grip grip = right_grip(view.gauges.prompt(), find_id(content_.moves(), view.gauges.move()));
        const bool down = grip != pb::GRIP_UNSPECIFIED ? is_down_for(grip, view.tick)
                                                       : view.gauges.tension() < (view.gauges.pulling() ? 600U : 900U);
        send(down ? hold_command() : release_command({}));
        run(Ticks{1});
    }
    release();
}

void Lake::close_card() {
    run(1s);
    tap();
}

std::size_t Lake::count(pb::Event::Kind kind) const { return std::ranges::count(events, kind, &pb::Event::kind); }

std::int64_t Lake::paid(std::string_view reason) const {
    std::int64_t total = 0;
    for (const v1::ProfileChange& change : changes) {
        for (const v1::Payment& payment : change.payments()) {
            if (payment.currency() == v1::CURRENCY_COINS && payment.reason().starts_with(reason)) {
                total += payment.amount();
            }
        }
    }
    return total;
}

void Lake::look() {
    v1::Snapshot snapshot;
    take_delta(*match, snapshot);
    view.apply(snapshot);
    wire += snapshot.payload();
    events.insert(events.end(), view.events.begin(), view.events.end());
    for (v1::ProfileChange& change : match->take_changes()) changes.push_back(std::move(change));
}

}  // namespace leyline::fishing
