#include "client/modes/arcanum/hud/enemy_tooltips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "shared/match/rejection.hpp"
#include "shared/modes/arcanum/model/enemy_figures.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr std::array<std::pair<Status, const char*>, 15> kStatusNames{{{Status::Immune, "immune"},
                                                                       {Status::Hidden, "hidden"},
                                                                       {Status::Burrowed, "burrowed"},
                                                                       {Status::Phased, "phased"},
                                                                       {Status::Frozen, "frozen"},
                                                                       {Status::Stunned, "stunned"},
                                                                       {Status::Rooted, "rooted"},
                                                                       {Status::Halted, "halted"},
                                                                       {Status::Slowed, "slowed"},
                                                                       {Status::Hasted, "hasted"},
                                                                       {Status::Burning, "burning"},
                                                                       {Status::Shocked, "shocked"},
                                                                       {Status::Cursed, "cursed"},
                                                                       {Status::Hexed, "hexed"},
                                                                       {Status::Fractured, "fractured"}}};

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

std::string bars_of(const Wording& words, const pb::EnemyKind& kind, double health) {
    const std::string bar = words.number(health, 0);
    return kind.later_phases().empty() ? bar : fmt::format("{} × {}", kind.later_phases_size() + 1, bar);
}

struct Worth {
    double blow = 0;
    double bounty = 0;
    double leak = 0;
};

Rows enemy_rows(const Wording& words, const pb::EnemyKind& kind, std::string health, const Form& form, Worth worth) {
    Rows rows{{words("figure.health"), std::move(health)}, {words("figure.speed"), words.number(form.speed)}};
    if (form.armour != 0) rows.push_back({words("figure.armour"), words.percent(form.armour / 100)});
    if (form.resist != 0) rows.push_back({words("figure.resist"), words.percent(form.resist / 100)});
    if (kind.has_fire_resist()) rows.push_back({words("figure.fire_resist"), words.percent(form.fire_resist / 100)});
    if (kind.regeneration() > 0) rows.push_back({words("figure.regeneration"), words.percent(kind.regeneration())});
    if (worth.blow > 0) rows.push_back({words("figure.blow"), words.number(worth.blow, 0)});
    rows.push_back({words("figure.bounty"), words.number(worth.bounty, 0)});
    rows.push_back({words("figure.leak"), words.number(worth.leak), ui::kBad});
    return rows;
}

ui::Tooltip traits_tip(const Wording& words, const Board& board, const EnemyTraits& traits, std::string health) {
    const pb::EnemyKind& kind = *traits.kind;
    const Worth worth{blow_of(board, traits), traits.pays() ? bounty_of(board, traits) : 0,
                      static_cast<double>(leak_of(board, traits))};
    ui::Tooltip tip{.title = words.name("enemy", kind.id()),
                    .rows = enemy_rows(words, kind, std::move(health), form_of(board, traits), worth),
                    .note = traits_text(words, kind, traits.phase)};
    if (traits.elite) tip.title = words("tip.elite", {{"enemy", tip.title}});
    for (const pb::Affix* affix : traits.affixes) {
        if (affix != nullptr) append(tip.note, "\n", affix_text(words, *affix));
    }
    return tip;
}

std::string statuses_text(const Wording& words, const EnemySeen& enemy) {
    std::string text;
    const auto say = [&](std::string_view key, int count) {
        if (count > 0) append(text, " · ", words(fmt::format("status.{}", key), {{"count", count}}));
    };
    say("barrier", enemy.barrier);
    for (const auto& [status, key] : kStatusNames) say(key, enemy.is(status) ? 1 : 0);
    say("chilled", enemy.chill());
    say("risen", enemy.traits.risen ? 1 : 0);
    say("loot", enemy.loot);
    say("growth", enemy.growth);
    if (pb::DamageType_IsValid(enemy.ward - 1)) {
        append(text, " · ", words("status.adapted." + short_name(static_cast<pb::DamageType>(enemy.ward - 1))));
    }
    return text;
}

}  // namespace

std::string ability_text(const Wording& words, const pb::Ability& ability) {
    const std::string key = "ability." + short_name(ability.kind());
    if (!words.has(key)) return "";
    return words(key, {{"every", ability.every_seconds()},
                       {"count", ability.count()},
                       {"lasts", ability.lasts_seconds()},
                       {"damage", ability.damage()},
                       {"mana", ability.mana()},
                       {"gold", ability.gold()},
                       {"share", words.percent(ability.strength())},
                       {"enemy", words.name("enemy", ability.enemy())}});
}

std::string traits_text(const Wording& words, const pb::EnemyKind& kind, int phase) {
    const bool later = phase > 0 && phase <= kind.later_phases_size();
    std::string text;
    const auto say = [&](std::string_view key, double value, std::string_view name = {}) {
        if (value <= 0) return;
        append(
            text, " ",
            words(fmt::format("trait.{}", key), {{"value", value}, {"share", words.percent(value)}, {"name", name}}));
    };
    const auto flag = [&](std::string_view key, bool set) { say(key, set ? 1 : 0); };
    flag("flies", kind.flies());
    flag("phased", later ? kind.later_phases(phase - 1).phased() : kind.phased());
    flag("hidden", kind.hidden());
    flag("climbs", kind.climbs());
    flag("unstoppable", kind.unstoppable());
    flag("absorbs." + short_name(kind.absorbs()), kind.has_absorbs());
    say("barrier", kind.barrier());
    say("rage", kind.rage());
    say("adapts", kind.adaptation() / 100);
    say("leaps", kind.leap());
    say("hunts", kind.hero_blow_bonus());
    say("breaks_walls", kind.wall_blow_bonus());
    for (const pb::EnemyKind::Spill& spill : kind.spills())
        say("spills", spill.count(), words.name("enemy", spill.enemy()));
    append(text, " ", ability_text(words, later ? kind.later_phases(phase - 1).ability() : kind.ability()));
    return text;
}

Rows kind_rows(const Wording& words, const pb::EnemyKind& kind) {
    const Form form{
        .speed = kind.speed(), .armour = kind.armour(), .resist = kind.resist(), .fire_resist = kind.fire_resist()};
    return enemy_rows(words, kind, bars_of(words, kind, kind.health()), form,
                      {kind.blow(), static_cast<double>(kind.gold()), static_cast<double>(kind.leak())});
}

ui::Tooltip group_tip(const Wording& words, const Board& board, const WaveGroup& group) {
    const pb::EnemyKind& kind = *group.enemy;
    const int wave = board.standing.wave + 1;
    ui::Tooltip tip =
        traits_tip(words, board, {.kind = &kind, .wave = wave, .elite = group.elite, .affixes = group.affixes},
                   bars_of(words, kind, enemy_max_health(board, kind, wave, group.elite)));
    tip.text = words.about("enemy", kind.id());
    if (group.gate > 0) tip.rows.push_back({words("figure.gate"), words.number(group.gate)});
    return tip;
}

ui::Tooltip enemy_tip(const Wording& words, const Board& board, const EnemySeen& enemy) {
    ui::Tooltip tip =
        traits_tip(words, board, enemy.traits,
                   fmt::format("{} / {}", words.number(enemy.health), words.number(enemy.traits.max_health)));
    tip.text = statuses_text(words, enemy);
    return tip;
}

}  // namespace leyline::arcanum::front
