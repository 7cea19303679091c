#include <fmt/format.h>

#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/defence/achievements.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/run_figures.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/state/numbers.hpp"

namespace leyline::tanabata {
namespace {

bool counts(const World& world) {
    return !world.standing.practice && !world.setting.map->lesson() && !world.setting.race;
}
bool earns(const World& world) { return counts(world) && world.catalog->pays(*world.setting.map); }

void add_essence(World& world, v1::ProfileChange& change, std::uint32_t base, std::string reason, EntityId boss = {}) {
    constexpr double kMostAtOnce = 1e6;
    const double exact = base * world.setting.difficulty->essence_multiplier() * points_per_wave(world.setting) / 100;
    if (exact <= 0) return;
    const auto amount = static_cast<std::uint32_t>(std::clamp(round_down(exact), 1.0, kMostAtOnce));
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(amount);
    payment.set_reason(std::move(reason));
    world.standing.essence = std::min(state::kGreatestCount, world.standing.essence + static_cast<int>(amount));
    world.report({.kind = pb::EVENT_KIND_ESSENCE, .target = boss, .amount = amount});
}

void give_to_all(World& world, v1::ProfileChange change, std::string_view key) {
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        if (world.party.has_left({seat})) continue;
        change.set_seat(seat);
        change.set_key(fmt::format("{}:{}", key, seat));
        world.changes.push_back(change);
    }
}

void add_records(const World& world, pb::ProgressChange& progress) {
    const Setting& setting = world.setting;
    const Standing& standing = world.standing;
    if (keeps_records(world.content(), *setting.map) && is_plain(setting) && !standing.endless) {
        pb::Record& record = *progress.add_records();
        record.set_difficulty(setting.difficulty->id());
        record.set_waves(standing.waves_cleared);
        record.set_health(world.score.health);
        record.set_won(world.has_won());
    }
    if (setting.daily) return;
    pb::BoardRecord& record = *progress.add_board_records();
    record.set_map(setting.map->id());
    record.set_difficulty(setting.difficulty->id());
    record.set_won(world.has_won());
    if (standing.endless) return record.set_endless_waves(std::max(0, standing.waves_cleared - last_wave(world)));
    record.set_waves(standing.waves_cleared);
    record.set_health(world.score.health);
    record.set_points(points_of(world));
}

void honour_achievements(World& world) {
    if (world.content().achievements().empty()) return;
    const Figures figures = run_figures(world);
    for (int index = 0; index < world.content().achievements_size(); ++index) {
        const v1::Achievement& achievement = world.content().achievements(index);
        if (!is_met(achievement, figures)) continue;
        bool is_new = false;
        for (std::uint32_t seat = 0; seat < world.players.size(); ++seat)
            is_new = honour(world, seat, achievement) || is_new;
        if (is_new) world.report({.kind = pb::EVENT_KIND_ACHIEVED, .amount = static_cast<std::uint32_t>(index)});
    }
}

}  // namespace

bool honour(World& world, std::uint32_t seat, const v1::Achievement& achievement) {
    std::vector<const v1::Achievement*>& earned = world.players[seat].achievements;
    const auto held =
        std::ranges::count(earned, &achievement) + std::ranges::count(world.honours[seat].achievements, &achievement);
    if (held > 0 || world.party.has_left({seat})) return false;
    earned.push_back(&achievement);
    pb::ProgressChange progress;
    progress.add_achievements(achievement.id());
    v1::ProfileChange& change = world.changes.emplace_back();
    change.set_seat(seat);
    change.set_key(fmt::format("achievement:{}:{}", achievement.id(), seat));
    change.set_detail(progress.SerializeAsString());
    if (achievement.essence() == 0) return true;
    // Both defences pay into one ledger, and may use the same id.
    v1::Achievement own = achievement;
    own.set_id(fmt::format("{}_{}", kModeId, achievement.id()));
    *change.add_payments() = reward_for(own);
    return true;
}

void reward_boss(World& world, const Enemy& boss) {
    if (!earns(world)) return;
    const int wave = world.standing.wave;
    v1::ProfileChange change;
    add_essence(world, change, world.content().rounds().boss_essence(), fmt::format("boss:tanabata_{}", wave), boss.id);
    give_to_all(world, std::move(change), fmt::format("boss:wave{}:{}", wave, boss.id.value));
}

void reward_wave(World& world) {
    const pb::Rounds& rounds = world.content().rounds();
    const bool won = world.standing.phase == pb::PHASE_WON && !world.standing.endless;
    v1::ProfileChange change;
    pb::ProgressChange progress;
    if (counts(world)) {
        add_records(world, progress);
    } else if (won && world.setting.map->lesson()) {
        progress.add_lessons(world.setting.map->id());
    } else {
        return;
    }
    if (earns(world) && std::cmp_greater_equal(world.standing.wave, rounds.wave_essence_from())) {
        add_essence(world, change, rounds.wave_essence(), fmt::format("wave:tanabata_{}", world.standing.wave));
    }
    if (earns(world) && won) add_essence(world, change, rounds.win_essence(), "win:tanabata");
    change.set_detail(progress.SerializeAsString());
    give_to_all(world, std::move(change), fmt::format("wave{}", world.standing.wave));
    if (earns(world)) honour_achievements(world);
}

void rank_win(World& world) {
    if (!counts(world)) return;
    pb::ProgressChange progress;
    pb::WinScore& score = *progress.mutable_win_score();
    score.set_board(fmt::format("{}:{}", leaderboard_of(world.content(), world.setting, false), world.players.size()));
    score.set_score(ranked_score(world));
    score.set_health(world.score.health);
    score.set_ticks(world.tick.count());
    v1::ProfileChange change;
    change.set_detail(progress.SerializeAsString());
    give_to_all(world, std::move(change), "win_score");
}

void note_honours(World& world, Seat seat, const v1::Profile& profile) {
    const pb::Progress progress = read_progress(profile);
    std::vector<const v1::Achievement*>& held = world.honours[seat.value].achievements;
    held.clear();
    for (const v1::Achievement& achievement : world.content().achievements()) {
        if (has_earned(progress, achievement.id())) held.push_back(&achievement);
    }
}

}  // namespace leyline::tanabata
