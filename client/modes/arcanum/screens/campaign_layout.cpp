#include "client/modes/arcanum/screens/campaign_layout.hpp"

#include <cstdlib>
#include <set>

#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {

std::vector<MapSite> lay_out_campaign(const pb::Content& content) {
    constexpr int kColumns = 3;
    constexpr int kPerPage = 2 * kColumns;
    std::vector<MapSite> sites;
    std::set<int> paintings;
    for (const pb::Map* map : campaign_maps(content)) {
        MapSite& site = sites.emplace_back(MapSite{map});
        const pb::MapLook look = appearance_of(*map).look;
        if (!look.has_place()) continue;
        site.painting = std::max(1, static_cast<int>(look.place().page()));
        site.foot = {static_cast<float>(look.place().x()), static_cast<float>(look.place().y())};
        paintings.insert(site.painting);
    }
    int unplaced = 0;
    for (MapSite& site : sites) {
        if (site.painting > 0) {
            site.page = std::distance(paintings.begin(), paintings.find(site.painting));
            continue;
        }
        const auto [page, slot] = std::div(unplaced++, kPerPage);
        const auto [row, column] = std::div(slot, kColumns);
        site.page = paintings.size() + page;
        site.foot = {190 + kSitePitch * static_cast<float>(column), 245 + 205 * static_cast<float>(row)};
    }
    return sites;
}

const pb::Map& furthest_map(const pb::Content& content, const pb::Progress& progress) {
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    const pb::Map* furthest = maps.front();
    for (const pb::Map* map : maps) {
        if (!map->after().empty() && is_open(progress, *map)) furthest = map;
    }
    return *furthest;
}

}  // namespace leyline::arcanum::front
