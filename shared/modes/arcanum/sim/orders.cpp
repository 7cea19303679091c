#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

void cast_spell(World& world, Player& player, const pb::Command::Cast& command) {
    // A spell that is cast on the spot does not call off one that he is walking to.
    const PendingCast pending_cast{find_id(world.content().spells(), command.spell()), to_point(command.at())};
    std::optional<PendingCast> earlier = std::exchange(player.hero.pending_cast, pending_cast);
    const Point from = player.hero.at;
    try_pending_cast(world, player);
    if (player.hero.pending_cast) {
        send_hero(world, player.hero, pending_cast.at);
    } else if (player.hero.at == from) {
        player.hero.pending_cast = earlier;
    }
}

void learn_skill(Mastery& mastery, std::string_view branch) {
    if (branch == kWardenBranch) ++mastery.warden_rank;
    for (KnownSpell& known : mastery.spells) {
        if (known.spell->id() == branch) ++known.rank;
    }
}

void set_rally(World& world, const pb::Command::Rally& command) {
    Tower& tower = *on_tile(world.towers, to_tile(command.tile()));
    tower.rally = command.has_at() ? std::optional{to_point(command.at())} : std::nullopt;
    world.rebuilt = true;
    world.report({.kind = pb::EVENT_KIND_RALLIED, .source = tower.id, .at = tower.rally.value_or(centre(tower.tile))});
}

void set_ground(World& world, const pb::Command::SetGround& command) {
    world.setting.field[to_tile(command.tile())] = static_cast<Ground>(command.symbol()[0]);
    world.standing.practice = true;
    reroute(world);
}

}  // namespace

void execute(World& world, Seat seat, const pb::Command& command) {
    Player& player = world.players[seat.value];
    switch (command.kind_case()) {
        case pb::Command::kBuild: build_tower(world, seat, command.build()); break;
        case pb::Command::kBuildWall: build_wall(world, seat, to_tile(command.build_wall())); break;
        case pb::Command::kUpgrade: upgrade_tower(world, *on_tile(world.towers, to_tile(command.upgrade()))); break;
        case pb::Command::kInscribe: inscribe_rune(world, command.inscribe()); break;
        case pb::Command::kSetTargeting:
            on_tile(world.towers, to_tile(command.set_targeting().tile()))->targeting =
                command.set_targeting().targeting();
            world.rebuilt = true;
            break;
        case pb::Command::kSell: sell_building(world, to_tile(command.sell())); break;
        case pb::Command::kMove:
            player.hero.pending_cast.reset();
            send_hero(world, player.hero, to_point(command.move()));
            break;
        case pb::Command::kCast: cast_spell(world, player, command.cast()); break;
        case pb::Command::kLearn: learn_skill(player.mastery, command.learn()); break;
        case pb::Command::kCallWave:
        case pb::Command::kGoEndless: cast_vote(world, seat, pb::VOTE_ONWARD); break;
        case pb::Command::kSetSpeed: defence::ask_speed(world, seat, static_cast<int>(command.set_speed())); break;
        case pb::Command::kSetPaused: defence::set_paused(world, seat, command.set_paused()); break;
        case pb::Command::kGift:
            player.gold -= command.gift().gold();
            world.players[command.gift().seat()].gold += command.gift().gold();
            break;
        case pb::Command::kFinish: cast_vote(world, seat, pb::VOTE_FINISH); break;
        case pb::Command::kSetGround: set_ground(world, command.set_ground()); break;
        case pb::Command::kSpecialise: specialise_tower(world, command.specialise()); break;
        case pb::Command::kUndo: undo_purchase(world, to_tile(command.undo())); break;
        case pb::Command::kRally: set_rally(world, command.rally()); break;
        case pb::Command::kUseDevice: use_device(world, player, command.use_device()); break;
        case pb::Command::kSendEnemies: send_enemies(world, command.send_enemies()); break;
        case pb::Command::kSendWave: send_wave(world, static_cast<int>(command.send_wave())); break;
        case pb::Command::kSend: buy_send(world, player, command.send()); break;
        case pb::Command::KIND_NOT_SET: break;
    }
    if (world.setting.sandbox) top_up_sandbox(world);
    if (world.standing.paused || world.standing.stage == pb::STAGE_OVER) show_tallies(world);
    world.side_effects = 0;
}

}  // namespace leyline::arcanum
