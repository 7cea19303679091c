// A claim is vetted by settling its event again, on the angler as they are at home. Every event needs an order that the
// player gave, so a host can neither spend their coins nor go on landing fish for them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "server/visits/mode_visits.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/records.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

using server::Claim;

constexpr int kPressesForAFish = 2;  // the cast and the strike

std::optional<std::string> usable_progress(const Rules& rules, const std::string& bytes) {
    pb::Progress progress;
    if (!progress.ParseFromString(bytes)) return std::nullopt;
    progress.DiscardUnknownFields();
    const pb::Content& content = content_of(rules);
    server::keep_once(*progress.mutable_tackle(), &pb::OwnedItem::id,
                      [&content](const pb::OwnedItem& item) { return find_item(content, item.id()).has_value(); });
    server::keep_known(*progress.mutable_records(), content.species());
    server::keep_known(*progress.mutable_quests(), content.quests());
    server::keep_known(*progress.mutable_achievements(), content.achievements());
    server::keep_known(*progress.mutable_requests(), content.requests());
    server::keep_known(*progress.mutable_trophies(), content.waters());
    server::keep_known(*progress.mutable_finds(), content.finds());
    server::keep_known(*progress.mutable_hints(), content.species());
    for (pb::QuestProgress& quest : *progress.mutable_quests())
        server::keep_known(*quest.mutable_species(), content.species());
    // Each change that the host must hold repeats these.
    constexpr std::size_t kMostBytesOfAnEntry = 512;
    const auto is_small = [](const auto& entry) { return entry.ByteSizeLong() <= kMostBytesOfAnEntry; };
    if (!is_small(progress.angler()) || !std::ranges::all_of(progress.records(), is_small) ||
        !std::ranges::all_of(progress.trophies(), is_small)) {
        return std::nullopt;
    }
    return progress.SerializeAsString();
}

std::string order_in(const std::string& bytes) {
    pb::Command command;
    if (!command.ParseFromString(bytes)) return {};
    switch (command.kind_case()) {
        case pb::Command::kPress: return "press";
        case pb::Command::kBuy: return "buy:" + command.buy();
        case pb::Command::kUpgrade: return "upgrade:" + command.upgrade();
        case pb::Command::kEquip: return "equip:" + command.equip();
        case pb::Command::kChooseTuning: return "tuning:" + command.choose_tuning();
        case pb::Command::kTravel: return "travel:" + command.travel();
        case pb::Command::kSetDrag: return fmt::format("drag:{}", command.set_drag());
        default: return {};
    }
}

// The catch as this water could have given it, at no more than its best price. Empty if it has no such fish.
std::optional<pb::Catch> weigh_again(const World& world, const pb::Catch& told) {
    const pb::Content& content = world.content;
    const SpeciesIndex species{index_of(content.species(), told.species())};
    if (world.water.find(species) == nullptr || (told.boss() && world.water.boss_species != species))
        return std::nullopt;
    const Fish fish{species, told.boss()};
    if (told.grams() > std::ceil(weight_for(world.terms(), fish, 1).value * kGramsPerKilogram)) return std::nullopt;

    const pb::Weather* weather = find_id(content.weathers(), told.weather());
    const Kilograms before_rounding{(told.grams() + 1.0) / kGramsPerKilogram};
    const Coins best = price_of(content, world.water,
                                {fish, before_rounding, told.shiny(), content.pricing().spread().high(),
                                 world.state.gear.coin_bonus, premium_for(content, told.flawless(), weather)});
    pb::Catch landed = describe_catch(world, fish);
    landed.set_grams(told.grams());
    landed.set_coins(std::clamp<std::int64_t>(told.coins(), 0, best.value));
    landed.set_shiny(told.shiny());
    landed.set_night(told.night());
    landed.set_flawless(told.flawless());
    landed.set_distance(told.distance() > 0 ? std::min(told.distance(), content.casting().greatest_distance()) : 0);
    if (weather != nullptr) landed.set_weather(weather->id());
    return landed;
}

void stage_catch(World& world, const Claim& claim, const pb::Catch& told) {
    std::optional<pb::Catch> landed = weigh_again(world, told);
    if (!landed || !claim.use_order("press", kPressesForAFish)) return;
    const pb::Find* find = find_id(world.content.finds(), told.find());
    if (find != nullptr && world.is_living() && (find->waters().empty() || lists(find->waters(), world.water.id())))
        world.state.rig.set_find(find->id());
    settle_weighed_catch(world, *std::move(landed));
}

// Only at the price that the host showed, which must be the price at home.
void stage_purchase(World& world, const Claim& claim, const pb::OwnedItem& item) {
    const State& state = world.state;
    const bool is_new = level_of(world.content, state.progress, item.id()) == kUnowned;
    const auto judged =
        validate(world.content, state.progress, state.coins, is_new ? ShopAction::Buy : ShopAction::Upgrade, item.id());
    const Deal* deal = std::get_if<Deal>(&judged);
    if (deal == nullptr || deal->level.value != item.level() ||
        deal->price.value != -server::total_of(claim.change, v1::CURRENCY_COINS)) {
        return;
    }
    if (claim.use_order((is_new ? "buy:" : "upgrade:") + item.id(), 1)) settle_deal(world, *deal);
}

void stage_equipping(World& world, const Claim& claim, const pb::Angler& told) {
    const State& state = world.state;
    for (const std::string& item : {told.rod(), told.reel(), told.line(), told.lure(), told.bait()}) {
        const auto judged = validate(world.content, state.progress, state.coins, ShopAction::Equip, item);
        const Deal* deal = std::get_if<Deal>(&judged);
        if (deal != nullptr && !state.loadout.has(item) && claim.use_order("equip:" + item, 1))
            return settle_deal(world, *deal);
    }
}

void stage(World& world, const Claim& claim, const pb::ProgressChange& told) {
    const pb::Angler& angler = told.changed().angler();
    const std::string what = claim.change.key().substr(0, claim.change.key().find(':'));
    if (what == "catch") return stage_catch(world, claim, told.landed());
    if (what == "tackle" && told.changed().tackle().empty()) return stage_equipping(world, claim, angler);
    if (what == "tackle") return stage_purchase(world, claim, told.changed().tackle(0));
    if (what == "snap" && claim.use_order("press", kPressesForAFish)) return settle_snap(world);
    if (what == "tuning" && claim.use_order("tuning:" + angler.tuning(), 1))
        return settle_tuning(world, world.state.tuning);
    if (what == "travel" && claim.use_order("travel:" + angler.water(), 1)) return settle_journey(world);
    if (what == "drag" && is_drag_setting(world.content, angler.drag()) &&
        claim.use_order(fmt::format("drag:{}", angler.drag()), 1)) {
        settle_drag(world, angler.drag());
    }
}

std::optional<v1::ProfileChange> vet(const Claim& claim) {
    const pb::Content& content = content_of(claim.rules);
    pb::ProgressChange told;
    pb::Progress own;
    if (!told.ParseFromString(claim.change.detail()) ||
        !own.ParseFromString(std::string{progress_of(claim.profile, kModeId)})) {
        return std::nullopt;
    }
    v1::MatchSetup setup;
    *setup.mutable_host() = claim.profile;
    setup.mutable_options()->set_map(told.changed().angler().water());
    OrRejection<World> made = create_world(content, setup);
    World* world = std::get_if<World>(&made);
    const auto tuning =
        find_tuning(content, told.has_landed() ? told.landed().tuning() : told.changed().angler().tuning());
    if (world == nullptr || !tuning) return std::nullopt;
    world->state.tuning = *tuning;
    // A date from the host's future would use up the quests of the days between.
    const std::chrono::milliseconds claimed_time{told.unix_ms()};
    tell_time(*world, within_calendar(std::min(std::max(claimed_time, claim.seated_at), claim.now)));
    take_up(*world, {claim.profile.coins()}, std::move(own));
    stage(*world, claim, told);
    return world->changes.empty() ? std::nullopt : std::optional{world->changes.front()};
}

}  // namespace
}  // namespace leyline::fishing

namespace leyline::server {

ModeVisits fishing_visits() { return {fishing::kModeId, fishing::usable_progress, fishing::vet, fishing::order_in}; }

}  // namespace leyline::server
