#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {

World new_world(std::shared_ptr<const Catalog> catalog, const pb::Map& map, const pb::Difficulty& difficulty,
                Seed seed) {
    World world;
    world.catalog = std::move(catalog);
    world.seed = seed;
    world.setting = {.map = &map, .difficulty = &difficulty, .field = field_of(map)};
    world.standing.citadel = static_cast<int>(world.content().field().citadel_health());
    world.party = party_of(world, {});
    survey_field(world);
    if (map.has_siege()) {
        begin_siege(world);
    } else {
        world.standing.next_wave = compose_wave(world, 1);
    }
    return world;
}

void seat_player(World& world, std::vector<const pb::Rune*> runes) {
    const pb::Content& content = world.content();
    Player& player = world.players.emplace_back();
    player.gold = content.economy().starting_gold() * purse_share(world);
    player.mana = content.archmage().starting_mana();
    player.mastery.runes = std::move(runes);
    for (const pb::Spell& spell : content.spells()) player.mastery.spells.push_back({.spell = &spell});
    player.hero = {
        .id = world.new_id(), .at = citadel_of(world), .health = hero_max_health(*world.catalog, player.mastery)};
    join_party(world);
    refresh_towers(world);
}

void survey_field(World& world) {
    world.roads = RoadMap{world.setting.field};
    world.spawns = tiles_of(world.setting.field, Ground::Spawn);
    note_occupied(world);
    refresh_towers(world);
}

// A55. A tower picks its target as it attacks, since an enemy that has just been slain is no longer one.
void step_world(World& world) {
    if (world.standing.stage == pb::STAGE_OVER) return;
    ++world.tick;

    expire_seats(world);
    run_waves(world);
    spawn_enemies(world);

    move_enemies(world);
    move_skeletons(world);
    move_heroes(world);

    aim_skeletons(world);

    run_towers(world);
    run_skeletons(world);
    run_heroes(world);
    run_storms(world);
    run_enemies(world);

    fly_shots(world);

    run_statuses(world);
    expire_tower_effects(world);

    collide(world);

    settle_deaths(world);
    bury_skeletons(world);

    restore_heroes(world);
    run_economy(world);
    world.side_effects = 0;
}

}  // namespace leyline::arcanum
