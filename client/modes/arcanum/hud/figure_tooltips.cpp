#include <fmt/format.h>

#include "client/modes/arcanum/hud/tooltips.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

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
    add("figure.tower_radius", figures.tower_radius() == figures.radius() ? 0 : figures.tower_radius(),
        words.number(figures.tower_radius()));
    add("figure.enemy_rate", figures.enemy_rate(), words.percent(figures.enemy_rate()));
    add("figure.knockback", figures.knockback(), words.number(figures.knockback()));
    add(figures.slow() < 1 ? "figure.slow" : "figure.roots", figures.slow(),
        figures.slow() < 1 ? words.percent(figures.slow()) : "");
    add("figure.healing", figures.healing(), words.number(figures.healing(), 1));
    add("figure.sweeps", figures.sweeps() ? 1 : 0, "");
    add("figure.attunes", figures.attunes() ? 1 : 0, "");
    add("figure.summons", figures.summons() - 1.0, words.number(figures.summons()));
    add("figure.health", figures.summon_health(), words.number(figures.summon_health() * level, 0));
    add("figure.blow", figures.summon_damage(), words.number(figures.summon_damage() * level, 1));
    add("figure.holds", figures.summon_holds(), words.number(figures.summon_holds()));
    add("figure.lasts", figures.lasts_seconds(), words.seconds(figures.lasts_seconds()));
    return rows;
}

Rows hero_rows(const Wording& words, const pb::ArchmageFigures& figures, double level) {
    Rows rows{{words("figure.health"), words.number(figures.health() * level, 0)},
              {words("figure.speed"), words.number(figures.speed())},
              {words("figure.bolt"), words.number(figures.bolt_damage() * level, 1)},
              {words("figure.range"), words.number(figures.bolt_range())},
              {words("figure.bolt_seconds"), words.seconds(figures.bolt_seconds())}};
    if (figures.cleave() > 0) rows.push_back({words("figure.cleave"), words.number(figures.cleave())});
    if (figures.holds() > 0) rows.push_back({words("figure.holds"), words.number(figures.holds())});
    if (figures.protection() > 0) rows.push_back({words("figure.protection"), words.percent(figures.protection())});
    rows.insert(rows.end(), {{words("figure.rest"), words.percent(figures.regeneration())},
                             {words("figure.return"), words.seconds(figures.return_seconds())},
                             {words("figure.mana_limit"), words.number(figures.mana_limit())},
                             {words("figure.mana_rate"), words.number(figures.mana_per_second())},
                             {words("figure.ley_mana"), words.added(figures.ley_mana_per_second())}});
    return rows;
}

}  // namespace

ui::Tooltip spell_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery, const KnownSpell& known) {
    const pb::Spell& spell = *known.spell;
    return {
        .title = words.name("spell", spell.id()),
        .text = words.about("spell", spell.id()),
        .rows = spell_rows(words, spell, catalog.spell(spell, known.rank), level_factor(catalog.content(), mastery))};
}

ui::Tooltip hero_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery) {
    const pb::Content& content = catalog.content();
    ui::Tooltip tip{.title = words("hero.title", {{"hero", hero_name(words, catalog, mastery)},
                                                  {"level", level_of(content, mastery)}}),
                    .rows = hero_rows(words, hero_figures(catalog, mastery), level_factor(content, mastery)),
                    .note = words("hero.about")};
    tip.rows.push_back({words("figure.xp"), words.number(mastery.xp)});
    return tip;
}

std::string hero_name(const Wording& words, const Catalog& catalog, const Mastery& mastery) {
    return words.name("hero", catalog.hero(mastery.hero).kind->id());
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
