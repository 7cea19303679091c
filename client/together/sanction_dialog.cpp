#include <array>

#include "client/together/moderation_screens.hpp"
#include "client/together/request_dialog.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

struct OfferedAction {
    v1::Moderate::Action action;
    const char* id;
};

constexpr std::array<OfferedAction, 3> kOfferedActions{
    {{v1::Moderate::ACTION_MUTE, "mute"}, {v1::Moderate::ACTION_KICK, "kick"}, {v1::Moderate::ACTION_BAN, "ban"}}};
constexpr std::array<std::uint32_t, 6> kOfferedSeconds{600, 3600, 86400, 7 * 86400, 30 * 86400, 0};
constexpr std::size_t kLongestSanctionReason = 200;

class SanctionDialog final : public RequestDialog {
public:
    SanctionDialog(Context& context, v1::Moderate order, std::string name, std::function<void()> on_done)
        : RequestDialog(context, "sanction"),
          order_(std::move(order)),
          player_(std::move(name)),
          on_done_(std::move(on_done)) {
        for (std::size_t i = 0; i < kOfferedActions.size(); ++i) {
            if (kOfferedActions.at(i).action == order_.action()) action_ = i;
        }
    }

    void draw(ui::Ui& ui) override {
        if (!context().session().moderation().standing().moderator()) return context().popup.close();
        ui::modal(ui, name(), {600, 400}, isolated(player_), [&](gfx::Rect rest) {
            const gfx::Rect foot = button_row(ui, rest);
            std::vector<std::string> titles;
            titles.reserve(kOfferedActions.size());
            for (const OfferedAction& offered : kOfferedActions) titles.push_back(words()(key("action", offered)));
            ui::tabs(ui, "sanction.action", gfx::cut_top(rest, 34, 9), titles, action_);

            const OfferedAction& chosen = kOfferedActions.at(action_);
            const ui::TextField look{.placeholder = words()("sanction.told"), .most_letters = kLongestSanctionReason};
            ui::text_field(ui, "sanction.reason", labelled_row(ui, rest, "sanction.reason"), look, reason_);
            if (chosen.action != v1::Moderate::ACTION_KICK) draw_length(ui, labelled_row(ui, rest, "sanction.length"));
            if (chosen.action == v1::Moderate::ACTION_BAN) {
                ui::toggle(ui, "sanction.addresses", gfx::cut_top(rest, 30, 4), words()("sanction.addresses"),
                           addresses_);
            }
            draw_outcome(ui, rest, words()(key("hint", chosen)));
            if (draw_back_and_go(ui, foot, {.label = titles.at(action_), .color = ui::kRed})) send(chosen);
        });
    }

private:
    static std::string key(const std::string& part, const OfferedAction& offered) {
        return "sanction." + part + "." + offered.id;
    }

    void draw_length(ui::Ui& ui, const gfx::Rect& rect) {
        std::vector<std::string> lengths;
        lengths.reserve(kOfferedSeconds.size());
        for (const std::uint32_t seconds : kOfferedSeconds) {
            lengths.push_back(seconds == 0 ? words()("sanction.for_good")
                                           : span_text(words(), std::chrono::seconds{seconds}));
        }
        ui::stepper(ui, "sanction.length", rect, lengths, length_);
    }

    void send(const OfferedAction& chosen) {
        order_.set_action(chosen.action);
        order_.set_seconds(kOfferedSeconds.at(length_));
        order_.set_reason(reason_);
        order_.set_addresses(addresses_);
        context().session().moderate(order_, then([this, done = key("done", chosen)] {
                                         context().toasts.show(words()(done, {{"name", player_}}));
                                         context().popup.close();
                                         if (on_done_) on_done_();
                                     }));
    }

    v1::Moderate order_;
    std::string player_;
    std::function<void()> on_done_;
    std::size_t action_ = 0;
    std::size_t length_ = 1;
    std::string reason_;
    bool addresses_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_sanction_dialog(Context& context, v1::Moderate order, std::string name,
                                             std::function<void()> on_done) {
    return std::make_unique<SanctionDialog>(context, std::move(order), std::move(name), std::move(on_done));
}

}  // namespace leyline::client
