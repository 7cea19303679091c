#include "tests/shared/modes/tanabata/arena.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata {

std::shared_ptr<const Rules> fixed_rules(const std::string& mod) {
    static const pb::Content fixed = [] {
        pb::Content content;
        for (const ContentFile& file : read_content_files(test::source_folder() / "tests/fixtures/tanabata")) {
            ContentReader{content}.merge(file);
        }
        return content;
    }();
    pb::Content content = fixed;
    ContentReader{content}.merge({"mod.json", mod});
    return mode().bind(content);
}

v1::MatchSetup setup_of(const Terms& terms) {
    v1::MatchSetup setup;
    setup.mutable_options()->set_map(terms.map);
    setup.mutable_options()->set_difficulty(terms.difficulty);
    setup.mutable_options()->set_scenario(terms.scenario);
    setup.mutable_options()->mutable_modifiers()->Add(terms.modifiers.begin(), terms.modifiers.end());
    setup.mutable_options()->set_opening(terms.opening);
    setup.mutable_options()->set_daily(terms.daily);
    setup.set_testing(!terms.scenario.empty() || terms.stock);
    setup.set_players(terms.players);
    setup.set_seed(terms.seed);
    return setup;
}

Arena::Arena(const Terms& terms)
    : rules(terms.stock ? load_rules(mode(), std::array{ContentFile{"mod.json", terms.mod}}) : fixed_rules(terms.mod)),
      match(std::get<World>(create_world(catalog_of(*rules), setup_of(terms)))) {
    for (std::uint32_t seat = 0; seat < terms.players; ++seat) match.apply(seat_taken_input({seat}, {}));
}

pb::Refusal Arena::order(const pb::Command& command, std::uint32_t seat) {
    const Verdict verdict = match.apply(command_input({seat}, command.SerializeAsString()));
    return verdict ? static_cast<pb::Refusal>(verdict->mode_reason()) : pb::REFUSAL_NONE;
}

void Arena::advance() {
    const pb::Command vote = advance_command(world);
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) order(vote, seat);
}

void Arena::begin_wave(int number) {
    if (number > 0) world.standing.wave = number - 1;
    while (world.standing.phase < pb::PHASE_WAVE) advance();
}

void Arena::finish_wave() {
    for (Enemy& enemy : world.enemies) dismiss(world, enemy);
    world.score.spawned = static_cast<int>(world.spawn_order.size());
    run(1);
}

void Arena::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) match.step();
}

void Arena::clear_map() {
    world.towers.clear();
    world.deposits.clear();
    towers_moved(world);
}

void Arena::build(std::string_view kind, Hex hex, bool temporary) {
    forget_undo_steps(world);
    add_tower(world, *world.catalog->tower(kind), hex, temporary);
    towers_moved(world);
}

void Arena::mine(Hex hex, double reserve, double most, int level) {
    world.deposits.push_back({hex, reserve, most});
    build(world.catalog->miner(level).id(), hex);
}

Tower& Arena::tower(Hex hex) { return world.towers.at(world.occupants[hex] - 1); }

double Arena::all_ore() const {
    double sum = 0;
    for (const Deposit& deposit : world.deposits) sum += deposit.current_reserve;
    return sum;
}

std::vector<Event> Arena::events(pb::EventKind kind) const {
    std::vector<Event> found = world.events;
    std::erase_if(found, [kind](const Event& event) { return event.kind != kind; });
    return found;
}

std::vector<int> Arena::amounts(pb::EventKind kind) const {
    std::vector<int> found;
    for (const Event& event : events(kind)) found.push_back(static_cast<int>(event.amount));
    return found;
}

std::vector<int> Arena::moments(pb::EventKind kind) const {
    std::vector<int> found;
    for (const Event& event : events(kind)) found.push_back((event.tick - world.standing.wave_began).count());
    return found;
}

View Arena::view() {
    v1::Snapshot snapshot;
    take_keyframe(match, snapshot);
    View seen{world.catalog};
    seen.apply(snapshot);
    return seen;
}

Lane::Lane(const std::string& wave, const std::string& difficulty, const std::string& content)
    : Arena({.mod = R"({"maps": [{"id": "standard", "checkpoints": false}], "waves": [{"id": "1", "spawn_interval": 600,
                        "groups": [{"enemy": "weak_1", "count": 10}])" +
                    wave + "}]" + content + "}",
             .difficulty = difficulty}) {
    clear_map();
    world.setting.waypoints = {{-15, 0}, {15, 0}};
    for (const Hex hex : world.setting.waypoints) world.setting.terrain[hex] = Terrain::Waypoint;
    world.setting.air_route = world.ground_route = find_air_route(world.setting.waypoints);
}

Enemy& Lane::add(const Foe& foe) {
    begin_wave();
    const Ticks began = std::exchange(world.standing.wave_began, -Ticks{1'000'000});
    spawn_enemies(world);
    world.standing.wave_began = began;

    Enemy& enemy = world.enemies.back();
    count_near(world, enemy.hex, -1);
    enemy.anchor.progress = static_cast<int>(std::lround((foe.q + 15) * defence::kStep));
    --enemy.blink_in;  // it does not move in the tick in which it is added
    if (foe.flying) enemy.kind = find_id(world.content().enemies(), "flyer");
    derive_enemy(world, enemy);
    enemy.health = foe.health;
    enemy.figures = {foe.health,       foe.speed, foe.physical_armor, foe.magical_armor,
                     foe.regeneration, {},        enemy.figures.boss};
    for (const pb::Ability ability : foe.abilities) enemy.figures.abilities.bits |= 1U << ability;
    track_healer(world, enemy);
    reassess(world, enemy);
    return enemy;
}

bool Lane::strike(Hex hex, Enemy& enemy, double damage) {
    const auto gun = std::ranges::find(world.guns, hex, &Gun::hex) - world.guns.begin();
    return hit(world, static_cast<GunIndex>(gun), enemy, damage);
}

}  // namespace leyline::tanabata
