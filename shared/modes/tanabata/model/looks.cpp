#include "shared/modes/tanabata/model/looks.hpp"

#include <algorithm>
#include <cmath>

#include "shared/content/checks.hpp"
#include "shared/content/colors.hpp"
#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kHighestNote = 24;

template <typename Look>
void check_effect_and_sound(const Look& look, const std::string& path) {
    require(pb::Particle_IsValid(look.effect()), path + ".effect", "is not a known effect");
    require(pb::Sound_IsValid(look.sound()), path + ".sound", "is not a known sound");
    require_within(look.note(), -kHighestNote, kHighestNote, path + ".note");
}

// Visits the look of everything that can have a tower's, with its path.
template <typename Visit>
void for_each_tower_look(const pb::Content& content, Visit visit) {
    const auto of_entry = [&visit](const auto& entry, const std::string& path) { visit(entry.look(), path + ".look"); };
    for_each_entry(content.named_towers(), "named_towers", of_entry);
    for_each_entry(content.families(), "families", [&](const pb::Family& family, const std::string& path) {
        of_entry(family, path);
        of_entry(family.common(), path + ".common");
        for_each_entry(family.levels(), path + ".levels", of_entry);
    });
}

// A family, by its first level, or a named tower.
struct StockTower {
    std::string id;
    pb::TowerSpec spec;
    bool named = false;
};

std::vector<StockTower> towers_of(const pb::Content& stock) {
    std::vector<StockTower> towers;
    for (const pb::Family& family : stock.families()) {
        towers.push_back({family.id(), whole_spec(family, family.levels(0))});
    }
    for (const pb::TowerSpec& spec : stock.named_towers()) towers.push_back({spec.id(), spec, true});
    return towers;
}

auto mechanisms_of(const pb::TowerSpec& spec) {
    return std::array{spec.split_count() > 1,
                      spec.slow_multiplier() > 0,
                      spec.poison_per_second() > 0,
                      spec.physical_shred() > 0,
                      spec.magical_shred() > 0,
                      spec.bash_chance() > 0,
                      spec.impact_burst() > 0,
                      spec.jade_poison(),
                      spec.speed_multiplier() > 0,
                      spec.damage_bonus() > 0,
                      spec.line_width() > 0,
                      spec.chain_count() > 0,
                      spec.execute_below() > 0,
                      spec.splash_radius() > 0,
                      spec.flyer_multiplier() > 0,
                      spec.exposure() > 0,
                      spec.range_bonus() > 0,
                      spec.knockback_chance() > 0,
                      spec.ore_saving() > 0,
                      spec.kill_ore() > 0,
                      spec.kill_damage() > 0,
                      spec.focus_share() > 0,
                      spec.silences(),
                      spec.stops_healing(),
                      spec.explosion_share() > 0,
                      spec.clean_wave_health() > 0,
                      spec.meets_weaker_armor(),
                      spec.critical_chance() > 0};
}

int difference(const pb::TowerSpec& spec, bool named, const StockTower& other) {
    int sum = (spec.attack() != other.spec.attack() ? 20 : 0) + (named != other.named ? 1 : 0) +
              (spec.damage_type() != other.spec.damage_type() ? 2 : 0);
    const auto own = mechanisms_of(spec);
    const auto theirs = mechanisms_of(other.spec);
    for (std::size_t i = 0; i < own.size(); ++i) sum += own[i] != theirs[i] ? 3 : 0;
    return sum;
}

double difference(const pb::EnemyKind& kind, const pb::EnemyKind& other) {
    const double armor = std::abs(kind.physical_armor() - other.physical_armor()) +
                         std::abs(kind.magical_armor() - other.magical_armor());
    return (kind.flying() != other.flying() ? 100 : 0) +
           (std::ranges::equal(kind.abilities(), other.abilities()) ? 0 : 3) +
           std::abs(std::log(kind.health() / other.health())) + 3 * std::abs(std::log(kind.speed() / other.speed())) +
           armor / 30;
}

template <typename Look>
void fill_from(Look& look, Look base) {
    base.MergeFrom(look);
    look = std::move(base);
}

class TowerLooks {
public:
    explicit TowerLooks(const pb::Content& stock) : towers_(towers_of(stock)) {}

    [[nodiscard]] const StockTower* find(const std::string& id) const {
        const auto found = std::ranges::find(towers_, id, &StockTower::id);
        return found != towers_.end() ? &*found : nullptr;
    }

    // Of a look that says what it is like.
    void fill(pb::TowerLook& look) const {
        if (const StockTower* like = find(look.like())) fill_from(look, like->spec.look());
    }

    void fill(pb::TowerLook& look, const std::string& id, const pb::TowerSpec& spec, bool named) const {
        if (look.like().empty()) {
            const auto unlike = [&](const StockTower& other) {
                return other.id == id ? -1 : difference(spec, named, other);
            };
            look.set_like(std::ranges::min_element(towers_, {}, unlike)->id);
        }
        fill(look);
    }

private:
    std::vector<StockTower> towers_;
};

void fill_towers(pb::Content& content, const pb::Content& stock) {
    const TowerLooks looks{stock};
    for_each_tower_look(content, [&looks](const pb::TowerLook& look, const std::string& path) {
        require(look.like().empty() || looks.find(look.like()) != nullptr, path + ".like",
                "names no stock family or named tower: " + look.like());
    });
    for (pb::Family& family : *content.mutable_families()) {
        const pb::TowerSpec first = family.levels().empty() ? family.common() : whole_spec(family, family.levels(0));
        looks.fill(*family.mutable_look(), family.id(), first, false);
        looks.fill(*family.mutable_common()->mutable_look());
        for (pb::TowerSpec& level : *family.mutable_levels()) looks.fill(*level.mutable_look());
    }
    for (pb::TowerSpec& spec : *content.mutable_named_towers()) looks.fill(*spec.mutable_look(), spec.id(), spec, true);
}

void fill_enemies(pb::Content& content, const pb::Content& stock) {
    for (pb::EnemyKind& kind : *content.mutable_enemies()) {
        pb::EnemyLook& look = *kind.mutable_look();
        if (look.like().empty()) {
            const auto unlike = [&kind](const pb::EnemyKind& other) {
                return other.id() == kind.id() ? -1 : difference(kind, other);
            };
            look.set_like(std::ranges::min_element(stock.enemies(), {}, unlike)->id());
        }
        const pb::EnemyKind* like = find_id(stock.enemies(), look.like());
        if (like == nullptr) {
            throw ContentError{fmt::format("enemies[{}].look.like", kind.id()), "names no stock enemy: " + look.like()};
        }
        fill_from(look, like->look());
    }
}

template <typename Entries>
void fill_by_id(Entries& entries, const Entries& stock) {
    for (auto& entry : entries) {
        if (const auto* same = find_id(stock, entry.id())) fill_from(*entry.mutable_look(), same->look());
    }
}

}  // namespace

void check_looks(const pb::Content& content) {
    for_each_tower_look(content, [](const pb::TowerLook& look, const std::string& path) {
        check_color_if_given(look.color(), path + ".color");
        require(pb::ProjectileShape_IsValid(look.projectile()), path + ".projectile", "is not a known projectile");
        check_color_if_given(look.second_color(), path + ".second_color");
        require(pb::BeamStyle_IsValid(look.beam()), path + ".beam", "is not a known beam");
        require(pb::ImpactStyle_IsValid(look.impact()), path + ".impact", "is not a known impact");
        require(pb::AuraStyle_IsValid(look.aura()), path + ".aura", "is not a known aura");
        if (look.scale() != 0) require_within(look.scale(), 0.25, 4, path + ".scale");
        check_effect_and_sound(look, path);
    });
    for_each_entry(content.miners(), "miners", [](const pb::MinerSpec& miner, const std::string& path) {
        check_color_if_given(miner.look().color(), path + ".look.color");
        check_color_if_given(miner.look().tint(), path + ".look.tint");
    });
    for_each_entry(content.enemies(), "enemies", [](const pb::EnemyKind& kind, const std::string& path) {
        check_color_if_given(kind.look().tint(), path + ".look.tint");
        if (kind.look().scale() != 0) require_within(kind.look().scale(), 0.25, 4, path + ".look.scale");
        check_effect_and_sound(kind.look(), path + ".look");
        check_color_if_given(kind.look().color(), path + ".look.color");
        require(pb::Body_IsValid(kind.look().body()), path + ".look.body", "is not a known body");
    });
    for_each_entry(content.maps(), "maps", [](const pb::Map& map, const std::string& path) {
        const pb::MapLook& look = map.look();
        check_color_if_given(look.tint(), path + ".look.tint");
        check_color_if_given(look.rock_tint(), path + ".look.rock_tint");
        check_color_if_given(look.gap_color(), path + ".look.gap_color");
        check_color_if_given(look.sky_color(), path + ".look.sky_color");
        check_color_if_given(look.light_color(), path + ".look.light_color");
        require(pb::Ground_IsValid(look.ground()), path + ".look.ground", "is not a known ground");
        require(pb::Gaps_IsValid(look.gaps()), path + ".look.gaps", "is not a known kind of gap");
        require(pb::Scenery_IsValid(look.scenery()), path + ".look.scenery", "is not known scenery");
        require(pb::Drift_IsValid(look.drift()), path + ".look.drift", "is not a known drift");
    });
    const auto check_choice = [](const auto& choice, const std::string& path) {
        check_color_if_given(choice.look().color(), path + ".look.color");
    };
    for_each_entry(content.modifiers(), "modifiers", check_choice);
    for_each_entry(content.openings(), "openings", check_choice);
}

pb::Content with_whole_looks(pb::Content content, const pb::Content& stock) {
    fill_towers(content, stock);
    fill_enemies(content, stock);
    fill_by_id(*content.mutable_miners(), stock.miners());
    fill_by_id(*content.mutable_maps(), stock.maps());
    for (pb::Difficulty& difficulty : *content.mutable_difficulties()) {
        const auto unlike = [&difficulty](const pb::Difficulty& other) {
            return other.id() == difficulty.id() ? -1
                                                 : std::abs(other.health_multiplier() - difficulty.health_multiplier());
        };
        fill_from(*difficulty.mutable_look(), std::ranges::min_element(stock.difficulties(), {}, unlike)->look());
    }
    fill_from(*content.mutable_look(), stock.look());
    return content;
}

}  // namespace leyline::tanabata
