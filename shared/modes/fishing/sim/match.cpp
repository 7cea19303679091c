#include "shared/modes/fishing/sim/match.hpp"

#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing {
namespace {

void return_to_last_water(World& world) {
    const pb::Progress& progress = world.state.progress;
    std::optional<Water> last = find_water(world.content, progress.angler().water());
    if (last && is_open(world.content, progress, *last->entry)) travel(world, std::move(*last));
}

}  // namespace

Verdict FishingMatch::apply(const v1::Input& input) {
    using std::chrono::milliseconds;
    if (world_.state.over || input.seat() != 0) return reject(v1::Rejection::NOT_IN_MATCH);
    switch (input.kind_case()) {
        case v1::Input::kCommand: return order(input.command().payload());
        case v1::Input::kSeatTaken: return take_seat(input.seat_taken().profile());
        case v1::Input::kSeatDropped:
        case v1::Input::kSeatLeft:
            pack_up(world_);
            world_.state.over = true;
            return {};
        case v1::Input::kClockUnixMs:
            tell_time(world_, within_calendar(milliseconds{input.clock_unix_ms()} + world_.state.clock_shift));
            return {};
        case v1::Input::kRoundTripMs: world_.state.round_trip = milliseconds{input.round_trip_ms()}; return {};
        default: return reject(v1::Rejection::MALFORMED_MESSAGE, "the input is empty");
    }
}

Verdict FishingMatch::take_seat(const v1::Profile& profile) {
    // A returning player's stored profile may lack changes that are still on their way to the disk.
    if (world_.state.seated) {
        pack_up(world_);
        return {};
    }
    pb::Progress progress;
    if (!progress.ParseFromString(std::string{progress_of(profile, kModeId)})) {
        return reject(v1::Rejection::MALFORMED_MESSAGE, "the profile's fishing progress is damaged");
    }
    const std::string& wanted = asked_tuning_.empty() ? progress.angler().tuning() : asked_tuning_;
    world_.state.tuning = find_tuning(*content_, wanted).value_or(*find_tuning(*content_, ""));
    take_up(world_, {profile.coins()}, std::move(progress));
    if (returns_to_last_water_) return_to_last_water(world_);
    reset_wildlife(world_);
    world_.state.seated = true;
    return {};
}

Verdict FishingMatch::order(const std::string& payload) {
    pb::Command command;
    if (!command.ParseFromString(payload)) command.Clear();
    Verdict refusal = judge(world_, command);
    if (!refusal) execute(world_, command);
    return refusal;
}

Pace FishingMatch::pace() const { return {.tick = world_.state.tick, .over = world_.state.over}; }

v1::RunSummary FishingMatch::summary() const {
    v1::RunSummary summary;
    summary.set_map(world_.water.id());
    summary.set_difficulty(world_.terms().tuning.id());
    summary.set_outcome(world_.state.over ? v1::OUTCOME_FINISHED : v1::OUTCOME_UNFINISHED);
    summary.set_score(world_.state.earned.value);
    summary.set_practice(world_.state.practice);
    return summary;
}

}  // namespace leyline::fishing
