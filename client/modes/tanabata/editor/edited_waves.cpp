#include "client/modes/tanabata/editor/edited_waves.hpp"

#include <algorithm>
#include <cmath>

#include "client/editor/map_document.hpp"
#include "client/modes/tanabata/hud/wording.hpp"
#include "shared/content/enum_names.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata::front {
namespace {

bool has_miner(const pb::Map::Deal& deal) { return std::ranges::count(deal.towers(), kDealMiner) > 0; }

void set_ability(pb::Wave& wave, pb::Ability ability, bool on) {
    constexpr double kUsualEvasion = 0.2;
    auto& abilities = *wave.mutable_abilities();
    abilities.erase(std::remove(abilities.begin(), abilities.end(), ability), abilities.end());
    if (on) abilities.Add(ability);
    if (ability == pb::ABILITY_EVASION) wave.set_evasion_chance(on ? kUsualEvasion : 0);
}

// The dials of one wave's figures.
class WaveDials {
public:
    using Setter = void (pb::Wave::*)(double);

    WaveDials(pb::Wave& wave, const ui::Dictionary& words) : wave_(&wave), words_(words) {}

    void add(const std::string& id, editor::Dial dial) { dials.push_back(editor::named(words_, id, std::move(dial))); }

    void add_factor(const std::string& id, const char* sign, double value, editor::DialRange range, Setter set) {
        add(id, editor::factor_dial(value, sign + words_.number(value, value < 100 ? 2 : 0), range,
                                    [wave = wave_, set](double figure) { (wave->*set)(figure); }));
    }

    void add_amount(const std::string& id, double value, double most, Setter set) {
        editor::Dial dial = editor::count_dial(static_cast<int>(std::lround(std::clamp(value, -most, most))), {0, most},
                                               [wave = wave_, set](int figure) { (wave->*set)(figure); });
        dial.value = words_.number(value, 2);
        add(id, std::move(dial));
    }

    void add_abilities(const pb::Abilities& figures) {
        const Wording wording{words_};
        for (int number = pb::Ability_MIN + 1; number <= pb::Ability_MAX; ++number) {
            const auto ability = static_cast<pb::Ability>(number);
            editor::Dial& dial = dials.emplace_back(
                editor::switch_dial(std::ranges::count(wave_->abilities(), number) > 0,
                                    [wave = wave_, ability](bool on) { set_ability(*wave, ability, on); }));
            dial.id = short_name(*pb::Ability_descriptor()->FindValueByNumber(number));
            dial.label = wording.name(ability);
            dial.about = wording.explain(figures, ability);
        }
    }

    std::vector<editor::Dial> dials;

private:
    pb::Wave* wave_;
    const ui::Dictionary& words_;
};

}  // namespace

bool deals_miner_before(const pb::Map& map, int number) {
    return std::ranges::any_of(map.deals(), [number](const pb::Map::Deal& deal) {
        return has_miner(deal) && std::ranges::count(deal.waves(), static_cast<std::uint32_t>(number)) > 0;
    });
}

void deal_miner_before(pb::Map& map, int number, bool dealt) {
    auto& deals = *map.mutable_deals();
    for (pb::Map::Deal& deal : deals) {
        auto& waves = *deal.mutable_waves();
        if (has_miner(deal))
            waves.erase(std::remove(waves.begin(), waves.end(), static_cast<std::uint32_t>(number)), waves.end());
    }
    deals.erase(
        std::remove_if(deals.begin(), deals.end(), [](const pb::Map::Deal& deal) { return deal.waves().empty(); }),
        deals.end());
    if (!dealt) return;
    const auto plain = std::ranges::find_if(
        deals, [](const pb::Map::Deal& deal) { return deal.towers_size() == 1 && has_miner(deal); });
    pb::Map::Deal& deal = plain != deals.end() ? *plain : *deals.Add();
    if (deal.towers().empty()) deal.add_towers(std::string{kDealMiner});
    deal.add_waves(number);
    std::ranges::sort(*deal.mutable_waves());
}

std::vector<editor::EnemyOnOffer> EditedWaves::enemies(const ui::Dictionary& words) const {
    std::vector<editor::EnemyOnOffer> offered;
    for (const pb::EnemyKind& kind : content_.enemies())
        offered.push_back({kind.id(), Wording{words}.name(kind), kind.health(), kind.speed(), kind.flying()});
    return offered;
}

std::vector<editor::Dial> EditedWaves::group_dials(int wave, int group, const ui::Dictionary& words) {
    pb::Wave::Group* edited = table_[wave].mutable_groups(group);
    return {editor::named(words, "count",
                          editor::count_dial(static_cast<int>(edited->count()), {1, kLargestWave},
                                             [edited](int count) { edited->set_count(count); }))};
}

std::vector<editor::Dial> EditedWaves::wave_dials(int wave, const ui::Dictionary& words) {
    pb::Wave& edited = table_[wave];
    WaveDials made{edited, words};
    if (edited.health_override() > 0) {
        made.add_factor("own_health", "", edited.health_override(), {1, 90'000}, &pb::Wave::set_health_override);
    } else {
        made.add_factor("wave_health", "×", edited.health_multiplier(), {0.1, 9000}, &pb::Wave::set_health_multiplier);
    }
    if (edited.flying_health_multiplier() > 0) {
        made.add_factor("flying_health", "×", edited.flying_health_multiplier(), {0.1, 9000},
                        &pb::Wave::set_flying_health_multiplier);
    }
    made.add_factor("interval", "", edited.spawn_interval(), {0.1, 10}, &pb::Wave::set_spawn_interval);
    made.add_factor("speed", "×", or_one(edited.speed_multiplier()), {0.2, 5}, &pb::Wave::set_speed_multiplier);
    made.add_amount("regeneration", edited.regeneration(), 5000, &pb::Wave::set_regeneration);
    made.add_amount("physical_armor", edited.physical_armor_bonus(), 500, &pb::Wave::set_physical_armor_bonus);
    made.add_amount("magical_armor", edited.magical_armor_bonus(), 500, &pb::Wave::set_magical_armor_bonus);
    made.add("miner", editor::switch_dial(deals_miner_before(map_, wave + 1),
                                          [this, wave](bool on) { deal_miner_before(map_, wave + 1, on); }));
    made.add("boss_wave", editor::switch_dial(edited.boss(), [&edited](bool on) { edited.set_boss(on); }));
    made.add_abilities(content_.abilities());
    return std::move(made.dials);
}

editor::WaveFigures EditedWaves::figures(int wave) const {
    const pb::Difficulty& difficulty = *find_id(content_.difficulties(), content_.default_difficulty());
    editor::WaveFigures figures;
    for (const pb::Wave::Group& group : table_[wave].groups()) {
        const pb::EnemyKind* kind = find_id(content_.enemies(), group.enemy());
        if (kind == nullptr) return {};
        figures.enemies += group.count();
        figures.health += group.count() * enemy_figures(map_, difficulty, table_[wave], *kind).max_health;
    }
    figures.reward = figures.enemies * content_.rounds().kill_xp();
    return figures;
}

}  // namespace leyline::tanabata::front
