#include "shared/modes/arcanum/model/hazards.hpp"

#include "shared/modes/arcanum/model/mistakes.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {

const pb::MapEffect& effect_of(const Board& board, const Hazard& hazard) {
    const pb::Map& map = *board.setting.map;
    return hazard.of_device ? map.devices(hazard.index).effect() : map.events(hazard.index).effect();
}

const std::string& id_of(const Board& board, const Hazard& hazard) {
    const pb::Map& map = *board.setting.map;
    return hazard.of_device ? map.devices(hazard.index).id() : map.events(hazard.index).id();
}

bool contains(const pb::Area& area, Tile tile) {
    const auto spans = [](std::uint32_t first, std::uint32_t length, int place) {
        return std::cmp_greater_equal(place, first) && std::cmp_less(place, first + std::max(1U, length));
    };
    return spans(area.x(), area.width(), tile.x) && spans(area.y(), area.height(), tile.y);
}

bool covers(const pb::MapEffect& effect, Point aim, Point at) {
    if (effect.radius() > 0) return within(aim, at, effect.radius());
    const Tile tile = tile_at(at);
    return effect.areas().empty() ||
           std::ranges::any_of(effect.areas(), [tile](const pb::Area& area) { return contains(area, tile); });
}

Field shifted_field(const Board& board, const pb::MapEffect& effect) {
    const Field& old = board.setting.field;
    Field field = old;
    for (const pb::MapEffect::Shift& shift : effect.shifts()) {
        for (const Tile tile : tiles_of(field, static_cast<Ground>(shift.from()[0]))) {
            if (contains(shift.area(), tile) && on_tile(board.walls, tile) == nullptr) {
                field[tile] = static_cast<Ground>(shift.to()[0]);
            }
        }
    }
    return field == old || find_errors(field, citadels_of(*board.setting.map)).empty() ? field : old;
}

std::vector<const pb::MapEvent*> events_of_wave(const Board& board, int number) {
    const int row = row_of_wave(board.content(), *board.setting.map, number);
    std::vector<const pb::MapEvent*> events;
    for (const pb::MapEvent& event : board.setting.map->events()) {
        if (std::ranges::count(event.waves(), row) > 0) events.push_back(&event);
    }
    return events;
}

}  // namespace leyline::arcanum
