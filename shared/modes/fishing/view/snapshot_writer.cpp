#include "shared/modes/fishing/view/snapshot_writer.hpp"

#include <cmath>

#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing {
namespace {

std::uint32_t quantise(double share, double scale) {
    constexpr double kGreatestShare = 100;
    return static_cast<std::uint32_t>(std::lround(std::clamp(share, 0.0, kGreatestShare) * scale));
}

void write_status(const Outing& outing, pb::Status& status) {
    const State& state = outing.state;
    status.set_activity(state.activity);
    status.set_since_tick(state.since.count());
    status.set_cast_distance(static_cast<float>(state.cast_distance.value));
    if (state.visit.window > Seconds{}) {
        status.set_species(outing.content.species(state.visit.fish.species.value).id());
        status.set_boss(state.visit.fish.boss);
        status.set_from_boat_side(state.visit.from_boat_side);
        status.set_window_seconds(static_cast<float>(state.visit.window.count()));
    }
    status.set_stage(state.fight.stage);
    status.set_stage_won(state.stage_won);
    if (state.activity == pb::ACTIVITY_CARD) *status.mutable_card() = state.card;
    status.set_rod(state.loadout.rod);
    status.set_rod_level(state.loadout.rod_level.value);
    status.set_lure(state.loadout.lure);
    status.set_lure_level(state.loadout.lure_level.value);
    status.set_tuning(outing.terms().tuning.id());
    status.set_lantern(state.lantern);
    status.set_drag_mark(static_cast<float>(state.gear.drag / state.gear.line));
}

pb::Gauges read_gauges(const Outing& outing) {
    const State& state = outing.state;
    const Fight& fight = state.fight;
    pb::Gauges gauges;
    gauges.set_float_position(quantise(state.float_position.value, kPositionScale));
    if (state.activity != pb::ACTIVITY_REEL && state.activity != pb::ACTIVITY_SNAP) return gauges;
    gauges.set_fight_ticks(fight.age.count());
    gauges.set_tension(quantise(fight.tension / state.gear.line, kFineScale));
    gauges.set_distance(quantise(fight.distance / fight.first_distance, kFineScale));
    gauges.set_stamina(quantise(fight.stamina / fight.first_stamina, kCoarseScale));
    gauges.set_escape(quantise(fight.escape, kCoarseScale));
    gauges.set_force(quantise(fight.force / state.gear.drag, kForceScale));
    gauges.set_pulling(fight.pulling);
    gauges.set_over_drag(fight.force > state.gear.drag);
    gauges.set_tired(is_tired(fight, outing.content));
    gauges.set_diving(fight.diving);
    gauges.set_holding(state.button.down);
    return gauges;
}

void write_world(const State& state, pb::World& world) {
    world.set_tick(state.clock.told_at.count());
    world.set_unix_ms(state.clock.told.time_since_epoch().count());
    world.set_wind(static_cast<float>(state.weather.wind));
    world.set_current(static_cast<float>(state.weather.current));
}

}  // namespace

void SnapshotWriter::write_delta(Outing& outing, std::string& out) {
    Outbox& outbox = outing.outbox;
    pb::Snapshot delta;
    if (std::exchange(outbox.status_changed, false)) write_status(outing, *delta.mutable_status());
    if (std::exchange(outbox.world_changed, false)) write_world(outing.state, *delta.mutable_world());
    if (std::exchange(outbox.progress_changed, false)) *delta.mutable_progress() = outing.state.progress;
    for (pb::Event& event : outbox.events) *delta.add_events() = std::move(event);
    outbox.events.clear();

    const pb::Gauges gauges = read_gauges(outing);
    gauges.SerializeToString(&gauges_);
    if (gauges_ != sent_gauges_) *delta.mutable_gauges() = gauges;
    sent_gauges_.swap(gauges_);
    delta.SerializeToString(&out);
}

void SnapshotWriter::write_keyframe(const Outing& outing, std::string& out) {
    pb::Snapshot keyframe;
    write_status(outing, *keyframe.mutable_status());
    *keyframe.mutable_gauges() = read_gauges(outing);
    write_world(outing.state, *keyframe.mutable_world());
    *keyframe.mutable_progress() = outing.state.progress;
    keyframe.SerializeToString(&out);
}

}  // namespace leyline::fishing
