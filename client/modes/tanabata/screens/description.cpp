#include "client/modes/tanabata/screens/description.hpp"

#include "client/modes/tanabata/screens/entry_screen.hpp"
#include "client/modes/tanabata/screens/festival.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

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

// Plain runs come first, and then each other kind that is ranked apart (T106).
void list_boards(client::ModeDescription& description, const Wording& words, const pb::Content& content) {
    const auto in_points = [words](std::int64_t points, std::int64_t health) {
        return words("boards.score", {{"points", points}, {"health", health}});
    };
    const auto add = [&](const char* title, const pb::Opening* opening, bool endless) {
        for (const pb::Map* map : offered_maps(content)) {
            if (endless && !map->endless()) continue;
            for (const pb::Difficulty& difficulty : content.difficulties()) {
                const Setting terms{.map = map, .difficulty = &difficulty, .opening = opening};
                description.boards.push_back(
                    {words(title, {{"place", name_place(words, content, map->id(), difficulty.id())}}),
                     leaderboard_of(content, terms, endless), true});
                if (opening != nullptr) description.boards.back().name_score = in_points;
            }
        }
    };
    add("boards.plain", nullptr, false);
    add("boards.endless", nullptr, true);
    if (content.modifiers().empty() && content.openings().empty()) return;
    add("boards.points", &pb::Opening::default_instance(), false);
    add("boards.endless_points", &pb::Opening::default_instance(), true);
}

// Every open board on every difficulty, and the open modifiers and openings.
void list_offers(client::ModeDescription& description, const client::Context& context, const Catalog& catalog) {
    const Wording words{context.words};
    const pb::Content& content = catalog.content();
    const pb::Progress progress = read_progress(context.profile());
    const auto is_open = [&](const auto& thing) {
        return access_for(context, content, progress, unlockable(thing)) == Access::Open;
    };
    for (const pb::Map* map : offered_maps(content)) {
        if (!is_open(*map)) continue;
        for (const pb::Difficulty& each : content.difficulties()) {
            const v1::MatchOptions options = client::options_for(kModeId, map->id(), each.id());
            description.offers.push_back({description.name_run(options), options});
        }
    }
    const auto list_open = [&](const auto& things, std::vector<client::ModeDescription::Extra>& extras) {
        for (const auto& thing : things) {
            if (!is_open(thing)) continue;
            const ui::Tooltip card = words.card(catalog, thing);
            extras.push_back({thing.id(), card.title, card.text});
        }
    };
    list_open(content.modifiers(), description.modifiers);
    list_open(content.openings(), description.openings);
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
        .standing_icon = "heart",
        .name_place =
            [words, rules](const std::string& map, const std::string& difficulty) {
                return name_place(words, rules ? catalog_of(*rules)->content() : pb::Content::default_instance(), map,
                                  difficulty);
            },
        .name_score =
            [&dictionary = context.words](std::int64_t waves, std::int64_t health) {
                return dictionary("catalogue.waves_and_health", {{"waves", waves}, {"health", health}});
            },
        .name_variant = [words](const v1::MatchOptions& options) { return words.variant(options); },
        .name_daily = [words](const std::string& terms) { return name_daily(words, terms); }};
    if (!rules) return description;
    const pb::Progress progress = read_progress(context.profile());
    description.progress.emplace_back(words("profile.lessons"), words.number(progress.lessons_size()));
    const pb::Content& content = catalog_of(*rules)->content();
    list_offers(description, context, *catalog_of(*rules));
    list_boards(description, words, content);
    description.progress.emplace_back(words("entry.achievements"), words.number(progress.achievements_size()));
    for (const pb::Difficulty& difficulty : content.difficulties()) {
        const std::string name = words.name("difficulty", difficulty.id());
        description.progress.emplace_back(words("profile.best", {{"difficulty", name}}),
                                          words.number(record_of(progress, difficulty.id()).waves()));
    }
    return description;
}

}  // namespace leyline::tanabata::front
