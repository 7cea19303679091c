#pragma once

#include "client/modes/arcanum/screens/lore_screen.hpp"

namespace leyline::arcanum::front {

// Sells runes for essence, and explains them and their synergies. It also tells the stories again.
class TomeScreen final : public LoreScreen {
public:
    enum class Chapter : std::size_t { Runes, Synergies, Chronicle };

    explicit TomeScreen(client::Context& game, Chapter chapter = Chapter::Runes);

private:
    using Pages = std::array<gfx::Rect, 2>;

    [[nodiscard]] std::string_view page_name() const override { return "arcanum.tome"; }
    void draw_page(ui::Ui& ui) override;

    void draw_rune_list(ui::Ui& ui, const gfx::Rect& page);
    void draw_rune_choice(ui::Ui& ui, gfx::Rect cell, const pb::Rune& rune);
    void draw_rune(ui::Ui& ui, gfx::Rect page);
    void draw_effects(ui::Ui& ui, gfx::Rect& rest, float room) const;
    void draw_partners(ui::Ui& ui, gfx::Rect& rest);
    void draw_purchase(ui::Ui& ui, const gfx::Rect& place);
    void draw_synergy(ui::Ui& ui, gfx::Rect& rest, float least_height, const Catalog::Pair& pair) const;
    void draw_synergies(ui::Ui& ui, const Pages& pages) const;
    void draw_story(ui::Ui& ui, gfx::Rect entry, const Story& story);
    void draw_chronicle(ui::Ui& ui, const Pages& pages);

    Chapter chapter_;
    const pb::Rune* rune_ = nullptr;
    bool buying_ = false;
};

}  // namespace leyline::arcanum::front
