#include "shared/modes/tanabata/model/commands.hpp"

#include "shared/match/inputs.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"

namespace leyline::tanabata {

pb::Command place_command(Hex hex) {
    return command_with<pb::Command>([hex](pb::Command& command) { put(*command.mutable_place(), hex); });
}

pb::Command remove_command(Hex hex) {
    return command_with<pb::Command>([hex](pb::Command& command) { put(*command.mutable_remove(), hex); });
}

pb::Command mark_command(Hex hex, bool marked) {
    return command_with<pb::Command>([=](pb::Command& command) {
        put(*command.mutable_mark()->mutable_hex(), hex);
        command.mutable_mark()->set_marked(marked);
    });
}

pb::Command craft_command(const Recipe& recipe, std::span<const Hex> group) {
    return command_with<pb::Command>([&](pb::Command& command) {
        command.mutable_craft()->set_result(recipe.result->id());
        for (const Hex hex : group) put(*command.mutable_craft()->add_ingredients(), hex);
    });
}

pb::Command advance_command(const Board& board, bool withdraw) {
    return command_with<pb::Command>([&](pb::Command& command) {
        command.mutable_advance()->set_phase_number(board.standing.phase_number);
        command.mutable_advance()->set_withdraw(withdraw);
    });
}

pb::Command reroll_command(Hex hex) {
    return command_with<pb::Command>([hex](pb::Command& command) { put(*command.mutable_reroll(), hex); });
}

pb::Command downgrade_command(Hex hex) {
    return command_with<pb::Command>([hex](pb::Command& command) { put(*command.mutable_downgrade(), hex); });
}

pb::Command place_wall_command(Hex hex) {
    return command_with<pb::Command>([hex](pb::Command& command) { put(*command.mutable_place_wall(), hex); });
}

pb::Command undo_command() {
    return command_with<pb::Command>([](pb::Command& command) { command.mutable_undo(); });
}

pb::Command endless_command(bool withdraw) {
    return command_with<pb::Command>(
        [=](pb::Command& command) { command.mutable_go_endless()->set_withdraw(withdraw); });
}

pb::Command share_blueprint_command(std::span<const Hex> hexes) {
    return command_with<pb::Command>(
        [hexes](pb::Command& command) { *command.mutable_share_blueprint()->mutable_hexes() = pack_hexes(hexes); });
}

pb::Command pause_command(bool paused) {
    return command_with<pb::Command>([paused](pb::Command& command) { command.set_pause(paused); });
}

pb::Command speed_command(int speed) {
    return command_with<pb::Command>([speed](pb::Command& command) { command.set_speed(speed); });
}

pb::Command debug_wave_command(int wave) {
    return command_with<pb::Command>([wave](pb::Command& command) { command.set_debug_wave(wave); });
}

pb::Command debug_place_command(Hex hex, pb::DebugTower tower) {
    return command_with<pb::Command>([=](pb::Command& command) {
        put(*command.mutable_debug_place()->mutable_hex(), hex);
        command.mutable_debug_place()->set_tower(tower);
    });
}

std::vector<Hex> to_hexes(const google::protobuf::RepeatedPtrField<pb::Hex>& hexes) {
    std::vector<Hex> read;
    std::ranges::transform(hexes, std::back_inserter(read), to_hex);
    return read;
}

void put(pb::Hex& out, Hex hex) {
    out.set_q(hex.q);
    out.set_r(hex.r);
}

}  // namespace leyline::tanabata
