#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

void report_works(World& world, pb::EventKind kind, const auto& building, std::string_view subject, int gold = 0) {
    world.report({.kind = kind,
                  .target = building.id,
                  .at = centre(building.tile),
                  .amount = static_cast<double>(gold),
                  .subject = subject});
}

void invest(World& world, Tower& tower, std::int64_t price) {
    world.players[tower.owner.value].gold -= static_cast<double>(price);
    tower.invested += static_cast<int>(price);
    refresh_towers(world);
}

void build_tower(World& world, Seat seat, const pb::Command::Build& command) {
    add_tower(world, seat, *find_id(world.content().towers(), command.tower()), to_tile(command.tile()));
    Tower& tower = world.towers.back();
    invest(world, tower, tower.row().cost());
    report_works(world, pb::EVENT_KIND_BUILT, tower, tower.kind->id());
}

void build_wall(World& world, Seat seat, Tile tile) {
    const pb::BuildingRules& building = world.content().building();
    world.players[seat.value].gold -= building.wall_cost();
    world.walls.push_back({.id = world.new_id(), .owner = seat, .tile = tile, .health = building.wall_health()});
    report_works(world, pb::EVENT_KIND_BUILT, world.walls.back(), {});
}

void upgrade_tower(World& world, Tower& tower) {
    ++tower.tier;
    invest(world, tower, tower.row().cost());
    report_works(world, pb::EVENT_KIND_UPGRADED, tower, tower.kind->id());
}

void inscribe_rune(World& world, const pb::Command::Inscribe& command) {
    Tower& tower = *on_tile(world.towers, to_tile(command.tile()));
    const pb::Rune& rune = *find_id(world.content().runes(), command.rune());
    // Power won with an overwritten Vampire goes with it.
    const bool overwrites = std::exchange(tower.runes[command.slot()], &rune) != nullptr;
    if (overwrites) {
        tower.kill_power = std::min(tower.kill_power, tower_figures(world, tower).stats[pb::STAT_KILL_POWER_LIMIT]);
    }
    // A rune that is destroyed no longer counts towards the refund.
    const auto price = static_cast<int>(world.content().building().rune_cost());
    if (overwrites) tower.invested -= price;
    invest(world, tower, price);
    report_works(world, pb::EVENT_KIND_INSCRIBED, tower, rune.id());
}

void sell_wall(World& world, const Wall& wall) {
    const int gold = refund(world, wall);
    world.players[wall.owner.value].gold += gold;
    report_works(world, pb::EVENT_KIND_SOLD, wall, {}, gold);
    remove_wall(world, wall);
}

void sell_tower(World& world, const Tower& tower) {
    const int gold = refund(world, tower);
    world.players[tower.owner.value].gold += gold;
    report_works(world, pb::EVENT_KIND_SOLD, tower, tower.kind->id(), gold);
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.totem == tower.id) skeleton.health = 0;
    }
    bury_skeletons(world);
    erase_one(world.tower_work, world.work_of(tower));
    erase_one(world.towers, tower);
    refresh_towers(world);
}

void sell_building(World& world, Tile tile) {
    if (const Wall* wall = on_tile(world.walls, tile)) return sell_wall(world, *wall);
    sell_tower(world, *on_tile(world.towers, tile));
}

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

void set_ground(World& world, const pb::Command::SetGround& command) {
    world.setting.field[to_tile(command.tile())] = static_cast<Ground>(command.symbol()[0]);
    world.standing.practice = true;
    reroute(world);
}

}  // namespace

void add_tower(World& world, Seat owner, const pb::TowerKind& kind, Tile tile) {
    world.towers.push_back({.id = world.new_id(), .owner = owner, .kind = &kind, .tile = tile});
    world.tower_work.push_back({.raised_at = world.tick});
}

void remove_wall(World& world, const Wall& wall) {
    if (world.standing.stage != pb::STAGE_PREPARING) {
        world.rubble.push_back({world.new_id(), wall.tile, world.after(world.content().building().rubble_seconds())});
    }
    erase_one(world.walls, wall);
}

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
        case pb::Command::KIND_NOT_SET: break;
    }
    world.side_effects = 0;
}

}  // namespace leyline::arcanum
