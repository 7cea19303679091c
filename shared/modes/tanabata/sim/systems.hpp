#pragma once

#include "shared/defence/party_changes.hpp"
#include "shared/match/mode.hpp"
#include "shared/modes/tanabata/model/world.hpp"

// The systems, by the file that holds them.
namespace leyline::tanabata {

// setup.cpp
[[nodiscard]] OrRejection<World> create_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup);

// exhibits.cpp. False if there is none of that name.
[[nodiscard]] bool stage_exhibit(World& world, std::string_view name);

// step.cpp
void step_world(World& world);

// orders.cpp. The command has been judged.
void execute(World& world, Seat seat, const pb::Command& command);

// building.cpp
void add_tower(World& world, const TowerKind& kind, Hex hex, bool temporary);
void towers_moved(World& world);
void foresee_placement(World& world);
void place_tower(World& world, Hex hex);
void place_debug_tower(World& world, Hex hex, pb::DebugTower tower);
void place_spare_wall(World& world, Hex hex);
void remove_tower(World& world, Hex hex);
void reroll_tower(World& world, Hex hex);
void downgrade_tower(World& world, Hex hex);

// undo.cpp
[[nodiscard]] UndoStep state_before(const World& world, pb::UndoKind kind);
void remember_for_undo(World& world, UndoStep before);  // once the command is carried out
void forget_undo_steps(World& world);
void undo(World& world);
void check_undo_steps(const World& world);  // of a save; throws std::runtime_error

// race.cpp. The match as one field of a race.
[[nodiscard]] FieldState field_state_of(const World& world);
void seed_race_rolls(World& world);  // each round has its own, so one player's re-rolls shift nothing later
void keep_race_clock(World& world);

// phases.cpp
void advance_phase(World& world);
void enter_phase(World& world, pb::Phase phase);
void settle_wave(World& world);
void start_at_wave(World& world, int number);
void go_endless(World& world);

// history.cpp
void record_wave(World& world);

// healing.cpp
void heal_for_boss(World& world);
void heal_for_clean_wave(World& world);

// party.cpp. Only these and party_changes.hpp change World::party.
void show_party(World& world);
[[nodiscard]] Verdict take_seat(World& world, Seat seat);
void leave_seat(World& world, Seat seat);
void vote_to_advance(World& world, Seat seat, bool withdraw);
void vote_for_endless(World& world, Seat seat, bool withdraw);

// rewards.cpp
void reward_boss(World& world, const Enemy& boss);
void reward_wave(World& world);
bool honour(World& world, std::uint32_t seat, const v1::Achievement& achievement);  // false if the player has it
void rank_win(World& world);  // before an endless run leaves the map's own leaderboard
void note_honours(World& world, Seat seat, const v1::Profile& profile);

// waves.cpp
void shuffle_wave(World& world);
void spawn_enemies(World& world);
void derive_enemy(World& world, Enemy& enemy);  // works out what follows from its state
void dismiss(World& world, Enemy& enemy);
void sweep_enemies(World& world);

// movement.cpp
void move_enemies(World& world);
void knock_back(World& world, GunIndex gun, Enemy& enemy);

// afflictions.cpp
void afflict(World& world, GunIndex gun, Enemy& enemy);
void reassess(const World& world, Enemy& enemy);
void tick_afflictions(World& world, Enemy& enemy);

// enemies.cpp
void run_enemies(World& world);
void track_healer(World& world, Enemy& enemy);  // after it has come, moved or gone

// storms.cpp
void time_thunderbolt(World& world, const Enemy& enemy);
void loose_floods(World& world, Enemy& enemy);  // after it is hurt

// wards.cpp
void map_wards(World& world);
void feel_wards(World& world, Enemy& enemy);

// towers.cpp
void set_up_guns(World& world);
void refresh_guns(World& world);
void count_near(World& world, Hex hex, int change);
void run_towers(World& world);

// attacks.cpp. False if it held its fire.
bool attack(World& world, GunIndex gun);

// lasers.cpp
void fire_laser(World& world, GunIndex gun, Enemy& target, double damage);

// fires.cpp
void light_fire(World& world, GunIndex gun, Hex hex);
void burn_enemies(World& world);

// kills.cpp. What a kill gives the tower that made it.
void credit_kill(World& world, GunIndex gun);

// damage.cpp
bool hit(World& world, GunIndex gun, Enemy& enemy, double damage, ProjectileId projectile = {});  // false if it missed
void hurt_over_time(World& world, GunIndex gun, Enemy& enemy, double damage, pb::EventKind kind);

// projectiles.cpp
void launch(World& world, GunIndex gun, const Enemy& target, double damage);
void move_projectiles(World& world);

// saving.cpp. Restoring throws std::runtime_error if the state is damaged.
[[nodiscard]] std::uint64_t hash_world(const World& world);
[[nodiscard]] std::string save_world(const World& world);
[[nodiscard]] World restore_world(std::shared_ptr<const Catalog> catalog, std::string_view saved);

}  // namespace leyline::tanabata
