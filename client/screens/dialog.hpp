#pragma once

#include "client/screens/context.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

// A parchment over another screen, with the parts that the shell's forms share.
class Dialog : public Screen {
public:
    [[nodiscard]] bool is_overlay() const override { return true; }

protected:
    explicit Dialog(Context& context) : context_(&context) {}

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] const ui::Dictionary& words() const { return context_->words; }

    // Cuts the row for the dialog's buttons off the bottom of `rest`.
    static gfx::Rect button_row(const ui::Ui& ui, gfx::Rect& rest);

    // Cuts a row off the top of `rest`, writes the entry `key` at its left, and returns the room for a control.
    gfx::Rect labelled_row(ui::Ui& ui, gfx::Rect& rest, std::string_view key) const;

    // The problem if there is one, and otherwise the hint.
    void draw_outcome(ui::Ui& ui, const gfx::Rect& rect, std::string_view hint) const;
    void set_problem(std::string problem) { problem_ = std::move(problem); }

private:
    Context* context_;
    std::string problem_;
};

}  // namespace leyline::client
