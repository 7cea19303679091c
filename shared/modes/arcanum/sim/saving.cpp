#include "leyline/v1/arcanum/state.pb.h"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/view/board_fields.hpp"

namespace leyline::combat {

using arcanum::Is;

void fields(Is<TimedEffect> auto& it, auto&& each) {
    each("strength", it.strength);
    each("until", it.until);
}

void fields(Is<Anchor> auto& it, auto&& each) {
    each("route", it.route);
    each("tick", it.tick);
    each("progress", it.progress);
    each("speed", it.speed);
}

void fields(Is<SpawnCursor> auto& it, auto&& each) {
    each("group", it.group);
    each("spawned", it.spawned);
    each("next_at", it.next_at);
}

}  // namespace leyline::combat

namespace leyline::arcanum {

// Only those that are set, by their numbers in content.proto, which never change.
void write_field(const FieldOut& out, const Stats& stats) {
    for (int number = 0; number < pb::Stat_ARRAYSIZE; ++number) {
        const auto stat = static_cast<pb::Stat>(number);
        if (stats[stat] == 0) continue;
        auto& modifier = dynamic_cast<pb::Modifier&>(out.message());
        modifier.set_stat(stat);
        modifier.set_flat(stats[stat]);
    }
}

void read_field(const FieldIn& in, Stats& stats) {
    for (int i = 0; i < in.size(); ++i) {
        const auto& modifier = dynamic_cast<const pb::Modifier&>(in.entry(i).message());
        require_sound(pb::Stat_IsValid(modifier.stat()) && std::abs(modifier.flat()) < 1e9, "an attack");
        stats.set(modifier.stat(), modifier.flat());
    }
}

void fields(Is<Dealer> auto& it, auto&& each) {
    each("source", it.source);
    each("bounty", it.bounty);
    each("penetration", it.penetration);
}

void fields(Is<Attack> auto& it, auto&& each) {
    each("dealer", it.dealer);
    each("from", it.from);
    each("damage", it.damage);
    each("type", it.type);
    each("tier", it.tier);
    each("chain_targets", it.chain_targets);
    each("echo", it.echo);
    each("far", it.far);
    each("stats", it.stats);
}

void fields(Is<Burn> auto& it, auto&& each) {
    each("effect", it.effect);
    each("next_beat", it.next_beat);
    each("lasts", it.lasts);
    each("ignores_resist", it.ignores_resist);
    each("spread", it.spread);
    each("spread_radius", it.spread_radius);
    each("dealer", it.dealer);
}

void fields(Is<Hex> auto& it, auto&& each) {
    each("effect", it.effect);
    each("burst", it.burst);
    each("burst_limit", it.burst_limit);
    each("dealer", it.dealer);
}

void fields(Is<Afflictions> auto& it, auto&& each) {
    each("chill", it.chill);
    each("chill_until", it.chill_until);
    each("frozen_until", it.frozen_until);
    each("thawed_at", it.thawed_at);
    each("shocked_until", it.shocked_until);
    each("stunned_until", it.stunned_until);
    each("immune_until", it.immune_until);
    each("curse", it.curse);
    each("fracture", it.fracture);
    each("burn", it.burn);
    each("hex", it.hex);
}

void fields(Is<Enemy> auto& it, auto&& each) {
    each("id", it.id);
    each("traits", it.traits);
    each("health", it.health);
    each("max_health", it.max_health);
    each("anchor", it.anchor);
    each("chosen", it.chosen);
    each("halted_by", it.halted_by);
    each("halted_for", it.halted_for);
    each("blow_wait", it.blow_wait);
    each("ability_wait", it.ability_wait);
    each("stun_ready_at", it.stun_ready_at);
    each("knockback_ready_at", it.knockback_ready_at);
    each("afflictions", it.afflictions);
    each("killer", it.killer);
}

void fields(Is<TowerWork> auto& it, auto&& each) {
    each("ready_at", it.ready_at);
    each("attacks", it.attacks);
    each("raised_at", it.raised_at);
    each("steam_ready_at", it.steam_ready_at);
    each("frenzy_ready_at", it.frenzy_ready_at);
}

void fields(Is<Skeleton> auto& it, auto&& each) {
    each("id", it.id);
    each("totem", it.totem);
    each("at", it.at);
    each("health", it.health);
    each("max_health", it.max_health);
    each("until", it.until);
    each("ready_at", it.ready_at);
    each("target", it.target);
}

void fields(Is<Shot> auto& it, auto&& each) {
    each("target", it.target);
    each("at", it.at);
    each("aim", it.aim);
    each("attack", it.attack);
}

void fields(Is<Echo> auto& it, auto&& each) {
    each("due", it.due);
    each("striker", it.striker);
    each("attack", it.attack);
}

void fields(Is<Storm> auto& it, auto&& each) {
    each("id", it.id);
    each("next_pulse", it.next_pulse);
    each("period", it.period);
    each("attack", it.attack);
}

void fields(Is<Threat> auto& it, auto&& each) {
    each("id", it.id);
    each("damage", it.damage);
    each("mana", it.mana);
    each("lasts", it.lasts);
}

void fields(Is<Errand> auto& it, auto&& each) {
    each("spell", it.spell);
    each("at", it.at);
}

void fields(Is<Hero> auto& it, auto&& each) {
    each("id", it.id);
    each("at", it.at);
    each("walk", it.walk);
    each("errand", it.errand);
    each("health", it.health);
    each("rested_at", it.rested_at);
    each("returns_at", it.returns_at);
    each("ready_at", it.ready_at);
}

void fields(Is<Player> auto& it, auto&& each) {
    each("gold", it.gold);
    each("mana", it.mana);
    each("hero", it.hero);
    each("mastery", it.mastery);
    each("presence", it.presence);
}

void fields(Is<OpenWave> auto& it, auto&& each) {
    each("number", it.number);
    each("left", it.left);
    each("bosses_slain", it.bosses_slain);
    each("party", it.party);
}

void fields(Is<Fork> auto& it, auto&& each) {
    each("tile", it.tile);
    each("arrivals", it.arrivals);
}

void fields(Is<World> auto& it, auto&& each) {
    each("tick", it.tick);
    each("setting", it.setting);
    each("standing", it.standing);
    each("slain", it.slain);
    each("last_id", it.last_id);
    each("routes", it.routes);
    each("towers", it.towers);
    each("tower_work", it.tower_work);
    each("walls", it.walls);
    each("rubble", it.rubble);
    each("corpses", it.corpses);
    each("zones", it.zones);
    each("enemies", it.enemies);
    each("skeletons", it.skeletons);
    each("shots", it.shots);
    each("echoes", it.echoes);
    each("storms", it.storms);
    each("threats", it.threats);
    each("warps", it.warps);
    each("players", it.players);
    each("open_waves", it.open_waves);
    each("spawning", it.spawning);
    each("cursor", it.cursor);
    each("spawned", it.spawned);
    each("forks", it.forks);
    each("paused_at_ms", it.paused_at_ms);
}

namespace {

void derive_enemy(const World& world, Enemy& enemy) {
    const combat::Path& route = world.routes[enemy.anchor.route];
    take_form(enemy);
    enemy.goal = route.length();
    enemy.progress = std::min(enemy.anchor.progress_at(world.tick), enemy.goal);
    enemy.at = route.point(enemy.progress);
    enemy.afflictions_changed();
}

}  // namespace

std::string save_world(const World& world) {
    constexpr std::size_t kBlockBytes = 64 << 10;
    google::protobuf::ArenaOptions options;
    options.start_block_size = options.max_block_size = kBlockBytes;
    google::protobuf::Arena arena{options};
    pb::State& state = *google::protobuf::Arena::CreateMessage<pb::State>(&arena);
    state.set_seed(world.seed.value);
    write_message(state, world);
    return state.SerializeAsString();
}

World load_world(std::shared_ptr<const Catalog> catalog, std::string_view saved) {
    pb::State state;
    require_sound(state.ParseFromArray(saved.data(), static_cast<int>(saved.size())) && state.has_setting(),
                  "a saved match");
    World world;
    world.catalog = std::move(catalog);
    world.seed = {state.seed()};
    read_message(state, world.content(), world);
    check_world(world);
    for (Enemy& enemy : world.enemies) derive_enemy(world, enemy);
    for (Player& player : world.players) player.hero.away = !player.presence.present();
    const std::chrono::milliseconds began{static_cast<std::int64_t>(world.paused_at_ms)};
    world.party = party_of(world, presences_of(world.players), began.count() > 0 ? std::optional{began} : std::nullopt);
    survey_field(world);
    return world;
}

}  // namespace leyline::arcanum
