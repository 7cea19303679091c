#include <fmt/format.h>

#include "client/modes/tanabata/hud/reference.hpp"

namespace leyline::tanabata::front {
namespace {

Table rules_table(const Wording& words, const pb::Content& content, const pb::Map& map,
                  const pb::Difficulty& difficulty) {
    const pb::Rounds& rounds = content.rounds();
    const std::vector<ui::Argument> figures{{"placements", rounds.placements()},
                                            {"keeps", rounds.keeps()},
                                            {"waves", last_wave(content, map)},
                                            {"health", rounds.health()},
                                            {"damage", rounds.wave_damage()},
                                            {"reach", content.economy().miner_reach()},
                                            {"bonus", rounds.mvp_bonus()},
                                            {"top", rounds.top_mvp()},
                                            {"clean", difficulty.clean_wave_health()},
                                            {"slain", difficulty.boss_health()}};
    Table table{.columns = {{"", 170}, {}}, .row_height = 64};
    for (const char* topic : {"round", "route", "power", "ore", "recipes", "luck", "planning", "growth", "leaks",
                              "armor", "endless", "mouse", "keys"}) {
        table.rows.push_back(
            {{words(fmt::format("rules.{}.title", topic)), words(fmt::format("rules.{}.text", topic), figures)}});
    }
    return table;
}

Table towers_table(const Wording& words, const std::shared_ptr<const Catalog>& catalog) {
    Table table{.columns = {{"", 160},
                            {words("column.damage"), 66},
                            {words("column.rate"), 80},
                            {words("column.range"), 80},
                            {words("column.price"), 80},
                            {}}};
    for (const TowerKind& kind : catalog->towers()) {
        const auto figure = [&](bool applies, double value) { return applies ? words.number(value, 3) : "–"; };
        const bool attacks = kind.spec.attack() != pb::ATTACK_TYPE_NONE;
        const bool pays = kind.role == Role::Attack;
        table.rows.push_back(
            {{words.name(kind), figure(attacks, kind.spec.damage()), figure(attacks, kind.spec.rate()),
              figure(attacks, kind.spec.range()), figure(pays, pays ? lone_figures(catalog, kind).price : 0),
              words.traits(catalog->content(), kind)},
             &kind});
    }
    return table;
}

std::vector<Table::Column> with_enemy_columns(const Wording& words, std::vector<Table::Column> columns) {
    for (const char* figure : {"health", "speed", "physical_armor", "magical_armor"}) {
        columns.push_back({words(fmt::format("column.{}", figure)), 84});
    }
    return columns;
}

std::string gifts(const Wording& words, const pb::EnemyKind& kind, AbilitySet abilities) {
    const std::string names = words.names(abilities);
    return kind.flying() ? words("card.flies") + (names.empty() ? "" : ", " + names) : names;
}

Table enemies_table(const Wording& words, const pb::Content& content) {
    Table table{.columns = with_enemy_columns(words, {{"", 220}}), .row_height = 56};
    table.columns.emplace_back();
    for (const pb::EnemyKind& kind : content.enemies()) {
        AbilitySet abilities;
        for (const int ability : kind.abilities()) abilities.bits |= 1U << ability;
        table.rows.push_back({.cells = {words.name(kind), words.number(kind.health()), words.number(kind.speed(), 2),
                                        words.number(kind.physical_armor()), words.number(kind.magical_armor()),
                                        gifts(words, kind, abilities)},
                              .enemy = &kind});
    }
    return table;
}

Table abilities_table(const Wording& words, const pb::Content& content) {
    Table table{.columns = {{"", 200}, {}}, .row_height = 42};
    for (const pb::Ability ability : listed({~1U})) {
        table.rows.push_back({{words.name(ability), words.explain(content.abilities(), ability)}});
    }
    for (const auto& [status, effect] : kStatusWords) {
        const std::string help = words.about("effect_help", std::string{effect});
        if (!help.empty()) table.rows.push_back({{words(fmt::format("effect.{}", effect)), help}});
    }
    return table;
}

Table waves_table(const Wording& words, const pb::Content& content, const pb::Map& map,
                  const pb::Difficulty& difficulty) {
    Table table{.columns = with_enemy_columns(words, {{words("column.wave"), 54}, {"", 190}}), .row_height = 40};
    table.columns.insert(table.columns.end(), {{words("column.regeneration"), 84}, {}});
    for (int index = 0; index < last_wave(content, map); ++index) {
        const pb::Wave& wave = wave_table(content, map)[index];
        for (const pb::Wave::Group& group : wave.groups()) {
            const pb::EnemyKind& kind = *find_id(content.enemies(), group.enemy());
            const EnemyFigures figures = enemy_figures(map, difficulty, wave, kind);
            table.rows.push_back(
                {.cells = {wave.id(), fmt::format("{} × {}", group.count(), words.name(kind)),
                           words.number(figures.max_health), words.number(figures.speed, 2),
                           words.number(figures.physical_armor), words.number(figures.magical_armor),
                           words.number(figures.regeneration, 1), gifts(words, kind, figures.abilities)},
                 .enemy = &kind});
        }
    }
    return table;
}

}  // namespace

Table reference_table(const Wording& words, const std::shared_ptr<const Catalog>& catalog, Chapter chapter,
                      const pb::Map& map, const pb::Difficulty& difficulty) {
    switch (chapter) {
        case Chapter::Rules: return rules_table(words, catalog->content(), map, difficulty);
        case Chapter::Towers: return towers_table(words, catalog);
        case Chapter::Enemies: return enemies_table(words, catalog->content());
        case Chapter::Abilities: return abilities_table(words, catalog->content());
        case Chapter::Waves: break;
    }
    return waves_table(words, catalog->content(), map, difficulty);
}

}  // namespace leyline::tanabata::front
