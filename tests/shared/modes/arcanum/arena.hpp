#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "shared/match/inputs.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/sim/match.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

// The figures of tests/fixtures/arcanum/book.json, with some JSON merged over them.
[[nodiscard]] std::shared_ptr<const Rules> book_rules(const std::string& mod = {});

[[nodiscard]] const Rules& stock_rules();

struct ArenaSetup {
    std::string mod;
    std::string map = "arena";
    std::string difficulty = "normal";
    std::uint32_t players = 1;
    std::uint64_t seed = 1;
    std::string scenario;
    std::string hero;
    std::string challenge;
    std::vector<std::string> modifiers;
    bool sandbox = false;
};

using StatList = std::vector<std::pair<pb::Stat, double>>;

// A match under the book's figures, with every rune. On the map "arena" the road runs along y = 8 from x = 0 to the
// citadel at x = 23, with plots along y = 7 and y = 5. (3, 10) is a plot by a ley line, and (10, 10) one by a well.
// A "dummy" has 1,000 health, speed 1, no defences, a blow of 10 and a bounty of 10.
class Arena {
public:
    explicit Arena(const ArenaSetup& setup = {});

    [[nodiscard]] pb::Refusal ask(const pb::Command& command, std::uint32_t seat = 0);
    // Throws if it is refused.
    void order(const pb::Command& command, std::uint32_t seat = 0);

    // These cost the purse nothing.
    EntityId build(std::string_view kind, Tile tile, int tier = 1, const std::vector<std::string>& runes = {});
    EntityId wall(int x);

    // An enemy of wave 1 at this distance along the road. One that stands never walks.
    EntityId walk(std::string_view kind, double x, EnemyTraits traits = {.wave = 1});
    EntityId stand(std::string_view kind, double x, double health = 0);

    // A direct hit from nobody.
    void hit(EntityId id, double damage, pb::DamageType type = pb::DAMAGE_TYPE_ARCANE, const StatList& stats = {});
    void apply(EntityId enemy, const StatList& stats) { hit(enemy, 0, pb::DAMAGE_TYPE_ARCANE, stats); }
    void slay(EntityId enemy) { hit(enemy, 1e7); }
    void freeze(EntityId enemy) { apply(enemy, {{pb::STAT_CHILL, 6}}); }

    void run(int ticks);
    // Returns the ticks that it took. Throws if it takes more than ten minutes.
    int run_until(const std::function<bool()>& done);
    int run_until(pb::EventKind kind, std::size_t count = 1);
    // Runs until the first hit, then stops all towers and skeletons from attacking again.
    void volley();

    // As if wave 1 had started, but with no waves to come.
    void begin();
    // Makes this the next wave, ready to be called.
    void skip_to(int wave);
    // Calls the next wave and slays each enemy as it comes, until the wave is cleared.
    void sweep_wave();
    void win();

    // Of all that has happened so far.
    [[nodiscard]] std::vector<Event> events(pb::EventKind kind) const;
    [[nodiscard]] std::vector<int> ticks_of(pb::EventKind kind) const;
    // Those over zero, rounded to six places.
    [[nodiscard]] std::vector<double> hits(EntityId id) const;
    [[nodiscard]] std::vector<double> blows(EntityId ally) const;

    [[nodiscard]] bool has(EntityId id) const { return with_id(world.enemies, id) != nullptr; }
    [[nodiscard]] Enemy& enemy(EntityId id);
    [[nodiscard]] Afflictions& on(EntityId id) { return enemy(id).afflictions; }
    [[nodiscard]] double x(EntityId id) { return enemy(id).at.x; }
    [[nodiscard]] Tower& tower(EntityId id) { return *with_id(world.towers, id); }
    [[nodiscard]] TowerFigures figures(EntityId id) { return tower_figures(world, tower(id)); }
    [[nodiscard]] Player& player(std::size_t seat = 0) { return world.players.at(seat); }
    [[nodiscard]] Hero& hero() { return player().hero; }
    [[nodiscard]] const pb::Affix* affix(std::string_view id) const { return find_id(world.content().affixes(), id); }

    std::shared_ptr<const Rules> rules;
    ArcanumMatch match;
    World& world;
};

inline constexpr double kClose = 1e-6;

}  // namespace leyline::arcanum
