#include <fmt/format.h>

#include <cmath>
#include "client/modes/arcanum/hud/rune_wording.hpp"
#include "client/modes/arcanum/hud/tooltips.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

bool heals(const Tower& tower) { return bearer_of(*tower.kind) == Bearer::Pulse; }

std::string_view rate_key(const Tower& tower) {
    if (tower.role() == pb::ROLE_SUMMON) return "figure.skeleton_dps";
    return heals(tower) ? "figure.hps" : "figure.dps";
}

std::string damage_name(const Wording& words, const Tower& tower, const TowerFigures& figures) {
    return words(heals(tower) ? "figure.healing" : "damage." + short_name(figures.damage_type));
}

std::string source_name(const Wording& words, const Factor& factor, const Tower& tower, Attunement attunement) {
    switch (factor.origin) {
        case Origin::Tower: return words.name(tower.specialisation != nullptr ? "specialisation" : "tower", factor.id);
        case Origin::Ley: return words(attunement == Attunement::Well ? "source.well" : "source.line");
        case Origin::Rune: return words("source.rune", {{"rune", words.name("rune", factor.id)}});
        case Origin::Synergy: return words.name("synergy", factor.id);
        case Origin::Kills: return words("source.kills");
        case Origin::Spell: return words("source.spell");
        case Origin::Blessing: return words("source.blessing");
        case Origin::Boon: return words.name("boon", factor.id);
        case Origin::Temper: return words("source.temper");
        case Origin::Hazard:
            return words.name(words.has(fmt::format("device.{}.name", factor.id)) ? "device" : "event", factor.id);
        case Origin::Terms: return words("source.terms");
    }
    return "";
}

// What only some kinds of tower have.
void add_special_rows(Rows& rows, const Wording& words, const Tower& tower, const TowerFigures& figures) {
    const pb::Tier& tier = tower.row();
    if (tier.chain_targets() > 0) rows.push_back({words("figure.targets"), words.number(tier.chain_targets())});
    if (heals(tower)) rows.push_back({words("figure.gives_blessing"), words.added_share(figures.gives_blessing)});
    if (tier.skeletons() > 0) rows.push_back({words("figure.skeletons"), words.number(tier.skeletons())});
}

Rows formula_rows(const Wording& words, const Board& board, const Tower& tower) {
    const TowerFigures figures = tower_figures(board, tower);
    const std::vector<Factor> factors = tower_factors(board, tower);
    Rows rows;
    const auto add_sources = [&](pb::Stat stat, std::optional<Origin> only = {}) {
        for (const Factor& factor : factors) {
            if (factor.stat != stat || (only && factor.origin != only)) continue;
            const bool in_tiles = factor.origin == Origin::Ley && stat == pb::STAT_RANGE;
            std::string value = in_tiles ? words.added(factor.value) : words.added_share(factor.value);
            if (stat == pb::STAT_ECHO_PERIOD) value = words("unit.one_in", {{"value", factor.value}});
            rows.push_back({"   · " + source_name(words, factor, tower, figures.attunement), value, ui::kMuted});
        }
    };
    rows.push_back({damage_name(words, tower, figures), words.number(figures.tier_damage)});
    rows.push_back({words("figure.power"), "×" + words.number(figures.power)});
    add_sources(pb::STAT_POWER);
    if (figures.blessing > 0) {
        rows.push_back({words("figure.blessing"), "×" + words.number(1 + figures.blessing)});
        add_sources(pb::STAT_BLESSING, Origin::Blessing);
    }
    if (figures.echo_factor > 1) {
        rows.push_back({words("figure.echo"), "×" + words.number(figures.echo_factor)});
        add_sources(pb::STAT_ECHO_PERIOD);
    }
    rows.push_back({words("figure.cooldown"), words.seconds(figures.cooldown_seconds)});
    add_sources(pb::STAT_COOLDOWN);
    if (figures.lasting_dps > 0)
        rows.push_back({words("figure.lasting"), words.added(std::round(figures.lasting_dps * 10) / 10)});
    rows.push_back({words(rate_key(tower)), words.number(figures.full_dps(), 1), ui::kPaleGold});
    rows.push_back({words("figure.range"), words.number(figures.range)});
    add_sources(pb::STAT_RANGE);
    add_sources(pb::STAT_BLESSED_RANGE, Origin::Blessing);
    if (figures.penetration > 0) rows.push_back({words("figure.penetration"), words.number(figures.penetration)});
    add_special_rows(rows, words, tower, figures);
    if (tower.role() == pb::ROLE_SUMMON) {
        rows.push_back({words("figure.skeleton_health"), words.number(figures.skeleton_health, 0)});
        rows.push_back({words("figure.raise"), words.seconds(figures.raise_seconds)});
    }
    return rows;
}

std::string formula(const Wording& words, const TowerFigures& figures) {
    std::string text = fmt::format("{} × {}", words.number(figures.tier_damage), words.number(figures.power));
    if (figures.blessing > 0) append(text, " × ", words.number(1 + figures.blessing));
    if (figures.echo_factor > 1) append(text, " × ", words.number(figures.echo_factor));
    append(text, " ÷ ", words.number(figures.cooldown_seconds));
    if (figures.lasting_dps > 0) append(text, " + ", words.number(figures.lasting_dps, 1));
    return words("tip.formula", {{"factors", text}, {"result", words.number(figures.full_dps(), 1)}});
}

}  // namespace

Rows compared(Rows before, Rows after) {
    for (ui::Tooltip::Row& row : after) {
        const auto old = std::ranges::find(before, row.name, &ui::Tooltip::Row::name);
        if (old == before.end() || old->value != row.value) row.color = ui::kGood;
        if (old == before.end()) continue;
        if (old->value != row.value) row.value = fmt::format("{} → {}", old->value, row.value);
        before.erase(old);  // a source can stand under two factors
    }
    return after;
}

std::string ley_bonus(const Wording& words, const Board& board, Tile tile) {
    const Attunement attuned = attunement(board.setting.field, tile);
    if (attuned == Attunement::None) return "";
    const pb::FieldRules& rules = board.content().field();
    const bool well = attuned == Attunement::Well;
    return words(well ? "tip.well" : "tip.line",
                 {{"power", words.added_share(well ? rules.well_power() : rules.line_power())},
                  {"range", words.added(rules.ley_range())}});
}

std::string tower_name(const Wording& words, const Tower& tower) {
    if (tower.specialisation != nullptr) return words.name("specialisation", tower.specialisation->id());
    return fmt::format("{} {}", words.name("tower", tower.kind->id()), roman(tower.tier));
}

Rows tower_summary(const Wording& words, const Board& board, const Tower& tower) {
    const TowerFigures figures = tower_figures(board, tower);
    Rows rows{{damage_name(words, tower, figures), words.number(figures.damage, 1)},
              {words(rate_key(tower)), words.number(figures.full_dps(), 1)},
              {words("figure.range"), words.number(figures.range, 1)}};
    add_special_rows(rows, words, tower, figures);
    return rows;
}

ui::Tooltip tower_tip(const Wording& words, const Board& board, const Tower& tower, const Tower* before) {
    Rows rows = formula_rows(words, board, tower);
    return {.title = tower_name(words, tower),
            .text = formula(words, tower_figures(board, tower)),
            .rows = before != nullptr ? compared(formula_rows(words, board, *before), rows) : rows,
            .note = tower_effects(words, board, tower)};
}

ui::Tooltip shop_tip(const Wording& words, const Board& board, const Tower& tower) {
    return {.title = words.name("tower", tower.kind->id()),
            .text = words.about("tower", tower.kind->id()),
            .rows = tower_summary(words, board, tower),
            .note = tower_effects(words, board, tower)};
}

ui::Tooltip wall_tip(const Wording& words, const Board& board) {
    const pb::BuildingRules& rules = board.content().building();
    return {.title = words("wall.name"),
            .text = words("wall.about"),
            .rows = {{words("figure.durability"), words.number(rules.wall_health())},
                     {words("figure.walls"), fmt::format("{} / {}", board.walls.size(), rules.wall_limit())}}};
}

}  // namespace leyline::arcanum::front
