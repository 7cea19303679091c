#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"

namespace leyline::arcanum {
namespace {

// Each rerouting may add routes, which are never dropped.
constexpr std::size_t kMostRoutesWhileEditing = 2000;

class Judge {
public:
    Judge(const VisibleWorld& view, Seat seat)
        : view_(view), seat_(seat), player_(view.players[seat.value]), terms_(view.setting.terms) {}

    [[nodiscard]] pb::Refusal build(const pb::Command::Build& command) const {
        const pb::TowerKind* kind = find_id(view_.content().towers(), command.tower());
        const Tile tile = to_tile(command.tile());
        if (kind == nullptr) return pb::REFUSAL_UNKNOWN_TOWER;
        if (!player_.mastery.may_build(*kind)) return pb::REFUSAL_TOWER_LOCKED;
        if (!view_.setting.field.contains(tile)) return pb::REFUSAL_OFF_MAP;
        if (view_.setting.field[tile] != Ground::Plot) return pb::REFUSAL_NOT_A_PLOT;
        if (on_tile(view_.towers, tile) != nullptr) return pb::REFUSAL_TILE_TAKEN;
        if (terms_.tower_limit && std::ssize(view_.towers) >= *terms_.tower_limit) return pb::REFUSAL_TOWER_LIMIT;
        return afford(kind->tiers(0).cost());
    }

    [[nodiscard]] pb::Refusal build_wall(Tile tile) const {
        const pb::BuildingRules& building = view_.content().building();
        if (terms_.no_walls) return pb::REFUSAL_FORBIDDEN;
        if (!view_.setting.field.contains(tile)) return pb::REFUSAL_OFF_MAP;
        if (view_.setting.field[tile] != Ground::Road) return pb::REFUSAL_NOT_ROAD;
        if (on_tile(view_.walls, tile) != nullptr) return pb::REFUSAL_TILE_TAKEN;
        if (view_.walls.size() >= building.wall_limit()) return pb::REFUSAL_WALL_LIMIT;
        for (const Tile spawn : tiles_of(view_.setting.field, Ground::Spawn)) {
            if (within(centre(spawn), centre(tile), building.wall_spawn_distance())) return pb::REFUSAL_NEAR_SPAWN;
        }
        if (on_tile(view_.rubble, tile) != nullptr) return pb::REFUSAL_RUBBLE;
        for (const EnemySeen& enemy : view_.enemies) {
            const Point at = view_.routes[enemy.anchor.route].point(enemy.anchor.progress_at(view_.tick));
            if (!enemy.traits.kind->flies() && tile_at(at) == tile) return pb::REFUSAL_ENEMY_IN_THE_WAY;
        }
        return afford(building.wall_cost());
    }

    [[nodiscard]] pb::Refusal upgrade(Tile tile) const {
        const Tower* tower = on_tile(view_.towers, tile);
        if (const pb::Refusal refusal = owns(tower)) return refusal;
        if (tower->tier == kTiers) return pb::REFUSAL_TOP_TIER;
        return tower->tier >= terms_.top_tier.value_or(kTiers) ? pb::REFUSAL_FORBIDDEN : afford(upgrade_price(*tower));
    }

    [[nodiscard]] pb::Refusal specialise(const pb::Command::Specialise& command) const {
        const Tower* tower = on_tile(view_.towers, to_tile(command.tile()));
        if (const pb::Refusal refusal = owns(tower)) return refusal;
        const pb::Specialisation* chosen = find_id(tower->kind->specialisations(), command.specialisation());
        if (chosen == nullptr) return pb::REFUSAL_UNKNOWN_SPECIALISATION;
        if (!player_.mastery.may_choose(*chosen)) return pb::REFUSAL_SPECIALISATION_LOCKED;
        if (terms_.top_tier) return pb::REFUSAL_FORBIDDEN;
        if (tower->tier < kTiers) return pb::REFUSAL_NOT_TOP_TIER;
        return tower->specialisation != nullptr ? pb::REFUSAL_TOP_TIER : afford(chosen->tier().cost());
    }

    [[nodiscard]] pb::Refusal undo(Tile tile) const {
        if (const Wall* wall = on_tile(view_.walls, tile)) {
            return wall->undoable ? owns(wall) : pb::REFUSAL_NOTHING_TO_UNDO;
        }
        const Tower* tower = on_tile(view_.towers, tile);
        return tower == nullptr || tower->undo_gold ? owns(tower) : pb::REFUSAL_NOTHING_TO_UNDO;
    }

    [[nodiscard]] pb::Refusal rally(const pb::Command::Rally& command) const {
        const Tower* tower = on_tile(view_.towers, to_tile(command.tile()));
        if (const pb::Refusal refusal = owns(tower)) return refusal;
        if (tower->role() != pb::ROLE_SUMMON) return pb::REFUSAL_NO_SKELETONS;
        if (!command.has_at()) return pb::REFUSAL_NONE;
        const Point at = to_point(command.at());
        if (!view_.setting.field.contains(tile_at(at))) return pb::REFUSAL_OFF_MAP;
        if (!is_walkable(view_.setting.field[tile_at(at)])) return pb::REFUSAL_NOT_WALKABLE;
        const bool near = within(centre(tower->tile), at, tower_figures(view_, *tower).range);
        return near ? pb::REFUSAL_NONE : pb::REFUSAL_OUT_OF_RANGE;
    }

    [[nodiscard]] pb::Refusal use_device(const pb::Command::UseDevice& command) const {
        const auto& devices = view_.setting.map->devices();
        const int index = index_of(devices, command.device());
        if (index == devices.size()) return pb::REFUSAL_UNKNOWN_DEVICE;
        if (view_.standing.stage == pb::STAGE_PREPARING || view_.standing.devices_ready_at[index] > view_.tick ||
            view_.hazards.size() >= kMostHazards) {
            return pb::REFUSAL_DEVICE_NOT_READY;
        }
        const pb::MapEffect& effect = devices[index].effect();
        const Point aim = to_point(command.at());
        if (effect.radius() > 0 && !view_.setting.field.contains(tile_at(aim))) return pb::REFUSAL_OFF_MAP;
        if (effect.radius() > 0 && effect.temper() > 0) {
            const Tower* tower = on_tile(view_.towers, tile_at(aim));
            if (tower == nullptr) return pb::REFUSAL_NOTHING_THERE;
            if (tower->temper >= effect.temper_limit()) return pb::REFUSAL_FULLY_TEMPERED;
        }
        return afford(devices[index].gold());
    }

    [[nodiscard]] pb::Refusal send_enemies(const pb::Command::SendEnemies& command) const {
        if (!view_.setting.sandbox) return pb::REFUSAL_SANDBOX_ONLY;
        if (find_id(view_.content().enemies(), command.enemy()) == nullptr) return pb::REFUSAL_UNKNOWN_ENEMY;
        return command.count() >= 1 && command.count() <= kMostSent ? pb::REFUSAL_NONE : pb::REFUSAL_UNKNOWN_COMMAND;
    }

    [[nodiscard]] pb::Refusal send_wave(std::uint32_t wave) const {
        if (!view_.setting.sandbox) return pb::REFUSAL_SANDBOX_ONLY;
        return wave >= 1 && std::cmp_less_equal(wave, last_wave(view_)) ? pb::REFUSAL_NONE : pb::REFUSAL_WAVE_NOT_READY;
    }

    [[nodiscard]] pb::Refusal send(const std::string& id) const {
        if (view_.setting.contest != pb::CONTEST_DUEL) return pb::REFUSAL_DUEL_ONLY;
        const pb::Send* wanted = find_id(view_.content().sends(), id);
        if (wanted == nullptr) return pb::REFUSAL_UNKNOWN_SEND;
        if (std::cmp_less(view_.standing.wave, std::max(1U, wanted->from_wave()))) return pb::REFUSAL_SEND_LOCKED;
        if (const pb::Refusal refusal = afford(wanted->gold())) return refusal;
        return player_.purse.send_ready_at > view_.tick ? pb::REFUSAL_SEND_NOT_READY : pb::REFUSAL_NONE;
    }

    [[nodiscard]] pb::Refusal go_endless() const {
        if (view_.standing.stage == pb::STAGE_ENDLESS) return pb::REFUSAL_WAVE_ALREADY_STARTED;
        if (view_.standing.stage != pb::STAGE_VICTORY) return pb::REFUSAL_NOT_WON;
        return view_.setting.challenge != nullptr ? pb::REFUSAL_FORBIDDEN : vote(pb::VOTE_ONWARD);
    }

    [[nodiscard]] pb::Refusal inscribe(const pb::Command::Inscribe& command) const {
        const Tower* tower = on_tile(view_.towers, to_tile(command.tile()));
        const pb::Rune* rune = find_id(view_.content().runes(), command.rune());
        if (const pb::Refusal refusal = owns(tower)) return refusal;
        if (rune == nullptr) return pb::REFUSAL_UNKNOWN_RUNE;
        if (std::ranges::count(player_.mastery.runes, rune) == 0) return pb::REFUSAL_RUNE_LOCKED;
        if (std::cmp_greater_equal(command.slot(), tower->tier)) return pb::REFUSAL_SLOT_CLOSED;
        if (std::ranges::count(tower->runes, rune) > 0) return pb::REFUSAL_RUNE_REPEATED;
        return afford(view_.content().building().rune_cost());
    }

    [[nodiscard]] pb::Refusal set_targeting(const pb::Command::SetTargeting& command) const {
        if (!pb::Targeting_IsValid(command.targeting())) return pb::REFUSAL_UNKNOWN_COMMAND;
        return owns(on_tile(view_.towers, to_tile(command.tile())));
    }

    [[nodiscard]] pb::Refusal sell(Tile tile) const {
        const Wall* wall = on_tile(view_.walls, tile);
        if (wall != nullptr) return owns(wall);
        if (const pb::Refusal refusal = owns(on_tile(view_.towers, tile))) return refusal;
        return terms_.no_selling ? pb::REFUSAL_FORBIDDEN : pb::REFUSAL_NONE;
    }

    [[nodiscard]] pb::Refusal direct_hero(Point to) const {
        if (terms_.no_hero) return pb::REFUSAL_FORBIDDEN;
        if (player_.hero.slain()) return pb::REFUSAL_ARCHMAGE_SLAIN;
        return view_.setting.field.contains(tile_at(to)) ? pb::REFUSAL_NONE : pb::REFUSAL_OFF_MAP;
    }

    [[nodiscard]] pb::Refusal cast(const pb::Command::Cast& command) const {
        const KnownSpell* known = known_spell(command.spell());
        if (known == nullptr) return pb::REFUSAL_UNKNOWN_SPELL;
        const pb::SpellFigures& figures = view_.catalog->spell(*known->spell, known->rank);
        const Point at = figures.range() > 0 ? to_point(command.at()) : player_.hero.at;
        if (const pb::Refusal refusal = direct_hero(at)) return refusal;
        if (figures.teleports() && !is_walkable(view_.setting.field[tile_at(at)])) return pb::REFUSAL_NOT_WALKABLE;
        if (known->ready_at > view_.tick) return pb::REFUSAL_SPELL_NOT_READY;
        return std::cmp_less(player_.purse.mana, figures.mana()) ? pb::REFUSAL_NOT_ENOUGH_MANA : pb::REFUSAL_NONE;
    }

    [[nodiscard]] pb::Refusal learn(std::string_view branch) const {
        const KnownSpell* known = known_spell(branch);
        if (known == nullptr && branch != kWardenBranch) return pb::REFUSAL_UNKNOWN_SPELL;
        const bool complete = known != nullptr
                                  ? known->rank == known->spell->skills_size()
                                  : player_.mastery.warden_rank == warden_skills(*view_.catalog, player_.mastery);
        if (complete) return pb::REFUSAL_BRANCH_COMPLETE;
        return skill_points(view_.content(), player_.mastery) > 0 ? pb::REFUSAL_NONE : pb::REFUSAL_NO_SKILL_POINT;
    }

    [[nodiscard]] pb::Refusal call_wave(std::uint32_t wave) const {
        const Standing& standing = view_.standing;
        if (std::cmp_less_equal(wave, standing.wave)) return pb::REFUSAL_WAVE_ALREADY_STARTED;
        if (view_.setting.contest == pb::CONTEST_DUEL && standing.wave > 0) return pb::REFUSAL_NOT_IN_VERSUS;
        const bool waiting = standing.stage == pb::STAGE_PREPARING || standing.next_wave_at != kNever;
        return waiting && std::cmp_equal(wave, standing.wave + 1) ? vote(pb::VOTE_ONWARD) : pb::REFUSAL_WAVE_NOT_READY;
    }

    [[nodiscard]] pb::Refusal vote(pb::Vote choice) const {
        return player_.presence.vote == choice ? pb::REFUSAL_ALREADY_VOTED : pb::REFUSAL_NONE;
    }

    [[nodiscard]] pb::Refusal set_paused(bool paused) const {
        const Party::PauseAnswer answer = party_of(view_, presences_of(view_.players)).judge_pause(seat_, paused);
        if (answer == Party::PauseAnswer::Allowed) return pb::REFUSAL_NONE;
        return answer == Party::PauseAnswer::Held ? pb::REFUSAL_PAUSE_HELD : pb::REFUSAL_NO_PAUSES_LEFT;
    }

    [[nodiscard]] pb::Refusal gift(const pb::Command::Gift& command) const {
        const std::uint32_t to = command.seat();
        if (to == seat_.value || to >= view_.players.size() || view_.players[to].presence.gone()) {
            return pb::REFUSAL_NO_SUCH_PARTNER;
        }
        return afford(command.gold());
    }

    [[nodiscard]] pb::Refusal set_ground(const pb::Command::SetGround& command) const {
        const Tile tile = to_tile(command.tile());
        if (!view_.setting.testing) return pb::REFUSAL_TESTING_ONLY;
        if (command.symbol().size() != 1 || kGroundSymbols.find(command.symbol()) == std::string_view::npos) {
            return pb::REFUSAL_UNKNOWN_COMMAND;
        }
        if (!view_.setting.field.contains(tile)) return pb::REFUSAL_OFF_MAP;
        if (on_tile(view_.towers, tile) != nullptr || on_tile(view_.walls, tile) != nullptr) {
            return pb::REFUSAL_TILE_TAKEN;
        }
        Field field = view_.setting.field;
        field[tile] = static_cast<Ground>(command.symbol()[0]);
        const bool playable = find_errors(field, citadels_of(*view_.setting.map)).empty() &&
                              view_.routes.size() < kMostRoutesWhileEditing;
        return playable ? pb::REFUSAL_NONE : pb::REFUSAL_BREAKS_THE_MAP;
    }

private:
    [[nodiscard]] pb::Refusal afford(std::int64_t price) const {
        return player_.purse.gold < price ? pb::REFUSAL_NOT_ENOUGH_GOLD : pb::REFUSAL_NONE;
    }

    template <typename Building>
    [[nodiscard]] pb::Refusal owns(const Building* building) const {
        if (building == nullptr) return pb::REFUSAL_NOTHING_THERE;
        return building->owner == seat_ ? pb::REFUSAL_NONE : pb::REFUSAL_NOT_YOURS;
    }

    [[nodiscard]] const KnownSpell* known_spell(std::string_view id) const {
        for (const KnownSpell& known : player_.mastery.spells) {
            if (known.spell->id() == id) return &known;
        }
        return nullptr;
    }

    const VisibleWorld& view_;
    Seat seat_;
    const PlayerSeen& player_;
    const Terms& terms_;
};

}  // namespace

pb::Refusal judge(const VisibleWorld& view, Seat seat, const pb::Command& command) {
    if (seat.value >= view.players.size()) return pb::REFUSAL_NOT_SEATED;
    if (view.standing.stage == pb::STAGE_OVER) return pb::REFUSAL_MATCH_OVER;
    if (!view.players[seat.value].presence.present()) return pb::REFUSAL_NOT_SEATED;
    if (view.setting.versus() && (command.has_set_speed() || command.has_set_paused()))
        return pb::REFUSAL_NOT_IN_VERSUS;
    const Judge bench{view, seat};
    switch (command.kind_case()) {
        case pb::Command::kBuild: return bench.build(command.build());
        case pb::Command::kBuildWall: return bench.build_wall(to_tile(command.build_wall()));
        case pb::Command::kUpgrade: return bench.upgrade(to_tile(command.upgrade()));
        case pb::Command::kInscribe: return bench.inscribe(command.inscribe());
        case pb::Command::kSetTargeting: return bench.set_targeting(command.set_targeting());
        case pb::Command::kSell: return bench.sell(to_tile(command.sell()));
        case pb::Command::kMove: return bench.direct_hero(to_point(command.move()));
        case pb::Command::kCast: return bench.cast(command.cast());
        case pb::Command::kLearn: return bench.learn(command.learn());
        case pb::Command::kCallWave: return bench.call_wave(command.call_wave());
        case pb::Command::kSetSpeed:
            return command.set_speed() >= 1 && command.set_speed() <= kTopSpeed ? pb::REFUSAL_NONE
                                                                                : pb::REFUSAL_UNKNOWN_SPEED;
        case pb::Command::kSetPaused: return bench.set_paused(command.set_paused());
        case pb::Command::kGift: return bench.gift(command.gift());
        case pb::Command::kSpecialise: return bench.specialise(command.specialise());
        case pb::Command::kUndo: return bench.undo(to_tile(command.undo()));
        case pb::Command::kRally: return bench.rally(command.rally());
        case pb::Command::kUseDevice: return bench.use_device(command.use_device());
        case pb::Command::kSendEnemies: return bench.send_enemies(command.send_enemies());
        case pb::Command::kSendWave: return bench.send_wave(command.send_wave());
        case pb::Command::kSend: return bench.send(command.send());
        case pb::Command::kGoEndless: return bench.go_endless();
        case pb::Command::kFinish: return view.standing.stars > 0 ? bench.vote(pb::VOTE_FINISH) : pb::REFUSAL_NOT_WON;
        case pb::Command::kSetGround: return bench.set_ground(command.set_ground());
        case pb::Command::KIND_NOT_SET: break;
    }
    return pb::REFUSAL_UNKNOWN_COMMAND;
}

}  // namespace leyline::arcanum
