#include "shared/modes/arcanum/bots/forecast.hpp"

#include "shared/modes/arcanum/model/enemy_figures.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kWaveDiscount = 0.76;
constexpr double kBossWeight = 4;

// Of a group's tower time, the share that the rest of its wave takes away at most.
constexpr double kCrowding = 0.6;

// How many broods an enemy lives to drop.
constexpr double kBroods = 3;

// Its health, with what its tricks add to the work of slaying it.
double toughness(const Board& board, const WaveGroup& group, int wave) {
    const pb::EnemyKind& kind = *group.enemy;
    const pb::Ability& ability = kind.ability();
    const auto health_of = [&](const std::string& id) {
        return enemy_max_health(board, *find_id(board.content().enemies(), id), wave, false);
    };
    double health = enemy_max_health(board, kind, wave, group.elite) * (1 + kind.adaptation() / 150);
    if (ability.kind() == pb::ABILITY_KIND_BURROW) {
        health *= 1 + ability.lasts_seconds() / std::max(1.0, ability.every_seconds());
    }
    if (ability.kind() == pb::ABILITY_KIND_BROOD) health += kBroods * ability.count() * health_of(ability.enemy());
    for (const pb::EnemyKind::Spill& spill : kind.spills()) health += spill.count() * health_of(spill.enemy());
    return std::max(1.0, health);
}

ExpectedGroup expected_group(const Board& board, const WaveGroup& group, int wave) {
    const pb::EnemyKind& kind = *group.enemy;
    const pb::Pattern& pattern = *group.pattern;
    const EnemyTraits traits{.kind = &kind, .wave = wave, .elite = group.elite, .affixes = group.affixes};
    const Form form = form_of(board, traits);
    const double pack = std::max(1U, pattern.pack());
    const double mean_gap = pattern.pack() > 0
                                ? (pattern.gap_seconds() * (pack - 1) + pattern.pack_gap_seconds()) / pack
                                : pattern.gap_seconds();
    ExpectedGroup expected{
        .kind = &kind,
        .weight = kind.boss() ? kBossWeight : 1,
        .count = static_cast<double>(group.count),
        .health = toughness(board, group, wave),
        .speed = form.speed * (1 + kind.rage() / 2) + kind.leap() / std::max(1.0, kind.leap_seconds()),
        .seconds = mean_gap * (group.count - 1),
        .density = 1 / std::max(0.4, pattern.gap_seconds() * form.speed),
        .armour = form.armour,
        .resist = form.resist,
        .fire_resist = form.fire_resist,
        .blow = blow_of(board, traits),
        .barrier = static_cast<double>(barrier_of(board, kind)),
        .phased = form.phased};
    // Several bars count as one long one, behind their mean defences. Nothing physical harms a phased bar.
    for (const pb::EnemyKind::Phase& phase : kind.later_phases()) {
        expected.armour += phase.phased() ? 100 : phase.armour();
        expected.resist += phase.resist();
        expected.fire_resist += phase.resist();
    }
    const double bars = 1 + kind.later_phases_size();
    expected.health *= bars;
    for (double* defence : {&expected.armour, &expected.resist, &expected.fire_resist}) *defence /= bars;
    return expected;
}

double severity(const ExpectedGroup& expected) { return expected.weight * expected.count * expected.health; }

// One that only some towers can harm is worth planning for even if it is weak.
double concern(const ExpectedGroup& expected) {
    const bool elusive = expected.phased || expected.kind->flies() || expected.kind->hidden();
    const double pressure = expected.count * expected.health / (expected.seconds + 20 / expected.speed);
    return expected.weight * pressure * pressure * (elusive ? 4 : 1);
}

void add_wave(const Board& board, std::span<const WaveGroup> groups, int wave, double weight,
              std::vector<ExpectedGroup>& expected_groups) {
    double total = 0;
    for (const WaveGroup& group : groups)
        total += group.count * enemy_max_health(board, *group.enemy, wave, group.elite);
    for (const WaveGroup& group : groups) {
        ExpectedGroup expected = expected_group(board, group, wave);
        expected.weight *= weight * (1 + kCrowding * std::max(0.0, 1 - expected.count * expected.health / total));
        const auto rival = std::ranges::find(expected_groups, expected.kind, &ExpectedGroup::kind);
        if (rival == expected_groups.end()) {
            expected_groups.push_back(expected);
        } else if (severity(expected) > severity(*rival)) {
            *rival = expected;
        }
    }
}

}  // namespace

std::vector<ExpectedGroup> forecast(const Board& board, int waves_ahead) {
    const Standing& standing = board.standing;
    const int campaign = last_wave(board);
    const int last = standing.stage == pb::STAGE_ENDLESS ? standing.wave + waves_ahead
                                                         : std::min(campaign, standing.wave + waves_ahead);
    std::vector<ExpectedGroup> expected_groups;
    double weight = 1;
    for (int wave = std::max(1, standing.wave); wave <= last; ++wave) {
        const bool previewed = wave == standing.wave + 1;
        add_wave(board, previewed ? standing.next_wave : wave_groups(board, wave), wave, weight, expected_groups);
        // Later waves are stronger, but so will the towers be.
        if (wave > standing.wave) weight *= kWaveDiscount * kWaveDiscount;
    }
    std::ranges::stable_sort(expected_groups, std::greater{}, concern);
    expected_groups.resize(std::min(expected_groups.size(), kMostExpectedGroups));
    return expected_groups;
}

}  // namespace leyline::arcanum
