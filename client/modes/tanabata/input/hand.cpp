#include "client/modes/tanabata/input/hand.hpp"

#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

void click_to_craft(Hand& hand, Battle& battle, Hex hex) {
    const Tower* tower = battle.view().tower_at(hex);
    if (const std::optional<pb::Command> command = command_at(hand, battle, hex)) {
        if (!battle.check(*command)) return;
        battle.order(*command);
        hand.cancel();
    } else if (tower != nullptr && can_serve(*hand.recipe, *tower)) {
        hand.group = swapped_in(battle.view(), hand.group, *tower);
    } else {
        hand.missed_ingredient = true;
    }
}

void add_craft_guides(Guides& guides, const Hand& hand, const Battle& battle) {
    for (const Hex hex : prospect_of(battle.view(), *hand.recipe).candidates) {
        guides.highlights.push_back({hex, hand.in_group(hex) ? kMint : kSpirit});
    }
    for (const Withdrawal& paid : ore_that_would_pay(battle.view(), hand.recipe->ore)) {
        guides.highlights.push_back({battle.view().deposits[paid.deposit].hex, kLamplight});
    }
}

bool flyers_ahead(const View& view) {
    const int number = view.standing.phase == pb::PHASE_WAVE ? view.standing.wave : next_wave(view);
    return !view.over() && std::ranges::any_of(wave_of(view, number).groups(), [&](const pb::Wave::Group& group) {
        return find_id(view.content().enemies(), group.enemy())->flying();
    });
}

}  // namespace

void Hand::take(const Board& board, const Recipe& chosen) {
    tool = Tool::Craft;
    recipe = &chosen;
    group = complete_group(board, chosen);
}

bool Hand::cancel() {
    const bool held = tool != Tool::None || debug_tower;
    tool = Tool::None;
    debug_tower.reset();
    return held;
}

std::optional<pb::Command> command_at(const Hand& hand, const Battle& battle, Hex hex) {
    if (!battle.seated() || hand.tool == Tool::Ping) return std::nullopt;
    if (hand.tool == Tool::Remove) return remove_command(hex);
    if (hand.tool == Tool::Craft) {
        return hand.in_group(hex) ? std::optional{craft_command(*hand.recipe, led_by(hand.group, hex))} : std::nullopt;
    }
    if (hand.debug_tower) return debug_place_command(hex, *hand.debug_tower);
    return battle.in(pb::PHASE_BUILD) ? std::optional{place_command(hex)} : std::nullopt;
}

void click(Hand& hand, Battle& battle, DialogState& dialogs, Hex hex) {
    const Tower* tower = battle.view().tower_at(hex);
    if (hand.tool == Tool::Ping) {
        battle.party().ping(centre(hex));
        hand.cancel();
    } else if (hand.tool == Tool::Remove) {
        dialogs.remove_or_ask(hex);
    } else if (hand.tool == Tool::Craft) {
        click_to_craft(hand, battle, hex);
    } else if (const std::optional<pb::Command> command = command_at(hand, battle, hex)) {
        battle.order(*command);
    } else if (tower == nullptr) {
        battle.order(place_command(hex));  // the refusal tells a newcomer when building is possible
    } else if (battle.in(pb::PHASE_SELECTION)) {
        battle.order(mark_command(hex, !tower->marked));
    }
}

Guides guides_for(const Hand& hand, const Battle& battle, const Target& target, const std::vector<Hex>& losing_power,
                  std::optional<Hex> hinted) {
    const View& view = battle.view();
    Guides guides{.losing_power = losing_power, .air_route = flyers_ahead(view)};
    if (hand.tool == Tool::Craft) add_craft_guides(guides, hand, battle);
    if (hinted) guides.highlights.push_back({*hinted, kWishGold});
    if (battle.seated() && battle.in(pb::PHASE_BUILD) && view.standing.miner_next && hand.tool == Tool::None) {
        for (const Deposit& deposit : view.deposits) {
            if (view.tower_at(deposit.hex) == nullptr)
                guides.highlights.push_back({deposit.hex, gfx::faded(kOre, 0.6F)});
        }
    }
    if (!target.hex || target.enemy != EntityId{}) return guides;

    const Tower* tower = view.tower_at(*target.hex);
    const bool refused = target.forecast != nullptr && !target.forecast->after && tower == nullptr;
    guides.cursor = {*target.hex, refused || hand.tool == Tool::Remove ? kAlarm : gfx::kWhite};
    if (target.forecast != nullptr && target.forecast->after) {
        guides.ghost = target.forecast->newcomer;
        guides.ghost_is_rolled = target.forecast->rolled;
        guides.wiring = &*target.forecast->after;
        guides.route = &target.forecast->after->ground_route;
        guides.losing_power = target.forecast->losing_power;
    } else if (tower != nullptr) {
        guides.inspected = *tower;
    }
    return guides;
}

}  // namespace leyline::tanabata::front
