#include <fmt/format.h>

#include <map>
#include <set>

#include "shared/content/content.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/validation.hpp"

namespace leyline::arcanum {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

struct Range {
    double least = 0;
    double most = 0;
};

constexpr Range kUsual{0, 100'000};
constexpr Range kShare{0, 1};
constexpr Range kFactor{0.001, 1000};
constexpr Range kRuleFactor{0.1, 10};
constexpr Range kDefence{-100, 100};
constexpr Range kDistance{0, 40};
constexpr Range kDuration{0, 3600};
constexpr Range kPeriod{0.02, 3600};
constexpr Range kFew{0, 20};
constexpr Range kPositive{1, 100'000};
constexpr Range kStacks{1, 15};  // as many as the wire has bits for

constexpr std::size_t kLongestId = 40;

// By message and field, or by field alone.
const std::map<std::string, Range, std::less<>>& range_table() {
    static const std::map<std::string, Range, std::less<>> table{
        {"armour", kDefence},
        {"resist", kDefence},
        {"fire_resist", kDefence},
        {"least_defence", {-100, 0}},
        {"most_defence", {0, 99}},
        {"speed", {0.05, 7}},  // with two affixes, still under half a tile a tick
        {"Affix.speed", {-0.9, 1}},
        {"shot_speed", {1, 1000}},
        {"skeleton_speed", {0.05, 30}},
        {"range", kDistance},
        {"radius", kDistance},
        {"ley_range", kDistance},
        {"citadel_health", kPositive},
        {"wall_health", kPositive},
        {"EnemyKind.health", {1, 10'000'000}},
        {"ArchmageFigures.health", kPositive},
        {"mana_limit", kPositive},
        {"health", kFactor},
        {"risen_health", kFactor},
        {"PartyRules.gold", kFactor},
        {"Difficulty.essence", {0, 1000}},
        {"Difficulty.affixes", {0, 2}},
        {"EliteRules.leak", kFew},
        {"line_power", kFew},
        {"well_power", kFew},
        {"primary_strength", kFew},
        {"secondary_strength", kFew},
        {"chill_slow", kShare},
        {"shock_rate", kShare},
        {"chain_share", kShare},
        {"refund", kShare},
        {"regeneration", kShare},
        {"enemy_rate", kShare},
        {"freeze_stacks", kStacks},
        {"boss_chill_limit", kStacks},
        {"chill", kFew},
        {"chain_targets", kFew},
        {"skeletons", kFew},
        {"pulses", {0, 100}},
        {"wall_limit", {0, 100}},
        {"Ability.count", kFew},
        {"Group.count", {1, kLargestGroup}},
        {"Swell.count", {0, 1000}},
        {"Siege.enemies", {1, 5000}},
        {"growth", {0, 10}},
        {"endless_growth", {1, 10}},
        {"race_growth", {0, 10}},
        {"elite_every", kPositive},
        {"boss_every", kPositive},
        {"endless_rows", kPositive},
        {"xp_per_level", kPositive},
        {"top_level", {1, 100}},
        {"Tier.cooldown_seconds", kPeriod},
        {"skeleton_blow_seconds", kPeriod},
        {"beat_seconds", kPeriod},
        {"Map.chill_seconds", {-60, 60}},
        {"Map.burn_seconds", {-60, 60}},
        {"flat", {-1000, 1000}},
        {"per_strength", {-1000, 1000}},
        {"muzzle_height", {-100, 100}},
        {"EnemyLook.size", {0.25, 4}},
        {"CampaignPlace.x", {75, 855}},
        {"CampaignPlace.y", {200, 600}},
        {"CampaignPlace.page", {0, kLongestList}},
        {"grassiness", {0.01, 3}},
        {"paving", {0, 2}},
        {"vignette", kShare},
        {"shake", kShare},
        {"strength", {0, 5}},
        {"rage", {0, 5}},
        {"adaptation", {0, 100}},
        {"barrier", {0, 1000}},
        {"leap", {0, 10}},
        {"Spill.count", {1, 20}},
        {"holds", kFew},
        {"protection", kShare},
        {"cleave", kDistance},
        {"slow", kShare},
        {"knockback", kDistance},
        {"summons", kFew},
        {"summon_health", kPositive},
        {"summon_holds", kFew},
        {"range_loss", {0, 0.9}},
        {"temper", kFew},
        {"temper_limit", kFew},
        {"citadels", {0, kMostCitadels}},
        {"Device.cooldown_seconds", {1, 3600}},
        {"enemy_health", kRuleFactor},
        {"enemy_speed", kRuleFactor},
        {"enemy_count", kRuleFactor},
        {"tower_range", kRuleFactor},
        {"countdown", kRuleFactor},
        {"income", {0, 10}},
        {"Send.income", kUsual},
        {"RuleChanges.mana", {0, 10}},
        {"ley_power", {0, 10}},
        {"plain_power", kRuleFactor},
        {"enemy_armour", kDefence},
        {"enemy_resist", kDefence},
        {"enemy_barrier", {0, 1000}},
        {"top_tier", {1, 3}},
        {"last_wave", kPositive},
    };
    return table;
}

Range range_of(const FieldDescriptor& field) {
    const std::string_view name = field.name();
    for (const std::string& key : {fmt::format("{}.{}", field.containing_type()->name(), name), std::string{name}}) {
        if (const auto found = range_table().find(key); found != range_table().end()) return found->second;
    }
    return name.ends_with("_seconds") ? kDuration : kUsual;
}

// `index` is -1 unless the field is repeated.
void check_scalar(const Message& message, const FieldDescriptor& field, int index, const std::string& path) {
    const Reflection& access = *message.GetReflection();
    double number = 0;
    if (field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE) {
        number = index < 0 ? access.GetDouble(message, &field) : access.GetRepeatedDouble(message, &field, index);
    } else if (field.cpp_type() == FieldDescriptor::CPPTYPE_UINT32) {
        number = index < 0 ? access.GetUInt32(message, &field) : access.GetRepeatedUInt32(message, &field, index);
    } else {
        const bool is_enum = field.enum_type() != nullptr;
        if (!is_enum || field.enum_type()->FindValueByNumber(access.GetEnumValue(message, &field)) != nullptr) return;
        throw ContentError{path, "is not a value that this version knows"};
    }
    const Range range = range_of(field);
    if (number >= range.least && number <= range.most) return;
    throw ContentError{path, fmt::format("must be from {} to {}, not {}", range.least, range.most, number)};
}

void check_message(const Message& message, const std::string& path);

std::string entry_path(const Message& entry, const std::string& list, int index, std::set<std::string>& ids) {
    const FieldDescriptor* id_field = entry.GetDescriptor()->FindFieldByName("id");
    std::string place = fmt::format("{}[{}]", list, index);
    if (id_field == nullptr) return place;
    const std::string id = entry.GetReflection()->GetString(entry, id_field);
    check_spelling(id, place + ".id");
    if (!ids.insert(id).second) throw ContentError{place, "repeats the id " + id};
    return fmt::format("{}[{}]", list, id);
}

void check_list(const Message& message, const FieldDescriptor& field, const std::string& path) {
    const Reflection& access = *message.GetReflection();
    const int size = access.FieldSize(message, &field);
    if (size > kLongestList)
        throw ContentError{path, fmt::format("must have at most {} entries, not {}", kLongestList, size)};
    std::set<std::string> ids;
    for (int i = 0; i < size; ++i) {
        if (field.message_type() == nullptr) {
            check_scalar(message, field, i, fmt::format("{}[{}]", path, i));
        } else {
            const Message& entry = access.GetRepeatedMessage(message, &field, i);
            check_message(entry, entry_path(entry, path, i, ids));
        }
    }
}

void check_message(const Message& message, const std::string& path) {
    const auto& type = *message.GetDescriptor();
    for (int i = 0; i < type.field_count(); ++i) {
        const FieldDescriptor& field = *type.field(i);
        const std::string field_path = (path.empty() ? path : path + '.') + std::string{field.name()};
        if (field.is_repeated()) {
            check_list(message, field, field_path);
        } else if (field.has_presence() && !message.GetReflection()->HasField(message, &field)) {
            // The content that a saved run of the first release holds has neither.
            const bool may_lack = field.name() == "look" || field.name() == "versus";
            if (path.empty() && !may_lack) throw ContentError{field_path, "is missing"};
        } else if (field.message_type() != nullptr) {
            check_message(message.GetReflection()->GetMessage(message, &field), field_path);
        } else {
            check_scalar(message, field, -1, field_path);
        }
    }
}

}  // namespace

void check_spelling(std::string_view id, const std::string& field) {
    if (id.empty() || id.size() > kLongestId ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        throw ContentError{field, fmt::format("must be 1 to {} of a-z, 0-9 and _", kLongestId)};
    }
}

void check_ranges(const pb::Content& content) { check_message(content, ""); }

}  // namespace leyline::arcanum
