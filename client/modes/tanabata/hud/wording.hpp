#pragma once

#include "client/ui/keys.hpp"
#include "client/ui/mode_words.hpp"
#include "client/ui/widgets.hpp"
#include "leyline/v1/match.pb.h"
#include "leyline/v1/tanabata/command.pb.h"
#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/shot_damage.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {

// The mode's words. Every figure in them is taken from the content.
class Wording : public ui::ModeWords {
public:
    explicit Wording(const ui::Dictionary& dictionary) : ModeWords(dictionary, kModeId) {}

    using ModeWords::operator();
    [[nodiscard]] std::string operator()(pb::Refusal refusal) const;
    [[nodiscard]] std::string key(ui::Key pressed) const { return ui::key_words(dictionary(), pressed); }
    [[nodiscard]] std::string number(double value, int decimals = 0) const {
        return dictionary().number(value, decimals);
    }

    // The entry "<kind>.<id>". If there is none, a name is made of the id, and a description is empty.
    [[nodiscard]] std::string name(std::string_view kind, const std::string& id) const;
    [[nodiscard]] std::string about(std::string_view kind, const std::string& id) const;

    [[nodiscard]] std::string name(const pb::Map& map) const { return name(map.lesson() ? "lesson" : "map", map.id()); }
    [[nodiscard]] std::string name(const TowerKind& kind) const;
    [[nodiscard]] std::string name(const pb::EnemyKind& kind) const { return name("enemy", kind.id()); }
    [[nodiscard]] std::string name(pb::Ability ability) const;
    [[nodiscard]] std::string names(AbilitySet abilities) const;
    [[nodiscard]] std::string silence(Silence silence) const;

    // What a kind of tower does besides its damage, a sentence for each thing.
    [[nodiscard]] std::string traits(const pb::Content& content, const TowerKind& kind) const;

    // Without a wave it leaves out the figures that differ from wave to wave.
    [[nodiscard]] std::string explain(const pb::Abilities& figures, pb::Ability ability,
                                      const pb::Wave* wave = nullptr) const;

    // The modifiers and the opening, or nothing for a plain run.
    [[nodiscard]] std::string variant(const v1::MatchOptions& options) const;

    // The route as it is and as it would be, and how much is left to build.
    [[nodiscard]] std::string standing(const Board& board, const BlueprintFit& fit) const;

    // As a new one would be on this board, under no aura.
    [[nodiscard]] ui::Tooltip card(const Board& board, const TowerKind& kind) const;

    [[nodiscard]] ui::Tooltip card(const Catalog& catalog, const pb::Modifier& modifier) const;
    [[nodiscard]] ui::Tooltip card(const Catalog& catalog, const pb::Opening& opening) const;

    [[nodiscard]] ui::Tooltip card(const View& view, const Tower& tower) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const Deposit& deposit) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const EnemySeen& enemy) const;
    [[nodiscard]] ui::Tooltip card(const View& view, const pb::Wave& wave, const pb::EnemyKind& kind) const;

private:
    void add_attack_rows(ui::Tooltip& card, const Tower& tower, const TowerFigures& figures,
                         const ShotDamage& damage) const;
    void add_damage_rows(ui::Tooltip& card, const Tower& tower, const ShotDamage& damage) const;
    void add_ore_rows(ui::Tooltip& card, const Board& board, const Deposit& deposit) const;
    [[nodiscard]] std::string effects(const Condition& condition) const;
};

// Each status, and the last part of the keys "effect.*" and "effect_help.*".
inline constexpr std::array<std::pair<Status, std::string_view>, 13> kStatusWords{
    {{Status::Slowed, "slowed"},
     {Status::Poisoned, "poisoned"},
     {Status::Bashed, "bashed"},
     {Status::Shredded, "shredded"},
     {Status::Rushing, "rushing"},
     {Status::Aggro, "aggro"},
     {Status::BeingHealed, "being_healed"},
     {Status::Exposed, "exposed"},
     {Status::Grounded, "grounded"},
     {Status::Silenced, "silenced"},
     {Status::Unhealing, "unhealing"},
     {Status::VeiledPhysical, "veiled_physical"},
     {Status::VeiledMagical, "veiled_magical"}}};

[[nodiscard]] std::vector<pb::Ability> listed(AbilitySet abilities);

// What a tower of this kind would have with no other near it, on the default map.
[[nodiscard]] TowerFigures lone_figures(const std::shared_ptr<const Catalog>& catalog, const TowerKind& kind);

}  // namespace leyline::tanabata::front
