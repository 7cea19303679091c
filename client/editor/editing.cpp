#include "client/editor/editing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "client/editor/trial_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::editor {

Editing::Editing(client::Context& its_context, Draft its_draft)
    : context(its_context),
      words(its_context.words),
      draft(std::move(its_draft)),
      view_(draft.mode().make_view(its_context)) {
    follow_draft();
}

void Editing::edit(std::function<void()> change, std::string series) {
    change_ = std::move(change);
    series_ = std::move(series);
}

void Editing::finish_frame() {
    if (change_) draft.change(std::exchange(change_, {}), series_);
    if (revision_ != draft.revision()) follow_draft();
}

void Editing::undo() {
    finish_frame();
    draft.undo();
    follow_draft();
}

void Editing::redo() {
    finish_frame();
    draft.redo();
    follow_draft();
}

void Editing::follow_draft() {
    revision_ = draft.revision();
    review_ = draft.review(words);
    view_->show(draft.document());
    wave = std::min(wave, waves().count() - 1);
}

std::string Editing::mode_key(std::string_view name) const {
    return fmt::format("editor.{}.{}", draft.mode().rules.id(), name);
}

bool Editing::check_playable() {
    if (!review_.rules) context.toasts.warn(review_.mistakes.front().text);
    return review_.rules != nullptr;
}

v1::MatchSetup Editing::setup() const {
    return trial_setup(draft.mode(), *review_.rules, draft.mode().difficulties().at(difficulty));
}

void Editing::play_from(int first_wave) {
    if (!check_playable()) return;
    v1::MatchSetup seeded = setup();
    seeded.set_seed(std::random_device{}());
    try {
        context.screens.push(make_trial_screen(context, review_.rules, seeded, first_wave));
    } catch (const std::invalid_argument& refusal) {
        context.toasts.warn(words("editor.mistake.refused", {{"detail", printable(refusal.what())}}));
    }
}

}  // namespace leyline::editor
