#include "leyline/v1/arcanum/state.pb.h"
#include "shared/modes/arcanum/model/codec.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/state/hash.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kGreatestSavedStat = 1e6;
constexpr int kLargestSavedWave = 1'000'000;

struct SaveCodec : Codec {
    static constexpr state::Role kRole = state::Role::Saved;
    using Codec::read;
    using Codec::write;
    using Modifiers = google::protobuf::RepeatedPtrField<pb::Modifier>;

    static void write(pb::State::Point& out, Point point) {
        out.set_x(point.x);
        out.set_y(point.y);
    }

    void read(const pb::State::Point& in, Point& point) const {
        point = {in.x(), in.y()};
        check_place(board, point);
    }

    // Few enemies keep these.
    static void write(google::protobuf::RepeatedField<double>& out, const DamageByType& taken) {
        if (taken != DamageByType{}) out.Add(taken.begin(), taken.end());
    }

    // Only those that are set, by their numbers in content.proto, which never change.
    static void write(Modifiers& out, const Stats& stats) {
        for (int number = 0; number < pb::Stat_ARRAYSIZE; ++number) {
            const auto stat = static_cast<pb::Stat>(number);
            if (stats[stat] == 0) continue;
            pb::Modifier& modifier = *out.Add();
            modifier.set_stat(stat);
            modifier.set_flat(stats[stat]);
        }
    }

    static void read(const Modifiers& in, Stats& stats) {
        for (const pb::Modifier& each : in) {
            const double most = each.stat() == pb::STAT_BURN_PER_TIER ? state::kGreatestCount : kGreatestSavedStat;
            require_sound(pb::Stat_IsValid(each.stat()) && each.flat() >= 0 && each.flat() <= most, "an attack");
            stats.set(each.stat(), each.flat());
        }
    }
};

bool knows(const Player& player, const pb::Spell* spell) {
    return std::ranges::count(player.mastery.spells, spell, &KnownSpell::spell) > 0;
}

void check_players(const World& world) {
    const auto gone = std::ranges::count_if(world.players, [](const Player& each) { return each.presence.gone(); });
    require_sound(
        std::ssize(world.players) <= world.setting.players && world.standing.party == world.setting.players - gone,
        "the party");
    for (const Player& player : world.players) {
        check_mastery(*world.catalog, player.mastery);
        const std::optional<PendingCast>& cast = player.hero.pending_cast;
        require_sound(!cast || knows(player, cast->spell), "a hero's spell");
    }
}

void check_waves(const World& world) {
    require_sound(world.spawning.empty() || std::cmp_less(world.cursor.group, world.spawning.size()), "the wave");
    for (const std::vector<WaveGroup>* groups : {&world.spawning, &world.standing.next_wave}) {
        std::int64_t size = 0;
        for (const WaveGroup& group : *groups) size += group.count;
        require_sound(size <= kLargestSavedWave, "the size of a wave");
    }
    for (const Enemy& enemy : world.enemies) {
        check_enemy(world, enemy.traits, enemy.anchor.route);
        require_sound(enemy.health <= enemy.max_health, "an enemy's health");
        require_sound(enemy.anchor.speed <= defence::kStep && enemy.anchor.tick <= world.tick, "an enemy's motion");
    }
}

void check_buildings(const World& world) {
    const std::size_t tiles = world.setting.field.cells.size();
    require_sound(world.tower_work.size() == world.towers.size() && world.towers.size() <= tiles,
                  "the number of towers");
    require_sound(world.walls.size() <= tiles && world.forks.size() <= tiles, "the number of walls");
    for (const Tower& tower : world.towers) {
        require_sound(std::cmp_less(tower.owner.value, world.setting.players), "a tower's owner");
        const std::vector<Purchase>& purchases = world.tower_work[&tower - world.towers.data()].purchases;
        require_sound(tower.undo_gold.has_value() != purchases.empty(), "a tower's purchases");
        for (const Purchase& purchase : purchases) check_specialisation(tower, purchase.specialisation);
    }
    for (const Skeleton& skeleton : world.skeletons) {
        const auto summoned_it = [&skeleton](const Player& each) {
            return each.hero.id == skeleton.totem && knows(each, skeleton.spell);
        };
        require_sound(skeleton.spell != nullptr ? std::ranges::any_of(world.players, summoned_it)
                                                : with_id(world.towers, skeleton.totem) != nullptr,
                      "a skeleton's tower");
    }
}

void check_world(const World& world) {
    const auto check_ids = [&world](const auto& things) {
        require_sound(things.empty() || things.back().id <= world.last_id, "the last id");
    };
    state::for_each_list<state::Role::Saved>(world, check_ids);
    check_board(world);
    check_players(world);
    check_waves(world);
    check_buildings(world);
    for (const Storm& storm : world.storms) require_sound(with_id(world.zones, storm.id) != nullptr, "a storm");
}

void derive_enemy(World& world, Enemy& enemy) {
    const defence::Path& route = world.routes[enemy.anchor.route];
    take_form(world, enemy);
    enemy.goal = route.length();
    enemy.progress = std::min(enemy.anchor.progress_at(world.tick), enemy.goal);
    enemy.at = route.point(enemy.progress);
    enemy.afflictions_changed();
}

}  // namespace

std::uint64_t hash_world(const World& world) { return state::hash_of(world); }

std::string save_world(const World& world) {
    constexpr std::size_t kBlockBytes = 64 << 10;
    google::protobuf::ArenaOptions options;
    options.start_block_size = options.max_block_size = kBlockBytes;
    google::protobuf::Arena arena{options};
    pb::State& out = *pb::State::default_instance().New(&arena);
    state::write_fields(SaveCodec{{world}}, out, world);
    return out.SerializeAsString();
}

World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view saved) {
    pb::State in;
    require_sound(in.ParseFromArray(saved.data(), static_cast<int>(saved.size())) && in.has_setting(), "a saved match");
    World world;
    world.catalog = std::move(catalog);
    state::read_fields(SaveCodec{{world}}, in, world);
    check_world(world);
    for (Enemy& enemy : world.enemies) derive_enemy(world, enemy);
    for (Player& player : world.players) player.hero.away = !player.presence.present() || world.setting.terms.no_hero;
    const std::chrono::milliseconds began{static_cast<std::int64_t>(world.paused_at_ms)};
    world.party = party_of(world, presences_of(world.players), began.count() > 0 ? std::optional{began} : std::nullopt);
    survey_field(world);
    return world;
}

}  // namespace leyline::arcanum
