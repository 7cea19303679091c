#include "client/modes/arcanum/hud/sightings.hpp"

#include <algorithm>
#include <utility>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"

namespace leyline::arcanum::front {

void Sightings::look_over(const View& view) {
    for (const EnemySeen& enemy : view.enemies) {
        const pb::EnemyKind* kind = enemy.traits.kind;
        if (met_.insert(kind->id()).second) waiting_.push_back(kind);
    }
}

const pb::EnemyKind* Sightings::draw(Hud& hud, bool aside_is_free) {
    constexpr float kReadingSeconds = 14;
    if (waiting_.empty()) return nullptr;
    ui::Ui& ui = hud.ui;
    const pb::EnemyKind& kind = *waiting_.front();
    std::string text = hud.words.about("enemy", kind.id());
    if (text.empty()) text = traits_text(hud.words, kind);
    const float size = hud.layout.between(14, 16);
    const float head_height = hud.layout.between(40, 56);
    gfx::Rect place = hud.layout.sighting;

    place.height = head_height + ui::paragraph_height(ui, place.width - 28, text, ui.body(size)) + 38;
    place.top -= place.height;
    if (aside_is_free) place = {gfx::corner(hud.layout.aside), {place.width, place.height}};
    if (hud.side_panel.intersects(place)) return nullptr;

    ui::panel(ui, place, ui::Skin::Parchment, 0);
    const bool dismissed = ui.interact("sighting", place, {.kind = ui::Traits::Kind::Tap}).clicked;
    gfx::Rect rest = gfx::inset(place, 14, 11);
    ui::bar(ui, gfx::cut_bottom(rest, 7, 3), 1 - age_ / kReadingSeconds, gfx::kGold);
    gfx::Rect head = gfx::cut_top(rest, head_height, 4);
    ui::draw_medal(ui, gfx::centre(gfx::cut_left(head, head_height, 8)), head_height / 2 - 2, ui::kRed,
                   &hud.pictures.icon(kind));
    ui::label(ui, gfx::cut_top(head, head_height * 0.42F), hud.words(kind.boss() ? "sighting.boss" : "sighting.enemy"),
              in_color(ui.body(14), ui::kDeepRed));
    ui::label(ui, head, hud.words.name("enemy", kind.id()), ui.heading(size + 5, gfx::Align::Left));
    ui::paragraph(ui, rest, text, ui.body(size));
    ui.batch().fit(ui.sprite("close"), gfx::around({gfx::right(place) - 18, place.top + 18}, {16, 16}), ui::kRubric);
    ui.fact("sighting", kind.id());

    const bool fresh = !std::exchange(announced_, true);
    if (!hud.battle.view().standing.paused) age_ += ui.frame_seconds();
    if (dismissed || age_ > kReadingSeconds) {
        waiting_.pop_front();
        age_ = 0;
        announced_ = false;
    }
    return fresh ? &kind : nullptr;
}

}  // namespace leyline::arcanum::front
