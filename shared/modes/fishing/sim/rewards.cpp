#include "shared/modes/fishing/sim/systems.hpp"

#include <fmt/format.h>

#include <cmath>

#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/model/records.hpp"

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
    state.lantern = state.scenario || has_lantern(world.content, state.progress);
    world.status_changed = world.progress_changed = true;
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
    const pb::Tuning& tuning = world.terms().tuning;
    const bool shiny = state.random.rewards.chance(world.content.pricing().shiny_chance()) || state.rig.shiny();
    const double roll = draw(world.content.pricing().spread(), state.random.rewards);

    pb::Catch landed;
    landed.set_species(world.content.species(fight.fish.species.value).id());
    landed.set_grams(static_cast<std::uint32_t>(std::llround(fight.weight.value * kGramsPerKilogram)));
    landed.set_coins(
        price_of(world.content, world.water, {fight.fish, fight.weight, shiny, roll, state.gear.coin_bonus}).value);
    landed.set_essence(fight.fish.boss ? world.water.boss.essence() : 0);
    landed.set_shiny(shiny);
    landed.set_boss(fight.fish.boss);
    landed.set_night(world.is_night());
    landed.set_distance(state.cast_distance.value);
    landed.set_rod(state.loadout.rod);
    landed.set_lure(state.loadout.lure);
    landed.set_tuning(tuning.id());
    landed.set_ranked(tuning.ranked() && !state.practice);
    return landed;
}

}  // namespace

void take_up(World& world, Coins coins, pb::Progress progress) {
    world.state.coins = coins;
    world.state.progress = std::move(progress);
    renew_quests(world.content, world.state.progress, world.now());
    refit(world);
}

void settle_catch(World& world) {
    State& state = world.state;
    Settlement settlement{world};
    pb::Catch& landed = state.card = weigh_in(world);
    state.earned += Coins{landed.coins()};
    settlement.pay(v1::CURRENCY_COINS, landed.coins(), "catch:" + landed.species());
    settlement.pay(v1::CURRENCY_ESSENCE, landed.essence(), "boss:" + landed.species());
    landed.set_new_record(enter_in_records(state.progress, landed, world.now()));
    for (const pb::QuestProgress* quest : count_towards_quests(world.content, state.progress, landed)) {
        settlement.pay(v1::CURRENCY_COINS, find_id(world.content.quests(), quest->id())->coins(),
                       "quest:" + quest->id(), fmt::format("quest:{}:{}", quest->period(), quest->id()));
        world.announce(pb::Event::KIND_QUEST_FINISHED, quest->id());
    }
    settlement.report("catch", &landed);
}

void settle_snap(World& world) {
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

}  // namespace leyline::fishing
