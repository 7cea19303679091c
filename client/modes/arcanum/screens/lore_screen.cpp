#include "client/modes/arcanum/screens/lore_screen.hpp"

#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/mode.hpp"

namespace leyline::arcanum::front {

LoreScreen::LoreScreen(client::Context& game)
    : context(game),
      catalog(catalog_of(*game.session().rules(kModeId))),
      words(game.words),
      pictures(game.assets),
      progress(read_progress(game.profile())) {}

void LoreScreen::update(const client::FrameTime& time) {
    progress = read_progress(context.profile());
    merge_progress(progress, told_);
    advance(time);
    if (const Story* story = untold_story(content(), progress); story != nullptr && !cutscene_ && tells_new_stories())
        tell(*story);
    // A story that was earned in battle waits, unseen, under the battle's screen.
    if (cutscene_ && &context.screens.top() == this) cutscene_->update(time.seconds);
}

void LoreScreen::draw(ui::Ui& ui) {
    if (!cutscene_) {
        draw_page(ui);
    } else if (!cutscene_->draw(ui, words, pictures)) {
        const std::string_view story = std::exchange(cutscene_, {})->story().id();
        if (has_seen(progress, story)) return;
        told_.add_stories(std::string{story});
        context.session().ask_profile_change(std::string{kModeId}, mark_story_request(story), [](const Verdict&) {});
    }
}

void LoreScreen::draw_title(ui::Ui& ui, std::string_view title) {
    const float middle = gfx::centre(ui.canvas()).x;
    const gfx::Rect banner = ui.compact() ? gfx::around({middle, 24}, {270, 34}) : gfx::around({middle, 38}, {320, 48});
    if (!ui.compact()) ui::draw_ribbons(ui, banner);
    const gfx::Rect inside = ui::panel(ui, banner, ui::Skin::Parchment, ui.compact() ? 0 : 0.6F);
    ui::label(ui, inside, title, ui.heading(ui.compact() ? 20 : 24));
}

gfx::Rect LoreScreen::draw_corners(ui::Ui& ui) const {
    gfx::Rect bar =
        ui.compact() ? gfx::Rect{8, 7, ui.canvas().width - 16, 34} : gfx::Rect{18, 16, ui.canvas().width - 32, 44};
    const ui::RoundButton back{.icon = &ui.sprite("back"), .hotkey = ui::Key::Escape};
    if (ui::round_button(ui, "back", gfx::centre(gfx::cut_left(bar, bar.height, 14)), bar.height / 2 - 1, back)) {
        context.screens.pop();
    }

    const gfx::Rect purse = gfx::cut_right(bar, ui.compact() ? 104 : 130, 14);
    const gfx::Rect room = ui::panel(ui, purse, ui::Skin::Navy, ui.compact() ? 0 : 0.5F);
    const auto essence = static_cast<double>(context.profile().essence());
    ui::icon_label(ui, room, &ui.sprite("essence"), words.number(essence), ui.number(22, gfx::Align::Centre));
    ui::hover_area(ui, "essence", purse);
    if (ui.wants_tooltip()) ui::tooltip(ui, {.title = words("tome.essence"), .text = words("tome.essence_tip")});
    ui.fact("essence", essence);
    return bar;
}

}  // namespace leyline::arcanum::front
