#include "shared/modes/fishing/view/snapshot_writer.hpp"

#include <cmath>

#include "shared/modes/fishing/model/struggle.hpp"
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
    status.set_drag_mark(static_cast<float>(drag_mark(world.terms())));
    status.set_distance_limit(static_cast<float>(distance_limit(world.terms())));
    status.set_find_hooked(state.wildlife.find_hooked);
}

void write_sightings(const World& world, pb::Sightings& out) {
    const State& state = world.state;
    if (state.wildlife.gleaming) out.set_gleam(static_cast<float>(state.wildlife.gleam.value));
    for (const Swimmer& swimmer : state.wildlife.swimmers) {
        const pb::Species& species = world.content.species(swimmer.fish.species.value);
        pb::Swimmer& seen = *out.add_swimmers();
        seen.set_number(swimmer.number.value);
        seen.set_place(static_cast<float>(swimmer.place.value));
        seen.set_depth(static_cast<float>(swimmer.depth));
        seen.set_size(shadow_size(world.content, species));
        if (find_id(state.progress.records(), species.id()) != nullptr) seen.set_species(species.id());
        seen.set_boss(swimmer.fish.boss);
        if (const pb::Behaviour* behaviour = behaviour_of(world.content, species)) seen.set_behaviour(behaviour->id());
        seen.set_keen(appeal_of(world.content, species, state.loadout) > 1);
        seen.set_since_tick(swimmer.came_at.count());
    }
}

void write_struggle(const World& world, pb::Gauges& gauges) {
    const Struggle& struggle = world.state.fight.struggle;
    gauges.set_behaviour(struggle.behaviour->id());
    gauges.set_move(struggle.move->id());
    gauges.set_telling(struggle.telling);
    gauges.set_move_ticks(struggle.move_age.count());
    gauges.set_hazard(struggle.hazard);
    gauges.set_grip(struggle.grip);
    gauges.set_snag(quantise(struggle.snag, kCoarseScale));
    gauges.set_thief(quantise(thief_progress(world.state.fight, world.terms()), kCoarseScale));
    gauges.set_answered(struggle.answered);
    gauges.set_fumbled(struggle.fumbled);
    const double effort = struggle.telling ? 0 : struggle.move->force();
    gauges.set_force(quantise(effort, kForceScale));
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
    gauges.set_over_drag(is_over_drag(fight, world.terms()));
    gauges.set_tired(is_tired(fight, world.content));
    gauges.set_diving(fight.diving);
    gauges.set_holding(state.button.down);
    if (state.activity == pb::ACTIVITY_REEL) gauges.set_prompt(prompt_of(fight, world.terms()));
    if (fight.struggle.behaviour != nullptr) write_struggle(world, gauges);
    return gauges;
}

void write_weather(const World& world, pb::World& out) {
    constexpr int kSpellsForecast = 3;
    const State& state = world.state;
    state::write_fields(Codec{}, out, state.clock);
    state::write_fields(Codec{}, out, state.weather);
    if (state.wildlife.weather == nullptr) return;
    out.set_weather(state.wildlife.weather->id());
    out.set_weather_until_unix_ms(end_of(world.content, state.wildlife.spell).time_since_epoch().count());
    for (int ahead = 1; ahead <= kSpellsForecast; ++ahead) {
        const pb::Weather* coming = weather_in(world.content, *world.water.entry, {state.wildlife.spell.value + ahead});
        if (coming != nullptr) out.add_forecast(coming->id());
    }
}

}  // namespace

void SnapshotWriter::write_delta(World& world, std::string& out) {
    pb::Snapshot delta;
    if (std::exchange(world.status_changed, false)) write_status(world, *delta.mutable_status());
    if (std::exchange(world.weather_changed, false)) write_weather(world, *delta.mutable_world());
    if (std::exchange(world.progress_changed, false)) *delta.mutable_progress() = world.state.progress;
    if (std::exchange(world.sightings_changed, false)) write_sightings(world, *delta.mutable_sightings());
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
    write_weather(world, *keyframe.mutable_world());
    *keyframe.mutable_progress() = world.state.progress;
    write_sightings(world, *keyframe.mutable_sightings());
    keyframe.SerializeToString(&out);
}

}  // namespace leyline::fishing
