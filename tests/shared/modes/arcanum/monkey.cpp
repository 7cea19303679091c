#include "tests/shared/modes/arcanum/monkey.hpp"

namespace leyline::arcanum {

const Rules& Monkey::rules() {
    static const auto rules = book_rules(R"({
        "field": {"citadel_health": 900}, "economy": {"starting_gold": 9000}, "pacing": {"countdown_seconds": 4},
        "archmage": {"xp_per_level": 20, "figures": {"mana_per_second": 9}}, "party": {"absence_seconds": 9},
        "enemies": [{"id": "lich_king", "health": 500}, {"id": "dragon", "health": 400},
            {"id": "shaman", "health": 90, "speed": 1, "barrier": 3, "adaptation": 40, "rage": 1,
             "ability": {"kind": "heal", "every_seconds": 1, "radius": 3, "strength": 0.1},
             "later_phases": [
                 {"speed": 1, "ability": {"kind": "haste", "every_seconds": 1, "radius": 3, "strength": 1, "lasts_seconds": 2}},
                 {"speed": 1, "ability": {"kind": "silence", "every_seconds": 2, "radius": 3, "lasts_seconds": 1}}]},
            {"id": "mole", "health": 90, "speed": 1, "absorbs": "fire", "spills": [{"enemy": "thief", "count": 2}],
             "ability": {"kind": "burrow", "every_seconds": 3, "lasts_seconds": 1}},
            {"id": "thief", "health": 60, "speed": 1, "blow": 3, "hidden": true, "hero_blow_bonus": 1,
             "ability": {"kind": "steal", "every_seconds": 1, "range": 2, "gold": 5}},
            {"id": "leech", "health": 90, "speed": 1, "leap": 1.5, "leap_seconds": 2, "climbs": true,
             "ability": {"kind": "drain_ley", "every_seconds": 1, "radius": 4, "lasts_seconds": 2, "strength": 0.1, "count": 3}},
            {"id": "sapper", "health": 90, "speed": 2, "unstoppable": true,
             "ability": {"kind": "detonate", "every_seconds": 3, "range": 1.5, "damage": 999, "lasts_seconds": 2}}],
        "combat": {"reveal_reach": 3}, "building": {"rally_reach": 1.5},
        "modifiers": [{"id": "odd", "rules": {"enemy_count": 1.5, "enemy_speed": 1.5, "tower_range": 1.2}}],
        "achievements": [{"id": "busy", "essence": 1, "conditions": [{"figure": "towers", "at_least": 2}]}],
        "heroes": [{"id": "mage"}, {"id": "guard", "melee": true, "figures": {"holds": 2, "cleave": 1}, "spells": ["pack", "hedge", "rush"]}],
        "spells": [
            {"id": "pack", "figures": {"range": 9, "cooldown_seconds": 5, "summons": 2, "summon_health": 50, "summon_damage": 9,
                                       "summon_range": 3, "summon_holds": 1, "lasts_seconds": 6}},
            {"id": "hedge", "figures": {"range": 9, "cooldown_seconds": 5, "summons": 1, "summon_damage": 2, "summon_holds": 5,
                                        "lasts_seconds": 4, "attunes": true, "tower_radius": 3}},
            {"id": "rush", "figures": {"range": 9, "radius": 1, "teleports": true, "sweeps": true, "pulses": 3, "pulse_seconds": 1,
                                       "damage": 5, "healing": 5, "slow": 1, "slow_seconds": 1, "knockback": 1}}],
        "towers": [
            {"id": "archer", "specialisations": [{"id": "archer_2", "role": "chain", "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1},
                "modifiers": [{"stat": "targets", "flat": 2}, {"stat": "ramp", "flat": 1}, {"stat": "ramp_limit", "flat": 2}]}]},
            {"id": "pyromancer", "specialisations": [{"id": "pyromancer_2", "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1},
                "modifiers": [{"stat": "splash", "flat": 1}, {"stat": "ground_damage", "flat": 1}, {"stat": "ground_seconds", "flat": 2}]}]},
            {"id": "cryomancer", "specialisations": [{"id": "cryomancer_2", "role": "nova", "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1}}]},
            {"id": "stormcaller", "specialisations": [{"id": "stormcaller_2", "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1},
                "modifiers": [{"stat": "lance_length", "flat": 5}, {"stat": "flyer_range", "flat": 30}, {"stat": "hits_flyers", "flat": 1}]}]},
            {"id": "chapel", "specialisations": [{"id": "chapel_2", "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1},
                "modifiers": [{"stat": "smite", "flat": 1}, {"stat": "tithe", "flat": 1}, {"stat": "reveals", "flat": 1}]}]},
            {"id": "totem", "specialisations": [{"id": "totem_2",
                "tier": {"damage": 9, "range": 4, "cooldown_seconds": 1, "skeletons": 1, "skeleton_health": 99},
                "modifiers": [{"stat": "holds", "flat": 2}, {"stat": "corpse_burst", "flat": 1}]}]}],
        "maps": [
            {"id": "arena", "devices": [{"id": "lever", "cooldown_seconds": 3, "effect": {
                "radius": 2, "lasts_seconds": 2, "damage": 9, "slow": 0.5, "ally_damage": 9, "seals": true, "knockback": 1}}]},
            {"id": "gates", "devices": [{"id": "lever", "cooldown_seconds": 3, "effect": {"radius": 1, "temper": 0.1, "temper_limit": 0.3}}],
             "events": [{"id": "storm", "waves": [1, 2], "delay_seconds": 3, "effect": {"lasts_seconds": 3, "range_loss": 0.3,
                 "shifts": [{"area": {"width": 24, "height": 16}, "from": "+", "to": "="}]}}]}],
        "waves": [
            {"id": "1", "groups": [{"count": 12, "enemy": "warg", "pattern": "packs"},
                                   {"count": 2, "enemy": "shaman", "pattern": "rush"},
                                   {"count": 2, "enemy": "mole", "pattern": "rush"},
                                   {"count": 2, "enemy": "leech", "pattern": "rush"},
                                   {"count": 2, "enemy": "sapper", "pattern": "rush"},
                                   {"count": 3, "enemy": "necromancer", "pattern": "rush"},
                                   {"count": 2, "enemy": "troll", "pattern": "rush", "elite": true}]},
            {"id": "2", "groups": [{"count": 1, "enemy": "lich_king", "pattern": "rush"},
                                   {"count": 1, "enemy": "dragon", "pattern": "rush"},
                                   {"count": 6, "enemy": "wraith", "pattern": "rush"},
                                   {"count": 4, "enemy": "golem", "pattern": "rush"}]}]})");
    return *rules;
}

Monkey::Monkey(std::uint64_t seed) : random_(Seed{seed}, "monkey") {
    const pb::Content& content = catalog_of(rules())->content();
    const pb::Map& map = content.maps(static_cast<int>(seed % 3));
    setup_.set_seed(seed);
    setup_.set_testing(seed % 5 == 0);
    setup_.set_players(seed % 4 == 0 ? 2 : 1);
    setup_.mutable_options()->set_map(map.id());
    setup_.mutable_options()->set_hero(content.heroes(static_cast<int>(seed % 2)).id());
    setup_.mutable_options()->set_sandbox(seed % 7 == 3);
    if (seed % 7 < 2) setup_.mutable_options()->add_modifiers("odd");
    *setup_.mutable_host() = veteran_profile(content);
    plots_ = tiles_of(field_of(map), Ground::Plot);
    plots_.resize(std::min<std::size_t>(plots_.size(), 10));
    roads_ = tiles_of(field_of(map), Ground::Road);
}

std::unique_ptr<Match> Monkey::start() const {
    auto match = std::get<0>(rules().start(setup_));
    for (Seat seat; seat.value < setup_.players(); ++seat.value) match->apply(seat_taken_input(seat, setup_.host()));
    return match;
}

pb::Command Monkey::next_command() {
    const pb::Content& content = catalog_of(rules())->content();
    const auto any = [this](const auto& list) -> const auto& {
        return list.begin()[static_cast<int>(random_.below(list.size()))];
    };
    const Tile plot = any(plots_);
    const Tile road = any(roads_);
    const auto small = static_cast<int>(random_.below(4));
    const std::size_t roll = random_.below(52);
    if (roll < 6) return build_command(plot, any(content.towers()).id());
    if (roll < 12) return upgrade_command(plot);
    if (roll < 22) return inscribe_command(plot, small, any(content.runes()).id());
    if (roll < 26) return cast_command(any(content.spells()).id(), centre(road) + Point{0.33, -0.2});
    if (roll < 29) return call_wave_command(small);
    if (roll >= 46) return specialise_command(plot, any(content.towers()).specialisations(0).id());
    switch (roll) {
        case 40: return undo_command(small == 0 ? road : plot);
        case 41: return rally_command(plot, small == 0 ? std::nullopt : std::optional{centre(plot + kSides[small])});
        case 42:
        case 43: return device_command("lever", centre(small < 2 ? plot : road));
        case 44: return send_enemies_command(any(content.enemies()).id(), small);
        case 45: return send_wave_command(small);
        case 29: return sell_command(small == 0 ? plot : road);
        case 30: return move_command(centre(small == 0 ? plot : road));
        case 31: return learn_command(any(content.spells()).id());
        case 32: return targeting_command(plot, static_cast<pb::Targeting>(small));
        case 33: return speed_command(small);
        case 34: return pause_command(small == 0);
        case 35: return ground_command(road + kSides[small], static_cast<Ground>(any(kGroundSymbols)));
        case 36: return gift_command({static_cast<std::uint32_t>(small)}, 7);
        case 37: return build_command({-small, 99}, "archer");
        default: return wall_command(road);
    }
}

v1::Input Monkey::next_input() {
    const Seat seat{static_cast<std::uint32_t>(random_.below(setup_.players()))};
    if (random_.chance(0.005)) return seat_dropped_input(seat);
    if (random_.chance(0.1)) return seat_taken_input(seat, {});
    return command_input(seat, next_command().SerializeAsString());
}

void Monkey::play(Match& match, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        match.apply(next_input());
        for (std::size_t steps = random_.below(16); steps > 0; --steps) match.step();
    }
}

}  // namespace leyline::arcanum
