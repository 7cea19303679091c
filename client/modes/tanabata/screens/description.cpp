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

// Every open board on every difficulty, and the usual run with each open modifier or opening.
void list_offers(client::ModeDescription& description, const client::Context& context, const pb::Content& content) {
    const pb::Progress progress = read_progress(context.profile());
    const auto offer = [&](const v1::MatchOptions& options) {
        description.offers.push_back({description.name_run(options), options});
    };
    for (const Unlockable& thing : unlockables(content)) {
        if (access_for(context, content, progress, thing) != Access::Open) continue;
        if (thing.kind == pb::UNLOCK_KIND_MAP) {
            for (const pb::Difficulty& each : content.difficulties())
                offer(client::options_for(kModeId, thing.id, each.id()));
            continue;
        }
        v1::MatchOptions options =
            client::options_for(kModeId, default_map(content).id(), content.default_difficulty());
        if (thing.kind == pb::UNLOCK_KIND_MODIFIER) options.add_modifiers(thing.id);
        if (thing.kind == pb::UNLOCK_KIND_OPENING) options.set_opening(thing.id);
        offer(options);
    }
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
            },
        .name_variant = [words](const v1::MatchOptions& options) { return words.variant(options); },
        .name_daily = [words](const std::string& terms) { return name_daily(words, terms); }};
    if (!rules) return description;
    const pb::Progress progress = read_progress(context.profile());
    description.progress.emplace_back(words("profile.lessons"), words.number(progress.lessons_size()));
    const pb::Content& content = catalog_of(*rules)->content();
    list_offers(description, context, content);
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
