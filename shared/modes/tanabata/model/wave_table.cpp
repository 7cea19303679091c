#include "shared/core/power.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata {
namespace {

// Keeps what modifiers and endless play multiply together finite, and an enemy's pace within an int.
constexpr double kGreatestGrowth = 1e12;
constexpr double kGreatestHaste = 10;

void scale_health(pb::Wave& wave, double factor) {
    wave.set_health_override(wave.health_override() * factor);
    wave.set_health_multiplier(wave.health_multiplier() * factor);
    wave.set_flying_health_multiplier(wave.flying_health_multiplier() * factor);
    wave.set_flying_health_override(wave.flying_health_override() * factor);
}

pb::Wave endless_wave(const Board& board, int number) {
    const pb::Endless& endless = board.content().endless();
    const int last = last_wave(board);
    const int repeated =
        endless.repeated_waves() > 0 ? std::min(last, static_cast<int>(endless.repeated_waves())) : last;
    const int past = number - last - 1;
    const int laps = past / repeated + 1;
    pb::Wave wave = wave_table(board.content(), *board.setting.map)[last - repeated + past % repeated];
    double growth = 1;
    for (int lap = 0; lap < laps; ++lap) growth = std::min(kGreatestGrowth, growth * or_one(endless.health_growth()));
    wave.set_id(std::to_string(number));
    scale_health(wave, growth);
    wave.set_regeneration(wave.regeneration() * growth);
    return wave;
}

pb::Wave unmodified_wave(const Board& board, int number) {
    const bool goes_on = board.standing.endless || board.standing.endless_offered || board.setting.race;
    if (goes_on && number > last_wave(board)) return endless_wave(board, number);
    const WaveTable& table = wave_table(board.content(), *board.setting.map);
    if (number <= table.size()) return table[number - 1];
    return table[std::min(static_cast<int>(board.content().rounds().debug_wave_repeats()), table.size()) - 1];
}

void multiply_count(pb::Wave& wave, double factor) {
    factor = std::min(factor, static_cast<double>(kLargestWave - wave.groups_size()) / enemy_count(wave));
    if (factor <= 1) return;
    for (pb::Wave::Group& group : *wave.mutable_groups()) {
        group.set_count(static_cast<std::uint32_t>(round_down(group.count() * factor)));
    }
    wave.set_spawn_interval(std::max(1.0 / kTicksPerSecond, wave.spawn_interval() / factor));
}

void add_flyers(const pb::Content& content, const pb::Modifier& modifier, pb::Wave& wave) {
    const auto kind_of = [&content](const pb::Wave::Group& group) { return find_id(content.enemies(), group.enemy()); };
    const int room = kLargestWave - enemy_count(wave);
    const auto flies = [&kind_of](const pb::Wave::Group& group) { return kind_of(group)->flying(); };
    if (room <= 0 || find_id(content.enemies(), modifier.extra_flyer()) == nullptr ||
        std::ranges::any_of(wave.groups(), flies))
        return;
    const double health = wave.health_override() > 0 ? wave.health_override()
                                                     : kind_of(wave.groups(0))->health() * wave.health_multiplier();
    const int count =
        std::clamp(static_cast<int>(round_down(enemy_count(wave) * modifier.extra_flyer_share())), 1, room);
    wave.set_flying_health_override(health * modifier.extra_flyer_health());
    pb::Wave::Group& group = *wave.add_groups();
    group.set_enemy(modifier.extra_flyer());
    group.set_count(count);
}

void modify(const pb::Content& content, const pb::Modifier& modifier, pb::Wave& wave) {
    if (modifier.speed_multiplier() > 0) {
        const double haste = or_one(wave.speed_multiplier()) * modifier.speed_multiplier();
        wave.set_speed_multiplier(std::clamp(haste, 1 / kGreatestHaste, kGreatestHaste));
    }
    wave.set_physical_armor_bonus(wave.physical_armor_bonus() + modifier.armor_bonus());
    wave.set_magical_armor_bonus(wave.magical_armor_bonus() + modifier.armor_bonus());
    wave.set_regeneration_share(wave.regeneration_share() + modifier.regeneration_share());
    if (has_boss(content, wave)) return;
    scale_health(wave, or_one(modifier.health_multiplier()));
    multiply_count(wave, or_one(modifier.count_multiplier()));
    add_flyers(content, modifier, wave);
}

}  // namespace

pb::Wave wave_of(const Board& board, int number) {
    pb::Wave wave = unmodified_wave(board, number);
    for (const pb::Modifier* modifier : board.setting.modifiers) modify(board.content(), *modifier, wave);
    if (board.setting.race) {
        const double growth = power(or_one(board.content().race().health_growth()), std::clamp(number - 1, 0, 200));
        scale_health(wave, std::min(kGreatestGrowth, growth));
    }
    return wave;
}

bool has_boss(const pb::Content& content, const pb::Wave& wave) {
    return wave.boss() || std::ranges::any_of(wave.groups(), [&content](const pb::Wave::Group& group) {
               const pb::EnemyKind* kind = find_id(content.enemies(), group.enemy());
               return kind != nullptr && kind->boss();
           });
}

int wave_damage(const Board& board, int number) {
    const auto& shares = board.setting.difficulty->leak_shares();
    const double share = shares.empty() ? 1 : shares[std::clamp(number, 1, shares.size()) - 1];
    return static_cast<int>(round_down(board.content().rounds().wave_damage() * share));
}

}  // namespace leyline::tanabata
