#include "client/modes/tanabata/client_mode.hpp"

#include "client/modes/tanabata/battle_screen.hpp"
#include "client/modes/tanabata/entry_screen.hpp"
#include "client/modes/tanabata/keys.hpp"
#include "client/modes/tanabata/scenes.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata {
namespace {

std::string status_line(const client::Context& context, const Wording& say) {
    if (const v1::SavedRun* run = context.saved_run(kModeId)) {
        return describe_run(say, catalog_of(*context.session().rules(kModeId))->content(), *run);
    }
    const pb::Progress progress = read_progress(context.profile());
    if (progress.records().empty())
        return say(progress.lessons().empty() ? "hub.new" : "hub.lessons", {{"count", progress.lessons_size()}});
    const pb::Record best = std::ranges::max(progress.records(), {}, &pb::Record::waves);
    return say("hub.best", {{"waves", best.waves()}, {"difficulty", say.name("difficulty", best.difficulty())}});
}

client::Catalogue make_catalogue(client::Context& context) {
    const Wording say{context.words};
    client::Catalogue catalogue{
        .name_place =
            [say](const std::string& map, const std::string& difficulty) {
                return say.knows("lesson", map) ? say.name("lesson", map) : say.name("difficulty", difficulty);
            },
        .name_score =
            [&words = context.words](std::int64_t waves, std::int64_t health) {
                return words("catalogue.waves_and_health", {{"waves", waves}, {"health", health}});
            }};
    const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
    if (!rules) return catalogue;
    const pb::Progress progress = read_progress(context.profile());
    catalogue.progress.emplace_back(say("profile.lessons"), say.number(progress.lessons_size()));
    for (const pb::Difficulty& difficulty : catalog_of(*rules)->content().difficulties()) {
        const std::string name = say.name("difficulty", difficulty.id());
        catalogue.offers.push_back({name, options_for("", difficulty.id())});
        catalogue.boards.push_back({name, difficulty.id(), true});
        catalogue.progress.emplace_back(say("profile.best", {{"difficulty", name}}),
                                        say.number(record_of(progress, difficulty.id()).waves()));
    }
    return catalogue;
}

class TanabataClient final : public client::ClientMode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }

    [[nodiscard]] client::HubCard hub_card(client::Context& context) const override {
        const Wording say{context.words};
        return {.title = say("title"),
                .blurb = say("hub.blurb"),
                .status = status_line(context, say),
                .picture = &context.assets.sheet("tanabata_night")["card"]};
    }

    [[nodiscard]] std::unique_ptr<client::Screen> enter(client::Context& context) const override {
        return make_entry_screen(context);
    }

    [[nodiscard]] std::unique_ptr<client::Screen> match_screen(
        client::Context& context, const std::shared_ptr<client::MatchLink>& link) const override {
        return make_battle_screen(context, link);
    }

    [[nodiscard]] client::Catalogue catalogue(client::Context& context) const override {
        return make_catalogue(context);
    }

    [[nodiscard]] std::span<const ui::Control> controls() const override { return keys::kAll; }

    [[nodiscard]] std::vector<client::Scene> scenes() const override { return all_scenes(); }
};

}  // namespace

const client::ClientMode& client_mode() {
    static const TanabataClient instance;
    return instance;
}

}  // namespace leyline::tanabata
