#include "client/modes/fishing/screens/description.hpp"

#include <fmt/format.h>

#include "client/modes/fishing/hud/wording.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing::front {

client::HubCard hub_card(client::Context& context) {
    pb::Progress progress;
    progress.ParseFromString(std::string{progress_of(context.profile(), kModeId)});
    const ui::Dictionary& words = context.words;
    const std::uint32_t catches = standing_in(progress, pb::Achievement::MEASURE_CATCHES);
    const std::string best = weight_words(words, standing_in(progress, pb::Achievement::MEASURE_BEST_GRAMS));
    return {.title = words("fishing.title"),
            .blurb = words("fishing.blurb"),
            .status = catches > 0 ? words("fishing.records.line", {{"count", catches}, {"best", best}}) : "",
            .picture = &context.assets.sheet("fishing")["postcard"]};
}

client::ModeDescription describe_mode(client::Context& context) {
    const ui::Dictionary& words = context.words;
    client::ModeDescription description;
    description.name_place = [](const std::string& /*map*/, const std::string& /*difficulty*/) {
        return std::string{};
    };
    description.name_score = [&words](std::int64_t grams, std::int64_t /*tiebreak*/) {
        return weight_words(words, static_cast<std::uint32_t>(grams));
    };
    const auto rules = context.session().rules(kModeId);
    if (!rules) return description;

    const pb::Content& content = content_of(*rules);
    description.offers.push_back({words("catalogue.the_lake"), client::options_for(kModeId)});
    for (const pb::Species& species : content.species()) {
        description.boards.push_back(
            {words("catalogue.heaviest", {{"species", name_in(words, "species", species.id())}}),
             "heaviest:" + species.id()});
    }

    pb::Progress progress;
    progress.ParseFromString(std::string{progress_of(context.profile(), kModeId)});
    const std::uint32_t best = standing_in(progress, pb::Achievement::MEASURE_BEST_GRAMS);
    description.progress = {
        {words("catalogue.catches"), words.number(standing_in(progress, pb::Achievement::MEASURE_CATCHES))},
        {words("catalogue.species"), fmt::format("{} / {}", progress.records_size(), content.species_size())},
        {words("catalogue.best_fish"), best > 0 ? weight_words(words, best) : "—"},
        {words("catalogue.achievements"),
         fmt::format("{} / {}", progress.achievements_size(), content.achievements_size())},
    };
    return description;
}

}  // namespace leyline::fishing::front
