#pragma once

#include <gmock/gmock.h>

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/shot_damage.hpp"
#include "shared/modes/tanabata/sim/match.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

// Under the fixed figures of tests/fixtures/tanabata, which tuning never touches, with a mod over them.
[[nodiscard]] std::shared_ptr<const Rules> fixed_rules(const std::string& mod = "{}");

struct Terms {
    std::string mod = "{}";
    std::string map;
    std::string difficulty;
    std::uint32_t players = 1;
    std::uint64_t seed = 1;
    std::string scenario;  // on a testing server
    std::vector<std::string> modifiers;
    std::string opening;
    bool daily = false;
    bool stock = false;  // the mod goes over the stock content, on a testing server
};

[[nodiscard]] v1::MatchSetup setup_of(const Terms& terms);

// A match with every seat taken, and ways to arrange it.
class Arena {
public:
    explicit Arena(const Terms& terms = {});
    Arena(const Arena&) = delete;

    pb::Refusal order(const pb::Command& command, std::uint32_t seat = 0);
    void advance();                   // by everybody's vote
    void begin_wave(int number = 0);  // 0 for the next
    void finish_wave();               // as if its enemies had all been killed
    void run(int ticks);

    void clear_map();  // of towers and ore
    void build(std::string_view kind, Hex hex, bool temporary = false);
    // At 85 of 85, a shot's damage is its base damage.
    void mine(Hex hex, double reserve = 85, double most = 85, int level = 1);

    [[nodiscard]] Tower& tower(Hex hex);
    [[nodiscard]] std::string kind_at(Hex hex) { return tower(hex).kind->id(); }
    [[nodiscard]] double ore(Hex hex) const { return world.deposit_at(hex)->current_reserve; }
    [[nodiscard]] double all_ore() const;
    [[nodiscard]] std::vector<Event> events(pb::EventKind kind) const;
    [[nodiscard]] std::vector<int> amounts(pb::EventKind kind) const;
    [[nodiscard]] std::vector<int> moments(pb::EventKind kind) const;  // in ticks since the wave began
    [[nodiscard]] View view();

    std::shared_ptr<const Rules> rules;
    TanabataMatch match;
    World& world = match.world();
};

struct Foe {
    double q = 0;  // on the lane
    double health = 100'000;
    double speed = 0;
    double physical_armor = 0;
    double magical_armor = 0;
    double regeneration = 0;
    std::vector<pb::Ability> abilities;
    bool flying = false;
};

// A bare map whose enemies walk the row r = 0 from q = -15 to 15. Its wave of ten come only when they are added.
class Lane : public Arena {
public:
    // `wave` holds further JSON members of the wave, each after a comma.
    // `content` does the same for the whole mod.
    explicit Lane(const std::string& wave = "", const std::string& difficulty = "", const std::string& content = "");

    // The first begins the wave. References hold until an enemy is gone.
    Enemy& add(const Foe& foe = {});

    // A hit by the tower on that hex, which needs no power for it.
    bool strike(Hex hex, Enemy& enemy, double damage = 1);

    [[nodiscard]] static double q_of(const Enemy& enemy) { return enemy.progress / double{defence::kStep} - 15; }
    [[nodiscard]] static double speed_of(const Enemy& enemy) { return enemy.pace / 1000.0; }
    [[nodiscard]] static double lost(const Enemy& enemy) { return enemy.figures.max_health - enemy.health; }
};

// Beside the middle of the lane, and beside each other.
inline constexpr Hex kPost{0, 1};
inline constexpr Hex kPit{0, 2};

}  // namespace leyline::tanabata
