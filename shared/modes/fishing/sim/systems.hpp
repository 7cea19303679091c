#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/model/shop.hpp"
#include "shared/modes/fishing/model/world.hpp"

// The systems, by the file that holds them.
namespace leyline::fishing {

// setup.cpp
[[nodiscard]] OrRejection<World> create_world(const pb::Content& content, const v1::MatchSetup& setup);

// step.cpp
void step_world(World& world);

// orders.cpp. The command has been judged, so this cannot fail.
void execute(World& world, const pb::Command& command);

// angling.cpp. The one button and the states that it leads through (F6, F7).

// The figures come from the client, and are clamped to what it can have seen.
void press(World& world, Ticks seen_tick);
void release(World& world, Ticks held);

// The player says that the button is still down, which is no press.
void keep_holding(World& world);

void tell_time(World& world, UnixTime now);

// In idle (F65).
void travel(World& world, Water water);

// Loses whatever is on the line, at no cost, and returns to idle.
void pack_up(World& world);

void run_calendar(World& world);
void run_angling(World& world);

// wildlife.cpp. The weather, the fish that are seen and what gleams on the bed (F79 to F83).

// After a change of water, tuning or player: all that was seen is gone, and the next tick brings more.
void reset_wildlife(World& world);

void run_weather(World& world);
void run_wildlife(World& world);
void bring_swimmers(World& world);

// One chance of a bite. Null if it brings none.
[[nodiscard]] const Swimmer* roll_for_swimmer(World& world);

// The one that came to the float is hooked or frightened off.
void remove_visitor(World& world);

void hook_gleam(World& world);

// tournament.cpp. The match as one field of a race.

void begin_tournament(World& world);
[[nodiscard]] FieldState field_state_of(const World& world);
void run_tournament(World& world);

// Once a bite is over, the water is dealt anew for the next.
void deal_next_bite(World& world);

// rewards.cpp. The match's copy of the player's profile (F38). Each function that changes it reports one ProfileChange.

// Takes up a stored profile, with defaults for what it lacks. This reports nothing.
void take_up(World& world, Coins coins, pb::Progress progress);

// On the price of a catch.
[[nodiscard]] double premium_for(const pb::Content& content, bool flawless, const pb::Weather* weather);

// All of a catch that follows from its kind, the water and the tackle.
[[nodiscard]] pb::Catch describe_catch(const World& world, Fish fish);

// Prices the fish that the fight brought in, enters it everywhere and fills in the card.
void settle_catch(World& world);

// The same for one that has its weight and its price.
void settle_weighed_catch(World& world, pb::Catch weighed);

void settle_snap(World& world);
void settle_deal(World& world, const Deal& deal);
void settle_tuning(World& world, TuningIndex tuning);
void settle_drag(World& world, std::uint32_t drag);
void settle_journey(World& world);

// saving.cpp. Only the profile outlasts a match, so the save is empty.
[[nodiscard]] std::uint64_t hash_world(const World& world);
[[nodiscard]] std::optional<std::string> save_world(const World& world);

}  // namespace leyline::fishing
