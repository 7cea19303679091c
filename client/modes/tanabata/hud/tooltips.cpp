#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/modes/tanabata/hud/wording.hpp"
#include "client/modes/tanabata/input/forecast.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/shot_damage.hpp"

namespace leyline::tanabata::front {
namespace {

Board bare_board(const std::shared_ptr<const Catalog>& catalog) {
    const pb::Content& content = catalog->content();
    return {.catalog = catalog,
            .setting = {.map = &default_map(content),
                        .difficulty = find_id(content.difficulties(), content.default_difficulty())}};
}

// The recipes that this tower would go into, with how much of each is on the board.
std::string uses_of(const Wording& words, const Board& board, const Tower& tower) {
    constexpr std::size_t kMostUses = 6;
    std::vector<std::string> uses;
    for (const Prospect& prospect : prospects(board)) {
        if (!can_serve(*prospect.recipe, tower)) continue;
        if (uses.size() == kMostUses) {
            uses.emplace_back("…");
            break;
        }
        const std::size_t needed = prospect.recipe->ingredients.size();
        uses.push_back(fmt::format("{}\u00a0{}/{}", words.name(*prospect.recipe->result),
                                   needed - prospect.missing.size(), needed));
    }
    return uses.empty() ? "" : words("card.uses", {{"list", fmt::format("{}", fmt::join(uses, ", "))}});
}

}  // namespace

TowerFigures lone_figures(const std::shared_ptr<const Catalog>& catalog, const TowerKind& kind) {
    return tower_figures(bare_board(catalog), {.kind = &kind});
}

void Wording::add_damage_rows(ui::Tooltip& card, const Tower& tower, const ShotDamage& damage) const {
    const auto span = [this](double least, double most, int decimals) {
        const std::string low = number(least, decimals);
        const std::string high = number(most, decimals);
        return low == high ? low : low + "–" + high;
    };
    card.rows.push_back({(*this)("figure.damage"), span(damage.least, damage.most, 0), ui::kPaleGold});
    if (damage.least == damage.base && damage.most == damage.base) return;
    const auto part = [&](const char* key, const char* sign, const std::string& value, std::string_view neutral) {
        if (value != neutral)
            card.rows.push_back({"· " + (*this)(key, {{"level", tower.mvp}}), sign + value, ui::kMuted});
    };
    part("figure.base", "", number(damage.base, 1), "");
    part("figure.kills", "+", number(damage.kills, 1), "0");
    part("figure.scarcity", "×", span(damage.scarcity.least, damage.scarcity.most, 2), "1");
    part("figure.network", "×", number(damage.network, 2), "1");
    part("figure.mvp", "×", number(damage.mvp, 2), "1");
    part("figure.damage_aura", "+", number(damage.aura), "0");
}

void Wording::add_attack_rows(ui::Tooltip& card, const Tower& tower, const TowerFigures& figures,
                              const ShotDamage& damage) const {
    const Wording& words = *this;
    const auto raised = [](bool by_aura) { return by_aura ? ui::kGood : gfx::kParchment; };
    if (tower.kind->spec.attack() != pb::ATTACK_TYPE_NONE) {
        add_damage_rows(card, tower, damage);
        card.rows.push_back({words("figure.rate"), number(figures.rate, 2), raised(figures.speed_multiplier > 1)});
        if (figures.speed_multiplier > 1)
            card.rows.push_back(
                {"· " + words("figure.speed_aura"), "×" + number(figures.speed_multiplier, 2), ui::kMuted});
        card.rows.push_back({words("figure.range"), number(figures.range),
                             raised(std::cmp_greater(figures.range, tower.kind->spec.range()))});
    }
    card.rows.push_back({words("figure.price"), number(figures.price, 3)});
}

void Wording::add_ore_rows(ui::Tooltip& card, const Board& board, const Deposit& deposit) const {
    card.rows.push_back(
        {(*this)("figure.reserve"), number(deposit.current_reserve, 1) + " / " + number(deposit.max_reserve, 1)});
    card.rows.push_back({(*this)("figure.refill"), "+" + number(refill_of(board, deposit), 2)});
    if (!depleted(board, deposit)) return;
    card.note = (*this)("card.depleted");
    card.note_color = ui::kBad;
}

ui::Tooltip Wording::card(const Board& board, const TowerKind& kind) const {
    ui::Tooltip card{.title = name(kind), .text = traits(board.content(), kind)};
    if (kind.role != Role::Attack) return card;
    const Board empty{.catalog = board.catalog, .setting = board.setting, .standing = board.standing};
    const Tower tower{.kind = &kind};
    add_attack_rows(card, tower, tower_figures(empty, tower), shot_damage(board, kind));
    return card;
}

ui::Tooltip Wording::card(const Catalog& /*catalog*/, const pb::Modifier& modifier) const {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view term, double figure) {
        if (figure != 0) sentences.push_back((*this)(fmt::format("term.{}", term), {{"figure", figure}}));
    };
    add("count", modifier.count_multiplier());
    add("health", modifier.health_multiplier());
    add("speed", modifier.speed_multiplier());
    add("armor", modifier.armor_bonus());
    add("regeneration", 100 * modifier.regeneration_share());
    add("flyers", modifier.extra_flyer_share());
    add("ore", modifier.ore_multiplier());
    add("player_health", modifier.player_health_multiplier());
    add("placements", modifier.fewer_placements());
    add("no_rerolls", modifier.no_rerolls() ? 1 : 0);
    add("range", modifier.range_loss());
    return {.title = name("modifier", modifier.id()),
            .text = fmt::format("{}", fmt::join(sentences, " ")),
            .note = "+" + dictionary().percent(modifier.bonus_percent() / 100.0),
            .note_color = ui::kGood};
}

ui::Tooltip Wording::card(const Catalog& catalog, const pb::Opening& opening) const {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view term, double figure) {
        if (figure != 0) sentences.push_back((*this)(fmt::format("term.{}", term), {{"figure", figure}}));
    };
    add("ore", opening.ore_multiplier());
    add("spare_walls", opening.walls());
    add("rerolls", opening.rerolls());
    if (const TowerKind* gift = catalog.tower(opening.first_tower()))
        sentences.push_back((*this)("term.first_tower", {{"tower", name(*gift)}}));
    return {.title = name("opening", opening.id()),
            .text = fmt::format("{}", fmt::join(sentences, " ")),
            .note = "−" + dictionary().percent(opening.penalty_percent() / 100.0),
            .note_color = ui::kBad};
}

ui::Tooltip Wording::card(const View& view, const Tower& tower) const {
    ui::Tooltip card{.title = name(*tower.kind), .text = traits(view.content(), *tower.kind)};
    if (tower.kind->role != Role::Attack) {
        if (const Deposit* deposit = view.deposit_at(tower.hex)) add_ore_rows(card, view, *deposit);
        return card;
    }
    add_attack_rows(card, tower, tower_figures(view, tower), shot_damage(view, tower));
    if (const std::string uses = uses_of(*this, view, tower); !uses.empty()) card.text += "\n" + uses;
    if (!tower.temporary && is_spare_ingredient(view, tower)) {
        card.note = (*this)("silence.spare");
        return card;
    }
    card.note = silence(view.silence(tower));
    if (card.note.empty() && out_of_reach(view, tower)) card.note = (*this)("silence.out_of_reach");
    if (card.note.empty() && tower.hindered) card.note = (*this)("silence.hindered");
    card.note_color = ui::kBad;
    return card;
}

ui::Tooltip Wording::card(const View& view, const Deposit& deposit) const {
    ui::Tooltip card{.title = (*this)("card.ore"), .text = (*this)("card.ore_help")};
    add_ore_rows(card, view, deposit);
    return card;
}

ui::Tooltip Wording::card(const View& view, const pb::Wave& wave, const pb::EnemyKind& kind) const {
    const Wording& words = *this;
    const EnemyFigures figures = enemy_figures(*view.setting.map, *view.setting.difficulty, wave, kind);
    ui::Tooltip card{.title = name(kind),
                     .rows = {{words("figure.health"), number(figures.max_health)},
                              {words("figure.speed"), number(figures.speed, 2)},
                              {words("figure.physical_armor"), number(figures.physical_armor)},
                              {words("figure.magical_armor"), number(figures.magical_armor)}}};
    if (figures.regeneration > 0) card.rows.push_back({words("figure.regeneration"), number(figures.regeneration, 1)});
    std::vector<std::string> lines;
    if (std::string own = about("enemy_help", kind.id()); !own.empty()) lines.push_back(std::move(own));
    if (kind.must_be_slain()) lines.push_back(words("card.must_be_slain"));
    if (kind.flying()) lines.push_back(words("card.flying"));
    for (const pb::Ability ability : listed(figures.abilities)) {
        lines.push_back(name(ability) + ". " + explain(view.content().abilities(), ability, &wave));
    }
    card.text = fmt::format("{}", fmt::join(lines, "\n"));
    return card;
}

ui::Tooltip Wording::card(const View& view, const EnemySeen& enemy) const {
    ui::Tooltip now = card(view, wave_of(view, view.standing.wave), *enemy.kind);
    now.rows[0].value = number(enemy.health) + " / " + now.rows[0].value;
    now.rows[1].value = number(enemy.speed(), 2);
    now.rows[2].value = number(enemy.condition.physical_armor);
    now.rows[3].value = number(enemy.condition.magical_armor);
    now.note = effects(enemy.condition);
    return now;
}

std::string Wording::effects(const Condition& condition) const {
    std::vector<std::string> parts;
    const auto add = [&](int count, std::string_view effect) {
        if (count > 0) parts.push_back((*this)(fmt::format("effect.{}", effect), {{"count", count}}));
    };
    for (const auto& [status, effect] : kStatusWords) add(condition.is(status) ? 1 : 0, effect);
    add(condition.jade_stacks, "stacking_poison");
    add(condition.reactive_stacks, "reactive");
    add(condition.layers, "layers");
    return fmt::format("{}", fmt::join(parts, " · "));
}

}  // namespace leyline::tanabata::front
