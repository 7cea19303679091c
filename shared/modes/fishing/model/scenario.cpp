#include "shared/modes/fishing/model/scenario.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"

namespace leyline::fishing {
namespace {

constexpr std::size_t kLongestEcho = 60;

// Takes the level off the end of "titan4".
Level take_level(std::string_view& item) {
    if (item.empty() || item.back() < '0' || item.back() > '9') return kFirstLevel;
    const Level level{static_cast<std::uint32_t>(item.back() - '0')};
    item.remove_suffix(1);
    return level;
}

}  // namespace

std::optional<Scenario> parse_scenario(const pb::Content& content, const Water& water, std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return std::nullopt;
    const std::string_view species = text.substr(0, slash);
    const std::string_view tackle = text.substr(slash + 1);
    const std::size_t plus = tackle.find('+');
    std::string_view rod = tackle.substr(0, plus);
    std::string_view lure = plus == std::string_view::npos ? content.lures(0).id() : tackle.substr(plus + 1);
    const Level rod_level = take_level(rod);
    const Level lure_level = take_level(lure);

    const Fish fish =
        species == "boss" && water.boss_species ? boss_fish(water) : Fish{{index_of(content.species(), species)}};
    const bool known = fish.species.value < content.species_size() && find_id(content.rods(), rod) != nullptr &&
                       find_id(content.lures(), lure) != nullptr;
    if (!known || std::min(rod_level, lure_level) < kFirstLevel) return std::nullopt;
    if (std::max(rod_level, lure_level) > top_level(content)) return std::nullopt;
    return Scenario{fish, {std::string{rod}, rod_level, std::string{lure}, lure_level}};
}

std::string explain_bad_scenario(const pb::Content& content, const Water& water, std::string_view text) {
    return fmt::format(
        "unknown scenario \"{}\"; write SPECIES/ROD[LEVEL][+LURE[LEVEL]], such as {}/{}1+{}1. "
        "Species: {}{}. Rods: {}. Lures: {}. Levels: 1 to {}",
        printable(text, kLongestEcho), content.species(0).id(), content.rods(0).id(), content.lures(0).id(),
        list_ids(content.species()), water.boss_species ? ", boss" : "", list_ids(content.rods()),
        list_ids(content.lures()), top_level(content).value);
}

std::optional<TuningIndex> find_tuning(const pb::Content& content, std::string_view id) {
    const int index = index_of(content.tunings(), id.empty() ? content.default_tuning() : id);
    return index < content.tunings_size() ? std::optional{TuningIndex{index}} : std::nullopt;
}

std::string explain_bad_tuning(const pb::Content& content, std::string_view id) {
    return fmt::format("unknown tuning \"{}\"; the tunings are {}", printable(id, kLongestEcho),
                       list_ids(content.tunings()));
}

}  // namespace leyline::fishing
