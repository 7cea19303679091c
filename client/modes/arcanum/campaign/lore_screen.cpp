#include "client/modes/arcanum/campaign/lore_screen.hpp"

#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/mode/mode.hpp"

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
    if (const Story* story = untold_story(progress); story != nullptr && !cutscene_ && tells_new_stories())
        tell(*story);
    // A story that was earned in battle waits, unseen, under the battle's screen.
    if (cutscene_ && &context.screens.top() == this) cutscene_->update(time.seconds);
}

void LoreScreen::draw(ui::Ui& ui) {
    if (!cutscene_) {
        draw_page(ui);
    } else if (!cutscene_->draw(ui, words, pictures)) {
        const std::string_view story = std::exchange(cutscene_, {})->story().id;
        if (has_seen(progress, story)) return;
        told_.add_stories(std::string{story});
        context.session().ask_profile_change(std::string{kModeId}, mark_story_request(story), [](const Verdict&) {});
    }
}

void LoreScreen::draw_heading(ui::Ui& ui, std::string_view title) const {
    if (ui::round_button(ui, "back", {40, 38}, 21, {.icon = &ui.sprite("back"), .hotkey = ui::Key::Escape})) {
        context.screens.pop();
    }
    const gfx::Rect banner = gfx::around({gfx::centre(ui.canvas()).x, 38}, {320, 48});
    ui::draw_ribbons(ui, banner);
    const gfx::Rect inside = ui::panel(ui, banner, ui::Skin::Parchment, 0.6F);
    ui::label(ui, inside, title, ui.heading(24));

    const gfx::Rect purse{ui.canvas().width - 144, 16, 130, 44};
    const gfx::Rect room = ui::panel(ui, purse, ui::Skin::Navy, 0.5F);
    const auto essence = static_cast<double>(context.profile().essence());
    ui::icon_label(ui, room, &ui.sprite("essence"), words.number(essence), ui.number(22, gfx::Align::Centre));
    ui::hover_area(ui, "essence", purse);
    if (ui.wants_tooltip()) ui::tooltip(ui, {.title = words("tome.essence"), .text = words("tome.essence_tip")});
    ui.fact("essence", essence);
}

}  // namespace leyline::arcanum::front
