#include "client/modes/arcanum/screens/description.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

namespace {

std::string name_variant(const Wording& words, const v1::MatchOptions& options) {
    std::string text = options.challenge().empty() ? "" : words.name("challenge", options.challenge());
    if (options.sandbox()) append(text, ", ", words("sandbox.title"));
    for (const std::string& id : options.modifiers()) append(text, ", ", words.name("modifier", id));
    return text;
}

std::string name_daily(const Wording& words, const std::string& serialised) {
    pb::DailyTerms terms;
    if (!terms.ParseFromString(serialised)) return "";
    std::string modifiers;
    for (const std::string& id : terms.modifiers()) append(modifiers, ", ", words.name("modifier", id));
    std::string text = words.name("map", terms.map());
    append(text, ": ", modifiers);
    return text;
}

// The challenges and the sandbox of an open map.
void offer_variants(client::ModeDescription& description, const pb::Progress& progress, const pb::Map& map) {
    const auto offer = [&](const std::string& challenge) {
        v1::MatchOptions options = client::options_for(kModeId, map.id());
        options.set_challenge(challenge);
        options.set_sandbox(challenge.empty());
        description.offers.push_back({description.name_run(options), options});
    };
    if (has_won(progress, map.id())) {
        for (const pb::Challenge& challenge : map.challenges()) offer(challenge.id());
    }
    offer("");
}

}  // namespace

client::HubCard hub_card(client::Context& context) {
    const Wording words{context.words};
    const pb::Progress progress = read_progress(context.profile());
    std::uint32_t stars = 0;
    for (const pb::Record& record : progress.records()) stars += record.stars();
    client::HubCard card{.title = words("card.title"),
                         .blurb = words("card.blurb"),
                         .picture = &Pictures{context.assets}.lore()["card"]};
    if (const v1::SavedRun* run = context.saved_run(kModeId)) {
        card.status =
            words("card.saved", {{"map", words.name("map", run->map())}, {"wave", std::max(1U, run->wave())}});
    } else if (stars > 0 || progress.runes_size() > 0) {
        card.status = words("card.progress", {{"stars", stars}, {"runes", progress.runes_size()}});
    }
    return card;
}

client::ModeDescription describe_mode(client::Context& context) {
    const Wording words{context.words};
    client::ModeDescription description{.standing_icon = "heart"};
    description.name_place = [words](const std::string& map, const std::string& difficulty) {
        std::string place = map.empty() ? "" : words.name("map", map);
        if (!difficulty.empty()) append(place, ", ", words.name("difficulty", difficulty));
        return place;
    };
    description.name_score = [&dictionary = context.words](std::int64_t waves, std::int64_t health) {
        return dictionary("catalogue.waves_and_health", {{"waves", waves}, {"health", health}});
    };
    description.name_variant = [words](const v1::MatchOptions& options) { return name_variant(words, options); };
    description.name_daily = [words](const std::string& terms) { return name_daily(words, terms); };
    const auto rules = context.session().rules(kModeId);
    if (!rules) return description;

    const pb::Content& content = catalog_of(*rules)->content();
    const pb::Progress progress = read_progress(context.profile());
    std::uint32_t stars = 0;
    std::uint32_t best_endless = 0;
    int maps_won = 0;
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    for (const pb::Map* map : maps) {
        const std::uint32_t stars_before = stars;
        for (const pb::Difficulty& difficulty : content.difficulties()) {
            const std::string place = description.name_place(map->id(), difficulty.id());
            description.boards.push_back({context.words("catalogue.endless", {{"place", place}}),
                                          fmt::format("endless:{}:{}", map->id(), difficulty.id()), true});
            const pb::Record& record = record_of(progress, map->id(), difficulty.id());
            stars += record.stars();
            best_endless = std::max(best_endless, record.endless_waves());
            if (!is_open(progress, *map, difficulty)) continue;
            description.offers.push_back({place, client::options_for(kModeId, map->id(), difficulty.id())});
        }

        maps_won += stars > stars_before ? 1 : 0;
    }
    for (const pb::Map* map : maps) {
        if (is_open(progress, *map)) offer_variants(description, progress, *map);
    }
    const auto runes = std::ranges::count_if(
        content.runes(), [&](const pb::Rune& rune) { return owns_rune(content, progress, rune.id()); });
    description.progress = {
        {context.words("catalogue.maps_won"), fmt::format("{} / {}", maps_won, maps.size())},
        {context.words("catalogue.stars"), std::to_string(stars)},
        {context.words("catalogue.runes"), fmt::format("{} / {}", runes, content.runes_size())},
        {words("briefing.challenges"), std::to_string(progress.challenges_size())},
        {context.words("catalogue.best_endless"), best_endless > 0 ? std::to_string(best_endless) : "—"},
    };
    return description;
}

}  // namespace leyline::arcanum::front
