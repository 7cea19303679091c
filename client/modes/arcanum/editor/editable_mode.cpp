#include "client/modes/arcanum/editor/editable_mode.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/editor/map_document.hpp"
#include "client/modes/arcanum/editor/map_view.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {
namespace {

std::vector<std::string> editable_maps(const Rules& rules) {
    std::vector<std::string> ids;
    for (const pb::Map* map : campaign_maps(catalog_of(rules)->content())) ids.push_back(map->id());
    return ids;
}

std::unique_ptr<editor::MapDocument> copy_of(const Rules& rules, const std::string& map) {
    const std::shared_ptr<const Catalog> catalog = catalog_of(rules);
    return std::make_unique<MapDocument>(detached_map(catalog->content(), *find_id(catalog->content().maps(), map)));
}

std::unique_ptr<editor::MapDocument> blank_document() { return std::make_unique<MapDocument>(blank_map()); }

std::vector<std::string> stock_difficulties() {
    std::vector<std::string> ids;
    for (const pb::Difficulty& difficulty : stock_content().difficulties()) ids.push_back(difficulty.id());
    return ids;
}

editor::LeakWatcher watch_leaks(const Rules& rules) {
    return [view = View{catalog_of(rules)}](const v1::Snapshot& snapshot, editor::LeakTracker& tracker) mutable {
        view.apply(snapshot);
        for (const Event& event : view.events) {
            if (event.kind == pb::EVENT_KIND_LEAK) tracker.leak(event.target.value);
        }
        for (const EnemySeen& enemy : view.enemies)
            tracker.see(enemy.id.value, cell_of(tile_at(view.pose(enemy, view.tick).at)), enemy.health);
    };
}

}  // namespace

const editor::EditableMode& editable_mode() {
    static const editor::EditableMode instance{
        .rules = mode(),
        .maps = editable_maps,
        .copy_of = copy_of,
        .blank = blank_document,
        .map_name_key = [](const std::string& id) { return fmt::format("{}.map.{}.name", kModeId, id); },
        .difficulty_name_key = [](const std::string& id) { return fmt::format("{}.difficulty.{}.name", kModeId, id); },
        .make_view = make_map_view,
        .difficulties = stock_difficulties,
        .open_profile = [](const Rules& rules) { return veteran_profile(catalog_of(rules)->content()); },
        .watch_leaks = watch_leaks};
    return instance;
}

}  // namespace leyline::arcanum::front
