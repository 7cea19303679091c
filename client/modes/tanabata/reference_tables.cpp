#include <fmt/format.h>

#include "client/modes/tanabata/reference.hpp"

namespace leyline::tanabata {
namespace {

Table rules_table(const Wording& say, const pb::Content& content) {
    const pb::Rounds& rounds = content.rounds();
    const std::vector<ui::Argument> figures{
        {"placements", rounds.placements()}, {"keeps", rounds.keeps()},
        {"waves", content.waves_size()},     {"health", rounds.health()},
        {"damage", rounds.wave_damage()},    {"reach", content.economy().miner_reach()},
        {"bonus", rounds.mvp_bonus()},       {"top", rounds.top_mvp()}};
    Table table{.columns = {{"", 170}, {}}, .row_height = 64};
    for (const char* topic :
         {"round", "route", "energy", "ore", "crafting", "growth", "leaks", "armor", "mouse", "keys"}) {
        table.rows.push_back(
            {{say(fmt::format("rules.{}.title", topic)), say(fmt::format("rules.{}.text", topic), figures)}});
    }
    return table;
}

Table towers_table(const Wording& say, const std::shared_ptr<const Catalog>& catalog) {
    Table table{.columns = {{"", 160},
                            {say("column.damage"), 66},
                            {say("column.rate"), 80},
                            {say("column.range"), 80},
                            {say("column.price"), 80},
                            {}}};
    for (const TowerKind& kind : catalog->towers()) {
        const auto figure = [&](bool applies, double value) { return applies ? say.number(value, 3) : "–"; };
        const bool attacks = kind.spec.attack() != pb::ATTACK_TYPE_NONE;
        const bool pays = kind.role == Role::Attack;
        table.rows.push_back(
            {{say.name(kind), figure(attacks, kind.spec.damage()), figure(attacks, kind.spec.rate()),
              figure(attacks, kind.spec.range()), figure(pays, pays ? lone_figures(catalog, kind).price : 0),
              say.traits(catalog->content(), kind)},
             &kind});
    }
    return table;
}

std::vector<Table::Column> with_enemy_columns(const Wording& say, std::vector<Table::Column> columns) {
    for (const char* figure : {"health", "speed", "physical_armor", "magical_armor"}) {
        columns.push_back({say(fmt::format("column.{}", figure)), 84});
    }
    return columns;
}

std::string gifts(const Wording& say, const pb::EnemyKind& kind, AbilitySet abilities) {
    const std::string names = say.names(abilities);
    return kind.flying() ? say("card.flies") + (names.empty() ? "" : ", " + names) : names;
}

Table enemies_table(const Wording& say, const pb::Content& content) {
    Table table{.columns = with_enemy_columns(say, {{"", 220}}), .row_height = 56};
    table.columns.emplace_back();
    for (const pb::EnemyKind& kind : content.enemies()) {
        AbilitySet abilities;
        for (const int ability : kind.abilities()) abilities.bits |= 1U << ability;
        table.rows.push_back({.cells = {say.name(kind), say.number(kind.health()), say.number(kind.speed(), 2),
                                        say.number(kind.physical_armor()), say.number(kind.magical_armor()),
                                        gifts(say, kind, abilities)},
                              .enemy = &kind});
    }
    return table;
}

Table abilities_table(const Wording& say, const pb::Content& content) {
    Table table{.columns = {{"", 200}, {}}, .row_height = 42};
    for (const pb::Ability ability : listed({~1U})) {
        table.rows.push_back({{say.name(ability), say.explain(content.abilities(), ability)}});
    }
    return table;
}

Table waves_table(const Wording& say, const pb::Content& content, const pb::Difficulty& difficulty) {
    Table table{.columns = with_enemy_columns(say, {{say("column.wave"), 54}, {"", 190}}), .row_height = 40};
    table.columns.insert(table.columns.end(), {{say("column.regeneration"), 84}, {}});
    for (const pb::Wave& wave : content.waves()) {
        for (const pb::Wave::Group& group : wave.groups()) {
            const pb::EnemyKind& kind = *named(content.enemies(), group.enemy());
            const EnemyFigures figures = enemy_figures(content.maps(0), difficulty, wave, kind);
            table.rows.push_back({.cells = {wave.id(), fmt::format("{} × {}", group.count(), say.name(kind)),
                                            say.number(figures.max_health), say.number(figures.speed, 2),
                                            say.number(figures.physical_armor), say.number(figures.magical_armor),
                                            say.number(figures.regeneration, 1), gifts(say, kind, figures.abilities)},
                                  .enemy = &kind});
        }
    }
    return table;
}

}  // namespace

Table reference_table(const Wording& say, const std::shared_ptr<const Catalog>& catalog, Chapter chapter,
                      const pb::Difficulty& difficulty) {
    switch (chapter) {
        case Chapter::Rules: return rules_table(say, catalog->content());
        case Chapter::Towers: return towers_table(say, catalog);
        case Chapter::Enemies: return enemies_table(say, catalog->content());
        case Chapter::Abilities: return abilities_table(say, catalog->content());
        case Chapter::Waves: break;
    }
    return waves_table(say, catalog->content(), difficulty);
}

}  // namespace leyline::tanabata
