#include "client/modes/tanabata/world/layers.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_icon(const Frame& frame, std::string_view name, Vec at, float size) {
    frame.batch.draw(frame.looks[name], {.at = at, .scale = both(size * frame.legible())});
}

std::string_view icon_for(Silence silence) {
    switch (silence) {
        case Silence::None: return {};
        case Silence::Disarmed: return "icon/seal";
        case Silence::Taunted: return "icon/swords";
        default: return "icon/unpowered";
    }
}

void draw_tower_signs(const Frame& frame, const Tower& tower) {
    const Vec gem = project(tower.hex, gem_height(*tower.kind));
    // A miner has no gem to hang it beside, and anything higher lies over the hex behind.
    const Vec keep = tower.kind->role == Role::Miner ? project(tower.hex, 8) : gem + Vec{-11, -10};
    if (tower.marked) draw_icon(frame, "icon/keep", keep, 0.75F);
    if (tower.kind->role != Role::Attack) return;
    const bool spare = !tower.temporary && is_spare_ingredient(frame.view, tower);
    const std::string_view why = icon_for(spare ? Silence::None : frame.view.silence(tower));
    if (!why.empty()) {
        draw_icon(frame, why, gem + Vec{15, -10}, 0.55F);
    } else if (tower.hindered) {
        draw_icon(frame, "icon/slow", gem + Vec{15, -10}, 0.55F);
    }
    for (int star = 0; star < tower.mvp; ++star) {
        const float across = static_cast<float>(2 * star + 1 - tower.mvp) * 4.4F;
        frame.batch.draw(frame.looks["icon/level"], {.at = project(tower.hex) + Vec{across, 3}, .scale = both(0.42F)});
    }
}

// Notches in its health bar show where each flood will come.
void mark_floods(const Frame& frame, const EnemySeen& enemy, const Rect& bar) {
    if (!enemy.figures.abilities.has(pb::ABILITY_FLOOD)) return;
    const std::uint32_t floods = frame.view.content().abilities().floods();
    for (std::uint32_t flood = 1; flood <= floods; ++flood) {
        const float share = static_cast<float>(flood) / static_cast<float>(floods + 1);
        if (enemy.health <= share * enemy.figures.max_health) return;
        const Vec at{bar.left + bar.width * share, gfx::centre(bar).y};
        frame.batch.draw(frame.looks["fx/drop"], {at, both(1.9F * frame.legible()), 0, gfx::kInk});
        frame.batch.draw(frame.looks["fx/drop"], {at, both(1.4F * frame.legible()), 0, kSkyBlue});
    }
}

void draw_enemy_signs(const Frame& frame, const EnemySeen& enemy) {
    const Condition& condition = enemy.condition;
    const float size = enemy_scale(enemy);
    const float tall = -frame.looks.enemy(*enemy.kind).box.top * size;
    const Vec top = project(frame.view.pose(enemy, frame.tick).at, hover_height(*enemy.kind) + tall - 6);
    if (enemy.health < enemy.figures.max_health) {
        const Rect whole = gfx::around(top, {std::max(30.F, tall * 0.6F), 3.4F * frame.legible()});
        Rect bar = whole;
        frame.batch.fill(gfx::inset(bar, -1.3F), gfx::kInk);
        const auto share = static_cast<float>(enemy.health / enemy.figures.max_health);
        bar.width *= share;
        frame.batch.fill(bar, gfx::mix(kAlarm, kVenom, share * 1.4F - 0.3F));
        mark_floods(frame, enemy, whole);
    }
    const bool burning = !enemy.kind->flying() && fire_at(frame.view, frame.view.pose(enemy, frame.tick).at) != nullptr;
    const bool would_heal =
        enemy.figures.regeneration > 0 || condition.reactive_stacks > 0 || condition.is(Status::BeingHealed);
    const std::array<std::pair<bool, std::string_view>, 10> statuses{
        {{condition.is(Status::Bashed), "icon/bash"},
         {condition.is(Status::Slowed), "icon/slow"},
         {condition.is(Status::Poisoned) || condition.jade_stacks > 0, "icon/poison"},
         {condition.is(Status::Shredded), "icon/shred"},
         {condition.reactive_stacks > 0, "icon/armour"},
         {condition.is(Status::Exposed), condition.is(Status::Grounded) ? "icon/grounded" : "icon/resin"},
         {condition.is(Status::Silenced), "icon/silenced"},
         {burning, "icon/burning"},
         {condition.is(Status::Unhealing) && would_heal, "icon/unhealing"},
         {condition.is(Status::BeingHealed) && !condition.is(Status::Unhealing), "icon/heal"}}};
    const auto shown = static_cast<float>(std::ranges::count_if(statuses, [](const auto& each) { return each.first; }));
    const float step = 11 * frame.legible();
    Vec at = top - Vec{(shown - 1) * step / 2, step};
    for (const auto& [present, icon] : statuses) {
        if (!present) continue;
        draw_icon(frame, icon, at, 0.44F);
        at.x += step;
    }
}

// In a cluster the hexes are hidden, so their highlights are repeated around the gems.
void circle_gem(const Frame& frame, const Highlight& lit, float width) {
    const Tower* tower = frame.view.tower_at(lit.hex);
    if (tower == nullptr || tower->kind->role != Role::Attack) return;
    const Vec gem = project(lit.hex, gem_height(*tower->kind));
    frame.batch.ring(gem, both(21), (width + 2) * frame.legible(), gfx::faded(gfx::kInk, 0.7F));
    frame.batch.ring(gem, both(21), width * frame.legible(), lit.color);
}

void write_figures(const Frame& frame) {
    gfx::TextStyle style{gfx::Font::Number, 23, gfx::rgb(0x7a1810), gfx::Align::Centre};
    int number = 0;
    for (const Hex hex : frame.view.setting.checkpoints()) {
        frame.typesetter.draw(frame.batch, std::to_string(++number), project(hex, 46), style);
    }
    style = {gfx::Font::Number, 16 * frame.legible(), gfx::kWhite, gfx::Align::Centre};
    for (const Tower& tower : frame.view.towers) {
        // On the smallest canvas a figure would hide its gem.
        if (tower.kind->level < 2 || (frame.legible() > 2 && !tower.temporary)) continue;
        const Vec at = project(tower.hex, gem_height(*tower.kind)) + Vec{11, 9};
        frame.batch.disc(at, both(8 * frame.legible()), gfx::faded(gfx::kInk, 0.9F));
        frame.typesetter.draw(frame.batch, std::to_string(tower.kind->level), at, style);
    }
}

}  // namespace

void draw_gauges(const Frame& frame) {
    for (const Tower& tower : frame.view.towers) {
        if (tower.temporary) circle_gem(frame, {tower.hex, tower.marked ? kWishGold : kSkyBlue}, 1.4F);
    }
    for (const Highlight& lit : frame.guides.highlights) circle_gem(frame, lit, 2.5F + 2 * throb(frame.time));
    if (frame.guides.cursor) circle_gem(frame, *frame.guides.cursor, 2);
    for (const Tower& tower : frame.view.towers) draw_tower_signs(frame, tower);
    for (const Hex hex : frame.guides.losing_power) {
        draw_icon(frame, "icon/unpowered", project(hex) + Vec{15, -40}, 0.6F + 0.25F * throb(frame.time * 1.5F));
    }
    for (const EnemySeen& enemy : frame.view.enemies) draw_enemy_signs(frame, enemy);
    write_figures(frame);
}

}  // namespace leyline::tanabata::front
