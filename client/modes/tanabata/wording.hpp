#pragma once

#include "client/ui/dictionary.hpp"
#include "client/ui/widgets.hpp"
#include "leyline/v1/tanabata/command.pb.h"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata {

// The mode's words. Every figure in them is taken from the content.
class Wording {
public:
    explicit Wording(const ui::Dictionary& words) : words_(&words) {}

    // The entry "tanabata.<key>".
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<ui::Argument>& arguments = {}) const;
    [[nodiscard]] std::string number(double value, int decimals = 0) const { return words_->number(value, decimals); }

    [[nodiscard]] bool knows(std::string_view kind, const std::string& id) const;

    // The entry "tanabata.<kind>.<id>", or the id itself for something that a mod adds.
    [[nodiscard]] std::string name(std::string_view kind, const std::string& id) const;
    [[nodiscard]] std::string name(const TowerKind& kind) const;
    [[nodiscard]] std::string name(const pb::EnemyKind& kind) const { return name("enemy", kind.id()); }
    [[nodiscard]] std::string name(pb::Ability ability) const;
    [[nodiscard]] std::string names(AbilitySet abilities) const;
    [[nodiscard]] std::string refusal(pb::Refusal refusal) const;
    [[nodiscard]] std::string silence(Silence silence) const;

    // What a kind of tower does besides its damage, a sentence for each thing.
    [[nodiscard]] std::string traits(const pb::Content& content, const TowerKind& kind) const;

    // Without a wave it leaves out the figures that differ from wave to wave.
    [[nodiscard]] std::string explain(const pb::Abilities& figures, pb::Ability ability,
                                      const pb::Wave* wave = nullptr) const;

    // As it would be alone on a map with full ore.
    [[nodiscard]] ui::Tooltip card(const std::shared_ptr<const Catalog>& catalog, const TowerKind& kind) const;

    [[nodiscard]] ui::Tooltip card(const View& view, const Tower& tower) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const Deposit& deposit) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const EnemySeen& enemy) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const pb::Wave& wave, const pb::EnemyKind& kind) const;

private:
    void add_attack_rows(ui::Tooltip& card, const Board& board, const Tower& tower) const;
    void add_ore_rows(ui::Tooltip& card, const Board& board, const Deposit& deposit) const;
    [[nodiscard]] std::string effects(const Condition& condition) const;

    const ui::Dictionary* words_;
};

[[nodiscard]] std::vector<pb::Ability> listed(AbilitySet abilities);

// What a tower of this kind would have with no other near it, on the standard map.
[[nodiscard]] TowerFigures lone_figures(const std::shared_ptr<const Catalog>& catalog, const TowerKind& kind);

}  // namespace leyline::tanabata
