#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "client/screens/context.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

// What the parts of the screens between runs work with, for one frame.
struct Lore {
    client::Context& context;
    const Catalog& catalog;
    const Wording& words;
    const Pictures& pictures;
    const pb::Progress& progress;

    [[nodiscard]] const pb::Content& content() const { return catalog.content(); }

    // Sends a request for a change of the profile. The player is told of a refusal.
    void ask(const std::string& request) const;

    // Where a hero that is locked is to be found.
    [[nodiscard]] std::string joins_at(const pb::HeroKind& hero) const;
};

// A small picture that explains itself when it is pointed at.
struct Token {
    std::string id;
    const gfx::Sprite* picture = nullptr;
    ui::Tooltip tip;
};

[[nodiscard]] Token token_of(const Lore& lore, const pb::HeroKind& hero);
[[nodiscard]] Token token_of(const Lore& lore, const pb::Rune& rune);
[[nodiscard]] Token token_of(const Lore& lore, const pb::EnemyKind& enemy);
[[nodiscard]] Token token_of(const Lore& lore, const pb::Device& device);
[[nodiscard]] Token token_of(const Lore& lore, const pb::TowerKind& tower, const pb::Specialisation* chosen = nullptr);

// Cuts a heading and as many rows as they need off the top of `rest`. Without tokens it draws nothing.
void draw_tokens(ui::Ui& ui, gfx::Rect& rest, std::string_view heading, const std::vector<Token>& tokens);

// Fills `place` with as much of the map's picture as fits it.
void draw_view(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::Map& map);

}  // namespace leyline::arcanum::front
