#include "shared/modes/fishing/balance/career.hpp"

#include <optional>
#include <utility>

#include "shared/modes/fishing/balance/outing.hpp"
#include "shared/modes/fishing/bots/aim.hpp"
#include "shared/modes/fishing/bots/tackle_choice.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

Loadout tackle_for(const World& world, const Water& water) {
    return choose_tackle(world.content, water, world.terms().tuning, world.state.progress);
}

void go_shopping(World& world, Career& career) {
    while (const std::optional<Deal> deal = choose_purchase(world.content, world.state.progress, world.state.coins)) {
        settle_deal(world, *deal);
        if (deal->level == kFirstLevel) career.novelties.push_back({world.state.tick, deal->item});
    }
}

void note_cast(const World& world, Career& career) {
    const Ticks now = world.state.tick;
    const pb::Catch& card = world.state.card;
    for (const pb::Event& event : world.events) {
        if (event.kind() == pb::Event::KIND_LANDED) {
            const bool first_boss = card.boss() && career.bosses.emplace(card.water(), now).second;
            if (first_boss || card.new_species()) career.novelties.push_back({now, card.species()});
        } else if (event.kind() == pb::Event::KIND_REQUEST_FINISHED) {
            career.requests[event.id()] = now;
            career.novelties.push_back({now, event.id()});
        } else if (event.kind() == pb::Event::KIND_WATER_OPENED) {
            career.arrivals[event.id()] = {now, tackle_for(world, *find_water(world.content, event.id()))};
        }
    }
}

// Null once nothing is left to do.
const std::string* next_water(const pb::Content& content, const pb::Progress& progress) {
    for (const pb::Character& character : content.characters()) {
        if (present_request(content, progress, character) != nullptr) return &character.water();
    }
    return nullptr;
}

}  // namespace

Career play_career(const pb::Content& content, Seed seed) {
    pb::Content without_quests = content;
    without_quests.clear_quests();
    Outing outing{without_quests, first_water(without_quests), {}, {}, seed};
    World& world = outing.world();
    Career career;
    career.arrivals[world.water.id()] = {{}, world.state.loadout};
    while (world.is_living() && world.state.tick < kLongestCareer) {
        const std::string* water = next_water(world.content, world.state.progress);
        if (water == nullptr) break;
        if (*water != world.water.id()) travel(world, *find_water(world.content, *water));
        go_shopping(world, career);
        outing.fit(tackle_for(world, world.water));
        outing.cast(aim_charge_time(world.content, world.water, outing.look(), outing.hand()));
        note_cast(world, career);
    }
    career.length = world.state.tick;
    return career;
}

}  // namespace leyline::fishing
