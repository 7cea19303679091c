#pragma once

#include <set>
#include <span>
#include <string>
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
    [[nodiscard]] bool boosts_towers() const {
        return spec.speed_multiplier() > 0 || spec.damage_bonus() > 0 || spec.range_bonus() > 0 || spec.true_aim();
    }
    [[nodiscard]] bool has_aura() const {
        return boosts_towers() || spec.silences() || spec.guards() || spec.stops_healing();
    }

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

using WaveTable = google::protobuf::RepeatedPtrField<pb::Wave>;

// The map's own, or else the common one.
[[nodiscard]] inline const WaveTable& wave_table(const pb::Content& content, const pb::Map& map) {
    return map.wave_table().empty() ? content.waves() : map.wave_table();
}

// The number of the wave that wins it.
[[nodiscard]] int last_wave(const pb::Content& content, const pb::Map& map);

// Those that are no lessons, or the first if all are. The first of them is the default.
[[nodiscard]] std::vector<const pb::Map*> offered_maps(const pb::Content& content);
[[nodiscard]] const pb::Map& default_map(const pb::Content& content);

// Only the first map has the records of Progress::records, and leaderboards without its id (T74).
[[nodiscard]] inline bool keeps_records(const pb::Content& content, const pb::Map& map) {
    return &map == &content.maps(0);
}

// The id of its leaderboard, but for the size of the party.
[[nodiscard]] std::string leaderboard_of(const pb::Content& content, const pb::Map& map,
                                         const pb::Difficulty& difficulty);

// Valid content, and what follows from it. Everything else points into it, so it never moves.
class Catalog {
public:
    explicit Catalog(pb::Content content, std::set<std::string> stock_maps = {});
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const pb::Content& content() const { return content_; }

    // Whether runs on it earn essence and achievements. Anybody can draw a board that wins itself (T103).
    [[nodiscard]] bool pays(const pb::Map& map) const {
        return !map.lesson() && (keeps_records(content_, map) || stock_maps_.contains(map.id()));
    }

    // The wall, the miners, each family's levels, and the named towers.
    [[nodiscard]] std::span<const TowerKind> towers() const { return towers_; }

    // The named towers' recipes, then the merges.
    [[nodiscard]] std::span<const Recipe> recipes() const { return recipes_; }

    // Null if there is none.
    [[nodiscard]] const TowerKind* tower(std::string_view id) const { return find_id(towers_, id); }

    [[nodiscard]] const TowerKind& wall() const { return towers_.front(); }
    [[nodiscard]] const TowerKind& miner(int player_level) const;
    [[nodiscard]] const TowerKind& base_tower(const pb::Family& family, int level) const;

private:
    void list_towers();
    void list_recipes();

    pb::Content content_;
    std::set<std::string> stock_maps_;
    std::vector<TowerKind> towers_;
    std::vector<Recipe> recipes_;
};

}  // namespace leyline::tanabata
