#include "client/modes/fishing/screens/description.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    client::ModeDescription description{.standing_icon = "coin"};
    const auto rules = context.session().rules(kModeId);
    description.name_place = [&words, rules](const std::string& map, const std::string& /*difficulty*/) {
        const pb::Content& content = rules ? content_of(*rules) : stock_content();
        const bool only_water = content.waters_size() == 1 && content.waters(0).id() == map;
        return only_water || map.empty() ? std::string{} : name_in(words, "water", map);
    };
    description.name_score = [&words](std::int64_t grams, std::int64_t /*tiebreak*/) {
        return weight_words(words, static_cast<std::uint32_t>(grams));
    };
    if (!rules) return description;

    const pb::Content& content = content_of(*rules);
    for (const pb::Water& water : content.waters()) {
        description.offers.push_back({name_in(words, "water", water.id()), client::options_for(kModeId, water.id())});
    }
    if (content.waters_size() <= 1) description.offers = {{words("catalogue.the_lake"), client::options_for(kModeId)}};
    for (const pb::Species& species : content.species()) {
        description.boards.push_back(
            {words("catalogue.heaviest", {{"species", name_in(words, "species", species.id())}}),
             "heaviest:" + species.id()});
    }

    pb::Progress progress;
    progress.ParseFromString(std::string{progress_of(context.profile(), kModeId)});
    const std::uint32_t best = standing_in(progress, pb::Achievement::MEASURE_BEST_GRAMS);
    // The profile also keeps what packs that are now off have added.
    const auto species = std::ranges::count_if(
        content.species(), [&](const pb::Species& each) { return find_id(progress.records(), each.id()) != nullptr; });
    const auto achievements = std::ranges::count_if(
        content.achievements(), [&](const pb::Achievement& each) { return has_unlocked(progress, each.id()); });
    description.progress = {
        {words("catalogue.catches"), words.number(standing_in(progress, pb::Achievement::MEASURE_CATCHES))},
        {words("catalogue.species"), fmt::format("{} / {}", species, content.species_size())},
        {words("catalogue.best_fish"), best > 0 ? weight_words(words, best) : "—"},
        {words("catalogue.achievements"), fmt::format("{} / {}", achievements, content.achievements_size())},
    };
    return description;
}

}  // namespace leyline::fishing::front
