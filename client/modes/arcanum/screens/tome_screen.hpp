#pragma once

#include "client/modes/arcanum/screens/lore_screen.hpp"
#include "client/modes/arcanum/screens/tome_chapters.hpp"

namespace leyline::arcanum::front {

// Sells runes and boons for essence, and tells of synergies, heroes, enemies, achievements and the story so far.
class TomeScreen final : public LoreScreen {
public:
    enum class Chapter : std::size_t { Runes, Synergies, Boons, Heroes, Bestiary, Feats, Chronicle };

    explicit TomeScreen(client::Context& game, Chapter chapter = Chapter::Runes, int entry = 0);

private:
    [[nodiscard]] std::string_view page_name() const override { return "arcanum.tome"; }
    void draw_page(ui::Ui& ui) override;

    void draw_chapter(ui::Ui& ui, const TomePages& pages);
    void draw_rune_list(ui::Ui& ui, const gfx::Rect& page);
    void draw_rune_choice(ui::Ui& ui, gfx::Rect cell, const pb::Rune& rune);
    void draw_rune(ui::Ui& ui, gfx::Rect page);
    void draw_effects(ui::Ui& ui, gfx::Rect& rest, float room) const;
    void draw_partners(ui::Ui& ui, gfx::Rect& rest);
    void draw_purchase(ui::Ui& ui, const gfx::Rect& place);
    void draw_synergy(ui::Ui& ui, gfx::Rect& rest, float least_height, const Catalog::Pair& pair) const;
    void draw_synergies(ui::Ui& ui, const TomePages& pages) const;
    void draw_story(ui::Ui& ui, gfx::Rect entry, const Story& story);
    void draw_chronicle(ui::Ui& ui, const TomePages& pages);

    Chapter chapter_;
    int entry_;  // of a chapter that lists boons, heroes or enemies
    const pb::Rune* rune_ = nullptr;
    bool buying_ = false;
};

}  // namespace leyline::arcanum::front
