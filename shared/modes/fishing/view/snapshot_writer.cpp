#include "shared/modes/fishing/view/snapshot_writer.hpp"

#include <cmath>

#include "shared/modes/fishing/view/view.hpp"
#include "shared/state/messages.hpp"

namespace leyline::fishing {
namespace {

// No field needs more than its declaration.
struct Codec {
    static constexpr state::Role kRole = state::Role::Sent;
};

std::uint32_t quantise(double share, double scale) {
    constexpr double kGreatestShare = 100;
    return static_cast<std::uint32_t>(std::lround(std::clamp(share, 0.0, kGreatestShare) * scale));
}

void write_status(const World& world, pb::Status& status) {
    const State& state = world.state;
    state::write_fields(Codec{}, status, state);
    state::write_fields(Codec{}, status, state.loadout);
    if (state.visit.window > Seconds{}) {
        status.set_species(world.content.species(state.visit.fish.species.value).id());
        status.set_boss(state.visit.fish.boss);
        state::write_fields(Codec{}, status, state.visit);
    }
    status.set_stage(state.fight.stage);
    if (state.activity == pb::ACTIVITY_CARD) *status.mutable_card() = state.card;
    status.set_water(world.water.id());
    status.set_tuning(world.terms().tuning.id());
    status.set_drag_mark(static_cast<float>(state.gear.drag / state.gear.line));
}

pb::Gauges read_gauges(const World& world) {
    const State& state = world.state;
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
    gauges.set_tired(is_tired(fight, world.content));
    gauges.set_diving(fight.diving);
    gauges.set_holding(state.button.down);
    return gauges;
}

void write_weather(const State& state, pb::World& out) {
    state::write_fields(Codec{}, out, state.clock);
    state::write_fields(Codec{}, out, state.weather);
}

}  // namespace

void SnapshotWriter::write_delta(World& world, std::string& out) {
    pb::Snapshot delta;
    if (std::exchange(world.status_changed, false)) write_status(world, *delta.mutable_status());
    if (std::exchange(world.weather_changed, false)) write_weather(world.state, *delta.mutable_world());
    if (std::exchange(world.progress_changed, false)) *delta.mutable_progress() = world.state.progress;
    for (pb::Event& event : world.events) *delta.add_events() = std::move(event);
    world.events.clear();

    const pb::Gauges gauges = read_gauges(world);
    gauges.SerializeToString(&gauges_);
    if (gauges_ != sent_gauges_) *delta.mutable_gauges() = gauges;
    sent_gauges_.swap(gauges_);
    delta.SerializeToString(&out);
}

void SnapshotWriter::write_keyframe(const World& world, std::string& out) {
    pb::Snapshot keyframe;
    write_status(world, *keyframe.mutable_status());
    *keyframe.mutable_gauges() = read_gauges(world);
    write_weather(world.state, *keyframe.mutable_world());
    *keyframe.mutable_progress() = world.state.progress;
    keyframe.SerializeToString(&out);
}

}  // namespace leyline::fishing
