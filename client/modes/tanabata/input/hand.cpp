#include "client/modes/tanabata/input/hand.hpp"

#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

void click_to_craft(Hand& hand, Battle& battle, DialogState& dialogs, Hex hex) {
    const Tower* tower = battle.view().tower_at(hex);
    if (hand.in_group(hex)) {
        if (!battle.check(craft_command(*hand.recipe, hand.group))) return;
        dialogs.craft_or_ask(*hand.recipe, led_by(hand.group, hex));
        // A player who thinks better of it may choose another place.
        if (dialogs.shown() == Dialog::None) hand.cancel();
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

bool gives_second_chance(Tool tool) { return tool == Tool::Reroll || tool == Tool::Downgrade; }

void add_tool_guides(Guides& guides, const Hand& hand, const Battle& battle) {
    const View& view = battle.view();
    if (hand.tool == Tool::Craft) add_craft_guides(guides, hand, battle);
    guides.sketching = hand.tool == Tool::Sketch;
    if (!hand.sketch.hexes().empty() && (guides.sketching || view.standing.phase < pb::PHASE_WAVE))
        guides.blueprint = &hand.sketch.fit(view);
    if (!gives_second_chance(hand.tool)) return;
    for (const Tower& tower : view.towers) {
        if (tower.temporary &&
            judge(view, battle.seat(), second_chance_command(hand.tool, tower.hex)) == pb::REFUSAL_NONE)
            guides.highlights.push_back({tower.hex, kMint});
    }
}

bool flyers_ahead(const View& view) {
    if (view.standing.phase > pb::PHASE_WAVE) return false;
    const int number = view.standing.phase == pb::PHASE_WAVE ? view.standing.wave : next_wave(view);
    const pb::Wave wave = wave_of(view, number);
    return std::ranges::any_of(wave.groups(), [&](const pb::Wave::Group& group) {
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
    const bool unforeseeable = hand.tool == Tool::Ping || hand.tool == Tool::Sketch || gives_second_chance(hand.tool);
    if (!battle.seated() || battle.view().over() || unforeseeable) return std::nullopt;
    if (hand.tool == Tool::Wall) return place_wall_command(hex);
    if (hand.tool == Tool::Remove) return remove_command(hex);
    if (hand.tool == Tool::Craft) {
        return hand.in_group(hex) ? std::optional{craft_command(*hand.recipe, led_by(hand.group, hex))} : std::nullopt;
    }
    if (hand.debug_tower) return debug_place_command(hex, *hand.debug_tower);
    return battle.in(pb::PHASE_BUILD) ? std::optional{place_command(hex)} : std::nullopt;
}

pb::Command second_chance_command(Tool tool, Hex hex) {
    return tool == Tool::Reroll ? reroll_command(hex) : downgrade_command(hex);
}

void click(Hand& hand, Battle& battle, DialogState& dialogs, Hex hex) {
    const Tower* tower = battle.view().tower_at(hex);
    if (hand.tool == Tool::Sketch) return;
    if (hand.tool == Tool::Ping) {
        battle.party().ping(centre(hex));
        hand.cancel();
    } else if (hand.tool == Tool::Remove) {
        dialogs.remove_or_ask(hex);
    } else if (hand.tool == Tool::Craft) {
        click_to_craft(hand, battle, dialogs, hex);
    } else if (gives_second_chance(hand.tool)) {
        const pb::Command command = second_chance_command(hand.tool, hex);
        if (!battle.check(command)) return;
        battle.order(command);
        hand.cancel();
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
    Guides guides{.losing_power = losing_power, .air_route = flyers_ahead(view), .overlay = hand.overlay};
    add_tool_guides(guides, hand, battle);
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
    if (target.without_wall != nullptr) guides.route = target.without_wall;
    return guides;
}

}  // namespace leyline::tanabata::front
