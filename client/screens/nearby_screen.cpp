#include "client/screens/nearby_screen.hpp"

#include <fmt/format.h>

#include "client/hosting/hosting.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"
#include "client/screens/invites.hpp"
#include "shared/core/text.hpp"
#include "shared/discovery/browser.hpp"

namespace leyline::client {
namespace {

class NearbyScreen final : public Dialog {
public:
    NearbyScreen(Context& context, std::vector<discovery::Game> games) : Dialog(context), games_(std::move(games)) {}

    void start_looking() {
        try {
            browser_.emplace();
        } catch (const std::runtime_error& error) {
            trouble_ = error.what();
        }
    }

    [[nodiscard]] std::string_view name() const override { return "nearby"; }

    void update(const FrameTime& time) override {
        if (browser_) games_ = browser_->poll(time.now);
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 440}, words()("nearby.title"), [&](gfx::Rect rest) {
            draw_buttons(ui, button_row(ui, rest));
            draw_paste_row(ui, gfx::cut_top(rest, 40, 10));
            gfx::Rect inside = ui::panel(ui, rest, ui::Skin::Navy, 0);
            ui::label(ui, gfx::cut_top(inside, 24, 2), words()("nearby.games"), ui.heading(19));
            draw_games(ui, inside);
        });
        ui.fact("games", games_.size());
    }

private:
    void draw_paste_row(ui::Ui& ui, gfx::Rect row) const {
        const ui::Button paste{.label = words()("nearby.paste"), .color = ui::kGreen};
        if (ui::button(ui, "nearby.paste", gfx::cut_left(row, 220, 14), paste) && !paste_invite(context()))
            context().toasts.warn(words()("invite.none"));
        ui::centred_paragraph(ui, row, words()("nearby.paste_hint"), ui.body(15));
    }

    void draw_games(ui::Ui& ui, const gfx::Rect& rect) const {
        if (games_.empty()) {
            const std::string text =
                words()(trouble_.empty() ? "nearby.none" : "nearby.cannot_look", {{"detail", trouble_}});
            return ui::centred_paragraph(ui, gfx::inset(rect, 30, 0), text,
                                         {gfx::Font::Body, 16, ui::kMuted, gfx::Align::Centre});
        }
        ui::list(ui, "nearby.games", rect, games_.size(), 48, [&](std::size_t index, gfx::Rect row) {
            const discovery::Game& game = games_[index];
            if (index % 2 == 0) ui.batch().fill(row, gfx::faded(gfx::kParchment, 0.05F));
            row = gfx::inset(row, 8, 3);
            if (ui::button(ui, fmt::format("nearby.game.{}", index), gfx::inset(gfx::cut_right(row, 104, 10), 0, 5),
                           {.label = words()("gathering.join"), .color = ui::kGreen}))
                context().invite_to_follow = game.invite;
            ui::icon_label(ui, gfx::inset(gfx::cut_right(row, 76), 0, 10), &ui.sprite("person"),
                           words().number(game.players), ui.number(18, gfx::Align::Right));
            const char* kind = game.invite.code.empty() ? "nearby.server" : "nearby.party";
            ui::label(ui, gfx::cut_top(row, 23), game.name.empty() ? words()("nearby.unnamed") : isolated(game.name),
                      ui.heading(18, gfx::Align::Left));
            ui::label(ui, row, words()(kind, {{"address", to_string(game.invite.address)}}),
                      {gfx::Font::Body, 14, ui::kMuted});
        });
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row) {
        const float width = (row.width - 20) / 3;
        if (ui::button(ui, "nearby.back", gfx::cut_left(row, width, 10),
                       {.label = words()("common.back"), .hotkey = ui::Key::Escape}))
            context().screens.pop();
        if (ui::button(ui, "nearby.by_address", gfx::cut_right(row, width, 10),
                       {.label = words()("nearby.by_address")}))
            context().screens.replace(make_join_screen(context()), Transition::Cut);
        CurrentServer& current = context().server;
        const ui::Button alone{.label = words()("join.solo"), .enabled = !current.moving()};
        if (!current.remote() || !ui::button(ui, "nearby.solo", row, alone)) return;
        current.go_solo([&context = context()](const Verdict& failure) {
            if (failure) return context.warn(*failure);
            context.screens.pop_to_first();
        });
    }

    std::optional<discovery::Browser> browser_;
    std::vector<discovery::Game> games_;
    std::string trouble_;
};

}  // namespace

std::unique_ptr<Screen> make_nearby_screen(Context& context) {
    auto screen = std::make_unique<NearbyScreen>(context, std::vector<discovery::Game>{});
    if (!context.hosting.kept_to_loopback()) screen->start_looking();
    return screen;
}

std::unique_ptr<Screen> make_staged_nearby_screen(Context& context, std::vector<discovery::Game> games) {
    return std::make_unique<NearbyScreen>(context, std::move(games));
}

}  // namespace leyline::client
