#pragma once

#include <functional>
#include <string>

#include "client/screens/dialog.hpp"

namespace leyline::client {

// A form for Context::popup that asks the server one thing at a time, and shows a refusal as its problem.
class RequestDialog : public Dialog {
public:
    [[nodiscard]] std::string_view name() const override { return name_; }

protected:
    RequestDialog(Context& context, std::string name) : Dialog(context), name_(std::move(name)) {}

    // Until the reply comes, waiting() holds.
    [[nodiscard]] Session::OnReply then(std::function<void()> on_success);
    [[nodiscard]] bool waiting() const { return waiting_; }

    // The buttons "<name>.back" (Esc) and "<name>.go". Returns whether the second was clicked.
    bool draw_back_and_go(ui::Ui& ui, gfx::Rect row, ui::Button go);
    virtual void go_back() { context().popup.close(); }
    [[nodiscard]] virtual std::string back_label() const { return words()("common.back"); }

private:
    std::string name_;
    bool waiting_ = false;
};

}  // namespace leyline::client
