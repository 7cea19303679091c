#pragma once

#include <cstddef>
#include <string>

#include "client/modes/arcanum/screens/lore.hpp"

namespace leyline::arcanum::front {

// Tells of one map, and chooses how it is to be played: a difficulty and a hero, a challenge, or the sandbox.
class Briefing {
public:
    enum class Tab : std::size_t { Battle, Challenges, Sandbox };

    explicit Briefing(Tab tab = Tab::Battle) : tab_(tab) {}

    // The tab, the difficulty and the hero are kept as far as they suit it.
    void show(const pb::Map& map) { map_ = &map; }
    [[nodiscard]] const pb::Map* map() const { return map_; }

    // In one column, or with the details apart from the choices.
    void draw(ui::Ui& ui, const Lore& lore, gfx::Rect column);
    void draw(ui::Ui& ui, const Lore& lore, const gfx::Rect& details, gfx::Rect choices);

    // Empty if what is chosen can be played.
    [[nodiscard]] std::string lock_reason(const Lore& lore) const;
    [[nodiscard]] v1::MatchOptions options() const;
    [[nodiscard]] Tab tab() const { return tab_; }

private:
    void draw_tabs(ui::Ui& ui, const Lore& lore, gfx::Rect& rest);
    void draw_details(ui::Ui& ui, const Lore& lore, gfx::Rect& rest) const;
    void draw_choices(ui::Ui& ui, const Lore& lore, gfx::Rect& rest);
    void draw_difficulty(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::Difficulty& difficulty);
    void draw_challenge(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, int index);
    void draw_heroes(ui::Ui& ui, const Lore& lore, gfx::Rect& rest);
    [[nodiscard]] const pb::Challenge* challenge() const;

    Tab tab_;
    const pb::Map* map_ = nullptr;
    const pb::Difficulty* difficulty_ = nullptr;
    const pb::HeroKind* sandbox_hero_ = nullptr;
    int challenge_ = 0;
    float words_height_ = 0;  // of all but the picture, as last drawn
};

}  // namespace leyline::arcanum::front
