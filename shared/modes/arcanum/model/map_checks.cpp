#include <fmt/format.h>

#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/references.hpp"
#include "shared/modes/arcanum/model/validation.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::string_view kShiftingSymbols = "+.~*#=";

void check_area(const pb::Area& area, MapSize size, const std::string& path) {
    require(std::cmp_less_equal(area.x() + std::max(1U, area.width()), size.width) &&
                std::cmp_less_equal(area.y() + std::max(1U, area.height()), size.height),
            path, "must lie within the map");
}

void check_shifting_symbol(const std::string& symbol, const std::string& path) {
    require(symbol.size() == 1 && kShiftingSymbols.find(symbol) != std::string_view::npos, path,
            fmt::format("must be one of the symbols {}", kShiftingSymbols));
}

void check_effect(const pb::MapEffect& effect, MapSize size, const std::string& path) {
    require(effect.areas_size() <= kMostAreas && effect.shifts_size() <= kMostAreas, path,
            fmt::format("must have at most {} areas, and as many shifts", kMostAreas));
    require(effect.radius() == 0 || effect.areas().empty(), path + ".radius", "cannot be given together with areas");
    for_each_entry(effect.areas(), path + ".areas",
                   [size](const pb::Area& area, const std::string& place) { check_area(area, size, place); });
    for_each_entry(effect.shifts(), path + ".shifts", [size](const auto& shift, const std::string& place) {
        check_area(shift.area(), size, place + ".area");
        check_shifting_symbol(shift.from(), place + ".from");
        check_shifting_symbol(shift.to(), place + ".to");
    });
}

void check_novelties(const pb::Content& content, const pb::Content& stock, const pb::Novelties& brings,
                     const std::string& path) {
    all_known_or_stock(content.towers(), stock.towers(), brings.towers(), path + ".towers", "tower");
    all_known_or_stock(content.heroes(), stock.heroes(), brings.heroes(), path + ".heroes", "hero");
    for_each_entry(brings.specialisations(), path + ".specialisations",
                   [&](const std::string& id, const std::string& place) {
                       require(find_specialisation(content, id) != nullptr || find_specialisation(stock, id) != nullptr,
                               place, absence_of("specialisation", id));
                   });
}

}  // namespace

void check_map_features(const pb::Content& content, const pb::Content& stock, const pb::Map& map,
                        const std::string& path) {
    const MapSize size = field_of(map).size;
    check_novelties(content, stock, map.brings(), path + ".brings");
    for_each_entry(map.events(), path + ".events", [&](const pb::MapEvent& event, const std::string& place) {
        for (const std::uint32_t wave : event.waves()) {
            require(wave >= 1 && std::cmp_less_equal(wave, waves_of(content, map).size()), place + ".waves",
                    fmt::format("there is no wave {}", wave));
        }
        require(event.effect().radius() == 0, place + ".effect.radius", "is only for a device, which is aimed");
        check_effect(event.effect(), size, place + ".effect");
    });
    for_each_entry(map.devices(), path + ".devices", [&](const pb::Device& device, const std::string& place) {
        require(size.contains(tile_of(device)), place, "must lie within the map");
        check_effect(device.effect(), size, place + ".effect");
    });
    for_each_entry(
        map.challenges(), path + ".challenges", [&](const pb::Challenge& challenge, const std::string& place) {
            all_known_or_stock(content.towers(), stock.towers(), challenge.towers(), place + ".towers", "tower");
            all_known_or_stock(content.runes(), stock.runes(), challenge.runes(), place + ".runes", "rune");
            if (challenge.hero().empty()) return;
            require_known_or_stock(content.heroes(), stock.heroes(), challenge.hero(), place + ".hero", "hero");
        });
}

}  // namespace leyline::arcanum
