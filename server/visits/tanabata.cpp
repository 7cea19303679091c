// A claim is vetted by staging its event in an empty world, and taking what the rules then give.
#include <fmt/format.h>

#include <algorithm>

#include "server/visits/mode_visits.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/run_figures.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

using server::Claim;

// A match asks only what is unlocked.
std::optional<std::string> usable_progress(const Rules& rules, const std::string& bytes) {
    pb::Progress brought;
    if (!brought.ParseFromString(bytes)) return std::nullopt;
    const pb::Content& content = catalog_of(rules)->content();
    pb::Progress usable;
    *usable.mutable_achievements() = brought.achievements();
    server::keep_known(*usable.mutable_achievements(), content.achievements());
    for (const Unlockable& thing : unlockables(content)) {
        const auto is_it = [&thing](const pb::Purchase& each) {
            return each.kind() == thing.kind && each.id() == thing.id;
        };
        if (std::ranges::any_of(brought.purchases(), is_it)) *usable.add_purchases() = buy_request(thing).buy();
    }
    return usable.SerializeAsString();
}

// The terms of a daily challenge follow from a seed that only the host knows, so it may have any of its maps, with
// the modifiers that pay most.
std::vector<v1::MatchOptions> possible_terms(const pb::Content& content, const v1::MatchOptions& options) {
    if (!options.daily()) return {options};
    std::vector<const pb::Modifier*> modifiers;
    for (const pb::Modifier& modifier : content.modifiers()) modifiers.push_back(&modifier);
    std::ranges::stable_sort(modifiers, std::greater{}, &pb::Modifier::bonus_percent);
    modifiers.resize(std::min<std::size_t>(modifiers.size(), content.rounds().daily_modifiers()));
    std::vector<v1::MatchOptions> all;
    for (const pb::Map* map : offered_maps(content)) {
        if (!map->daily() && map != &default_map(content)) continue;
        v1::MatchOptions& terms = all.emplace_back();
        terms.set_map(map->id());
        for (const pb::Modifier* modifier : modifiers) terms.add_modifiers(modifier->id());
    }
    return all;
}

bool reach_wave(World& world, int wave) {
    if (wave < 1 || wave > (world.setting.map->endless() ? kLastEndlessWave : last_wave(world))) return false;
    world.standing.wave = wave;
    world.standing.endless = wave > last_wave(world);
    return true;
}

void stage_wave(World& world, const Claim& claim, const pb::ProgressChange& told, int wave) {
    if (claim.count_brought(fmt::format("wave{}:", wave)) > 0 || !reach_wave(world, wave)) return;
    world.standing.waves_cleared = wave;
    world.standing.phase = wave == last_wave(world) ? pb::PHASE_WON : pb::PHASE_BUILD;
    std::uint32_t health = told.board_records().empty() ? 0 : told.board_records(0).health();
    if (!told.records().empty()) health = told.records(0).health();
    world.score.health = static_cast<int>(std::min<std::int64_t>(health, full_health(world.content(), world.setting)));
    reward_wave(world);
}

void stage_boss(World& world, const Claim& claim, int number) {
    if (!reach_wave(world, number)) return;
    const pb::Wave wave = wave_of(world, number);
    std::int64_t bosses = 0;
    for (const pb::Wave::Group& group : wave.groups()) {
        if (wave.boss() || find_id(world.content().enemies(), group.enemy())->boss()) bosses += group.count();
    }
    if (claim.count_brought(fmt::format("boss:wave{}:", number)) < bosses) reward_boss(world, {});
}

bool is_known_at_home(const std::string& figure) {
    return figure == "daily" || figure == "modifiers" || figure.starts_with("map.") ||
           figure.starts_with("difficulty.");
}

void stage_achievement(World& world, const Claim& claim, const std::string& id) {
    const v1::Achievement* achievement = find_id(world.content().achievements(), id);
    const std::string prefix = fmt::format("achievement:{}:", id);
    if (achievement == nullptr || !claim.change.key().starts_with(prefix) || claim.count_brought(prefix) > 0) return;
    if (world.catalog->pays(*world.setting.map) &&
        server::may_be_met(*achievement, run_figures(world), is_known_at_home))
        honour(world, 0, *achievement);
}

std::optional<v1::ProfileChange> vet_under(const v1::MatchOptions& terms, const Claim& claim,
                                           const pb::ProgressChange& told) {
    v1::MatchSetup setup;
    *setup.mutable_options() = terms;
    setup.set_testing(true);  // a party may be led to what the visitor has not unlocked, as on any server
    OrRejection<World> made = create_world(catalog_of(claim.rules), setup);
    World* world = std::get_if<World>(&made);
    if (world == nullptr) return std::nullopt;
    world->setting.daily = claim.options.daily();

    // Keys end in a seat and a boss's in its number too, so they are counted by how they begin.
    const std::string& key = claim.change.key();
    if (const auto wave = server::number_after("wave", key)) {
        if (key.find(':') != std::string::npos) stage_wave(*world, claim, told, *wave);
    } else if (const auto fought = server::number_after("boss:wave", key)) {
        if (key.starts_with(fmt::format("boss:wave{}:", *fought))) stage_boss(*world, claim, *fought);
    } else if (!told.achievements().empty()) {
        stage_achievement(*world, claim, told.achievements(0));
    }
    return world->changes.empty() ? std::nullopt : std::optional{world->changes.front()};
}

// What can be earned again is paid no higher than the host showed it.
void lower_to_claim(v1::ProfileChange& change, const v1::ProfileChange& claimed) {
    const auto payments = std::exchange(*change.mutable_payments(), {});
    for (v1::Payment payment : payments) {
        const auto same = std::ranges::find(claimed.payments(), payment.reason(), &v1::Payment::reason);
        if (payment.once_key().empty())
            payment.set_amount(same == claimed.payments().end() ? 0 : std::min(payment.amount(), same->amount()));
        if (payment.amount() > 0) *change.add_payments() = std::move(payment);
    }
}

std::optional<v1::ProfileChange> vet(const Claim& claim) {
    pb::ProgressChange told;
    if (!told.ParseFromString(claim.change.detail())) return std::nullopt;
    // It is for the boards, which nothing from elsewhere enters.
    if (claim.change.key().starts_with("win_score:") && claim.count_brought("win_score:") == 0)
        return v1::ProfileChange{};
    const auto essence = [](const v1::ProfileChange& change) { return server::total_of(change, v1::CURRENCY_ESSENCE); };
    std::optional<v1::ProfileChange> best;
    for (const v1::MatchOptions& terms : possible_terms(catalog_of(claim.rules)->content(), claim.options)) {
        std::optional<v1::ProfileChange> change = vet_under(terms, claim, told);
        if (!change) continue;
        lower_to_claim(*change, claim.change);
        if (essence(*change) >= essence(claim.change)) return change;
        if (!best || essence(*change) > essence(*best)) best = std::move(change);
    }
    return best;
}

}  // namespace
}  // namespace leyline::tanabata

namespace leyline::server {

ModeVisits tanabata_visits() { return {tanabata::kModeId, tanabata::usable_progress, tanabata::vet}; }

}  // namespace leyline::server
