#include "client/modes/tanabata/screens/description.hpp"

#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata::front {
namespace {

std::string status_line(const client::Context& context, const Wording& words) {
    if (const v1::SavedRun* run = context.saved_run(kModeId)) {
        return describe_run(words, catalog_of(*context.session().rules(kModeId))->content(), *run);
    }
    const pb::Progress progress = read_progress(context.profile());
    if (progress.records().empty())
        return words(progress.lessons().empty() ? "hub.new" : "hub.lessons", {{"count", progress.lessons_size()}});
    const pb::Record best = std::ranges::max(progress.records(), {}, &pb::Record::waves);
    return words("hub.best", {{"waves", best.waves()}, {"difficulty", words.name("difficulty", best.difficulty())}});
}

}  // namespace

client::HubCard hub_card(client::Context& context) {
    const Wording words{context.words};
    return {.title = words("title"),
            .blurb = words("hub.blurb"),
            .status = status_line(context, words),
            .picture = &context.assets.sheet("tanabata_night")["card"]};
}

client::ModeDescription describe_mode(client::Context& context) {
    const Wording words{context.words};
    const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
    client::ModeDescription description{
        .name_place =
            [words, rules](const std::string& map, const std::string& difficulty) {
                return name_place(words, rules ? catalog_of(*rules)->content() : pb::Content::default_instance(), map,
                                  difficulty);
            },
        .name_score =
            [&dictionary = context.words](std::int64_t waves, std::int64_t health) {
                return dictionary("catalogue.waves_and_health", {{"waves", waves}, {"health", health}});
            }};
    if (!rules) return description;
    const pb::Progress progress = read_progress(context.profile());
    description.progress.emplace_back(words("profile.lessons"), words.number(progress.lessons_size()));
    const pb::Content& content = catalog_of(*rules)->content();
    for (const pb::Map* map : offered_maps(content)) {
        for (const pb::Difficulty& difficulty : content.difficulties()) {
            const std::string name = name_place(words, content, map->id(), difficulty.id());
            description.offers.push_back({name, client::options_for(kModeId, map->id(), difficulty.id())});
            description.boards.push_back({name, leaderboard_of(content, *map, difficulty), true});
        }
    }
    for (const pb::Difficulty& difficulty : content.difficulties()) {
        const std::string name = words.name("difficulty", difficulty.id());
        description.progress.emplace_back(words("profile.best", {{"difficulty", name}}),
                                          words.number(record_of(progress, difficulty.id()).waves()));
    }
    return description;
}

}  // namespace leyline::tanabata::front
