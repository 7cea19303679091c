#include "shared/modes/fishing/balance/outing.hpp"

#include <utility>

#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/sim/systems.hpp"
#include "shared/modes/fishing/view/snapshot_writer.hpp"

namespace leyline::fishing {
namespace {

constexpr Ticks kPauseBetweenCasts = std::chrono::seconds{3};
constexpr Ticks kLongestCast = std::chrono::minutes{10};
constexpr std::chrono::sys_days kOutingYear{std::chrono::year{2027} / 1 / 1};

}  // namespace

Outing::Outing(const pb::Content& content, Water water, Skill skill, pb::Progress progress, Seed seed)
    : world_{content, std::move(water)}, skill_(std::move(skill)), hand_(seed, "angler") {
    seed_state(world_.state, seed);
    world_.state.tuning = *find_tuning(content, "");
    tell_time(world_, kOutingYear + floor<std::chrono::seconds>(std::chrono::days{365} * hand_.unit()));
    take_up(world_, {}, std::move(progress));
    reset_wildlife(world_);
}

const View& Outing::look() {
    step_world(world_);
    v1::Snapshot snapshot;
    SnapshotWriter::write_keyframe(world_, *snapshot.mutable_payload());
    view_.apply(snapshot);
    return view_;
}

void Outing::skip_to_nightfall() {
    constexpr int kTimesOfDay = 4;
    for (int turn = 0; turn < kTimesOfDay && (turn == 0 || !world_.is_night()); ++turn) {
        tell_time(world_, world_.now() + ceil<std::chrono::seconds>(daylight_at(world_.water.lake, world_.now()).left));
    }
}

void Outing::fit(const Loadout& loadout) {
    for (const std::string& item : {loadout.rod, loadout.reel, loadout.line, loadout.lure, loadout.bait}) {
        if (state().loadout.has(item)) continue;
        settle_deal(world_, {.item = item, .level = level_of(world_.content, state().progress, item), .equips = true});
    }
    if (loadout.drag != state().loadout.drag) settle_drag(world_, loadout.drag);
}

void Outing::cast(Ticks charge) {
    world_.events.clear();
    world_.changes.clear();
    press(world_, state().tick);
    wait(charge);
    release(world_, charge);
    while (state().activity == pb::ACTIVITY_CAST) step_world(world_);
    const Ticks splashed_at = state().tick;
    while (state().activity != pb::ACTIVITY_BITE && state().tick - splashed_at < kLongestCast) step_world(world_);
    waits_.push_back(state().tick - splashed_at);
    if (state().activity == pb::ACTIVITY_BITE) strike_and_fight();
    pack_up(world_);
    wait(kPauseBetweenCasts);
}

void Outing::wait(Ticks time) {
    for (Ticks waited{}; waited < time; ++waited) step_world(world_);
}

void Outing::strike_and_fight() {
    Reflex reflex{skill_, hand_};
    hand_.next();  // a reflex that draws no reaction time would otherwise read every fight alike
    wait(reflex.delay());
    if (state().activity == pb::ACTIVITY_BITE) press(world_, state().tick);
    const Ticks given_up_at = state().tick + kLongestCast;
    while ((state().activity == pb::ACTIVITY_REEL || state().stage_won) && state().tick < given_up_at) {
        if (reflex.holds(visible_part(state().fight, world_.terms()))) {
            keep_holding(world_);
        } else {
            release(world_, {});
        }
        step_world(world_);
    }
}

}  // namespace leyline::fishing
