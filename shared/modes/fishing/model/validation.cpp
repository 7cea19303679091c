#include "shared/modes/fishing/model/validation.hpp"

#include <fmt/format.h>

#include <set>

#include "shared/content/checks.hpp"

namespace leyline::fishing {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Far beyond any sensible figure, and small enough that no product of them overflows a count of ticks or coins.
constexpr double kGreatestFigure = 100'000;
constexpr double kLeastDivisor = 0.01;
constexpr std::size_t kLongestId = 32;

void require_positive(double value, const std::string& field) {
    require_within(value, kLeastDivisor, kGreatestFigure, field);
}

// Ids end in no digit, because a scenario writes the level straight after them.
void check_id(const std::string& id, const std::string& field) {
    const bool plain = id.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    require(plain && !id.empty() && id.size() <= kLongestId, field,
            fmt::format("must be 1 to {} lower-case letters or underscores", kLongestId));
}

void check_figures(const Message& message, const std::string& path);

void check_entries(const Message& message, const FieldDescriptor& list, const std::string& path) {
    const auto& access = *message.GetReflection();
    for (int i = 0; i < access.FieldSize(message, &list); ++i) {
        const Message& entry = access.GetRepeatedMessage(message, &list, i);
        const std::string id = entry.GetReflection()->GetString(entry, list.message_type()->FindFieldByName("id"));
        const std::string place = fmt::format("{}[{}]", path, id);
        check_id(id, place + ".id");
        check_figures(entry, place);
    }
}

// What holds for every figure of a kind, wherever it stands.
void check_figures(const Message& message, const std::string& path) {
    const auto& access = *message.GetReflection();
    for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
        const FieldDescriptor& field = *message.GetDescriptor()->field(i);
        const std::string place = path.empty() ? field.name() : path + '.' + field.name();
        if (field.is_repeated()) {
            if (field.message_type() != nullptr) check_entries(message, field, place);
        } else if (field.message_type() != nullptr) {
            check_figures(access.GetMessage(message, &field), place);
        } else if (field.enum_type() != nullptr) {
            const int number = access.GetEnumValue(message, &field);
            require(number != 0 && field.enum_type()->FindValueByNumber(number) != nullptr, place, "must be given");
        } else if (field.type() == FieldDescriptor::TYPE_DOUBLE) {
            require_within(access.GetDouble(message, &field), field.name() == "slope" ? -kGreatestFigure : 0,
                           field.name().ends_with("chance") ? 1 : kGreatestFigure, place);
        }
    }
    if (const auto* range = dynamic_cast<const pb::Range*>(&message)) {
        require(range->low() <= range->high(), path, "must not have low above high");
    }
}

template <typename List>
void require_known(const List& list, const std::string& id, const std::string& field) {
    if (find_id(list, id) != nullptr) return;
    throw ContentError{field, fmt::format("must be one of {}, not \"{}\"", list_ids(list), id)};
}

template <typename List>
std::set<std::string_view> id_set(const List& list) {
    std::set<std::string_view> ids;
    for (const auto& entry : list) ids.insert(entry.id());
    return ids;
}

void check_species(const pb::Content& content) {
    double by_day = 0;
    double by_night = 0;
    for (const pb::Species& species : content.species()) {
        require(species.id() != "boss", "species[boss].id", "is what scenarios call the boss");
        require_positive(species.kg().low(), fmt::format("species[{}].kg.low", species.id()));
        by_day += species.day_weight();
        by_night += species.night_weight();
    }
    require(by_day > 0 && by_night > 0, "species", "needs a fish that bites by day and one that bites by night");
    require_known(content.species(), content.boss().species(), "boss.species");
    for (const double distance : content.boss().later_stage_distances()) {
        require_positive(distance, "boss.later_stage_distances");
        require(distance < content.reeling().distance_limit(), "boss.later_stage_distances",
                "must be under reeling.distance_limit");
    }
}

void check_tackle(const pb::Content& content) {
    require(!content.rods().empty() && content.rods(0).price() == 0, "rods", "must begin with a rod of price 0");
    require(!content.lures().empty() && content.lures(0).price() == 0, "lures", "must begin with a lure of price 0");
    for (const pb::Rod& rod : content.rods()) {
        require_positive(rod.max_kg(), fmt::format("rods[{}].max_kg", rod.id()));
        require_positive(rod.line(), fmt::format("rods[{}].line", rod.id()));
        require_positive(rod.drag(), fmt::format("rods[{}].drag", rod.id()));
    }
    const auto rods = id_set(content.rods());
    for (const pb::Lure& lure : content.lures()) {
        require(!rods.contains(lure.id()), fmt::format("lures[{}].id", lure.id()), "is a rod's id");
        require_positive(lure.cast(), fmt::format("lures[{}].cast", lure.id()));
        require_positive(lure.bite(), fmt::format("lures[{}].bite", lure.id()));
    }
    for (const std::uint32_t factor : content.levels().price_factors()) {
        require_within(factor, 1, kGreatestFigure, "levels.price_factors");
    }
    require_within(content.levels().lantern_level(), 1, content.levels().price_factors_size() + 1,
                   "levels.lantern_level");
}

void check_play(const pb::Content& content) {
    require_known(content.tunings(), content.default_tuning(), "default_tuning");
    require_positive(content.lake().day_seconds(), "lake.day_seconds");
    require_positive(content.lake().width_px(), "lake.width_px");
    require_within(content.lake().float_limits().high(), 0, 1, "lake.float_limits.high");
    require_positive(content.timing().flight_seconds(), "timing.flight_seconds");
    require_positive(content.timing().approach_seconds(), "timing.approach_seconds");
    require_positive(content.timing().silence_seconds(), "timing.silence_seconds");
    require_positive(content.casting().full_charge_seconds(), "casting.full_charge_seconds");
    require_within(content.casting().greatest_distance(), kLeastDivisor, 1, "casting.greatest_distance");
    require_positive(content.biting().least_window(), "biting.least_window");
    require_positive(content.biting().too_near_factor(), "biting.too_near_factor");
    require_positive(content.boss().window_seconds().low(), "boss.window_seconds.low");
    require_within(content.hooking().greatest_size(), 0, 1, "hooking.greatest_size");
    require_positive(content.hooking().distance_by_kg().base(), "hooking.distance_by_kg.base");
    require_within(content.hooking().distance_by_kg().slope(), 0, kGreatestFigure, "hooking.distance_by_kg.slope");
    require_positive(std::min(at(content.hooking().stamina_by_size(), 0), at(content.hooking().stamina_by_size(), 1)),
                     "hooking.stamina_by_size");
    require_positive(content.reeling().speed_by_reel().base(), "reeling.speed_by_reel.base");
    require(content.reeling().distance_limit() > 1, "reeling.distance_limit", "must be over 1");
}

void check_goals(const pb::Content& content) {
    const auto species = id_set(content.species());
    for (const pb::Quest& quest : content.quests()) {
        const std::string place = fmt::format("quests[{}]", quest.id());
        require(quest.goal() > 0, place + ".goal", "must be 1 or more");
        if (quest.species().empty() || species.contains(quest.species())) continue;
        require_known(content.species(), quest.species(), place + ".species");
    }
    for (const pb::Achievement& achievement : content.achievements()) {
        require(achievement.goal() > 0, fmt::format("achievements[{}].goal", achievement.id()), "must be 1 or more");
    }
}

}  // namespace

void validate(const pb::Content& content) {
    check_figures(content, "");
    check_species(content);
    check_tackle(content);
    check_play(content);
    check_goals(content);
}

}  // namespace leyline::fishing
