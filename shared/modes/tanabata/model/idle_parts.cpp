#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "shared/content/enum_names.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"
#include "shared/modes/tanabata/model/mistakes.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata {
namespace {

using Ids = std::set<std::string_view>;

void find_idle_in_table(const WaveTable& table, const std::string& list, const Ids& flyers, Ids& used,
                        std::vector<ContentError>& found) {
    for (const pb::Wave& wave : table) {
        bool flies = false;
        for (const pb::Wave::Group& group : wave.groups()) {
            used.insert(group.enemy());
            flies |= flyers.contains(group.enemy());
        }
        const std::string path = fmt::format("{}[{}]", list, wave.id());
        if (wave.health_override() > 0 && wave.health_multiplier() > 0) {
            found.emplace_back(path + ".health_multiplier", "the wave's health_override applies instead");
        }
        if (wave.flying_health_multiplier() > 0 && (wave.health_override() > 0 || !flies)) {
            found.emplace_back(path + ".flying_health_multiplier",
                               flies ? "the wave's health_override applies instead" : "nothing in the wave flies");
        }
    }
}

void find_idle_in_waves(const pb::Content& content, std::vector<ContentError>& found) {
    Ids flyers;
    for (const pb::EnemyKind& enemy : content.enemies()) {
        if (enemy.flying()) flyers.insert(enemy.id());
    }
    Ids used;
    for (const pb::Modifier& modifier : content.modifiers()) used.insert(modifier.extra_flyer());
    find_idle_in_table(content.waves(), "waves", flyers, used, found);
    for (const pb::Map& map : content.maps()) {
        find_idle_in_table(map.wave_table(), fmt::format("maps[{}].wave_table", map.id()), flyers, used, found);
    }
    for (const pb::EnemyKind& enemy : content.enemies()) {
        if (!used.contains(enemy.id())) found.emplace_back(fmt::format("enemies[{}]", enemy.id()), "is in no wave");
    }
}

void find_idle_in_map(const pb::Content& content, const pb::Map& map, std::vector<ContentError>& found) {
    for (const Mistake& mistake : find_mistakes(content, map)) {
        found.emplace_back(fmt::format("maps[{}].{}", map.id(), mistake.field), mistake.problem);
    }
    const auto last = static_cast<std::uint32_t>(last_wave(content, map));
    for (int i = 0; i < map.deals_size(); ++i) {
        if (std::ranges::none_of(map.deals(i).waves(), [last](auto wave) { return wave >= 1 && wave <= last; })) {
            found.emplace_back(fmt::format("maps[{}].deals[{}].waves", map.id(), i), "names no wave of this map");
        }
    }
}

// A level's own figure takes the place of its family's.
void find_idle_in_common(const pb::Family& family, std::vector<ContentError>& found) {
    const auto& access = *pb::TowerSpec::GetReflection();
    std::vector<const google::protobuf::FieldDescriptor*> given;
    access.ListFields(family.common(), &given);
    for (const auto* field : given) {
        const auto has_own = [&](const pb::TowerSpec& level) { return access.HasField(level, field); };
        if (field->is_repeated() || field->message_type() != nullptr || !std::ranges::all_of(family.levels(), has_own))
            continue;
        found.emplace_back(fmt::format("families[{}].common.{}", family.id(), field->name()),
                           "every level has its own");
    }
}

void find_idle_in_choices(const pb::Content& content, std::vector<ContentError>& found) {
    for (const Unlockable& thing : unlockables(content)) {
        const std::string& feat = thing.unlock->achievement();
        if (feat.empty() || find_id(content.achievements(), feat) != nullptr) continue;
        found.emplace_back(fmt::format("{}s[{}].unlock.achievement", short_name(thing.kind), thing.id),
                           "names no achievement");
    }
    for (const pb::Modifier& modifier : content.modifiers()) {
        if (modifier.extra_flyer().empty() || find_id(content.enemies(), modifier.extra_flyer()) != nullptr) continue;
        found.emplace_back(fmt::format("modifiers[{}].extra_flyer", modifier.id()), "names no enemy");
    }
    const Catalog catalog{content};
    for (const pb::Opening& opening : content.openings()) {
        const TowerKind* kind = catalog.tower(opening.first_tower());
        if (opening.first_tower().empty() || (kind != nullptr && kind->role == Role::Attack)) continue;
        found.emplace_back(fmt::format("openings[{}].first_tower", opening.id()), "names no attack tower");
    }
}

}  // namespace

std::vector<ContentError> find_idle_parts(const pb::Content& content) {
    std::vector<ContentError> found;
    find_idle_in_waves(content, found);
    for (const pb::Map& map : content.maps()) find_idle_in_map(content, map, found);
    for (const pb::Family& family : content.families()) find_idle_in_common(family, found);
    find_idle_in_choices(content, found);
    return found;
}

}  // namespace leyline::tanabata
