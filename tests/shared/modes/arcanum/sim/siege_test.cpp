#include "tests/shared/modes/arcanum/arena.hpp"

namespace {
thread_local std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace leyline::arcanum {
namespace {

OrRejection<std::unique_ptr<Match>> start_siege(bool testing) {
    v1::MatchSetup setup;
    setup.mutable_options()->set_map("siege");
    setup.set_testing(testing);
    return stock_rules().start(setup);
}

TEST(Siege, IsOnlyForTestingServers) {
    EXPECT_EQ(std::get<v1::Rejection>(start_siege(false)).name(), "arcanum.testing_only");
}

TEST(Siege, AWarmTickAllocatesNothing) {
    const auto match = std::get<0>(start_siege(true));
    match->apply(seat_taken_input({}, {}));
    World& world = dynamic_cast<ArcanumMatch&>(*match).world();
    const World start = world;
    const auto allocations_in_a_minute = [&] {
        world = start;  // which keeps the memory that its lists have grown to
        const std::size_t before = allocations;
        for (int step = 0; step < 60 * kTicksPerSecond; ++step) {
            match->step();
            world.events.clear();
        }
        return allocations - before;
    };
    EXPECT_GT(allocations_in_a_minute(), 0);
    EXPECT_EQ(allocations_in_a_minute(), 0);
}

TEST(Siege, KeepsEightyEnemiesUnderThirtyPlainTowersForEver) {
    const auto match = std::get<0>(start_siege(true));
    match->apply(seat_taken_input({}, {}));
    World& world = dynamic_cast<ArcanumMatch&>(*match).world();
    world.reports_events = false;
    for (int step = 0; step < 120 * kTicksPerSecond; ++step) match->step();
    top_up_siege(world);

    std::map<std::string, int> counts;
    for (const Enemy& enemy : world.enemies) ++counts[enemy.traits.kind->id()];
    for (const Tower& tower : world.towers) {
        ++counts[tower.kind->id()];
        const auto in_reach = [&](Point road) { return within(road, centre(tower.tile), tower.row().range()); };
        EXPECT_TRUE(std::ranges::any_of(world.routes.at(0).points, in_reach));
    }
    EXPECT_EQ(counts, (std::map<std::string, int>{{"goblin", 20},
                                                  {"orc", 20},
                                                  {"warg", 20},
                                                  {"troll", 20},
                                                  {"archer", 18},
                                                  {"pyromancer", 3},
                                                  {"cryomancer", 3},
                                                  {"stormcaller", 3},
                                                  {"totem", 3}}));
    EXPECT_NEAR(world.slain / 120.0, 2, 0.4);
    EXPECT_FALSE(match->pace().over);
    EXPECT_TRUE(match->summary().practice());
}

}  // namespace
}  // namespace leyline::arcanum
