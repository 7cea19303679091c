#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/hosting/hosting.hpp"
#include "client/screens/dialog.hpp"
#include "client/screens/invites.hpp"
#include "client/together/hosting_screens.hpp"
#include "client/together/invite_panel.hpp"

namespace leyline::client {
namespace {

using RouterState = RouterStatus::State;

const char* name_of_router_state(RouterState state) {
    switch (state) {
        case RouterState::NotAsked: return "not_asked";
        case RouterState::Asking: return "asking";
        case RouterState::Forwarding: return "forwarding";
        case RouterState::NoRouter: return "no_router";
        case RouterState::Refused: return "refused";
        case RouterState::NoOutsideAddress: return "no_outside_address";
        case RouterState::BehindAnotherRouter: return "behind_another_router";
        case RouterState::BehindProvider: return "behind_provider";
    }
    return "not_asked";
}

class HostingScreen final : public Dialog {
public:
    HostingScreen(Context& context, std::optional<RouterStatus> staged)
        : Dialog(context), staged_(std::move(staged)), address_(context.hosting.typed_address()) {}

    [[nodiscard]] std::string_view name() const override { return "hosting"; }

    void update(const FrameTime& /*time*/) override {
        const RouterState before = router_.state;
        router_ = staged_.value_or(hosting().router());
        // The invite that was copied before has an address that is of no use outside.
        if (before == RouterState::Asking && router_.state == RouterState::Forwarding && in_party())
            copy_invite(context());
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {640, 560}, words()("hosting.title"), [&](gfx::Rect inside) {
            draw_buttons(ui, button_row(ui, inside));
            ui::flow(ui, "hosting.form", inside, [&](gfx::Rect& rest) {
                write(ui, rest, describe_reach(context()), {gfx::Font::Heading, 18, ui::kDeepTeal, gfx::Align::Centre});
                draw_router(ui, rest);
                draw_local_network(ui, rest);
                draw_address(ui, rest);
            });
        });
        ui.fact("router", name_of_router_state(router_.state));
    }

private:
    [[nodiscard]] Hosting& hosting() const { return context().hosting; }
    [[nodiscard]] bool in_party() const { return !context().session().party_channel().party().code().empty(); }

    static void write(ui::Ui& ui, gfx::Rect& rest, const std::string& text, const gfx::TextStyle& style) {
        gfx::cut_top(rest, ui::paragraph(ui, rest, text, style), 12);
    }

    void warn_of(const Verdict& failure) const {
        if (failure) context().warn(*failure);
    }

    void draw_router(ui::Ui& ui, gfx::Rect& rest) {
        const bool forwarding = router_.state == RouterState::Forwarding;
        const bool failed =
            !forwarding && router_.state != RouterState::NotAsked && router_.state != RouterState::Asking;
        const gfx::Rect own_line = gfx::cut_top(rest, ui.narrow() ? 28 : 0);
        gfx::Rect row = gfx::cut_top(rest, 34, 6);
        const ui::Button look{.label = words()(forwarding ? "router.give_back" : "router.ask"),
                              .color = forwarding ? ui::kBlue : ui::kGreen,
                              .enabled = router_.state != RouterState::Asking};
        if (ui::button(ui, "hosting.router", gfx::cut_right(row, ui.narrow() ? row.width : 280, 10), look)) {
            if (forwarding) hosting().give_port_back();
            if (!forwarding) warn_of(hosting().ask_router());
            router_ = hosting().router();
        }
        ui::label(ui, ui.narrow() ? own_line : row, words()("router.title"), ui.heading(19, gfx::Align::Left));

        const wire::Address inside = hosting().local_addresses().front();
        gfx::TextStyle style = ui.body(16);
        if (failed) style.color = ui::kDeepRed;
        write(ui, rest,
              words()(fmt::format("router.{}", name_of_router_state(router_.state)),
                      {{"outside", forwarding ? to_string(router_.outside) : router_.outside.host},
                       {"inside", inside.host},
                       {"port", std::to_string(inside.port)},
                       {"detail", router_.detail}}),
              style);
    }

    void draw_local_network(ui::Ui& ui, gfx::Rect& rest) const {
        bool discoverable = hosting().discoverable();
        if (ui::toggle(ui, "hosting.local", gfx::cut_top(rest, 32, 4), words()("hosting.local"), discoverable))
            warn_of(hosting().set_discoverable(discoverable));
        write(ui, rest, words()(discoverable ? "hosting.local_on" : "hosting.local_off"), ui.body(16));
    }

    void draw_address(ui::Ui& ui, gfx::Rect& rest) {
        constexpr std::size_t kLongestAddress = 260;
        ui::text_field(ui, "hosting.address", labelled_row(ui, rest, "hosting.address"),
                       {hosting().is_open() ? to_string(hosting().address()) : "", false, kLongestAddress}, address_);
        if (address_ != hosting().typed_address()) hosting().choose_address(address_);
        gfx::TextStyle style = ui.body(16);
        if (!address_.empty() && !hosting().chosen_address()) {
            style.color = ui::kDeepRed;
            return write(ui, rest, words()("join.bad_address"), style);
        }
        std::vector<std::string> hosts;
        for (const wire::Address& own : hosting().local_addresses()) hosts.push_back(own.host);
        std::string hint = words()("hosting.address_hint");
        if (hosting().is_open())
            hint += ' ' + words()("hosting.own_addresses", {{"addresses", fmt::to_string(fmt::join(hosts, ", "))}});
        write(ui, rest, hint, style);
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row) const {
        const float width = (row.width - 20) / 3;
        const ui::Button close{.label = words()("hosting.close"), .color = ui::kRed, .enabled = hosting().is_open()};
        if (ui::button(ui, "hosting.close", gfx::cut_left(row, width, 10), close)) hosting().close();
        ui::tooltip(ui, {.text = words()("hosting.close_help")});
        if (ui::button(ui, "hosting.done", gfx::cut_right(row, width, 10),
                       {.label = words()("common.done"), .hotkey = ui::Key::Escape}))
            context().screens.pop();
        if (in_party() && ui::button(ui, "hosting.copy", row, {.label = words()("hosting.copy"), .color = ui::kGreen}))
            invite_friends(context());
    }

    std::optional<RouterStatus> staged_;
    RouterStatus router_;
    std::string address_;
};

}  // namespace

std::unique_ptr<Screen> make_hosting_screen(Context& context, std::optional<RouterStatus> staged) {
    return std::make_unique<HostingScreen>(context, std::move(staged));
}

}  // namespace leyline::client
