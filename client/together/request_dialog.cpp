#include "client/together/request_dialog.hpp"

namespace leyline::client {

Session::OnReply RequestDialog::then(std::function<void()> on_success) {
    set_problem({});
    waiting_ = true;
    return guarded([this, on_success = std::move(on_success)](const Verdict& refusal) {
        waiting_ = false;
        if (refusal) return set_problem(words()(*refusal));
        on_success();
    });
}

bool RequestDialog::draw_back_and_go(ui::Ui& ui, gfx::Rect row, ui::Button go) {
    const gfx::Rect back = gfx::cut_left(row, row.width / 2 - 6, 12);
    if (ui::button(ui, name_ + ".back", back, {.label = back_label(), .hotkey = ui::Key::Escape})) go_back();
    go.enabled = go.enabled && !waiting_;
    go.second_press = ui::SecondPress::Never;
    return ui::button(ui, name_ + ".go", row, go);
}

}  // namespace leyline::client
