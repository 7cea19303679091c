#include "tests/shared/modes/arcanum/monkey.hpp"

namespace leyline::arcanum {

const Rules& Monkey::rules() {
    static const auto rules = book_rules(R"({
        "field": {"citadel_health": 900}, "economy": {"starting_gold": 9000}, "pacing": {"countdown_seconds": 4},
        "archmage": {"xp_per_level": 20, "figures": {"mana_per_second": 9}}, "party": {"absence_seconds": 9},
        "enemies": [{"id": "lich_king", "health": 500}, {"id": "dragon", "health": 400}],
        "waves": [
            {"id": "1", "groups": [{"count": 12, "enemy": "warg", "pattern": "packs"},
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
    const std::size_t roll = random_.below(40);
    if (roll < 6) return build_command(plot, any(content.towers()).id());
    if (roll < 12) return upgrade_command(plot);
    if (roll < 22) return inscribe_command(plot, small, any(content.runes()).id());
    if (roll < 26) return cast_command(any(content.spells()).id(), centre(road) + Point{0.33, -0.2});
    if (roll < 29) return call_wave_command(small);
    switch (roll) {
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
