#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/modes/tanabata/view/wire.hpp"

namespace leyline::tanabata {
namespace {

constexpr double kFarthestFlight = 1e6;
constexpr std::size_t kMostWaypoints = 8;

void save_enemy(const Enemy& enemy, pb::State::Enemy& out) {
    out.set_id(enemy.id.value);
    out.set_kind(enemy.kind->id());
    out.set_leak_damage(enemy.leak_damage);
    out.set_born(enemy.born.count());
    put(*out.mutable_anchor(), enemy.anchor);
    out.set_health(enemy.health);
    for (const Affliction& affliction : enemy.afflictions) {
        pb::State::Affliction& saved = *out.add_afflictions();
        saved.set_effect(affliction.effect);
        saved.set_gun(affliction.gun);
        saved.set_until(affliction.until.count());
        saved.set_next_tick(affliction.next_tick.count());
    }
    out.set_reactive_stacks(enemy.reactive_stacks);
    out.set_reactive_until(enemy.reactive_until.count());
    out.set_kraken_damage(enemy.kraken_damage);
    out.set_rush_until(enemy.rush_until.count());
    out.set_rush_at(enemy.rush_at.count());
    out.set_blink_in(enemy.blink_in.count());
    out.set_layers(enemy.layers);
    out.set_layers_at(enemy.layers_at.count());
}

void save_projectile(const Projectile& projectile, pb::State::Projectile& out) {
    out.set_id(projectile.id.value);
    out.set_gun(projectile.gun);
    out.set_target(projectile.target.value);
    out.set_launched(projectile.flight.launched.count());
    out.set_x(projectile.flight.at.x);
    out.set_y(projectile.flight.at.y);
    out.set_heading_x(projectile.flight.heading.x);
    out.set_heading_y(projectile.flight.heading.y);
    out.set_damage(projectile.damage);
    out.set_shard(projectile.flight.shard);
}

GunIndex read_gun(const World& world, std::uint32_t gun) {
    insist(gun < world.guns.size(), "a tower's index");
    return static_cast<GunIndex>(gun);
}

void restore_enemy(World& world, const pb::State::Enemy& in) {
    const EntityId id{in.id()};
    Enemy& enemy = upsert(world.enemies, id) = {
        .id = id,
        .kind = &read_enemy_kind(world, in.kind()),
        .leak_damage = read_count(in.leak_damage()),
        .born = read_moment(in.born()),
        .anchor = read_anchor(in.anchor()),
        .health = read_figure(in.health()),
        .reactive_stacks = read_count(in.reactive_stacks()),
        .reactive_until = read_moment(in.reactive_until()),
        .kraken_damage = read_figure(in.kraken_damage()),
        .rush_until = read_moment(in.rush_until()),
        .rush_at = read_moment(in.rush_at()),
        .blink_in = read_moment(in.blink_in()),
        .layers = read_count(in.layers()),
        .layers_at = read_moment(in.layers_at()),
    };
    for (const pb::State::Affliction& each : in.afflictions()) {
        insist(pb::Effect_IsValid(each.effect()), "an affliction");
        enemy.afflictions.push_back(
            {each.effect(), read_gun(world, each.gun()), read_moment(each.until()), read_moment(each.next_tick())});
    }
    station(world, enemy);
    insist(enemy.health > 0 && enemy.health <= enemy.figures.max_health && id <= world.last_id, "an enemy");
    insist(enemy.progress < world.route_of(*enemy.kind).path.length() && enemy.anchor.tick <= world.tick &&
               enemy.born <= world.tick,
           "an enemy's motion");
    insist(std::cmp_less_equal(enemy.burden.jade_stacks, world.content().combat().jade_most_stacks()) &&
               std::cmp_less_equal(enemy.reactive_stacks, world.content().abilities().reactive_most_stacks()),
           "an enemy's stacks");
}

void restore_projectile(World& world, const pb::State::Projectile& in) {
    const GunIndex gun = read_gun(world, in.gun());
    const Flight flight{
        .at = {read_figure(in.x()), read_figure(in.y())},
        .heading = {read_figure(in.heading_x()), read_figure(in.heading_y())},
        .launched = read_moment(in.launched()),
        .stride = stride_of(world.content().combat(), *world.guns[gun].kind, in.shard()),
        .shard = in.shard(),
    };
    insist(within(flight.at, {}, kFarthestFlight) && within(flight.heading, {}, 2) && in.damage() >= 0, "a projectile");
    world.projectiles.push_back({{in.id()}, gun, {in.target()}, flight, read_figure(in.damage())});
}

void restore_party(World& world, const pb::State& state) {
    insist(state.absences_size() <= kMostPlayers, "the list of absences");
    insist(world.standing.pause_holder.value_or(Seat{}).value < world.players.size(), "the holder of the pause");
    for (const Player& player : world.players) insist(pb::Presence_IsValid(player.presence), "a player's presence");
    Absences absences{};
    std::ranges::transform(state.absences(), absences.begin(), read_count);
    const std::chrono::milliseconds began{state.pause_began_ms()};
    world.party = party_of(world, absences, state.has_pause_began_ms() ? std::optional{began} : std::nullopt);
}

void restore_wave(World& world, const pb::State& state) {
    shuffle_wave(world);
    man_guns(world);
    const auto tallied = [&world](const Gun& gun, const Tally& tally) {
        return world.towers[gun.tower].id == tally.tower;
    };
    insist(std::ranges::equal(world.guns, world.tallies, tallied) && state.guns_size() == std::ssize(world.guns),
           "the list of attack towers");
    for (int i = 0; i < state.guns_size(); ++i) {
        world.guns[i].reload = read_figure(state.guns(i).reload());
        world.guns[i].disarmed_until = read_moment(state.guns(i).disarmed_until());
        world.guns[i].hindered_until = read_moment(state.guns(i).hindered_until());
    }
    insist(state.enemies_size() <= std::ssize(world.spawn_order) && world.standing.wave_began <= world.tick,
           "the wave");
    for (const pb::State::Enemy& enemy : state.enemies()) restore_enemy(world, enemy);
    for (const pb::State::Projectile& projectile : state.projectiles()) restore_projectile(world, projectile);
}

}  // namespace

std::string save_world(const World& world) {
    pb::State state;
    state.set_tick(world.tick.count());
    write_whole_board(world, *state.mutable_board());
    state.set_seed(world.seed.value);
    state.set_roll_random(world.roll_random.state());
    state.set_combat_random(world.combat_random.state());
    state.set_last_id(world.last_id.value);
    state.set_last_projectile(world.last_projectile.value);
    state.set_dealt(world.dealt);
    state.set_miners_returned(world.miners_returned);
    for (const Gun& gun : world.guns) {
        pb::State::Gun& saved = *state.add_guns();
        saved.set_reload(gun.reload);
        saved.set_disarmed_until(gun.disarmed_until.count());
        saved.set_hindered_until(gun.hindered_until.count());
    }
    for (const Enemy& enemy : world.enemies) save_enemy(enemy, *state.add_enemies());
    for (const Projectile& projectile : world.projectiles) save_projectile(projectile, *state.add_projectiles());
    for (const int absence : absences_of(world.party, world.tick)) state.add_absences(absence);
    if (const auto began = world.party.pause().began) state.set_pause_began_ms(began->count());
    return state.SerializeAsString();
}

World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view state) {
    pb::State in;
    insist(in.ParseFromArray(state.data(), static_cast<int>(state.size())), "the saved state");
    World world;
    world.catalog = std::move(catalog);
    world.tick = read_moment(in.tick());
    read_board(in.board(), world);
    insist(world.setting.waypoints.size() <= kMostWaypoints && std::ssize(world.deposits) <= Grid<bool>::kSize,
           "the map");
    insist(find_ground_route(open_hexes(world), world.setting.waypoints).has_value(), "the maze");
    world.seed = {in.seed()};
    world.roll_random = Random::from_state(in.roll_random());
    world.combat_random = Random::from_state(in.combat_random());
    world.last_id = {in.last_id()};
    insist(world.towers.empty() || world.towers.back().id <= world.last_id, "the last id");
    world.last_projectile = {in.last_projectile()};
    world.dealt = read_count(in.dealt());
    world.miners_returned = read_count(in.miners_returned());
    restore_party(world, in);
    if (world.standing.phase == pb::PHASE_WAVE) restore_wave(world, in);
    return world;
}

}  // namespace leyline::tanabata
