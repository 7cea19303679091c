#include "shared/modes/fishing/sim/systems.hpp"

#include <fmt/format.h>

#include <cmath>

#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/journal.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/model/records.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/struggle.hpp"

namespace leyline::fishing {
namespace {

void refit(World& world) {
    State& state = world.state;
    if (state.scenario) {
        state.loadout = state.scenario->loadout;
        state.gear = gear_of(world.content, state.loadout);
    } else {
        state.loadout = equipped(world.content, state.progress);
        state.gear = gear_of(world.content, state.loadout, total_bonus(world.content, state.progress));
    }
    state.gear = under_tuning(world.content, world.terms().tuning, state.gear);
    state.lantern = state.scenario || state.tournament || has_lantern(world.content, state.progress);
    world.status_changed = world.progress_changed = world.sightings_changed = true;
}

template <typename List>
void copy_changed_entries(const List& before, const List& after, List& changed) {
    for (const auto& entry : after) {
        const auto* old = find_id(before, entry.id());
        if (old == nullptr || old->SerializeAsString() != entry.SerializeAsString()) *changed.Add() = entry;
    }
}

pb::Progress changes_between(const pb::Progress& before, const pb::Progress& after) {
    pb::Progress changed;
    *changed.mutable_angler() = after.angler();
    copy_changed_entries(before.tackle(), after.tackle(), *changed.mutable_tackle());
    copy_changed_entries(before.records(), after.records(), *changed.mutable_records());
    copy_changed_entries(before.quests(), after.quests(), *changed.mutable_quests());
    copy_changed_entries(before.requests(), after.requests(), *changed.mutable_requests());
    copy_changed_entries(before.trophies(), after.trophies(), *changed.mutable_trophies());
    copy_changed_entries(before.finds(), after.finds(), *changed.mutable_finds());
    for (const std::string& id : after.hints()) {
        if (!lists(before.hints(), id)) changed.add_hints(id);
    }
    for (const std::string& id : after.achievements()) {
        if (!has_unlocked(before, id)) changed.add_achievements(id);
    }
    return changed;
}

// Gathers all that one event does to the profile, so that it is saved whole or not at all.
class Settlement {
public:
    explicit Settlement(World& world) : world_(world), before_(world.state.progress) {}

    void pay(v1::Currency currency, std::int64_t amount, std::string reason, std::string once_key = {}) {
        if (amount == 0) return;
        if (currency == v1::CURRENCY_COINS) world_.state.coins += Coins{amount};
        v1::Payment& payment = *change_.add_payments();
        payment.set_currency(currency);
        payment.set_amount(amount);
        payment.set_reason(std::move(reason));
        payment.set_once_key(std::move(once_key));
    }

    void report(std::string_view what, const pb::Catch* landed = nullptr) {
        State& state = world_.state;
        for (const pb::Achievement* achievement : unlock_achievements(world_.content, state.progress)) {
            world_.announce(pb::Event::KIND_ACHIEVEMENT_UNLOCKED, achievement->id());
        }
        if (!state.scenario) state.progress.mutable_angler()->set_water(world_.water.id());
        pb::ProgressChange detail;
        detail.set_unix_ms(world_.now().time_since_epoch().count());
        *detail.mutable_changed() = changes_between(before_, state.progress);
        if (landed != nullptr) *detail.mutable_landed() = *landed;
        if (landed != nullptr && landed->ranked()) {
            v1::Score& score = *change_.add_scores();
            score.set_board("heaviest:" + landed->species());
            score.set_value(landed->grams());
        }
        change_.set_key(fmt::format("{}:{}", what, ++state.changes_made));
        change_.set_detail(detail.SerializeAsString());
        world_.changes.push_back(std::move(change_));
        refit(world_);
    }

private:
    World& world_;
    pb::Progress before_;
    v1::ProfileChange change_;
};

pb::Catch weigh_in(World& world) {
    State& state = world.state;
    const Fight& fight = state.fight;
    const bool shiny = state.random.rewards.chance(world.content.pricing().shiny_chance()) || state.rig.shiny();
    const double roll = draw(world.content.pricing().spread(), state.random.rewards);
    const pb::Weather* weather = state.wildlife.weather;
    const double premium = premium_for(world.content, is_flawless(fight), weather);

    pb::Catch landed = describe_catch(world, fight.fish);
    landed.set_grams(static_cast<std::uint32_t>(std::llround(fight.weight.value * kGramsPerKilogram)));
    landed.set_coins(
        price_of(world.content, world.water, {fight.fish, fight.weight, shiny, roll, state.gear.coin_bonus, premium})
            .value);
    landed.set_shiny(shiny);
    landed.set_night(world.is_night());
    landed.set_distance(state.cast_distance.value);
    landed.set_ranked(world.terms().tuning.ranked() && !state.practice);
    if (weather != nullptr) landed.set_weather(weather->id());
    landed.set_flawless(is_flawless(fight));
    landed.set_fight_ticks(fight.age.count());
    return landed;
}

const pb::Find* hooked_find(World& world) {
    State& state = world.state;
    const auto& finds = world.content.finds();
    if (!std::exchange(state.wildlife.find_hooked, false)) return find_id(finds, state.rig.find());
    const auto weight = [&world](const pb::Find& find) {
        return find.waters().empty() || lists(find.waters(), world.water.id()) ? find.weight() : 0;
    };
    const std::optional<std::size_t> drawn = draw_place(finds, weight, bite_random(state, "find").unit());
    return drawn ? &finds[static_cast<int>(*drawn)] : nullptr;
}

void bring_up_find(World& world, Settlement& settlement, pb::Catch& landed) {
    const pb::Find* find = hooked_find(world);
    if (find == nullptr) return;
    pb::Progress& progress = world.state.progress;
    pb::FindRecord& record = find_or_add(*progress.mutable_finds(), find->id());
    record.set_found(record.found() + 1);
    landed.set_find(find->id());
    landed.set_find_coins(find->coins() + std::llround(find->catch_share() * static_cast<double>(landed.coins())));
    settlement.pay(v1::CURRENCY_COINS, landed.find_coins(), "find:" + find->id());
    world.announce(pb::Event::KIND_FOUND, find->id());
    const pb::Species* told = find->hint() ? next_hint(world.content, progress, world.water) : nullptr;
    if (told == nullptr) return;
    progress.add_hints(told->id());
    landed.set_hint(told->id());
    world.announce(pb::Event::KIND_HINTED, told->id());
}

void reward_request(World& world, Settlement& settlement, const pb::Request& request) {
    pb::Progress& progress = world.state.progress;
    settlement.pay(v1::CURRENCY_COINS, request.coins(), "request:" + request.id(), "request:" + request.id());
    world.announce(pb::Event::KIND_REQUEST_FINISHED, request.id());
    if (!find_item(world.content, request.gift()) || level_of(world.content, progress, request.gift()) != kUnowned)
        return;
    apply(world.content, progress, {.item = request.gift(), .level = kFirstLevel});
    world.announce(pb::Event::KIND_GIFT_RECEIVED, request.gift());
}

template <typename Entries>
void announce_new(World& world, pb::Event::Kind kind, const Entries& before, const Entries& after) {
    for (const auto* entry : after) {
        if (std::ranges::count(before, entry) == 0) world.announce(kind, entry->id());
    }
}

void serve_requests(World& world, Settlement& settlement, const pb::Catch& landed) {
    pb::Progress& progress = world.state.progress;
    const auto waters = open_waters(world.content, progress);
    const auto requests = present_requests(world.content, progress);
    for (const pb::Request* request : count_towards_requests(world.content, progress, landed)) {
        if (has_finished(progress, *request)) {
            reward_request(world, settlement, *request);
        } else {
            world.announce(pb::Event::KIND_REQUEST_ADVANCED, request->id());
        }
    }
    announce_new(world, pb::Event::KIND_WATER_OPENED, waters, open_waters(world.content, progress));
    announce_new(world, pb::Event::KIND_REQUEST_MADE, requests, present_requests(world.content, progress));
}

}  // namespace

void take_up(World& world, Coins coins, pb::Progress progress) {
    world.state.coins = coins;
    world.state.progress = std::move(progress);
    renew_quests(world.content, world.state.progress, world.now());
    refit(world);
}

double premium_for(const pb::Content& content, bool flawless, const pb::Weather* weather) {
    return (flawless ? 1 + content.pricing().flawless_bonus() : 1) *
           (weather != nullptr && weather->has_price() ? weather->price() : 1);
}

pb::Catch describe_catch(const World& world, Fish fish) {
    const State& state = world.state;
    const pb::Tuning& tuning = world.terms().tuning;
    pb::Catch landed;
    landed.set_species(world.content.species(fish.species.value).id());
    landed.set_essence(fish.boss ? world.water.boss.essence() : 0);
    landed.set_boss(fish.boss);
    landed.set_rod(state.loadout.rod);
    landed.set_lure(state.loadout.lure);
    landed.set_tuning(tuning.id());
    landed.set_water(world.water.id());
    if (world.is_living()) landed.set_bait(state.loadout.bait);
    if (has_behaviours(world.content, tuning)) {
        landed.set_reel(state.loadout.reel);
        landed.set_line(state.loadout.line);
    }
    landed.set_new_species(find_id(state.progress.records(), landed.species()) == nullptr);
    return landed;
}

void settle_catch(World& world) {
    State& state = world.state;
    if (!state.tournament) return settle_weighed_catch(world, weigh_in(world));
    state.card = weigh_in(world);
    state.card.clear_essence();
    state.card.clear_new_species();
    state.earned += Coins{state.card.coins()};
    state.tournament->grams += state.card.grams();
}

void settle_weighed_catch(World& world, pb::Catch weighed) {
    State& state = world.state;
    Settlement settlement{world};
    pb::Catch& landed = state.card = std::move(weighed);
    state.earned += Coins{landed.coins()};
    settlement.pay(v1::CURRENCY_COINS, landed.coins(), "catch:" + landed.species());
    settlement.pay(v1::CURRENCY_ESSENCE, landed.essence(), "boss:" + landed.species());
    landed.set_new_record(enter_in_records(state.progress, landed, world.now()));
    for (const pb::QuestProgress* quest : count_towards_quests(world.content, state.progress, landed)) {
        settlement.pay(v1::CURRENCY_COINS, find_id(world.content.quests(), quest->id())->coins(),
                       "quest:" + quest->id(), fmt::format("quest:{}:{}", quest->period(), quest->id()));
        world.announce(pb::Event::KIND_QUEST_FINISHED, quest->id());
    }
    bring_up_find(world, settlement, landed);
    if (world.is_living() && !state.practice) serve_requests(world, settlement, landed);
    settlement.report("catch", &landed);
}

void settle_snap(World& world) {
    if (world.state.tournament) return;
    Settlement settlement{world};
    pb::Angler& angler = *world.state.progress.mutable_angler();
    angler.set_snaps(angler.snaps() + 1);
    settlement.report("snap");
}

void settle_deal(World& world, const Deal& deal) {
    Settlement settlement{world};
    settlement.pay(v1::CURRENCY_COINS, -deal.price.value, fmt::format("tackle:{}:{}", deal.item, deal.level.value));
    apply(world.content, world.state.progress, deal);
    settlement.report("tackle");
}

void settle_tuning(World& world, TuningIndex tuning) {
    Settlement settlement{world};
    world.state.tuning = tuning;
    world.state.progress.mutable_angler()->set_tuning(world.terms().tuning.id());
    settlement.report("tuning");
}

void settle_drag(World& world, std::uint32_t drag) {
    if (world.state.scenario) {
        world.state.scenario->loadout.drag = drag;
        refit(world);
        return;
    }
    if (world.state.tournament) {
        world.state.progress.mutable_angler()->set_drag(drag);
        return refit(world);
    }
    Settlement settlement{world};
    world.state.progress.mutable_angler()->set_drag(drag);
    settlement.report("drag");
}

void settle_journey(World& world) { Settlement{world}.report("travel"); }

}  // namespace leyline::fishing
