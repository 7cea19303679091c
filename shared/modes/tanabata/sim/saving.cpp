#include "shared/modes/tanabata/model/codec.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/state/hash.hpp"

namespace leyline::tanabata {
namespace {

constexpr double kFarthestFlight = 1e6;
constexpr std::size_t kMostWaypoints = kMostCheckpoints + 2;

// What the board does not show of the Party.
struct SavedParty {
    Absences absences{};
    std::optional<std::chrono::milliseconds> pause_began_ms;
};
LEYLINE_FIELDS(SavedParty, saved(absences, pause_began_ms));

SavedParty saved_party(const World& world) { return {absences_of(world.party, world.tick), world.party.pause().began}; }

struct SaveCodec : Codec {
    static constexpr state::Role kRole = state::Role::Saved;
    using Codec::read;
    using Codec::write;

    void write(pb::State::Projectile& out, const Projectile& projectile) const {
        const Flight& flight = projectile.flight;
        state::write_fields(*this, out, projectile);
        state::write_fields(*this, out, flight);
        out.set_x(flight.at.x);
        out.set_y(flight.at.y);
        out.set_heading_x(flight.heading.x);
        out.set_heading_y(flight.heading.y);
    }

    void read(const pb::State::Enemy& in, Enemy& enemy) const {
        state::read_fields(*this, in, enemy);
        if (in.has_traits()) return;
        enemy.traits.reactive_stacks = state::read_count(in.reactive_stacks(), "an enemy's stacks");
        enemy.traits.layers = state::read_count(in.layers(), "an enemy's layers");
    }

    void read(const pb::State::Projectile& in, Projectile& projectile) const {
        Flight& flight = projectile.flight = {.at = {in.x(), in.y()}, .heading = {in.heading_x(), in.heading_y()}};
        state::read_fields(*this, in, projectile);
        state::read_fields(*this, in, flight);
        require_sound(within(flight.at, {}, kFarthestFlight) && within(flight.heading, {}, 2), "a projectile");
    }
};

void check_gun(const World& world, GunIndex gun) { require_sound(gun < world.guns.size(), "a tower's index"); }

void restore_enemy(World& world, Enemy& enemy) {
    for (const Affliction& affliction : enemy.afflictions) check_gun(world, affliction.gun);
    derive_enemy(world, enemy);
    require_sound(enemy.health > 0 && enemy.health <= enemy.figures.max_health && enemy.id <= world.last_id,
                  "an enemy");
    require_sound(enemy.progress < world.route_of(*enemy.kind).path.length() && enemy.anchor.tick <= world.tick &&
                      enemy.born <= world.tick,
                  "an enemy's motion");
    require_sound(
        std::cmp_less_equal(enemy.totals.jade_stacks, world.content().combat().jade_most_stacks()) &&
            std::cmp_less_equal(enemy.traits.reactive_stacks, world.content().abilities().reactive_most_stacks()),
        "an enemy's stacks");
}

void restore_wave(World& world, const pb::State& in) {
    shuffle_wave(world);
    set_up_guns(world);
    const auto tallied = [&world](const Gun& gun, const Tally& tally) {
        return world.towers[gun.tower].id == tally.tower;
    };
    require_sound(std::ranges::equal(world.guns, world.tallies, tallied) && in.guns_size() == std::ssize(world.guns),
                  "the list of attack towers");
    for (int i = 0; i < in.guns_size(); ++i) state::read_fields(SaveCodec{{world}}, in.guns(i), world.guns[i]);
    require_sound(world.enemies.size() <= world.spawn_order.size() && world.standing.wave_began <= world.tick,
                  "the wave");
    for (Enemy& enemy : world.enemies) restore_enemy(world, enemy);
    // An older save has no count of this wave's kills.
    if (in.honours().empty()) {
        world.score.killed =
            std::max(0, world.score.spawned - world.score.leaked - static_cast<int>(world.enemies.size()));
    }
    for (Projectile& projectile : world.projectiles) {
        check_gun(world, projectile.gun);
        Flight& flight = projectile.flight;
        flight.stride = stride_of(world.content().combat(), *world.guns[projectile.gun].kind, flight.shard);
    }
}

void check_world(const World& world) {
    require_sound(world.setting.waypoints.size() <= kMostWaypoints && std::ssize(world.deposits) <= Grid<bool>::kSize,
                  "the map");
    require_sound(find_ground_route(open_hexes(world), world.setting.waypoints).has_value(), "the maze");
    require_sound(world.towers.empty() || world.towers.back().id <= world.last_id, "the last id");
    require_sound(world.standing.pause_holder.value_or(Seat{}).value < world.players.size(), "the holder of the pause");
    const bool quiet =
        world.guns.empty() && world.enemies.empty() && world.projectiles.empty() && world.fires.burning.empty();
    require_sound(quiet || world.standing.phase == pb::PHASE_WAVE, "the phase");
    const pb::Opening* opening = world.setting.opening;
    require_sound(
        !world.standing.gift_due || (opening != nullptr && world.catalog->tower(opening->first_tower()) != nullptr),
        "the opening");
    check_undo_steps(world);
}

}  // namespace

std::uint64_t hash_world(const World& world) { return state::hash_of(world, saved_party(world)); }

std::string save_world(const World& world) {
    const SaveCodec codec{{world}};
    pb::State out;
    out.set_tick(world.tick.count());
    write_board(codec, *out.mutable_board());
    state::write_fields(codec, out, world);
    state::write_fields(codec, out, saved_party(world));
    return out.SerializeAsString();
}

World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view saved) {
    pb::State in;
    require_sound(in.ParseFromArray(saved.data(), static_cast<int>(saved.size())), "a saved match");
    World world;
    world.catalog = std::move(catalog);
    world.tick = Ticks{state::read_count(in.tick(), "the tick")};
    const SaveCodec codec{{world}};
    SavedParty party;
    read_board(codec, in.board(), world);
    state::read_fields(codec, in, world);
    state::read_fields(codec, in, party);
    world.honours.resize(world.players.size());
    check_world(world);
    world.party = party_of(world, party.absences, party.pause_began_ms);
    if (world.standing.phase == pb::PHASE_WAVE) restore_wave(world, in);
    return world;
}

}  // namespace leyline::tanabata
