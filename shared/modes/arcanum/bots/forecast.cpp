#include "shared/modes/arcanum/bots/forecast.hpp"

#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

constexpr int kWavesAhead = 8;
constexpr double kWaveDiscount = 0.76;
constexpr double kBossWeight = 4;

// Of a group's tower time, the share that the rest of its wave takes away at most.
constexpr double kCrowding = 0.6;

ExpectedGroup expected_group(const Board& board, const WaveGroup& group, int wave) {
    const pb::EnemyKind& kind = *group.enemy;
    const pb::Pattern& pattern = *group.pattern;
    const double pack = std::max(1U, pattern.pack());
    const double mean_gap = pattern.pack() > 0
                                ? (pattern.gap_seconds() * (pack - 1) + pattern.pack_gap_seconds()) / pack
                                : pattern.gap_seconds();
    ExpectedGroup expected{.kind = &kind,
                           .weight = kind.boss() ? kBossWeight : 1,
                           .count = static_cast<double>(group.count),
                           .health = enemy_max_health(board, kind, wave, group.elite),
                           .speed = kind.speed(),
                           .seconds = mean_gap * (group.count - 1),
                           .density = 1 / std::max(0.4, pattern.gap_seconds() * kind.speed()),
                           .armour = kind.armour(),
                           .resist = kind.resist(),
                           .fire_resist = kind.has_fire_resist() ? kind.fire_resist() : kind.resist(),
                           .blow = kind.blow() * wave_factor(board.content(), wave),
                           .phased = kind.phased()};
    // Several bars count as one long one, behind their mean defences. Nothing physical harms a phased bar.
    for (const pb::EnemyKind::Phase& phase : kind.later_phases()) {
        expected.armour += phase.phased() ? 100 : phase.armour();
        expected.resist += phase.resist();
        expected.fire_resist += phase.resist();
    }
    const double bars = 1 + kind.later_phases_size();
    expected.health *= bars;
    for (double* defence : {&expected.armour, &expected.resist, &expected.fire_resist}) *defence /= bars;
    for (const pb::Affix* affix : group.affixes) {
        if (affix == nullptr) continue;
        expected.speed *= 1 + affix->speed();
        expected.armour += affix->armour();
        expected.resist += affix->resist();
    }
    return expected;
}

double severity(const ExpectedGroup& expected) { return expected.weight * expected.count * expected.health; }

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
            if (expected_groups.size() < kMostExpectedGroups) expected_groups.push_back(expected);
        } else if (severity(expected) > severity(*rival)) {
            *rival = expected;
        }
    }
}

}  // namespace

std::vector<ExpectedGroup> forecast(const Board& board) {
    const Standing& standing = board.standing;
    const int campaign = last_wave(board);
    const int last = standing.stage == pb::STAGE_ENDLESS ? standing.wave + kWavesAhead
                                                         : std::min(campaign, standing.wave + kWavesAhead);
    std::vector<ExpectedGroup> expected_groups;
    double weight = 1;
    for (int wave = std::max(1, standing.wave); wave <= last; ++wave) {
        const bool previewed = wave == standing.wave + 1;
        add_wave(board, previewed ? standing.next_wave : wave_groups(board.content(), *board.setting.map, wave), wave,
                 weight, expected_groups);
        // Later waves are stronger, but so will the towers be.
        if (wave > standing.wave) weight *= kWaveDiscount * kWaveDiscount;
    }
    return expected_groups;
}

}  // namespace leyline::arcanum
