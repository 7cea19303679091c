#pragma once

#include <memory>
#include <optional>

#include "client/screens/screen.hpp"

namespace leyline::client {

// One dialog over the screens and apart from their stack, so that a match may begin or end beneath it.
// Changes wait for the next frame, so the dialog may ask for its own removal.
class Popup {
public:
    void show(std::unique_ptr<Screen> dialog) { next_ = std::move(dialog); }
    void close() { show(nullptr); }

    // Null if there is none.
    [[nodiscard]] const Screen* dialog() const { return next_ ? next_->get() : shown_.get(); }

    void draw(ui::Ui& ui) {
        if (next_) shown_ = std::move(*next_);
        next_.reset();
        if (shown_) shown_->draw(ui);
    }

private:
    std::unique_ptr<Screen> shown_;
    std::optional<std::unique_ptr<Screen>> next_;
};

}  // namespace leyline::client
