#include <fmt/format.h>

#include "shared/content/checks.hpp"
#include "shared/content/colors.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/arcanum/model/validation.hpp"

namespace leyline::arcanum {
namespace {

// A profile remembers only so many that it has seen.
constexpr int kMostStoriesTold = 50;

using NameList = google::protobuf::RepeatedPtrField<std::string>;

void check_shades(const NameList& shades, const std::string& field) {
    require(shades.empty() || shades.size() == 3, field, "must be three colours: dark, middle and light");
    for_each_entry(shades, field, check_color);
}

template <typename Entries>
void check_like(const std::string& like, const Entries& stock, const std::string& field) {
    if (like.empty() || find_id(stock, like) != nullptr) return;
    throw ContentError{field,
                       fmt::format(R"(there is no stock entry "{}"; try {})", printable(like, 40), list_ids(stock))};
}

template <typename Entries, typename Stock>
void check_entry_looks(const Entries& entries, const Stock& stock, const std::string& list) {
    for_each_entry(entries, list, [&stock](const auto& entry, const std::string& path) {
        const auto& look = entry.look();
        if constexpr (requires { look.like(); }) check_like(look.like(), stock, path + ".look.like");
        if constexpr (requires { look.tint(); }) check_color_if_given(look.tint(), path + ".look.tint");
        if constexpr (requires { look.color(); }) check_color_if_given(look.color(), path + ".look.color");
    });
}

void check_biome(const pb::Biome& biome, const std::string& path) {
    check_shades(biome.land(), path + ".land");
    check_shades(biome.grass(), path + ".grass");
    check_shades(biome.road(), path + ".road");
    check_shades(biome.cobbles(), path + ".cobbles");
    check_shades(biome.water(), path + ".water");
    for_each_entry(biome.flowers(), path + ".flowers", check_color);
    check_color_if_given(biome.cliff(), path + ".cliff");
    check_color_if_given(biome.ambient(), path + ".ambient");
    check_color_if_given(biome.lift(), path + ".lift");
    check_color_if_given(biome.sunlight(), path + ".sunlight");
    check_color_if_given(biome.mist(), path + ".mist");
    for_each_entry(biome.trees(), path + ".trees", check_spelling);
    for_each_entry(biome.undergrowth(), path + ".undergrowth", check_spelling);
    for_each_entry(biome.ornaments(), path + ".ornaments", check_spelling);
    if (!biome.rock().empty()) check_spelling(biome.rock(), path + ".rock");
    if (!biome.flotsam().empty()) check_spelling(biome.flotsam(), path + ".flotsam");
}

template <typename Entries>
void check_named(const std::string& id, const Entries& entries, const Entries& stock, const std::string& field) {
    if (id.empty() || find_id(entries, id) != nullptr || find_id(stock, id) != nullptr) return;
    throw ContentError{field, fmt::format(R"(there is no "{}"; try {})", printable(id, 40), list_ids(entries))};
}

}  // namespace

void check_looks(const pb::Content& content, const pb::Content& stock) {
    check_entry_looks(content.towers(), stock.towers(), "towers");
    check_entry_looks(content.enemies(), stock.enemies(), "enemies");
    check_entry_looks(content.runes(), stock.runes(), "runes");
    check_entry_looks(content.synergies(), stock.synergies(), "synergies");
    check_entry_looks(content.spells(), stock.spells(), "spells");
    check_entry_looks(content.maps(), stock.maps(), "maps");
    check_entry_looks(content.heroes(), stock.heroes(), "heroes");
    check_entry_looks(content.boons(), stock.boons(), "boons");
    check_entry_looks(content.modifiers(), stock.modifiers(), "modifiers");
    for_each_entry(content.towers(), "towers", [&stock](const pb::TowerKind& tower, const std::string& path) {
        check_entry_looks(tower.specialisations(), stock.towers(), path + ".specialisations");
    });
    const auto check_effect_look = [](const auto& cause, const std::string& path) {
        check_color_if_given(cause.effect().look().color(), path + ".effect.look.color");
    };
    const pb::CampaignLook& look = content.look();
    for_each_entry(content.maps(), "maps", [&](const pb::Map& map, const std::string& path) {
        for_each_entry(map.events(), path + ".events", check_effect_look);
        for_each_entry(map.devices(), path + ".devices", check_effect_look);
        check_named(map.look().biome(), look.biomes(), stock.look().biomes(), path + ".look.biome");
    });
    for_each_entry(look.biomes(), "look.biomes", [&](const pb::Biome& biome, const std::string& path) {
        check_like(biome.like(), stock.look().biomes(), path + ".like");
        check_biome(biome, path);
    });
    require(look.stories_size() <= kMostStoriesTold, "look.stories",
            fmt::format("must have at most {} entries, not {}", kMostStoriesTold, look.stories_size()));
    for_each_entry(look.stories(), "look.stories", [&](const pb::Story& story, const std::string& path) {
        check_named(story.after(), content.maps(), stock.maps(), path + ".after");
        require(!story.pages().empty(), path + ".pages", "must not be empty");
        for_each_entry(story.pages(), path + ".pages", check_spelling);
    });
}

}  // namespace leyline::arcanum
