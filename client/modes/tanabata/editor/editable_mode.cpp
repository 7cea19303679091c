#include "client/modes/tanabata/editor/editable_mode.hpp"

#include <fmt/format.h>

#include "client/modes/tanabata/editor/map_document.hpp"
#include "client/modes/tanabata/editor/map_view.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {
namespace {

std::vector<std::string> editable_maps(const Rules& rules) {
    const std::shared_ptr<const Catalog> catalog = catalog_of(rules);
    std::vector<std::string> ids;
    for (const pb::Map& map : catalog->content().maps()) ids.push_back(map.id());
    return ids;
}

std::unique_ptr<editor::MapDocument> copy_of(const Rules& rules, const std::string& map) {
    const std::shared_ptr<const Catalog> catalog = catalog_of(rules);
    return std::make_unique<MapDocument>(detached_map(catalog, *find_id(catalog->content().maps(), map)));
}

std::unique_ptr<editor::MapDocument> blank_document() { return std::make_unique<MapDocument>(blank_map()); }

std::string map_name_key(const std::string& map) {
    const pb::Map* stock = find_id(stock_catalog()->content().maps(), map);
    return fmt::format("{}.{}.{}", kModeId, stock != nullptr && stock->lesson() ? "lesson" : "map", map);
}

std::vector<std::string> stock_difficulties() {
    const std::shared_ptr<const Catalog> catalog = stock_catalog();
    std::vector<std::string> ids{catalog->content().default_difficulty()};
    for (const pb::Difficulty& difficulty : catalog->content().difficulties()) {
        if (difficulty.id() != ids.front()) ids.push_back(difficulty.id());
    }
    return ids;
}

editor::LeakWatcher watch_leaks(const Rules& rules) {
    return [view = View{catalog_of(rules)}](const v1::Snapshot& snapshot, editor::LeakTracker& tracker) mutable {
        view.apply(snapshot);
        for (const EventSeen& event : view.events) {
            if (event.kind == pb::EVENT_KIND_LEAKED) tracker.leak(event.target.value);
        }
        for (const EnemySeen& enemy : view.enemies)
            tracker.see(enemy.id.value, cell_of(hex_at(view.pose(enemy, view.tick).at)), enemy.health);
    };
}

}  // namespace

const editor::EditableMode& editable_mode() {
    static const editor::EditableMode instance{
        .rules = mode(),
        .maps = editable_maps,
        .copy_of = copy_of,
        .blank = blank_document,
        .map_name_key = map_name_key,
        .difficulty_name_key = [](const std::string& id) { return fmt::format("{}.difficulty.{}", kModeId, id); },
        .make_view = make_map_view,
        .difficulties = stock_difficulties,
        .open_profile = [](const Rules& /*rules*/) { return v1::Profile{}; },
        .watch_leaks = watch_leaks};
    return instance;
}

}  // namespace leyline::tanabata::front
