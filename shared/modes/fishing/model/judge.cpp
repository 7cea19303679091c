#include <fmt/format.h>

#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/world.hpp"

namespace leyline::fishing {
namespace {

Verdict judge_shopping(const World& world, ShopAction action, const std::string& item) {
    const State& state = world.state;
    if (state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
    if (state.scenario || state.tournament) return refuse(pb::REFUSAL_TACKLE_IS_LENT);
    const auto deal = validate(world.content, state.progress, state.coins, action, item);
    if (const auto* refusal = std::get_if<pb::Refusal>(&deal)) return refuse(*refusal);
    return {};
}

Verdict judge_tuning(const World& world, const std::string& id) {
    if (world.state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
    if (world.state.tournament) return refuse(pb::REFUSAL_TACKLE_IS_LENT, "all of a tournament have one tuning");
    if (find_tuning(world.content, id)) return {};
    return refuse(pb::REFUSAL_UNKNOWN_TUNING, explain_bad_tuning(world.content, id));
}

Verdict judge_travel(const World& world, const std::string& id) {
    if (world.state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
    if (world.state.scenario || world.state.tournament)
        return refuse(pb::REFUSAL_WATER_IS_FIXED, "a scenario or a tournament stays at its water");
    const pb::Water* water = find_id(world.content.waters(), id);
    if (water == nullptr) return refuse(pb::REFUSAL_UNKNOWN_WATER, explain_bad_water(world.content, id));
    if (world.state.practice || is_open(world.content, world.state.progress, *water)) return {};
    return refuse(pb::REFUSAL_WATER_IS_CLOSED, "it is opened by the request " + water->opened_by());
}

Verdict judge_drag(const World& world, std::uint32_t drag) {
    if (world.state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
    if (is_drag_setting(world.content, drag)) return {};
    const pb::Struggle& figures = world.content.struggle();
    return refuse(pb::REFUSAL_DRAG_OUT_OF_RANGE,
                  fmt::format("the drag is set from {} to {}", figures.least_drag(), figures.greatest_drag()));
}

Verdict judge_rigged_entry(const auto& list, const std::string& id, std::string_view name) {
    if (id.empty() || find_id(list, id) != nullptr) return {};
    return refuse(pb::REFUSAL_UNKNOWN_ENTRY, fmt::format("the {} are {}", name, list_ids(list)));
}

Verdict judge_rig(const World& world, const pb::Rig& wanted) {
    const auto& species = world.content.species();
    if (!world.state.testing) return refuse(pb::REFUSAL_TESTING_ONLY, "only a testing server lets a bite be arranged");
    if (wanted.boss() && !world.water.boss_species)
        return refuse(pb::REFUSAL_UNKNOWN_SPECIES, "this water has no boss");
    if (Verdict refusal = judge_rigged_entry(world.content.behaviours(), wanted.behaviour(), "behaviours"))
        return refusal;
    if (Verdict refusal = judge_rigged_entry(world.content.weathers(), wanted.weather(), "weathers")) return refusal;
    if (Verdict refusal = judge_rigged_entry(world.content.finds(), wanted.find(), "finds")) return refusal;
    if (wanted.species().empty() || find_id(species, wanted.species()) != nullptr) return {};
    return refuse(pb::REFUSAL_UNKNOWN_SPECIES, "the species are " + list_ids(species));
}

}  // namespace

Verdict judge(const World& world, const pb::Command& command) {
    if (!world.state.seated) return reject(v1::Rejection::NOT_IN_MATCH);
    switch (command.kind_case()) {
        case pb::Command::kPress:
        case pb::Command::kRelease:
        case pb::Command::kHold: return {};
        case pb::Command::kBuy: return judge_shopping(world, ShopAction::Buy, command.buy());
        case pb::Command::kUpgrade: return judge_shopping(world, ShopAction::Upgrade, command.upgrade());
        case pb::Command::kEquip: return judge_shopping(world, ShopAction::Equip, command.equip());
        case pb::Command::kChooseTuning: return judge_tuning(world, command.choose_tuning());
        case pb::Command::kTravel: return judge_travel(world, command.travel());
        case pb::Command::kSetDrag: return judge_drag(world, command.set_drag());
        case pb::Command::kRig: return judge_rig(world, command.rig());
        case pb::Command::KIND_NOT_SET: break;
    }
    return reject(v1::Rejection::MALFORMED_MESSAGE, "this is not a fishing command");
}

}  // namespace leyline::fishing
