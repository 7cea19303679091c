#pragma once

#include "client/gfx/assets.hpp"
#include "client/ui/ui.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum::front {

// Icons of content, with stand-ins for a mod's, and the pictures of the campaign.
class Pictures {
public:
    explicit Pictures(gfx::Assets& assets) : assets_(&assets) {}

    // "icon/<name>" of the battlefield's sheet.
    [[nodiscard]] const gfx::Sprite& icon(std::string_view name) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::TowerKind& kind, int tier) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::EnemyKind& kind) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::Rune& rune) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::Spell& spell) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::Affix& affix) const;
    [[nodiscard]] const gfx::Sprite& icon(const Tower& tower) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::HeroKind& hero) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::Device& device) const;
    [[nodiscard]] const gfx::Sprite& icon(const pb::BoonLook& look) const;

    // The whole figure after so many strides, or else its icon. It may load a large sheet.
    [[nodiscard]] const gfx::Sprite& walking(const pb::EnemyKind& kind, float strides) const;

    // Of its top above its foot, as it is drawn on the field.
    [[nodiscard]] float height(const Tower& tower) const;

    [[nodiscard]] const gfx::Atlas& field() const;

    // The map, the Tome and the cutscenes. It is large, so a battle uses none of it.
    [[nodiscard]] const gfx::Atlas& lore() const { return assets_->sheet("arcanum_lore"); }
    [[nodiscard]] const gfx::Sprite& landmark(const pb::Map& map) const;
    [[nodiscard]] const gfx::Sprite& view(const pb::Map& map) const;
    [[nodiscard]] const gfx::Sprite& story_page(std::string_view name) const;

private:
    gfx::Assets* assets_;
};

// Three stars in a row, of which the first `earned` are lit. A fraction is a star that is still landing.
void draw_stars(ui::Ui& ui, gfx::Vec middle, float size, float earned);

// A name at the left and its figure at the right.
void draw_figure(ui::Ui& ui, gfx::Rect line, std::string_view name, std::string_view value, float size = 17,
                 std::optional<gfx::Color> color = {});

// Cuts a wrapped text off the top of `rest`, which must be endless, as in ui::flow.
void write_text(ui::Ui& ui, gfx::Rect& rest, std::string_view text, const gfx::TextStyle& style, float gap = 4);

// The same for figures, one to a line.
void write_figures(ui::Ui& ui, gfx::Rect& rest, const std::vector<ui::Tooltip::Row>& rows, float size = 16);

// Swings between 0 and 1, for what asks to be looked at.
[[nodiscard]] inline float throb(const ui::Ui& ui) { return 0.5F + 0.5F * std::sin(ui.time() * 4.5F); }

}  // namespace leyline::arcanum::front
