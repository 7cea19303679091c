#pragma once

#include "shared/defence/party_changes.hpp"
#include "shared/match/mode.hpp"
#include "shared/modes/arcanum/model/world.hpp"

// The systems, by the file that holds them.
namespace leyline::arcanum {

// setup.cpp. Creating refuses what the host has not unlocked.
[[nodiscard]] OrRejection<World> create_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup);
[[nodiscard]] World new_world(std::shared_ptr<const Catalog> catalog, const pb::Map& map,
                              const pb::Difficulty& difficulty, Seed seed);
void seat_player(World& world, std::vector<const pb::Rune*> runes);
void survey_field(World& world);

// step.cpp
void step_world(World& world);

// orders.cpp. The command has been judged, so this cannot fail.
void execute(World& world, Seat seat, const pb::Command& command);
void add_tower(World& world, Seat owner, const pb::TowerKind& kind, Tile tile);
void remove_wall(World& world, const Wall& wall);

// party.cpp. Only these and party_changes.hpp change World::party.
void show_party(World& world);
void join_party(World& world);
void leave_seat(World& world, Seat seat);
void cast_vote(World& world, Seat seat, pb::Vote vote);

// waves.cpp
[[nodiscard]] std::vector<WaveGroup> compose_wave(const World& world, int number);
void start_next_wave(World& world);
// Before anybody is seated: makes this the wave that waits to be called, as if all before it had been cleared.
void skip_to_wave(World& world, int number);
void run_waves(World& world);
void spawn_enemies(World& world);
Enemy& add_enemy(World& world, EnemyTraits traits, std::uint32_t route, defence::Progress progress);
[[nodiscard]] OpenWave* open_wave(World& world, int number);

// siege.cpp
void begin_siege(World& world);
void top_up_siege(World& world);

// movement.cpp
// A gate past the last spawn counts on from the first, since the common table serves maps with any number.
[[nodiscard]] std::uint32_t next_spawn_route(World& world, int gate = 0);
void reroute(World& world);
void place(World& world, Enemy& enemy, defence::Progress progress);
void knock_back(World& world, Enemy& enemy, double tiles);
[[nodiscard]] double warp_rate(const World& world);
void move_enemies(World& world);
void note_occupied(World& world);
void collide(World& world);

// towers.cpp
void refresh_tower(World& world, const Tower& tower);
void refresh_towers(World& world);
void run_towers(World& world);
void expire_tower_effects(World& world);
// `striker` is the tower or one of its skeletons.
void attack_with(World& world, const Tower& tower, EntityId striker, Enemy& target);

// skeletons.cpp
void raise_skeleton(World& world, const Tower& totem);
void move_skeletons(World& world);
void aim_skeletons(World& world);
void run_skeletons(World& world);
void bury_skeletons(World& world);

// attacks.cpp
// Without a target only the splash lands. Returns the damage dealt.
double land(World& world, const Attack& attack, Enemy* target, Point at);
void strike_area(World& world, const Attack& attack, Point at, double radius);
void fly_shots(World& world);

// damage.cpp
struct Damage {
    double amount = 0;
    pb::DamageType type = pb::DAMAGE_TYPE_PHYSICAL;
    DamageSource attacker;
    double bonus = 0;
    bool derived = true;
    bool shatters = false;
    bool ignores_resist = false;
};
double hurt(World& world, Enemy& enemy, const Damage& damage);
void empty_bar(World& world, Enemy& enemy, const DamageSource& attacker);
void burst(World& world, pb::EventKind kind, Point at, double radius, const Damage& damage);

// afflictions.cpp
void afflict(World& world, Enemy& enemy, const Attack& attack);
void ignite(World& world, Enemy& enemy, Burn burn);
void stun(World& world, Enemy& enemy, double seconds);
void thaw(World& world, Enemy& enemy);
void run_afflictions(World& world);

// heroes.cpp
void send_hero(World& world, Hero& hero, Point to);
void move_heroes(World& world);
void run_heroes(World& world);
void gain_mana(World& world, Player& player, double mana);
void gain_xp(World& world, Player& player, int xp);
void restore_heroes(World& world);
[[nodiscard]] Point citadel_of(const World& world);

// spells.cpp
// Casts the hero's pending spell if he has come into range.
void try_pending_cast(World& world, Player& player);
void run_storms(World& world);

// allies.cpp. An ally is a wall, a skeleton or a hero.
void hurt_ally(World& world, EntityId ally, double amount, EntityId source);
void heal_allies(World& world, const Tower& tower, double range, double amount);

// enemies.cpp
void take_form(Enemy& enemy);
void run_enemies(World& world);

// deaths.cpp
void settle_deaths(World& world);

// economy.cpp
// What each player gets of a sum that a lone player would get whole.
[[nodiscard]] double purse_share(const World& world);
void pay(World& world, double gold);
void drop_essence(World& world, const Enemy& boss);
void run_economy(World& world);

// saving.cpp. Restoring throws std::runtime_error if the state is damaged.
[[nodiscard]] std::uint64_t hash_world(const World& world);
[[nodiscard]] std::string save_world(const World& world);
[[nodiscard]] World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view saved);

}  // namespace leyline::arcanum
