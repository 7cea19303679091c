#include <fmt/format.h>

#include "client/modes/arcanum/client_mode.hpp"
#include "client/modes/arcanum/common/wording.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

client::Catalogue make_catalogue(client::Context& context) {
    const Wording words{context.words};
    client::Catalogue catalogue;
    catalogue.name_place = [words](const std::string& map, const std::string& difficulty) {
        std::string place = map.empty() ? "" : words.name("map", map);
        if (!difficulty.empty()) append(place, ", ", words.name("difficulty", difficulty));
        return place;
    };
    catalogue.name_score = [&dictionary = context.words](std::int64_t waves, std::int64_t health) {
        return dictionary("catalogue.waves_and_health", {{"waves", waves}, {"health", health}});
    };
    const auto rules = context.session().rules(kModeId);
    if (!rules) return catalogue;

    const pb::Content& content = catalog_of(*rules)->content();
    const pb::Progress progress = read_progress(context.profile());
    std::uint32_t stars = 0;
    std::uint32_t best_endless = 0;
    int maps_won = 0;
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    for (const pb::Map* map : maps) {
        const std::uint32_t stars_before = stars;
        for (const pb::Difficulty& difficulty : content.difficulties()) {
            const std::string place = catalogue.name_place(map->id(), difficulty.id());
            catalogue.boards.push_back({context.words("catalogue.endless", {{"place", place}}),
                                        fmt::format("endless:{}:{}", map->id(), difficulty.id()), true});
            const pb::Record& record = record_of(progress, map->id(), difficulty.id());
            stars += record.stars();
            best_endless = std::max(best_endless, record.endless_waves());
            if (!is_open(progress, *map, difficulty)) continue;
            v1::MatchOptions& options = catalogue.offers.emplace_back(client::Catalogue::Offer{place}).options;
            options.set_mode(std::string{kModeId});
            options.set_map(map->id());
            options.set_difficulty(difficulty.id());
        }
        maps_won += stars > stars_before ? 1 : 0;
    }
    catalogue.progress = {
        {context.words("catalogue.maps_won"), fmt::format("{} / {}", maps_won, maps.size())},
        {context.words("catalogue.stars"), std::to_string(stars)},
        {context.words("catalogue.runes"), fmt::format("{} / {}", progress.runes_size(), content.runes_size())},
        {context.words("catalogue.best_endless"), best_endless > 0 ? std::to_string(best_endless) : "—"},
    };
    return catalogue;
}

}  // namespace leyline::arcanum::front
