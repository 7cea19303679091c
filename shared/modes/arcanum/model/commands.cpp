#include "shared/modes/arcanum/model/commands.hpp"

#include "shared/match/inputs.hpp"

namespace leyline::arcanum {
namespace {

std::int32_t hundredths(double tiles) { return static_cast<std::int32_t>(std::lround(tiles * 100)); }

}  // namespace

void put(pb::Tile& out, Tile tile) {
    out.set_x(tile.x);
    out.set_y(tile.y);
}

void put(pb::Spot& out, Point point) {
    out.set_x(hundredths(point.x));
    out.set_y(hundredths(point.y));
}

Point snapped(Point point) { return {hundredths(point.x) / 100.0, hundredths(point.y) / 100.0}; }

pb::Command build_command(Tile tile, std::string_view tower) {
    pb::Command command;
    put(*command.mutable_build()->mutable_tile(), tile);
    command.mutable_build()->set_tower(std::string{tower});
    return command;
}

pb::Command inscribe_command(Tile tile, int slot, std::string_view rune) {
    pb::Command command;
    put(*command.mutable_inscribe()->mutable_tile(), tile);
    command.mutable_inscribe()->set_slot(slot);
    command.mutable_inscribe()->set_rune(std::string{rune});
    return command;
}

pb::Command targeting_command(Tile tile, pb::Targeting targeting) {
    pb::Command command;
    put(*command.mutable_set_targeting()->mutable_tile(), tile);
    command.mutable_set_targeting()->set_targeting(targeting);
    return command;
}

pb::Command cast_command(std::string_view spell, Point at) {
    pb::Command command;
    command.mutable_cast()->set_spell(std::string{spell});
    put(*command.mutable_cast()->mutable_at(), at);
    return command;
}

pb::Command ground_command(Tile tile, Ground ground) {
    pb::Command command;
    put(*command.mutable_set_ground()->mutable_tile(), tile);
    command.mutable_set_ground()->set_symbol(std::string(1, static_cast<char>(ground)));
    return command;
}

pb::Command gift_command(Seat to, int gold) {
    pb::Command command;
    command.mutable_gift()->set_seat(to.value);
    command.mutable_gift()->set_gold(gold);
    return command;
}

pb::Command wall_command(Tile tile) {
    return command_with<pb::Command>([=](pb::Command& out) { put(*out.mutable_build_wall(), tile); });
}

pb::Command upgrade_command(Tile tile) {
    return command_with<pb::Command>([=](pb::Command& out) { put(*out.mutable_upgrade(), tile); });
}

pb::Command sell_command(Tile tile) {
    return command_with<pb::Command>([=](pb::Command& out) { put(*out.mutable_sell(), tile); });
}

pb::Command move_command(Point to) {
    return command_with<pb::Command>([=](pb::Command& out) { put(*out.mutable_move(), to); });
}

pb::Command learn_command(std::string_view branch) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_learn(std::string{branch}); });
}

pb::Command call_wave_command(int wave) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_call_wave(wave); });
}

pb::Command speed_command(int speed) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_set_speed(speed); });
}

pb::Command pause_command(bool paused) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_set_paused(paused); });
}

pb::Command endless_command() {
    return command_with<pb::Command>([](pb::Command& out) { out.mutable_go_endless(); });
}

pb::Command finish_command() {
    return command_with<pb::Command>([](pb::Command& out) { out.mutable_finish(); });
}

pb::Command specialise_command(Tile tile, std::string_view specialisation) {
    pb::Command command;
    put(*command.mutable_specialise()->mutable_tile(), tile);
    command.mutable_specialise()->set_specialisation(std::string{specialisation});
    return command;
}

pb::Command undo_command(Tile tile) {
    return command_with<pb::Command>([=](pb::Command& out) { put(*out.mutable_undo(), tile); });
}

pb::Command rally_command(Tile tile, std::optional<Point> at) {
    pb::Command command;
    put(*command.mutable_rally()->mutable_tile(), tile);
    if (at) put(*command.mutable_rally()->mutable_at(), *at);
    return command;
}

pb::Command device_command(std::string_view device, Point at) {
    pb::Command command;
    command.mutable_use_device()->set_device(std::string{device});
    put(*command.mutable_use_device()->mutable_at(), at);
    return command;
}

pb::Command send_enemies_command(std::string_view enemy, int count, bool elite) {
    pb::Command command;
    command.mutable_send_enemies()->set_enemy(std::string{enemy});
    command.mutable_send_enemies()->set_count(count);
    command.mutable_send_enemies()->set_elite(elite);
    return command;
}

pb::Command send_command(std::string_view send) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_send(std::string{send}); });
}

pb::Command send_wave_command(int wave) {
    return command_with<pb::Command>([=](pb::Command& out) { out.set_send_wave(wave); });
}

}  // namespace leyline::arcanum
