#include "shared/modes/fishing/model/validation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "shared/content/checks.hpp"
#include "shared/modes/fishing/model/looks.hpp"
#include "shared/modes/fishing/model/tackle.hpp"
#include "shared/modes/fishing/model/water.hpp"

namespace leyline::fishing {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Far beyond any sensible figure, and small enough that no product of them overflows a count of ticks or coins.
constexpr double kGreatestFigure = 100'000;
constexpr double kLeastDivisor = 0.01;
constexpr std::size_t kLongestId = 32;
constexpr int kMostWaters = 200;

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
        const FieldDescriptor* key = list.message_type()->FindFieldByName("id");
        const std::string id = key != nullptr ? entry.GetReflection()->GetString(entry, key) : std::to_string(i);
        const std::string place = fmt::format("{}[{}]", path, id);
        if (key != nullptr) check_id(id, place + ".id");
        check_figures(entry, place);
    }
}

// What holds for every figure of a kind, wherever it stands.
void check_figures(const Message& message, const std::string& path) {
    const auto& access = *message.GetReflection();
    for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
        const FieldDescriptor& field = *message.GetDescriptor()->field(i);
        // Both may give only a part of what they stand for, and have checks of their own.
        if (field.name() == "look" || field.name() == "waters") continue;
        const std::string place = (path.empty() ? path : path + '.') + std::string{field.name()};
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
    for (const pb::Species& species : content.species()) {
        require(species.id() != "boss", "species[boss].id", "is what scenarios call the boss");
        require_positive(species.kg().low(), fmt::format("species[{}].kg.low", species.id()));
    }
}

void check_lake(const pb::Lake& lake, const std::string& path) {
    check_figures(lake, path);
    require_positive(lake.day_seconds(), path + ".day_seconds");
    require_positive(lake.width_px(), path + ".width_px");
    require_within(lake.float_limits().high(), 0, 1, path + ".float_limits.high");
}

void check_boss(const pb::Content& content, const pb::Boss& boss, const std::string& path) {
    check_figures(boss, path);
    if (!boss.species().empty()) require_known(content.species(), boss.species(), path + ".species");
    for (const std::string& id : boss.behaviours()) require_known(content.behaviours(), id, path + ".behaviours");
    require_positive(boss.window_seconds().low(), path + ".window_seconds.low");
    require(!boss.has_most_stages() || boss.most_stages() > 0, path + ".most_stages", "must be 1 or more");
    for (const double distance : boss.later_stage_distances()) {
        require_positive(distance, path + ".later_stage_distances");
        require(distance < content.reeling().distance_limit(), path + ".later_stage_distances",
                "must be under reeling.distance_limit");
    }
}

// Until these hold, waters_of cannot be asked.
void check_water_entries(const pb::Content& content) {
    require(content.waters_size() <= kMostWaters, "waters", fmt::format("must have at most {} entries", kMostWaters));
    const auto species = id_set(content.species());
    for_each_entry(content.waters(), "waters", [&](const pb::Water& water, const std::string& path) {
        check_id(water.id(), path + ".id");
        for_each_entry(water.species(), path + ".species", [&](const pb::Resident& resident, const std::string& place) {
            if (!species.contains(resident.id())) require_known(content.species(), resident.id(), place + ".id");
            check_figures(resident, place);
        });
    });
}

void check_water(const pb::Content& content, const Water& water) {
    const std::string path = fmt::format("waters[{}]", water.id());
    const auto some_bite = [&water](double Resident::* weight) {
        return std::ranges::any_of(water.residents, [=](const Resident& each) { return each.*weight > 0; });
    };
    require(some_bite(&Resident::day_weight) && some_bite(&Resident::night_weight),
            water.entry->species().empty() ? "species" : path + ".species",
            "needs a fish that bites by day and one that bites by night");
    check_lake(water.lake, path + ".lake");
    check_boss(content, water.boss, path + ".boss");
    require(water.entry->boss().species().empty() || water.boss_species, path + ".boss.species",
            "must be one of this water's species");
}

void check_waters(const pb::Content& content) {
    check_lake(content.lake(), "lake");  // a mechanism's key, which the stock water is named after
    check_boss(content, content.boss(), "boss");
    check_water_entries(content);
    if (content.tournament_seconds() != 0) require_within(content.tournament_seconds(), 10, 3600, "tournament_seconds");
    for (const Water& water : waters_of(content)) check_water(content, water);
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
    require_positive(content.timing().flight_seconds(), "timing.flight_seconds");
    require_positive(content.timing().approach_seconds(), "timing.approach_seconds");
    require_positive(content.timing().silence_seconds(), "timing.silence_seconds");
    require_positive(content.casting().full_charge_seconds(), "casting.full_charge_seconds");
    require_within(content.casting().greatest_distance(), kLeastDivisor, 1, "casting.greatest_distance");
    require_positive(content.biting().least_window(), "biting.least_window");
    require_positive(content.biting().too_near_factor(), "biting.too_near_factor");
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

// It must stay over 0 however heavy the fish.
void require_growing(const pb::Linear& line, const std::string& path) {
    require_positive(line.base(), path + ".base");
    require_within(line.slope(), 0, kGreatestFigure, path + ".slope");
}

void check_behaviours(const pb::Content& content) {
    for_each_entry(content.species(), "species", [&](const pb::Species& species, const std::string& path) {
        if (!species.behaviour().empty()) require_known(content.behaviours(), species.behaviour(), path + ".behaviour");
        require_within(species.habits().depth(), 0, 1, path + ".habits.depth");
    });
    for_each_entry(content.moves(), "moves", [](const pb::Move& move, const std::string& path) {
        require_within(move.seconds().low(), 0.1, kGreatestFigure, path + ".seconds.low");
    });
    for_each_entry(content.behaviours(), "behaviours", [&](const pb::Behaviour& behaviour, const std::string& path) {
        require(!behaviour.patterns().empty(), path + ".patterns", "must have an entry");
        for_each_entry(behaviour.patterns(), path + ".patterns",
                       [&](const pb::Pattern& pattern, const std::string& place) {
                           require(!pattern.moves().empty(), place + ".moves", "must have an entry");
                           require_positive(pattern.weight(), place + ".weight");
                           for (const std::string& id : pattern.moves())
                               require_known(content.moves(), id, place + ".moves");
                       });
    });
}

void check_struggle(const pb::Content& content) {
    if (content.behaviours().empty()) return;
    const pb::Struggle& figures = content.struggle();
    require_known(content.moves(), figures.tired_move(), "struggle.tired_move");
    require_within(figures.tell_seconds(), 0.1, kGreatestFigure, "struggle.tell_seconds");
    require_within(figures.beat_seconds(), 0.1, kGreatestFigure, "struggle.beat_seconds");
    require_growing(figures.distance_by_heft(), "struggle.distance_by_heft");
    require_growing(figures.endurance_by_heft(), "struggle.endurance_by_heft");
    require_within(figures.power_exponent(), 0, 1, "struggle.power_exponent");
    require_within(figures.greatest_drag(), 1, 99, "struggle.greatest_drag");
    require_within(figures.least_drag(), 1, figures.greatest_drag(), "struggle.least_drag");
    require_within(figures.default_drag(), figures.least_drag(), figures.greatest_drag(), "struggle.default_drag");
    require_within(figures.load_past_drag(), 0, 1, "struggle.load_past_drag");
    require_within(figures.answered_share(), 0, 1, "struggle.answered_share");
}

void check_hazard_and_climate(const pb::Content& content, const pb::Water& water, const std::string& path) {
    const pb::Hazard& hazard = water.hazard();
    check_figures(hazard, path + ".hazard");
    if (!hazard.move().empty()) require_known(content.moves(), hazard.move(), path + ".hazard.move");
    if (hazard.thief_by_heft().base() > 0) require_growing(hazard.thief_by_heft(), path + ".hazard.thief_by_heft");
    for_each_entry(water.weathers(), path + ".weathers", check_figures);
}

// Each of these factors that is given.
void check_factors(const Message& message, const std::string& path) {
    const auto& access = *message.GetReflection();
    for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
        const FieldDescriptor& field = *message.GetDescriptor()->field(i);
        if (field.type() != FieldDescriptor::TYPE_DOUBLE || !field.has_presence() || !access.HasField(message, &field))
            continue;
        require_within(access.GetDouble(message, &field), 0.1, 10, path + '.' + std::string{field.name()});
    }
}

void check_fittings(const pb::Content& content) {
    const auto check_list = [&content](const auto& items, const std::string& list, Slot slot) {
        require(items.empty() || items[0].price() == 0, list, "must begin with an item of price 0");
        for_each_entry(items, list, [&](const auto& item, const std::string& path) {
            require(find_item(content, item.id()).value_or(Item{}).slot == slot, path + ".id",
                    "is the id of other tackle");
            if constexpr (requires { item.traits(); }) check_factors(item.traits(), path + ".traits");
        });
    };
    check_list(content.rods(), "rods", Slot::Rod);
    check_list(content.reels(), "reels", Slot::Reel);
    check_list(content.lines(), "lines", Slot::Line);
    check_list(content.baits(), "baits", Slot::Bait);
}

void check_living_water(const pb::Content& content) {
    constexpr int kMostSwimmers = 40;
    const pb::Shoal& shoal = content.shoal();
    require_within(shoal.count(), 0, kMostSwimmers, "shoal.count");
    require_within(shoal.places().high(), 0, 1, "shoal.places.high");
    if (shoal.count() > 0) {
        require_within(shoal.stay_seconds().low(), 1, kGreatestFigure, "shoal.stay_seconds.low");
        require_positive(shoal.reach(), "shoal.reach");
        require_positive(shoal.haste(), "shoal.haste");
        require_positive(shoal.size_kg().low(), "shoal.size_kg.low");
    }
    if (!content.finds().empty())
        require_within(shoal.find_seconds().low(), 1, kGreatestFigure, "shoal.find_seconds.low");
    if (!content.weathers().empty()) require_within(content.weather_seconds(), 1, kGreatestFigure, "weather_seconds");
    for_each_entry(content.weathers(), "weathers", check_factors);
    for_each_entry(content.waters(), "waters", [&](const pb::Water& water, const std::string& path) {
        check_hazard_and_climate(content, water, path);
    });
    for_each_entry(content.requests(), "requests", [](const pb::Request& request, const std::string& path) {
        require(request.goal() > 0, path + ".goal", "must be 1 or more");
    });
}

}  // namespace

void validate(const pb::Content& content) {
    check_figures(content, "");
    check_species(content);
    check_waters(content);
    check_tackle(content);
    check_play(content);
    check_goals(content);
    check_behaviours(content);
    check_struggle(content);
    check_fittings(content);
    check_living_water(content);
    check_looks(content);
}

}  // namespace leyline::fishing
