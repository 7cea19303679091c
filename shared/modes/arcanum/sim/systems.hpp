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
void survey_field(World& world);

// seating.cpp
void seat_player(World& world, const v1::Profile& profile);

// step.cpp
void step_world(World& world);

// orders.cpp. The command has been judged, so this cannot fail.
void execute(World& world, Seat seat, const pb::Command& command);

// buildings.cpp
void build_tower(World& world, Seat seat, const pb::Command::Build& command);
void build_wall(World& world, Seat seat, Tile tile);
void upgrade_tower(World& world, Tower& tower);
void specialise_tower(World& world, const pb::Command::Specialise& command);
void inscribe_rune(World& world, const pb::Command::Inscribe& command);
void sell_building(World& world, Tile tile);
void undo_purchase(World& world, Tile tile);
// The tower has had an effect, so what was bought for it can no longer be undone.
void settle_purchases(World& world, const Tower& tower);
void add_tower(World& world, Seat owner, const pb::TowerKind& kind, Tile tile);
void remove_wall(World& world, const Wall& wall);

// party.cpp. Only these and party_changes.hpp change World::party.
void show_party(World& world);
void join_party(World& world);
void leave_seat(World& world, Seat seat);
void cast_vote(World& world, Seat seat, pb::Vote vote);

// waves.cpp
[[nodiscard]] bool wave_is_out(const World& world);  // all of it has spawned, and no boss lives
[[nodiscard]] std::vector<WaveGroup> compose_wave(const World& world, int number);
// What the next wave does to the map as it starts.
void stir_map(World& world);
void start_next_wave(World& world);
// Before anybody is seated: makes this the wave that waits to be called, as if all before it had been cleared.
void skip_to_wave(World& world, int number);
void run_waves(World& world);
void spawn_enemies(World& world);
Enemy& add_enemy(World& world, EnemyTraits traits, std::uint32_t route, defence::Progress progress);
[[nodiscard]] OpenWave* open_wave(World& world, int number);

// versus.cpp. The match as one field of a race or a duel.
[[nodiscard]] FieldState field_state_of(const World& world);
void buy_send(World& world, Player& player, const std::string& id);
void announce_incoming(World& world, const std::string& id);
void spawn_incoming(World& world);

// sandbox.cpp
void begin_sandbox(World& world);
void top_up_sandbox(World& world);
void send_enemies(World& world, const pb::Command::SendEnemies& command);
void send_wave(World& world, int number);

// hazards.cpp
void announce_events(World& world, int wave);
// Only what they leave behind, for a wave that is skipped.
void shift_for_events(World& world, int wave);
void use_device(World& world, Player& player, const pb::Command::UseDevice& command);
void run_hazards(World& world);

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
// Halts up to so many free ground enemies within reach, the oldest first.
void hold_enemies(World& world, EntityId holder, Point at, double reach, int most);

// towers.cpp
void refresh_tower(World& world, const Tower& tower);
void refresh_towers(World& world);
void run_towers(World& world);
void expire_tower_effects(World& world);
// With its present figures, and without counting it.
[[nodiscard]] Attack plain_attack(World& world, const Tower& tower);
// `striker` is the tower or one of its skeletons.
void attack_with(World& world, const Tower& tower, EntityId striker, Enemy& target);

// skeletons.cpp
void raise_skeleton(World& world, const Tower& totem);
void move_skeletons(World& world);
void aim_skeletons(World& world);
void run_skeletons(World& world);
void bury_skeletons(World& world);

// summons.cpp. They are skeletons that have a spell, and a hero in place of a tower.
void summon_allies(World& world, const Player& player, const pb::Spell& spell, const pb::SpellFigures& figures,
                   Point at);
void run_summon(World& world, Skeleton& summon);
// For skeletons, summons and heroes that halt more than their one target.
void hold_crowds(World& world);

// attacks.cpp
// Without a target only the splash lands. Returns the damage dealt.
double land(World& world, const Attack& attack, Enemy* target, Point at);
void strike_area(World& world, const Attack& attack, Point at, double radius);
// Everything within `radius` of the line between two places.
void strike_along(World& world, const Attack& attack, Point from, Point to, double radius);
// A direct hit on each enemy in `range` of the attacker, and the main one on the target.
void land_nova(World& world, const Attack& attack, Enemy& target, double range);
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
void slow_down(World& world, Enemy& enemy, double share, double seconds);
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

// storms.cpp. A storm strikes at the end of each period until its zone ends.
void add_storm(World& world, Zone zone, Ticks period, const Attack& attack, double healing = 0);
void leave_on_ground(World& world, const Attack& attack, pb::ZoneKind kind, Point at, double radius);
void run_storms(World& world);

// allies.cpp. An ally is a wall, a skeleton or a hero.
void hurt_ally(World& world, EntityId ally, double amount, EntityId source);
void heal_allies(World& world, EntityId source, Point from, double range, double amount);

// enemies.cpp
void take_form(World& world, Enemy& enemy);
void run_enemies(World& world);

// abilities.cpp. Those that are used at once and add no enemy. False if it should be tried again as soon as possible.
bool use_quick_ability(World& world, Enemy& enemy, const pb::Ability& ability);

// quirks.cpp
// Whether its barrier takes a direct hit.
bool blocks_hit(World& world, Enemy& enemy);
void absorb(World& world, Enemy& enemy, const Damage& damage);
void adapt(World& world, Enemy& enemy, pb::DamageType type, double dealt);
// Reveals, leaps and hunts.
void run_restless(World& world);

// tallies.cpp
void note_damage(World& world, EntityId source, double damage);
void note_kill(World& world, EntityId source);
void note_leak(World& world, const Enemy& enemy, int harm);
// Brings what viewers see up to date.
void show_tallies(World& world);

// deaths.cpp
void settle_deaths(World& world);

// economy.cpp
// What each player gets of a sum that a lone player would get whole.
[[nodiscard]] double purse_share(const World& world);
void pay(World& world, double gold);
void run_economy(World& world);

// rewards.cpp. Practice earns none.
void drop_essence(World& world, const Enemy& boss);
void reward_endless_wave(World& world);
void reward_victory(World& world);
void reward_feat(World& world, Seat seat, const v1::Achievement& feat);
void reward_feats(World& world);

// saving.cpp. Restoring throws std::runtime_error if the state is damaged.
[[nodiscard]] std::uint64_t hash_world(const World& world);
[[nodiscard]] std::string save_world(const World& world);
[[nodiscard]] World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view saved);

}  // namespace leyline::arcanum
