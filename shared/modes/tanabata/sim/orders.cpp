#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void order_craft(World& world, const pb::Command::Craft& order) {
    const std::vector<Hex> group = to_hexes(order.ingredients());
    craft(world, *recipe_for(world, order.result(), group), group);
    const EntityId result = world.tower_at(group.front())->id;
    for (const Hex hex : std::span{group}.subspan(1)) {
        world.report({.kind = pb::EVENT_KIND_CONSUMED, .source = world.tower_at(hex)->id, .target = result});
    }
    world.report({.kind = pb::EVENT_KIND_CRAFTED, .source = result});
}

void share_blueprint(World& world, Seat seat, const pb::Command::ShareBlueprint& order) {
    world.shared_blueprint = {seat, unpack_hexes(order.hexes()).value_or(std::vector<Hex>{})};
    world.report({.kind = pb::EVENT_KIND_BLUEPRINT_SHARED, .amount = seat.value});
}

pb::UndoKind undo_kind_of(const pb::Command& command) {
    switch (command.kind_case()) {
        case pb::Command::kMark: return pb::UNDO_KIND_MARK;
        case pb::Command::kRemove: return pb::UNDO_KIND_REMOVAL;
        case pb::Command::kCraft: return pb::UNDO_KIND_CRAFT;
        case pb::Command::kDowngrade: return pb::UNDO_KIND_DOWNGRADE;
        case pb::Command::kPlaceWall: return pb::UNDO_KIND_WALL;
        default: return pb::UNDO_KIND_NONE;
    }
}

void carry_out(World& world, Seat seat, const pb::Command& command) {
    switch (command.kind_case()) {
        case pb::Command::kPlace: return place_tower(world, to_hex(command.place()));
        case pb::Command::kRemove: return remove_tower(world, to_hex(command.remove()));
        case pb::Command::kMark:
            world.towers[world.occupants[to_hex(command.mark().hex())] - 1].marked = command.mark().marked();
            return;
        case pb::Command::kCraft: return order_craft(world, command.craft());
        case pb::Command::kAdvance: return vote_to_advance(world, seat, command.advance().withdraw());
        case pb::Command::kPause: return defence::set_paused(world, seat, command.pause());
        case pb::Command::kSpeed: return defence::ask_speed(world, seat, static_cast<int>(command.speed()));
        case pb::Command::kDebugWave:
            world.standing.debug_wave = static_cast<int>(command.debug_wave());
            world.standing.spare_rounds = 0;
            world.standing.practice = true;
            return foresee_placement(world);
        case pb::Command::kDebugPlace:
            return place_debug_tower(world, to_hex(command.debug_place().hex()), command.debug_place().tower());
        case pb::Command::kReroll: return reroll_tower(world, to_hex(command.reroll()));
        case pb::Command::kDowngrade: return downgrade_tower(world, to_hex(command.downgrade()));
        case pb::Command::kUndo: return undo(world);
        case pb::Command::kPlaceWall: return place_spare_wall(world, to_hex(command.place_wall()));
        case pb::Command::kGoEndless: return vote_for_endless(world, seat, command.go_endless().withdraw());
        case pb::Command::kShareBlueprint: return share_blueprint(world, seat, command.share_blueprint());
        case pb::Command::KIND_NOT_SET: return;
    }
}

}  // namespace

void execute(World& world, Seat seat, const pb::Command& command) {
    ++world.players[seat.value].commands;
    if (command.has_place() || command.has_debug_place() || command.has_reroll()) forget_undo_steps(world);
    const pb::UndoKind kind = undo_kind_of(command);
    if (kind == pb::UNDO_KIND_NONE) return carry_out(world, seat, command);
    UndoStep before = state_before(world, kind);
    carry_out(world, seat, command);
    remember_for_undo(world, std::move(before));
}

}  // namespace leyline::tanabata
