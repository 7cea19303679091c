#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr gfx::Color kManaBlue = gfx::rgb(0x5cc8ea);

// Whole seconds, or nothing once they are up.
std::string countdown(double seconds) { return seconds > 0 ? fmt::format("{}", std::ceil(seconds)) : ""; }

void choose_spell(Hud& hud, std::size_t index, const pb::Command& trial, bool aimed) {
    const pb::Refusal refusal = hud.battle.refusal(trial);
    if (aimed && (refusal == pb::REFUSAL_NONE || hud.hand.tool == Tool{Aiming{index}})) {
        hud.hand.take(Aiming{index});
    } else {
        hud.battle.order(trial);
    }
}

void draw_spell(Hud& hud, std::size_t index, gfx::Vec at, float radius) {
    ui::Ui& ui = hud.ui;
    const PlayerSeen& me = hud.battle.me();
    const Catalog& catalog = *hud.battle.view().catalog;
    const KnownSpell& known = me.mastery.spells[index];
    const pb::SpellFigures& figures = catalog.spell(*known.spell, known.rank);
    const pb::Command trial = cast_command(known.spell->id(), me.hero.at);
    const double wait = hud.battle.seconds_until(known.ready_at);
    const bool affordable = std::cmp_greater_equal(me.purse.mana, figures.mana());
    const double lack = affordable ? 0 : 1 - static_cast<double>(me.purse.mana) / figures.mana();
    const double dark = me.hero.slain() ? 1 : std::max(lack, wait > 0 ? wait / figures.cooldown_seconds() : 0);
    const ui::RoundButton look{.portrait = &hud.pictures.icon(*known.spell),
                               .text = countdown(wait),
                               .cooldown = static_cast<float>(dark),
                               .selected = hud.hand.tool == Tool{Aiming{index}},
                               .hotkey = ui.key(keys::kSpells[index % keys::kSpells.size()]),
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "spell." + known.spell->id(), at, radius, look)) {
        choose_spell(hud, index, trial, figures.range() > 0);
    }
    if (ui.wants_tooltip()) hud.explain(spell_tip(hud.words, catalog, me.mastery, known), trial);
    ui::icon_label(ui, gfx::around(at + gfx::Vec{0, -radius - 6}, {52, 16}),
                   hud.layout.narrow() ? nullptr : &hud.pictures.icon("mana"), hud.words.number(figures.mana()),
                   {gfx::Font::Number, 14, affordable ? kManaBlue : ui::kBad, gfx::Align::Centre, 1.8F});
}

void draw_portrait(Hud& hud, gfx::Vec at) {
    ui::Ui& ui = hud.ui;
    const PlayerSeen& me = hud.battle.me();
    const Catalog& catalog = *hud.battle.view().catalog;
    const HudLayout& layout = hud.layout;
    const float radius = layout.between(24, 44);
    const double away = hud.battle.seconds_until(me.hero.returns_at);
    const double return_seconds = hero_figures(catalog, me.mastery).return_seconds();
    const ui::RoundButton look{.portrait = &hud.pictures.icon(*catalog.hero(me.mastery.hero).kind),
                               .text = countdown(away),
                               .cooldown = away > 0 ? static_cast<float>(away / return_seconds) : 0,
                               .selected = hud.hand.tool == Tool{Walking{}},
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "hero", at, radius, look) || ui.hotkey(ui.key(keys::kMove))) {
        hud.hand.take(Walking{});
        hud.camera.reveal(me.hero.at);
    }
    if (ui.wants_tooltip()) ui::tooltip(ui, hero_tip(hud.words, catalog, me.mastery));

    const pb::Archmage& rules = catalog.content().archmage();
    const int level = level_of(catalog.content(), me.mastery);
    const auto per_level = static_cast<float>(rules.xp_per_level());
    const float learning = std::cmp_less(level, rules.top_level())
                               ? std::fmod(static_cast<float>(me.mastery.xp), per_level) / per_level
                               : 1;
    const auto health = static_cast<float>(me.hero.health / hero_max_health(catalog, me.mastery));
    ui::bar(ui, gfx::around(at + gfx::Vec{0, radius - 2}, {layout.between(52, 84), 15}), health, gfx::rgb(0x4fae4a),
            hud.words.number(me.hero.health));
    ui::bar(ui, gfx::around(at + gfx::Vec{0, radius + 9}, {layout.between(46, 76), 8}), learning, gfx::rgb(0xa884f5));
    ui::draw_badge(ui, at + gfx::Vec{-0.77F, -0.73F} * radius, hud.words.number(level));
}

void draw_skills_button(Hud& hud, gfx::Vec at) {
    const int points = skill_points(hud.battle.view().content(), hud.battle.me().mastery);
    if (points > 0) hud.ui.batch().glow(at, {40, 40}, gfx::faded(ui::kPaleGold, throb(hud.ui)));
    const ui::RoundButton look{.icon = &hud.pictures.icon("symbol/skills"),
                               .color = points > 0 ? ui::kGreen : ui::kBlue,
                               .hotkey = hud.ui.key(keys::kSkills)};
    if (ui::round_button(hud.ui, "skills", at, hud.layout.between(14, 17), look)) hud.wanted = Dialog::Skills;
    if (hud.ui.wants_tooltip()) {
        ui::tooltip(hud.ui,
                    {.title = hud.words("skills.title"), .text = hud.words("skills.points", {{"count", points}})});
    }
    if (points > 0) ui::draw_badge(hud.ui, at + gfx::Vec{14, -16}, hud.words.added(points));
}

}  // namespace

void draw_hero_bar(Hud& hud) {
    if (hud.battle.view().setting.terms.no_hero) return;
    const HudLayout& layout = hud.layout;
    gfx::Rect rest = layout.hero_bar;
    ui::panel(hud.ui, rest, ui::Skin::Navy, layout.compact() ? 0 : 0.5F);
    draw_portrait(hud, {layout.margin + layout.between(26, 46), gfx::bottom(rest) - layout.between(34, 52)});
    gfx::cut_left(rest, layout.between(14, 26));
    const float rise = layout.between(7, 12);
    rest.top -= rise;
    rest.width -= layout.between(4, 8);
    const gfx::Vec skills = gfx::centre(gfx::cut_right(rest, layout.between(34, 42))) + gfx::Vec{0, rise - 5};
    const Paging paging{hud.battle.me().mastery.spells.size(), keys::kSpells.size(), hud.pages.spells};
    const gfx::Rect pager = gfx::cut_right(rest, paging.pages() > 1 ? layout.between(24, 30) : 0);
    const float step = rest.width / static_cast<float>(paging.per_page);
    for (std::size_t place = 0; place < paging.shown(); ++place) {
        draw_spell(hud, paging.first() + place, gfx::centre(gfx::cut_left(rest, step)),
                   step / 2 - (layout.narrow() ? 1 : layout.between(3, 5)));
    }
    if (paging.pages() > 1 &&
        hud.turns_page("spells_more", gfx::centre(pager), paging, "hud.more_spells", keys::kMoreSpells)) {
        hud.pages.spells = paging.next();
    }
    draw_skills_button(hud, skills);
}

}  // namespace leyline::arcanum::front
