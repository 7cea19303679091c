#include "shared/modes/fishing/model/scenario.hpp"

#include <fmt/format.h>

#include <charconv>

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

// Takes the first `mark` and all after it off the text, and returns what followed the mark.
std::optional<std::string_view> take_from(std::string_view& text, char mark) {
    const std::size_t place = text.find(mark);
    if (place == std::string_view::npos) return std::nullopt;
    const std::string_view tail = text.substr(place + 1);
    text = text.substr(0, place);
    return tail;
}

std::optional<Fish> parse_fish(const pb::Content& content, const Water& water, std::string_view text) {
    const std::optional<std::string_view> behaviour = take_from(text, ':');
    Fish fish = text == "boss" && water.boss_species ? boss_fish(water) : Fish{{index_of(content.species(), text)}};
    if (behaviour) fish.behaviour = find_id(content.behaviours(), *behaviour);
    if (fish.species.value >= content.species_size() || (behaviour && fish.behaviour == nullptr)) return std::nullopt;
    return fish;
}

bool lend_item(const pb::Content& content, std::string_view text, bool first, Loadout& loadout) {
    const Level level = take_level(text);
    const std::optional<Item> item = find_item(content, text);
    if (!item || level < kFirstLevel || level > item->top || first != (item->slot == Slot::Rod)) return false;
    loadout.in(item->slot) = text;
    if (item->slot == Slot::Rod) loadout.rod_level = level;
    if (item->slot == Slot::Lure) loadout.lure_level = level;
    return true;
}

std::optional<Loadout> parse_loadout(const pb::Content& content, std::string_view text) {
    Loadout loadout = equipped(content, {});
    if (const std::optional<std::string_view> drag = take_from(text, '@')) {
        const std::string digits{*drag};
        const char* end = digits.data() + digits.size();
        const auto read = std::from_chars(digits.data(), end, loadout.drag);
        if (read.ec != std::errc{} || read.ptr != end || !is_drag_setting(content, loadout.drag)) return std::nullopt;
    }
    for (bool first = true;; first = false) {
        const std::optional<std::string_view> others = take_from(text, '+');
        if (!lend_item(content, text, first, loadout)) return std::nullopt;
        if (!others) return loadout;
        text = *others;
    }
}

}  // namespace

std::optional<Scenario> parse_scenario(const pb::Content& content, const Water& water, std::string_view text) {
    const std::optional<Loadout> loadout = parse_loadout(content, take_from(text, '/').value_or(""));
    const std::optional<Fish> fish = parse_fish(content, water, text);
    if (!fish || !loadout) return std::nullopt;
    return Scenario{*fish, *loadout};
}

std::string explain_bad_scenario(const pb::Content& content, const Water& water, std::string_view text) {
    return fmt::format(
        "unknown scenario \"{}\"; write SPECIES/ROD[LEVEL][+LURE[LEVEL]], such as {}/{}1+{}1. "
        "Species: {}{}. Rods: {}. Lures: {}. Levels: 1 to {}. "
        "SPECIES:BEHAVIOUR chooses among {}; +REEL, +LINE, +BAIT and a last @DRAG may follow",
        printable(text, kLongestEcho), content.species(0).id(), content.rods(0).id(), content.lures(0).id(),
        list_ids(content.species()), water.boss_species ? ", boss" : "", list_ids(content.rods()),
        list_ids(content.lures()), top_level(content).value, list_ids(content.behaviours()));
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
