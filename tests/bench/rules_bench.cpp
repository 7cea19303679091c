// The rules alone, with no server around them.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ranges>

#include "shared/match/inputs.hpp"
#include "shared/modes/arcanum/sim/match.hpp"
#include "shared/modes/registry.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace {
thread_local std::size_t allocations = 0;
}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocations;
    void* memory = std::aligned_alloc(static_cast<std::size_t>(alignment), size);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace leyline {
namespace {

using Stopwatch = std::chrono::steady_clock;

double seconds_since(Stopwatch::time_point start) {
    return std::chrono::duration<double>{Stopwatch::now() - start}.count();
}

std::unique_ptr<Match> testing_match(const Rules& rules, const std::string& map, const std::string& difficulty) {
    v1::MatchSetup setup;
    setup.mutable_options()->set_map(map);
    setup.mutable_options()->set_difficulty(difficulty);
    setup.set_testing(true);
    setup.set_seed(1);
    std::unique_ptr<Match> match = std::get<0>(rules.start(setup));
    match->apply(seat_taken_input({}, {}));
    return match;
}

void siege_tick(benchmark::State& state) {
    const ContentFile mod{"siege",
                          fmt::format(R"({{"maps": [{{"id": "siege", "siege": {{"enemies": {}}}}}]}})", state.range())};
    const auto match = testing_match(*load_rules(mode_named("arcanum"), {&mod, 1}), "siege", "");
    arcanum::World& world = dynamic_cast<arcanum::ArcanumMatch&>(*match).world();
    const auto tick = [&] {
        match->step();
        world.events.clear();
    };
    // Warm means that each list has already been as long as it will get, so the stretch is played once beforehand.
    const arcanum::World start = world;
    for (auto ticks = state.max_iterations; ticks > 0; --ticks) tick();
    world = start;
    std::size_t made = 0;
    for ([[maybe_unused]] auto lap : state) {
        const std::size_t before = allocations;
        tick();
        made += allocations - before;
    }
    state.counters["allocations"] = static_cast<double>(made);
}

// What a worker does for one match between two snapshots, with that many matches taking turns in the cache.
void siege_turn(benchmark::State& state) {
    const auto rules = load_rules(mode_named("arcanum"));
    std::vector<std::unique_ptr<Match>> matches;
    std::string delta;
    while (std::ssize(matches) < state.range()) {
        Match& match = *matches.emplace_back(testing_match(*rules, "siege", ""));
        for (std::size_t tick = 0; tick < 600 + 7 * matches.size(); ++tick) {
            match.step();
            if (tick % 3 == 0) match.write_delta(delta);
        }
    }
    for (std::size_t turn = 0; [[maybe_unused]] auto lap : state) {
        Match& match = *matches[turn++ % matches.size()];
        match.prefetch();
        for (int tick = 0; tick < 3; ++tick) match.step();
        match.write_delta(delta);
    }
}

// The worst that a crowd can do: every splash hits all of it, and all are raisers who find no corpse.
void arcanum_crowd_tick(benchmark::State& state) {
    const ContentFile mod{"crowd", fmt::format(R"({{
        "enemies": [{{"id": "necromancer", "health": 1e7, "speed": 0.05}}],
        "towers": [{{"id": "archer", "modifiers": [{{"stat": "splash", "flat": 40}}]}}],
        "maps": [{{"id": "siege", "siege": {{"enemies": {}, "kinds": ["necromancer"]}}}}]}})",
                                               state.range())};
    const auto match = testing_match(*load_rules(mode_named("arcanum"), {&mod, 1}), "siege", "");
    std::string delta;
    for (int tick = 0; [[maybe_unused]] auto lap : state) {
        match->step();
        if (++tick % 3 == 0) match->write_delta(delta);
    }
}

// Every enemy is wounded, and heals the others.
void tanabata_crowd_tick(benchmark::State& state) {
    const ContentFile mod{"crowd", fmt::format(R"({{"waves": [{{"id": "1", "abilities": ["healer_aura"],
        "speed_multiplier": 0.1, "spawn_interval": 0.017, "groups": [{{"enemy": "boss", "count": {}}}]}}]}})",
                                               state.range())};
    const auto match = testing_match(*load_rules(mode_named("tanabata"), {&mod, 1}), "", "easy");
    tanabata::World& world = dynamic_cast<tanabata::TanabataMatch&>(*match).world();
    while (world.standing.phase != tanabata::pb::PHASE_WAVE) advance_phase(world);
    while (world.score.spawned < state.range()) match->step();
    for (tanabata::Enemy& enemy : world.enemies) enemy.health /= 2;
    std::string delta;
    for (int tick = 0; [[maybe_unused]] auto lap : state) {
        match->step();
        if (++tick % 3 == 0) match->write_delta(delta);
    }
}

// The competent bot's maze before its last wave, and then a tower on every hex that will take one.
struct FullBoard {
    FullBoard() {
        using namespace tanabata;
        const auto match = testing_match(*load_rules(mode_named("tanabata")), "", "easy");
        auto& defence = dynamic_cast<TanabataMatch&>(*match);
        World& now = defence.world();
        const auto strategy = competent_strategy();
        now.score.health = kNeverLost;
        while (now.standing.wave + 1 < now.content().waves_size()) {
            prepare_wave(defence, *strategy);
            while (now.standing.phase == pb::PHASE_WAVE) defence.step();
        }
        const auto place = [&](Hex hex, pb::DebugTower tower) {
            if (judge_site(now, hex, tower == pb::DEBUG_TOWER_MINER) != pb::REFUSAL_NONE) return;
            all_but_one = now;
            last_hex = hex;
            place_debug_tower(now, hex, tower);
        };
        for (const Deposit& ore : std::vector{now.deposits}) place(ore.hex, pb::DEBUG_TOWER_MINER);
        for (int q = -kGreatestRadius; q <= kGreatestRadius; ++q) {
            for (int r = -kGreatestRadius; r <= kGreatestRadius; ++r) place({q, r}, pb::DEBUG_TOWER_ATTACK);
        }
        full = now;
    }

    static constexpr int kNeverLost = 1'000'000;
    tanabata::World full;
    tanabata::World all_but_one;
    Hex last_hex;
};

const FullBoard& full_board() {
    static const FullBoard board;
    return board;
}

double seconds_a_tick(int wave) {
    tanabata::World world = full_board().full;
    world.standing.debug_wave = wave;
    while (world.standing.phase != tanabata::pb::PHASE_WAVE) advance_phase(world);
    const Ticks first = world.tick;
    const auto start = Stopwatch::now();
    for (; world.standing.phase == tanabata::pb::PHASE_WAVE; world.events.clear()) step_world(world);
    return seconds_since(start) / (world.tick - first).count();
}

void tanabata_heaviest_wave_tick(benchmark::State& state) {
    const auto waves = std::views::iota(1, full_board().full.content().waves_size() + 1);
    const int heaviest = std::ranges::max(waves, {}, [known = std::map<int, double>{}](int wave) mutable {
        if (!known.contains(wave)) known[wave] = std::min(seconds_a_tick(wave), seconds_a_tick(wave));
        return known[wave];
    });
    for ([[maybe_unused]] auto lap : state) state.SetIterationTime(seconds_a_tick(heaviest));
    state.counters["wave"] = heaviest;
    state.counters["towers"] = static_cast<double>(full_board().full.towers.size());
}

void tanabata_placement(benchmark::State& state) {
    const auto command = tanabata::place_command(full_board().last_hex);
    for ([[maybe_unused]] auto lap : state) {
        tanabata::TanabataMatch match{full_board().all_but_one};
        const auto start = Stopwatch::now();
        if (const Verdict refusal = match.order({}, command)) state.SkipWithError(refusal->name().c_str());
        state.SetIterationTime(seconds_since(start));
    }
}

BENCHMARK(siege_tick)->Name("rules/siege_tick")->Arg(80)->Arg(800)->Iterations(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(siege_turn)->Name("rules/siege_turn")->Arg(1)->Arg(200)->Iterations(50'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(arcanum_crowd_tick)
    ->Name("rules/arcanum_crowd_tick")
    ->Arg(500)
    ->Arg(5000)
    ->Iterations(900)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(tanabata_crowd_tick)
    ->Name("rules/tanabata_crowd_tick")
    ->Arg(100)
    ->Arg(1000)
    ->Iterations(900)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(tanabata_heaviest_wave_tick)
    ->Name("rules/tanabata_tick")
    ->UseManualTime()
    ->Iterations(10)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(tanabata_placement)->Name("rules/tanabata_placement")->UseManualTime()->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace leyline
