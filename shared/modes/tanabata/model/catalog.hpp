#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "leyline/v1/tanabata/content.pb.h"
#include "shared/match/entries.hpp"

namespace leyline::tanabata {

namespace pb = v1::tanabata;

inline constexpr std::string_view kModeId = "tanabata";
inline constexpr std::string_view kWallId = "wall";
inline constexpr std::string_view kDealMiner = "miner";
inline constexpr std::string_view kDealAny = "any";

inline constexpr int kMostTargets = 16;  // of one split shot, or of one burst

enum class Role { Attack, Miner, Wall };

struct TowerKind {
    Role role = Role::Attack;
    pb::TowerSpec spec;                    // of a miner or a wall, only the id
    const pb::Family* family = nullptr;    // of a base tower
    const pb::MinerSpec* miner = nullptr;  // of a miner
    int level = 0;                         // of a base tower or a miner

    [[nodiscard]] const std::string& id() const { return spec.id(); }
    [[nodiscard]] bool named() const { return role == Role::Attack && family == nullptr; }
    [[nodiscard]] bool has_aura() const { return spec.speed_multiplier() > 0 || spec.damage_bonus() > 0; }

    // These are the towers that auras, aggro and untouchable affect.
    [[nodiscard]] bool aims() const {
        return spec.attack() == pb::ATTACK_TYPE_PROJECTILE || spec.attack() == pb::ATTACK_TYPE_LASER;
    }
    [[nodiscard]] bool pulses() const {
        return spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT || spec.attack() == pb::ATTACK_TYPE_BEACON;
    }
};

struct Recipe {
    const TowerKind* result = nullptr;
    std::vector<const TowerKind*> ingredients;  // a kind appears as often as it is needed
    double ore = 0;
    bool merge = false;  // takes only temporary towers
};

// Valid content, and what follows from it. Everything else points into it, so it never moves.
class Catalog {
public:
    explicit Catalog(pb::Content content);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const pb::Content& content() const { return content_; }

    // The wall, the miners, each family's levels, and the named towers.
    [[nodiscard]] std::span<const TowerKind> towers() const { return towers_; }

    // The named towers' recipes, then the merges.
    [[nodiscard]] std::span<const Recipe> recipes() const { return recipes_; }

    // Null if there is none.
    [[nodiscard]] const TowerKind* tower(std::string_view id) const { return find_id(towers_, id); }

    [[nodiscard]] const TowerKind& wall() const { return towers_.front(); }
    [[nodiscard]] const TowerKind& miner(int player_level) const;
    [[nodiscard]] const TowerKind& base_tower(const pb::Family& family, int level) const;

    // From 1 to debug_wave().
    [[nodiscard]] const pb::Wave& wave(int number) const;

    // One past the last: only the debug panel reaches it.
    [[nodiscard]] int debug_wave() const { return content_.waves_size() + 1; }

private:
    void list_towers();
    void list_recipes();

    pb::Content content_;
    std::vector<TowerKind> towers_;
    std::vector<Recipe> recipes_;
};

}  // namespace leyline::tanabata
