#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void end_selection(World& world) {
    for (const Tower& tower : world.towers) {
        if (!tower.temporary) continue;
        world.report({.kind = tower.marked ? pb::EVENT_KIND_KEPT : pb::EVENT_KIND_HARDENED, .source = tower.id});
    }
    harden(world);
}

void begin_wave(World& world) {
    world.standing.spare_rounds = 0;
    world.standing.wave = next_wave(world);
    world.standing.debug_wave = 0;
    world.standing.wave_began = world.tick;
    world.score.spawned = 0;
    world.score.leaked = 0;
    world.score.killed = 0;
    world.health_lost = 0;
    world.tallies.clear();
    for (const Tower& tower : world.towers) {
        if (tower.kind->role == Role::Attack) world.tallies.push_back({tower.id, tower.kind, tower.mvp});
    }
    enter_phase(world, pb::PHASE_WAVE);
    shuffle_wave(world);
    set_up_guns(world);
}

void clear_field(World& world) {
    for (Enemy& enemy : world.enemies) enemy.gone = true;
    sweep_enemies(world);
    world.healers.clear();
    world.projectiles.clear();
    world.guns.clear();
    world.fires = {};
    world.wards = {};
    for (Tower& tower : world.towers) tower.disarmed = tower.hindered = false;
}

void award_mvp(World& world) {
    const auto best = std::ranges::max_element(world.tallies, {}, &Tally::damage);
    if (best == world.tallies.end() || std::cmp_greater_equal(best->mvp, world.content().rounds().top_mvp())) return;
    with_id(world.towers, best->tower)->mvp = ++best->mvp;
    world.report({.kind = pb::EVENT_KIND_MVP, .source = best->tower, .amount = static_cast<std::uint32_t>(best->mvp)});
}

void begin_round(World& world) {
    for (Deposit& deposit : world.deposits) {
        deposit.current_reserve = std::min(deposit.max_reserve, deposit.current_reserve + refill_of(world, deposit));
    }
    world.standing.placed = 0;
    world.standing.keeps_spent = 0;
    world.dealt = 0;
    world.miners_returned = 0;
    seed_race_rolls(world);
    foresee_placement(world);
}

void grant_reroll(World& world) {
    const auto interval = static_cast<int>(world.content().rounds().reroll_interval());
    if (interval == 0 || world.standing.waves_cleared % interval != 0 || !allows_rerolls(world.setting)) return;
    world.report(
        {.kind = pb::EVENT_KIND_REROLL_GAINED, .amount = static_cast<std::uint32_t>(++world.standing.rerolls)});
}

bool offers_endless(const World& world) {
    const pb::Map& map = *world.setting.map;
    return map.endless() && !map.lesson() && !world.setting.daily && !world.standing.endless &&
           world.standing.wave == last_wave(world) && world.standing.wave < kLastEndlessWave;
}

void end_wave(World& world) {
    record_wave(world);
    clear_field(world);
    if (world.setting.race && world.standing.wave >= last_wave(world)) world.standing.endless = true;
    const bool won = world.standing.wave >= (world.standing.endless ? kLastEndlessWave : last_wave(world));
    enter_phase(world, won ? pb::PHASE_WON : pb::PHASE_BUILD);
    reward_wave(world);
    world.standing.endless_offered = won && offers_endless(world);
    if (!won) begin_round(world);
}

// A round in which nothing is placed gives up the spare ones that are left.
void advance_from_selection(World& world) {
    end_selection(world);
    if (world.standing.spare_rounds == 0 || world.standing.placed == 0) return begin_wave(world);
    --world.standing.spare_rounds;
    ++world.standing.phase_number;  // for the wave that is left out, since rounds are counted in threes
    enter_phase(world, pb::PHASE_BUILD);
    begin_round(world);
}

}  // namespace

void start_at_wave(World& world, int number) {
    world.standing.practice = true;
    world.standing.wave = world.standing.spare_rounds = number - 1;
    for (int wave = 1; wave < number; ++wave) world.score.kills += enemy_count(wave_of(world, wave));
}

void go_endless(World& world) {
    rank_win(world);
    world.standing.endless = true;
    enter_phase(world, pb::PHASE_BUILD);
    world.standing.phase_number += 2;  // as if the offer had been a whole round, since rounds are counted in threes
    world.report({.kind = pb::EVENT_KIND_ENDLESS_BEGAN});
    begin_round(world);
}

void enter_phase(World& world, pb::Phase phase) {
    world.standing.phase = phase;
    world.standing.miner_next = false;
    ++world.standing.phase_number;
    world.standing.endless_offered = false;
    forget_undo_steps(world);
    defence::clear_votes(world, kAdvanceMotion);
    defence::clear_votes(world, kEndlessMotion);
    if (world.over()) clear_field(world);
    world.report({.kind = pb::EVENT_KIND_PHASE_BEGAN, .amount = static_cast<std::uint32_t>(phase)});
}

void advance_phase(World& world) {
    if (world.standing.phase == pb::PHASE_BUILD) return enter_phase(world, pb::PHASE_SELECTION);
    if (world.standing.phase == pb::PHASE_SELECTION) return advance_from_selection(world);
    if (world.standing.endless_offered) return enter_phase(world, pb::PHASE_WON);
    world.standing.practice = true;
    world.report({.kind = pb::EVENT_KIND_SKIPPED, .amount = static_cast<std::uint32_t>(world.standing.wave)});
    end_wave(world);
}

void settle_wave(World& world) {
    if (world.score.health <= 0) {
        record_wave(world);
        return enter_phase(world, pb::PHASE_LOST);
    }
    if (!world.enemies.empty() || world.score.spawned < std::ssize(world.spawn_order)) return;
    if (world.score.leaked == 0) {
        award_mvp(world);
        heal_for_clean_wave(world);
    }
    ++world.standing.waves_cleared;
    grant_reroll(world);
    end_wave(world);
}

}  // namespace leyline::tanabata
