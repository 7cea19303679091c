#include <fmt/format.h>

#include "client/modes/arcanum/hud/tooltips.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

std::string affix_text(const Wording& words, const pb::Affix& affix) {
    std::string effects;
    const auto add = [&](std::string_view key, double value, const std::string& shown) {
        if (value != 0) append(effects, ", ", words(key, {{"value", shown}}));
    };
    add("tip.affix_speed", affix.speed(), words.added_share(affix.speed()));
    add("tip.affix_armour", affix.armour(), words.added_share(affix.armour() / 100));
    add("tip.affix_resist", affix.resist(), words.added_share(affix.resist() / 100));
    return fmt::format("{}: {}", words.name("affix", affix.id()), effects);
}

Rows enemy_rows(const Wording& words, const Board& board, const WaveGroup& group) {
    const pb::EnemyKind& kind = *group.enemy;
    double speed = 1;
    double armour = kind.armour();
    double resist = kind.resist();
    for (const pb::Affix* affix : group.affixes) {
        if (affix == nullptr) continue;
        speed += affix->speed();
        armour += affix->armour();
        resist += affix->resist();
    }
    std::string health = words.number(enemy_max_health(board, kind, board.standing.wave + 1, group.elite), 0);
    if (kind.later_phases_size() > 0) health = fmt::format("{} × {}", kind.later_phases_size() + 1, health);
    Rows rows{{words("figure.health"), health}, {words("figure.speed"), words.number(kind.speed() * speed)}};
    if (armour != 0) rows.push_back({words("figure.armour"), words.percent(armour / 100)});
    if (resist != 0) rows.push_back({words("figure.resist"), words.percent(resist / 100)});
    if (kind.has_fire_resist()) rows.push_back({words("figure.fire_resist"), words.percent(kind.fire_resist() / 100)});
    if (kind.regeneration() > 0) rows.push_back({words("figure.regeneration"), words.percent(kind.regeneration())});
    const pb::EliteRules& elite = board.content().elites();
    rows.push_back({words("figure.bounty"), words.number(kind.gold() * (group.elite ? elite.gold() : 1), 0)});
    rows.push_back({words("figure.leak"), words.number(kind.leak() * (group.elite ? elite.leak() : 1)), ui::kBad});
    if (group.gate > 0) rows.push_back({words("figure.gate"), words.number(group.gate)});
    return rows;
}

Rows spell_rows(const Wording& words, const pb::Spell& spell, const pb::SpellFigures& figures, double level) {
    Rows rows{{words("figure.mana"), words.number(figures.mana())},
              {words("figure.cooldown"), words.seconds(figures.cooldown_seconds())}};
    const auto add = [&](std::string_view key, double value, std::string shown) {
        if (value > 0) rows.push_back({words(key), std::move(shown)});
    };
    const double damage = figures.damage() * figures.damage_factor() * level;
    add("figure.range", figures.range(), words.number(figures.range()));
    add("damage." + short_name(spell.damage_type()), damage, words.number(damage, 1));
    add("figure.burn", figures.burn(), words.number(figures.burn() * level, 1));
    add("figure.chill", figures.chill(), words.number(figures.chill()));
    add("figure.pulses", figures.pulses() - 1.0, words.number(figures.pulses()));
    add("figure.shatters", figures.shatters() ? 1 : 0, "");
    add("figure.stun", figures.stun_seconds(), words.seconds(figures.stun_seconds()));
    add("figure.radius", figures.radius(), words.number(figures.radius()));
    add("figure.tower_power", figures.tower_power(), words.added_share(figures.tower_power()));
    add("figure.tower_radius", figures.tower_radius(), words.number(figures.tower_radius()));
    add("figure.enemy_rate", figures.enemy_rate(), words.percent(figures.enemy_rate()));
    add("figure.lasts", figures.lasts_seconds(), words.seconds(figures.lasts_seconds()));
    return rows;
}

Rows hero_rows(const Wording& words, const pb::ArchmageFigures& figures, double level) {
    return {{words("figure.health"), words.number(figures.health() * level, 0)},
            {words("figure.speed"), words.number(figures.speed())},
            {words("figure.bolt"), words.number(figures.bolt_damage() * level, 1)},
            {words("figure.bolt_range"), words.number(figures.bolt_range())},
            {words("figure.bolt_seconds"), words.seconds(figures.bolt_seconds())},
            {words("figure.mana_limit"), words.number(figures.mana_limit())},
            {words("figure.mana_rate"), words.number(figures.mana_per_second())},
            {words("figure.ley_mana"), words.added(figures.ley_mana_per_second())}};
}

}  // namespace

std::string ability_text(const Wording& words, const pb::Ability& ability) {
    const std::string key = "ability." + short_name(ability.kind());
    if (!words.has(key)) return "";
    return words(key, {{"every", ability.every_seconds()},
                       {"count", ability.count()},
                       {"lasts", ability.lasts_seconds()},
                       {"damage", ability.damage()},
                       {"mana", ability.mana()}});
}

ui::Tooltip group_tip(const Wording& words, const Board& board, const WaveGroup& group) {
    const pb::EnemyKind& kind = *group.enemy;
    ui::Tooltip tip{.title = words.name("enemy", kind.id()),
                    .text = words.about("enemy", kind.id()),
                    .rows = enemy_rows(words, board, group),
                    .note = ability_text(words, kind.ability())};
    if (group.elite) tip.title = words("tip.elite", {{"enemy", tip.title}});
    for (const pb::Affix* affix : group.affixes) {
        if (affix != nullptr) append(tip.note, "\n", affix_text(words, *affix));
    }
    return tip;
}

ui::Tooltip spell_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery, const KnownSpell& known) {
    const pb::Spell& spell = *known.spell;
    return {
        .title = words.name("spell", spell.id()),
        .text = words.about("spell", spell.id()),
        .rows = spell_rows(words, spell, catalog.spell(spell, known.rank), level_factor(catalog.content(), mastery))};
}

ui::Tooltip hero_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery) {
    const pb::Content& content = catalog.content();
    ui::Tooltip tip{.title = words("hero.title", {{"level", level_of(content, mastery)}}),
                    .rows = hero_rows(words, hero_figures(catalog, mastery), level_factor(content, mastery)),
                    .note = words("hero.about")};
    tip.rows.push_back({words("figure.xp"), words.number(mastery.xp)});
    return tip;
}

Rows skill_rows(const Wording& words, const Catalog& catalog, const Mastery& mastery, const pb::Spell* spell,
                int rank) {
    const double level = level_factor(catalog.content(), mastery);
    const auto rows_at = [&](int learnt) {
        return spell != nullptr ? spell_rows(words, *spell, catalog.spell(*spell, learnt), level)
                                : hero_rows(words, catalog.hero(mastery.hero).ranks[learnt], level);
    };
    Rows rows = compared(rows_at(rank - 1), rows_at(rank));
    std::erase_if(rows, [](const ui::Tooltip::Row& row) { return row.color != ui::kGood; });
    return rows;
}

}  // namespace leyline::arcanum::front
