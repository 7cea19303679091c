#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"

namespace leyline::client {
namespace {

class ConnectionLostScreen final : public Dialog {
public:
    ConnectionLostScreen(Context& context, v1::Rejection cause) : Dialog(context), cause_(std::move(cause)) {}

    [[nodiscard]] std::string_view name() const override { return "connection_lost"; }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 270}, words()("lost.title"), [&](gfx::Rect rest) {
            draw_buttons(ui, gfx::cut_bottom(rest, 42, 10));
            ui::paragraph(ui, gfx::cut_top(rest, 48), words()(cause_), ui.body(18, gfx::Align::Centre));
            draw_outcome(ui, rest, words()(context().realm.moving() ? "join.connecting" : "lost.hint"));
        });
    }

private:
    void draw_buttons(ui::Ui& ui, gfx::Rect row) {
        Realm& realm = context().realm;
        const float width = (row.width - 20) / 3;
        const ui::Button again{.label = words()("lost.reconnect"), .color = ui::kGreen, .enabled = !realm.moving()};
        if (ui::button(ui, "lost.reconnect", gfx::cut_right(row, width, 10), again)) {
            set_problem({});
            realm.reconnect(guarded([this](const Verdict& verdict) {
                if (verdict) set_problem(words()(*verdict));
                // At once: the screens above the hub belong to the session that has just gone.
                if (!verdict) context().screens.pop_to_first(Transition::Cut);
            }));
        }
        if (ui::button(ui, "lost.elsewhere", gfx::cut_right(row, width, 10), {.label = words()("lost.elsewhere")})) {
            realm.cancel_move();
            context().screens.pop_to_first(Transition::Cut);
            context().screens.push(make_connection_lost_screen(context(), cause_));
            context().screens.push(make_join_screen(context()));
        }
        if (ui::button(ui, "lost.quit", row, {.label = words()("common.quit"), .color = ui::kRed}))
            context().quit = true;
    }

    v1::Rejection cause_;
};

}  // namespace

std::unique_ptr<Screen> make_connection_lost_screen(Context& context, const v1::Rejection& cause) {
    return std::make_unique<ConnectionLostScreen>(context, cause);
}

}  // namespace leyline::client
