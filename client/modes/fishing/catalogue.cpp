#include <fmt/format.h>

#include "client/modes/fishing/client_mode.hpp"
#include "client/modes/fishing/lake_screen.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing {

client::Catalogue make_catalogue(client::Context& context) {
    const ui::Dictionary& words = context.words;
    client::Catalogue catalogue;
    catalogue.name_place = [](const std::string& /*map*/, const std::string& /*difficulty*/) { return std::string{}; };
    catalogue.name_score = [&words](std::int64_t grams, std::int64_t /*tiebreak*/) {
        return weight_words(words, static_cast<std::uint32_t>(grams));
    };
    const auto rules = context.session().rules(kModeId);
    if (!rules) return catalogue;

    const pb::Content& content = content_of(*rules);
    catalogue.offers.push_back({words("catalogue.the_lake")});
    catalogue.offers.back().options.set_mode(std::string{kModeId});
    for (const pb::Species& species : content.species()) {
        const std::string key = "fishing.species." + species.id();
        catalogue.boards.push_back(
            {words("catalogue.heaviest", {{"species", words.has(key) ? words(key) : species.id()}}),
             "heaviest:" + species.id()});
    }

    pb::Progress progress;
    progress.ParseFromString(std::string{progress_of(context.profile(), kModeId)});
    const std::uint32_t best = standing_in(progress, pb::Achievement::MEASURE_BEST_GRAMS);
    catalogue.progress = {
        {words("catalogue.catches"), words.number(standing_in(progress, pb::Achievement::MEASURE_CATCHES))},
        {words("catalogue.species"), fmt::format("{} / {}", progress.records_size(), content.species_size())},
        {words("catalogue.best_fish"), best > 0 ? weight_words(words, best) : "—"},
        {words("catalogue.achievements"),
         fmt::format("{} / {}", progress.achievements_size(), content.achievements_size())},
    };
    return catalogue;
}

}  // namespace leyline::fishing
