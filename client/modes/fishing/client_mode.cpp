#include "client/modes/fishing/client_mode.hpp"

#include "client/modes/fishing/keys.hpp"
#include "client/modes/fishing/lake_screen.hpp"
#include "client/modes/fishing/scenes.hpp"
#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing {
namespace {

class FishingClientMode final : public client::ClientMode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }

    [[nodiscard]] client::HubCard hub_card(client::Context& context) const override {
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

    [[nodiscard]] std::unique_ptr<client::Screen> enter(client::Context& context) const override {
        return make_lake_screen(context);
    }

    [[nodiscard]] std::unique_ptr<client::Screen> match_screen(
        client::Context& context, const std::shared_ptr<client::MatchLink>& link) const override {
        return make_lake_screen(context, link);
    }

    [[nodiscard]] client::Catalogue catalogue(client::Context& context) const override {
        return make_catalogue(context);
    }

    [[nodiscard]] std::span<const ui::Control> controls() const override { return keys::kAll; }

    [[nodiscard]] std::vector<client::Scene> scenes() const override { return lake_scenes(); }
};

}  // namespace

const client::ClientMode& client_mode() {
    static const FishingClientMode instance;
    return instance;
}

}  // namespace leyline::fishing
