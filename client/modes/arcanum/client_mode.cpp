#include "client/modes/arcanum/client_mode.hpp"

#include "client/modes/arcanum/battle/battle_screen.hpp"
#include "client/modes/arcanum/campaign/campaign_screen.hpp"
#include "client/modes/arcanum/keys.hpp"

namespace leyline::arcanum::front {
namespace {

class ArcanumClient final : public client::ClientMode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }

    [[nodiscard]] client::HubCard hub_card(client::Context& context) const override {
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

    [[nodiscard]] std::unique_ptr<client::Screen> enter(client::Context& context) const override {
        return std::make_unique<CampaignScreen>(context);
    }

    [[nodiscard]] std::unique_ptr<client::Screen> match_screen(
        client::Context& context, const std::shared_ptr<client::MatchLink>& link) const override {
        return std::make_unique<BattleScreen>(context, link);
    }

    [[nodiscard]] client::Catalogue catalogue(client::Context& context) const override {
        return make_catalogue(context);
    }

    [[nodiscard]] std::span<const ui::Control> controls() const override { return keys::kAll; }

    [[nodiscard]] std::vector<client::Scene> scenes() const override { return all_scenes(); }
};

}  // namespace

const client::ClientMode& client_mode() {
    static const ArcanumClient instance;
    return instance;
}

}  // namespace leyline::arcanum::front
