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

Menace menace_of(const Board& board, const WaveGroup& group, int wave) {
    const pb::EnemyKind& kind = *group.enemy;
    const pb::Pattern& pattern = *group.pattern;
    const double pack = std::max(1U, pattern.pack());
    const double mean_gap = pattern.pack() > 0
                                ? (pattern.gap_seconds() * (pack - 1) + pattern.pack_gap_seconds()) / pack
                                : pattern.gap_seconds();
    Menace menace{.kind = &kind,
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
        menace.armour += phase.phased() ? 100 : phase.armour();
        menace.resist += phase.resist();
        menace.fire_resist += phase.resist();
    }
    const double bars = 1 + kind.later_phases_size();
    menace.health *= bars;
    for (double* defence : {&menace.armour, &menace.resist, &menace.fire_resist}) *defence /= bars;
    for (const pb::Affix* affix : group.affixes) {
        if (affix == nullptr) continue;
        menace.speed *= 1 + affix->speed();
        menace.armour += affix->armour();
        menace.resist += affix->resist();
    }
    return menace;
}

double severity(const Menace& menace) { return menace.weight * menace.count * menace.health; }

void add_wave(const Board& board, std::span<const WaveGroup> groups, int wave, double weight,
              std::vector<Menace>& menaces) {
    double total = 0;
    for (const WaveGroup& group : groups)
        total += group.count * enemy_max_health(board, *group.enemy, wave, group.elite);
    for (const WaveGroup& group : groups) {
        Menace menace = menace_of(board, group, wave);
        menace.weight *= weight * (1 + kCrowding * std::max(0.0, 1 - menace.count * menace.health / total));
        const auto rival = std::ranges::find(menaces, menace.kind, &Menace::kind);
        if (rival == menaces.end()) {
            if (menaces.size() < kMostMenaces) menaces.push_back(menace);
        } else if (severity(menace) > severity(*rival)) {
            *rival = menace;
        }
    }
}

}  // namespace

std::vector<Menace> forecast(const Board& board) {
    const Standing& standing = board.standing;
    const int campaign = board.content().waves_size();
    const int last = standing.stage == pb::STAGE_ENDLESS ? standing.wave + kWavesAhead
                                                         : std::min(campaign, standing.wave + kWavesAhead);
    std::vector<Menace> menaces;
    double weight = 1;
    for (int wave = std::max(1, standing.wave); wave <= last; ++wave) {
        const bool previewed = wave == standing.wave + 1;
        add_wave(board, previewed ? standing.next_wave : wave_groups(board.content(), *board.setting.map, wave), wave,
                 weight, menaces);
        // Later waves are stronger, but so will the towers be.
        if (wave > standing.wave) weight *= kWaveDiscount * kWaveDiscount;
    }
    return menaces;
}

}  // namespace leyline::arcanum
