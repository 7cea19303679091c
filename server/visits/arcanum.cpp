// A claim is vetted by staging its event in an empty world, and taking what the rules then give.
#include <fmt/format.h>

#include <algorithm>

#include "server/store/rankings.hpp"
#include "server/visits/mode_visits.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/feats.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

using server::Claim;

constexpr std::uint32_t kMostStars = 3;

std::optional<std::string> usable_progress(const Rules& rules, const std::string& bytes) {
    constexpr std::size_t kLongestName = 160;
    pb::Progress progress;
    if (!progress.ParseFromString(bytes)) return std::nullopt;
    progress.DiscardUnknownFields();
    const pb::Content& content = catalog_of(rules)->content();
    progress.clear_stories();
    progress.clear_enemies();
    server::keep_known(*progress.mutable_runes(), content.runes());
    server::keep_known(*progress.mutable_opened_maps(), content.maps());
    server::keep_known(*progress.mutable_achievements(), content.achievements());
    server::keep_known(*progress.mutable_boons(), content.boons());
    const auto is_of_a_map = [&content](const std::string& name) {
        return name.size() <= kLongestName && find_id(content.maps(), name.substr(0, name.find(':'))) != nullptr;
    };
    server::keep_once(*progress.mutable_challenges(), std::identity{}, is_of_a_map);
    server::keep_once(*progress.mutable_trophies(), std::identity{}, is_of_a_map);
    server::keep_once(*progress.mutable_choices(), &pb::Choice::slot, [&content](const pb::Choice& choice) {
        return find_id(content.heroes(), choice.item()) != nullptr ||
               find_id(content.boons(), choice.item()) != nullptr;
    });
    server::keep_once(
        *progress.mutable_records(), [](const pb::Record& record) { return record.map() + ':' + record.difficulty(); },
        [&content](const pb::Record& record) {
            return find_id(content.maps(), record.map()) != nullptr &&
                   find_id(content.difficulties(), record.difficulty()) != nullptr;
        });
    for (pb::Record& record : *progress.mutable_records()) record.set_stars(std::min(record.stars(), kMostStars));
    return progress.SerializeAsString();
}

// A daily challenge is of the host's day, which may be the one before or after the visitor's.
std::string day_claimed(const Claim& claim, const std::string& once_key) {
    for (const int shift : {-1, 1}) {
        std::string day = server::utc_day(claim.seated_at + std::chrono::days{shift});
        if (once_key.find(day) != std::string::npos) return day;
    }
    return server::utc_day(claim.seated_at);
}

// Null unless the wave brings that kind, and so many that drop essence.
const pb::EnemyKind* boss_in(const World& world, int wave, int ordinal, const std::string& reason) {
    const pb::EnemyKind* named = nullptr;
    int count = 0;
    for (const WaveGroup& group : wave_groups(world, wave)) {
        if (group.enemy->essence() == 0) continue;
        count += group.count;
        if (reason == "boss:" + group.enemy->id()) named = group.enemy;
    }
    return ordinal < count ? named : nullptr;
}

void stage_boss(World& world, const Claim& claim, int wave) {
    const auto ordinal = server::number_after(fmt::format("boss:wave{}:", wave), claim.change.key());
    if (wave < 1 || !ordinal || claim.change.payments().empty()) return;
    const v1::Payment& payment = claim.change.payments(0);
    world.day = day_claimed(claim, payment.once_key());
    // The map of a daily challenge follows from a seed that only the host knows.
    for (const pb::Map* map : world.setting.daily ? campaign_maps(world.content()) : std::vector{world.setting.map}) {
        world.setting.map = map;
        Enemy boss;
        boss.traits.kind = boss_in(world, wave, *ordinal, payment.reason());
        boss.traits.wave = wave;
        if (boss.traits.kind == nullptr) continue;
        world.open_waves = {{.number = wave, .bosses_slain = *ordinal}};
        return drop_essence(world, boss);
    }
}

bool is_known_at_home(const std::string& figure) {
    return figure == "maps_won" || figure == "total_stars" || figure == "challenges_won" || figure == "difficulty" ||
           figure.starts_with("won:") || figure.starts_with("map:");
}

void stage_achievement(World& world, const Claim& claim, const std::string& id) {
    const v1::Achievement* feat = find_id(world.content().achievements(), id);
    world.players.front().progress = read_progress(claim.profile);
    if (feat == nullptr || world.setting.daily) return;
    if (!server::may_be_met(*feat, run_figures(world, Seat{}), is_known_at_home)) return;
    reward_feat(world, Seat{}, *feat);
}

std::optional<v1::ProfileChange> vet(const Claim& claim) {
    pb::ProgressChange told;
    if (!told.ParseFromString(claim.change.detail())) return std::nullopt;
    // A party may be led to a map that the visitor has not opened, as on any server.
    v1::MatchSetup setup;
    *setup.mutable_options() = claim.options;
    setup.mutable_options()->clear_hero();
    *setup.mutable_host() = veteran_profile(catalog_of(claim.rules)->content());
    OrRejection<World> made = create_world(catalog_of(claim.rules), setup);
    World* world = std::get_if<World>(&made);
    if (world == nullptr) return std::nullopt;
    seat_player(*world, {});
    world->standing.stars =
        static_cast<int>(std::clamp(told.records().empty() ? 1 : told.records(0).stars(), 1U, kMostStars));

    const std::string& key = claim.change.key();
    if (key == "victory") {
        reward_victory(*world);
    } else if (const auto wave = server::number_after("boss:wave", key)) {
        stage_boss(*world, claim, *wave);
    } else if (const auto cleared = server::number_after("endless:", key)) {
        world->standing.waves_cleared = *cleared;
        if (claim.count_brought("victory") > 0) reward_endless_wave(*world);
    } else if (!told.achievements().empty()) {
        stage_achievement(*world, claim, told.achievements(0));
    }
    // The rules spell each key in one way, which keeps a run from paying for one thing under two.
    if (world->changes.empty() || world->changes.front().key() != key) return std::nullopt;
    return world->changes.front();
}

}  // namespace
}  // namespace leyline::arcanum

namespace leyline::server {

ModeVisits arcanum_visits() { return {arcanum::kModeId, arcanum::usable_progress, arcanum::vet}; }

}  // namespace leyline::server
