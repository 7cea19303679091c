#include "client/modes/arcanum/hud/theme.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/world/looks.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::arcanum::front {

const gfx::Atlas& Pictures::field() const { return assets_->sheet(kSheet); }

const gfx::Sprite& Pictures::icon(std::string_view name) const { return field()[fmt::format("icon/{}", name)]; }

const gfx::Sprite& Pictures::icon(const pb::TowerKind& kind, int tier) const {
    return icon(fmt::format("tower/{}/{}", look_of(field(), kind), tier));
}

const gfx::Sprite& Pictures::icon(const pb::EnemyKind& kind) const {
    return icon(fmt::format("enemy/{}", look_of(field(), kind)));
}

const gfx::Sprite& Pictures::icon(const pb::Rune& rune) const {
    return icon(fmt::format("rune/{}", look_of(field(), rune)));
}

const gfx::Sprite& Pictures::icon(const pb::Spell& spell) const {
    return icon(fmt::format("spell/{}", look_of(field(), spell)));
}

const gfx::Sprite& Pictures::icon(const pb::Affix& affix) const {
    const gfx::Sprite* own = field().find("icon/status/" + affix.id());
    return own != nullptr ? *own : icon("elite");
}

void draw_stars(ui::Ui& ui, gfx::Vec middle, float size, float earned) {
    for (const float place : {0.F, 1.F, 2.F}) {
        const gfx::Vec at = middle + gfx::Vec{(place - 1) * size * 0.95F, 0};
        const float landed = gfx::ease(earned - place);
        ui.batch().fit(ui.sprite("star_empty"), gfx::around(at, {size, size}));
        ui.batch().fit(ui.sprite("star"), gfx::around(at, gfx::Vec{size, size} * (3 - 2 * landed)),
                       gfx::faded(gfx::kWhite, landed));
    }
}

void draw_figure(ui::Ui& ui, gfx::Rect line, std::string_view name, std::string_view value, float size,
                 std::optional<gfx::Color> color) {
    const gfx::TextStyle style = in_color(ui.number(size, gfx::Align::Right), color.value_or(ui.body().color));
    ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(value, style).x + 1, 6), value, style);
    ui::label(ui, line, name, ui.body(size));
}

}  // namespace leyline::arcanum::front
