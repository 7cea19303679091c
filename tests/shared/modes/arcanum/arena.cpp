#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/core/files.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum {
namespace {

constexpr Ticks kLongestWait = std::chrono::minutes{10};
constexpr double kPlenty = 1e5;

std::shared_ptr<const Rules> read_book(const std::string& mod) {
    pb::Content content;
    ContentReader reader{content};
    reader.merge({"book.json", read_file(test::source_folder() / "tests/fixtures/arcanum/book.json")});
    reader.merge({"mod.json", mod});
    return mode().bind(content);
}

World arena_world(const Rules& rules, const ArenaSetup& arena) {
    v1::MatchSetup setup;
    setup.mutable_options()->set_map(arena.map);
    setup.mutable_options()->set_difficulty(arena.difficulty);
    setup.mutable_options()->set_scenario(arena.scenario);
    setup.mutable_options()->set_hero(arena.hero);
    setup.mutable_options()->set_challenge(arena.challenge);
    setup.mutable_options()->mutable_modifiers()->Add(arena.modifiers.begin(), arena.modifiers.end());
    setup.mutable_options()->set_sandbox(arena.sandbox);
    setup.set_testing(!arena.scenario.empty());
    setup.set_players(arena.players);
    setup.set_seed(arena.seed);
    *setup.mutable_host() = veteran_profile(catalog_of(rules)->content());
    return std::get<World>(create_world(catalog_of(rules), setup));
}

std::vector<double> amounts(const std::vector<Event>& events, EntityId target) {
    std::vector<double> found;
    for (const Event& event : events) {
        if (event.target == target && event.amount > 0) found.push_back(std::round(event.amount * 1e6) / 1e6);
    }
    return found;
}

}  // namespace

std::shared_ptr<const Rules> book_rules(const std::string& mod) {
    static const auto plain = read_book("{}");
    return mod.empty() ? plain : read_book(mod);
}

const Rules& stock_rules() {
    static const auto rules = load_rules(mode());
    return *rules;
}

Arena::Arena(const ArenaSetup& setup)
    : rules(book_rules(setup.mod)), match(arena_world(*rules, setup)), world(match.world()) {
    for (Seat seat; seat.value < setup.players; ++seat.value) {
        match.apply(seat_taken_input(seat, veteran_profile(world.content())));
    }
}

pb::Refusal Arena::ask(const pb::Command& command, std::uint32_t seat) { return match.order({seat}, command); }

void Arena::order(const pb::Command& command, std::uint32_t seat) {
    if (const pb::Refusal refusal = ask(command, seat)) throw std::logic_error("refused: " + short_name(refusal));
}

EntityId Arena::build(std::string_view kind, Tile tile, int tier, const std::vector<std::string>& runes) {
    const double gold = std::exchange(player().gold, kPlenty);
    order(build_command(tile, kind));
    for (int more = 1; more < tier; ++more) order(upgrade_command(tile));
    for (int slot = 0; std::cmp_less(slot, runes.size()); ++slot) {
        if (!runes[slot].empty()) order(inscribe_command(tile, slot, runes[slot]));
    }
    player().gold = gold;
    return world.towers.back().id;
}

EntityId Arena::wall(int x) {
    const double gold = std::exchange(player().gold, kPlenty);
    order(wall_command({x, 8}));
    player().gold = gold;
    return world.walls.back().id;
}

EntityId Arena::walk(std::string_view kind, double x, EnemyTraits traits) {
    traits.kind = find_id(world.content().enemies(), kind);
    if (OpenWave* wave = open_wave(world, traits.wave)) ++wave->left;
    const std::uint32_t route = next_spawn_route(world);
    return add_enemy(world, traits, route, static_cast<defence::Progress>(std::lround(x * defence::kStep))).id;
}

EntityId Arena::stand(std::string_view kind, double x, double health) {
    Enemy& added = enemy(walk(kind, x));
    added.form.speed = 0;
    if (health > 0) added.health = added.max_health = health;
    return added.id;
}

void Arena::hit(EntityId id, double damage, pb::DamageType type, const StatList& stats) {
    Attack attack{.damage = damage, .type = type};
    for (const auto& [stat, value] : stats) attack.stats.set(stat, value);
    land(world, attack, &enemy(id), enemy(id).at);
}

void Arena::run(int ticks) {
    for (int i = 0; i < ticks; ++i) match.step();
}

int Arena::run_until(const std::function<bool()>& done) {
    for (int ticks = 0; ticks < kLongestWait.count(); ++ticks) {
        if (done()) return ticks;
        match.step();
    }
    throw std::logic_error("it never happened");
}

int Arena::run_until(pb::EventKind kind, std::size_t count) {
    return run_until(
        [&] { return std::cmp_greater_equal(std::ranges::count(world.events, kind, &Event::kind), count); });
}

void Arena::volley() {
    run_until(pb::EVENT_KIND_HIT, events(pb::EVENT_KIND_HIT).size() + 1);
    for (TowerWork& work : world.tower_work) work.ready_at = kLongestWait;
    for (Skeleton& skeleton : world.skeletons) skeleton.ready_at = kLongestWait;
}

void Arena::begin() {
    world.standing.stage = pb::STAGE_DEFENDING;
    world.standing.wave = 1;
    world.standing.next_wave.clear();
    world.open_waves.push_back({.number = 1, .left = 1});
}

void Arena::skip_to(int wave) {
    Standing& standing = world.standing;
    standing.endless = wave > last_wave(world);
    standing.stage = standing.endless ? pb::STAGE_ENDLESS : pb::STAGE_DEFENDING;
    standing.wave = standing.waves_cleared = wave - 1;
    standing.next_wave = compose_wave(world, wave);
    standing.next_wave_at = world.tick + Ticks{1};
}

void Arena::sweep_wave() {
    const int cleared = world.standing.waves_cleared;
    order(call_wave_command(world.standing.wave + 1));
    run_until([&] {
        for (const Enemy& each : world.enemies) slay(each.id);
        return world.standing.waves_cleared > cleared;
    });
}

void Arena::win() {
    skip_to(last_wave(world));
    for (std::uint32_t seat = 1; seat * 2 <= world.players.size(); ++seat) {
        order(call_wave_command(world.standing.wave + 1), seat);
    }
    sweep_wave();
}

std::vector<Event> Arena::events(pb::EventKind kind) const {
    std::vector<Event> found = world.events;
    std::erase_if(found, [kind](const Event& event) { return event.kind != kind; });
    return found;
}

std::vector<int> Arena::ticks_of(pb::EventKind kind) const {
    std::vector<int> ticks;
    for (const Event& event : events(kind)) ticks.push_back(event.tick.count());
    return ticks;
}

std::vector<double> Arena::hits(EntityId id) const { return amounts(events(pb::EVENT_KIND_HIT), id); }

std::vector<double> Arena::blows(EntityId ally) const { return amounts(events(pb::EVENT_KIND_BLOW), ally); }

Enemy& Arena::enemy(EntityId id) {
    if (Enemy* found = with_id(world.enemies, id)) return *found;
    throw std::logic_error("that enemy is gone");
}

}  // namespace leyline::arcanum
