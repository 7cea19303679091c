#include <fmt/format.h>

#include "leyline/v1/tanabata/command.pb.h"
#include "shared/content/enum_names.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata {
namespace {

v1::ProfileChange change_of(const pb::ProgressChange& detail) {
    v1::ProfileChange change;
    change.set_detail(detail.SerializeAsString());
    return change;
}

OrRejection<v1::ProfileChange> decide_purchase(const pb::Content& content, const v1::Profile& profile,
                                               const pb::Purchase& wanted) {
    const std::vector<Unlockable> things = unlockables(content);
    const auto thing = std::ranges::find_if(
        things, [&wanted](const Unlockable& each) { return each.kind == wanted.kind() && each.id == wanted.id(); });
    if (thing == things.end()) {
        return refuse(pb::REFUSAL_UNKNOWN_OPTION, fmt::format("there is no \"{}\" to buy", printable(wanted.id(), 40)));
    }
    const Access access = access_to(content, read_progress(profile), *thing);
    if (access == Access::Open) return refuse(pb::REFUSAL_ALREADY_UNLOCKED);
    if (access == Access::NeedsAchievement) {
        return refuse(pb::REFUSAL_NEEDS_ACHIEVEMENT,
                      fmt::format("{} needs the achievement {}", thing->id, thing->unlock->achievement()));
    }
    const std::int64_t price = thing->unlock->essence();
    if (profile.essence() < price) {
        return refuse(pb::REFUSAL_NOT_ENOUGH_ESSENCE, fmt::format("{} costs {} essence", thing->id, price));
    }
    pb::ProgressChange detail;
    pb::Purchase& purchase = *detail.add_purchases();
    purchase.set_kind(thing->kind);
    purchase.set_id(thing->id);
    v1::ProfileChange change = change_of(detail);
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(-price);
    payment.set_reason(fmt::format("{}:tanabata_{}", short_name(thing->kind), thing->id));
    return change;
}

bool holds_blueprint(const pb::Progress& progress, const pb::Blueprint& wanted) {
    return std::ranges::any_of(progress.blueprints(), [&wanted](const pb::Blueprint& own) {
        return own.map() == wanted.map() && own.name() == wanted.name();
    });
}

OrRejection<v1::ProfileChange> decide_saving(const pb::Content& content, const pb::Progress& progress,
                                             const pb::Blueprint& blueprint) {
    if (find_id(content.maps(), blueprint.map()) == nullptr) return refuse(pb::REFUSAL_UNKNOWN_MAP);
    if (!is_blueprint_name(blueprint.name())) {
        return refuse(pb::REFUSAL_BAD_BLUEPRINT_NAME,
                      fmt::format("a blueprint's name is 1 to {} printable characters", kLongestBlueprintName));
    }
    if (blueprint.hexes().empty() || !unpack_hexes(blueprint.hexes())) {
        return refuse(pb::REFUSAL_BAD_BLUEPRINT,
                      fmt::format("a blueprint is 1 to {} different hexes", kMostBlueprintHexes));
    }
    const bool full =
        progress.blueprints_size() >= kMostBlueprints ||
        std::ranges::count(progress.blueprints(), blueprint.map(), &pb::Blueprint::map) >= kMostBlueprintsOnMap;
    if (full && !holds_blueprint(progress, blueprint)) {
        return refuse(pb::REFUSAL_TOO_MANY_BLUEPRINTS,
                      fmt::format("a player keeps {} blueprints for a map, and {} in all", kMostBlueprintsOnMap,
                                  kMostBlueprints));
    }
    pb::ProgressChange detail;
    *detail.add_saved_blueprints() = blueprint;
    return change_of(detail);
}

OrRejection<v1::ProfileChange> decide_deletion(const pb::Progress& progress, const pb::Blueprint& blueprint) {
    if (!holds_blueprint(progress, blueprint)) return refuse(pb::REFUSAL_UNKNOWN_BLUEPRINT);
    pb::ProgressChange detail;
    *detail.add_deleted_blueprints() = blueprint;
    return change_of(detail);
}

}  // namespace

bool is_blueprint_name(std::string_view name) {
    const auto characters = std::ranges::count_if(name, [](char byte) { return (byte & 0xC0) != 0x80; });
    return characters >= 1 && characters <= kLongestBlueprintName && is_utf8(name) && printable(name) == name &&
           name.front() != ' ' && name.back() != ' ';
}

pb::ProgressRequest buy_request(const Unlockable& thing) {
    pb::ProgressRequest request;
    request.mutable_buy()->set_kind(thing.kind);
    request.mutable_buy()->set_id(thing.id);
    return request;
}

pb::ProgressRequest save_blueprint_request(const std::string& map, const std::string& name,
                                           std::span<const Hex> hexes) {
    pb::ProgressRequest request;
    pb::Blueprint& blueprint = *request.mutable_save_blueprint();
    blueprint.set_map(map);
    blueprint.set_name(name);
    *blueprint.mutable_hexes() = pack_hexes(hexes);
    return request;
}

pb::ProgressRequest delete_blueprint_request(const std::string& map, const std::string& name) {
    pb::ProgressRequest request;
    request.mutable_delete_blueprint()->set_map(map);
    request.mutable_delete_blueprint()->set_name(name);
    return request;
}

OrRejection<v1::ProfileChange> decide_request(const pb::Content& content, const v1::Profile& profile,
                                              std::string_view request) {
    pb::ProgressRequest parsed;
    if (!parsed.ParseFromString(std::string{request})) return reject(v1::Rejection::MALFORMED_MESSAGE);
    if (parsed.has_buy()) return decide_purchase(content, profile, parsed.buy());
    if (parsed.has_save_blueprint()) return decide_saving(content, read_progress(profile), parsed.save_blueprint());
    if (parsed.has_delete_blueprint()) return decide_deletion(read_progress(profile), parsed.delete_blueprint());
    return refuse(pb::REFUSAL_UNKNOWN_COMMAND);
}

}  // namespace leyline::tanabata
