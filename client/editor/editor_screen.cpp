#include "client/editor/editor_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/editor/controls.hpp"
#include "client/editor/sharing.hpp"
#include "client/net/installed_packs.hpp"
#include "client/packs/file_picker.hpp"
#include "client/screens/current_server.hpp"
#include "shared/core/text.hpp"

namespace leyline::editor {

EditorScreen::EditorScreen(client::Context& context, Draft draft)
    : editing_(context, std::move(draft)), typed_name_(editing_.draft.manifest().name) {}

void EditorScreen::update(const client::FrameTime& time) {
    constexpr float kSecondsBetweenTries = 2;
    editing_.view().update(time.seconds);
    test_.update(editing_);
    seconds_unsaved_ = editing_.draft.save_problem().empty() ? 0 : seconds_unsaved_ + time.seconds;
    if (seconds_unsaved_ < kSecondsBetweenTries) return;
    seconds_unsaved_ = 0;
    editing_.draft.save();
}

void EditorScreen::draw(ui::Ui& ui) {
    const EditorLayout layout{ui.canvas()};
    const Page page = editing_.page;
    draw_map(ui, layout);
    draw_pages(ui, layout.pages);
    draw_title(ui, layout.title);
    draw_actions(ui, layout.actions);
    draw_column(ui, layout);
    editing_.pointed_at.reset();
    if (page != Page::Waves) mistakes_.draw(ui, editing_, layout);
    switch (page) {
        case Page::Ground: ground_.draw_palette(ui, editing_, layout); break;
        case Page::Waves: waves_.draw(ui, editing_, layout); break;
        case Page::Map: draw_map_page(ui, layout); break;
        case Page::Test: test_.draw(ui, editing_, layout); break;
    }
    draw_save_problem(ui, layout);
    waves_.draw_enemy_choice(ui, editing_);
    if (!shared_as_.empty()) draw_shared(ui);
    if (leaving_unsaved_) ask_before_leaving(ui);

    editing_.finish_frame();
    publish_facts(ui);
}

void EditorScreen::draw_map(ui::Ui& ui, const EditorLayout& layout) {
    // A dock takes much of a small canvas, so the map moves up.
    const bool docked = layout.compact && (editing_.page == Page::Map || editing_.page == Page::Test);
    const gfx::Rect field = gfx::moved(layout.field, {0, docked ? (layout.dock.top - layout.palette.top) * 0.7F : 0});
    editing_.view().draw(ui.batch(), field, editing_.page == Page::Ground || editing_.page == Page::Map);
    if (editing_.page == Page::Waves) return;
    if (editing_.page == Page::Test) test_.draw_heat(ui.batch(), editing_.view());
    if (editing_.page == Page::Ground) draw_cell_labels(ui, editing_);
    draw_mistake_marks(ui, editing_);
    ground_.follow_pointer(ui, editing_);
}

void EditorScreen::draw_pages(ui::Ui& ui, const gfx::Rect& rect) {
    const ui::Dictionary& words = editing_.words;
    ui::panel(ui, rect, ui::Skin::Navy, 0);
    gfx::Rect rest = gfx::inset(rect, 8, ui.compact() ? 5 : 8);
    const ui::RoundButton back{.icon = &ui.sprite("back"), .hotkey = ui::Key::Escape};
    if (icon_button(ui, words, "editor.leave", gfx::cut_left(rest, rest.height, 8), back)) {
        leaving_unsaved_ = !editing_.draft.save_problem().empty();
        if (!leaving_unsaved_) editing_.context.screens.pop();
    }
    auto page = static_cast<std::size_t>(editing_.page);
    ui::tabs(
        ui, "editor.page", gfx::inset(rest, 0, 1),
        {words("editor.page.ground"), words("editor.page.waves"), words("editor.page.map"), words("editor.page.test")},
        page);
    editing_.page = static_cast<Page>(page);
}

void EditorScreen::draw_title(ui::Ui& ui, const gfx::Rect& rect) const {
    if (rect.width == 0) return;
    if (ui.canvas().width >= 1270) ui::draw_ribbons(ui, rect);
    const gfx::Rect inside = ui::panel(ui, rect, ui::Skin::Parchment, 0.5F);
    ui::centred_paragraph(ui, gfx::inset(inside, 0, -7), printable(editing_.draft.manifest().name),
                          ui.heading(ui.compact() ? 16 : 20));
}

void EditorScreen::draw_actions(ui::Ui& ui, const gfx::Rect& rect) {
    const ui::Dictionary& words = editing_.words;
    ui::panel(ui, rect, ui::Skin::Navy, 0);
    gfx::Rect rest = gfx::inset(rect, 9, ui.compact() ? 6 : 9);
    // They can be pressed even so, and then say what is wrong.
    const bool playable = editing_.review().rules != nullptr;
    const ui::Button play{.label = words("editor.play"),
                          .color = playable ? ui::kGreen : ui::kGrey,
                          .icon = &ui.sprite("play"),
                          .icon_only = ui.narrow()};
    if (ui::button(ui, "editor.play", gfx::cut_left(rest, rest.width * (ui.narrow() ? 0.46F : 0.43F), 6), play))
        editing_.play_from(0);
    ui::tooltip(ui, {.title = ui.narrow() ? play.label : "", .text = words("editor.play_help")});
    const ui::Button send{.label = words("editor.share"),
                          .color = playable ? ui::kBlue : ui::kGrey,
                          .icon = &ui.sprite("pack"),
                          .icon_only = ui.narrow()};
    if (ui::button(ui, "editor.share", rest, send) && editing_.check_playable()) share_draft();
    ui::tooltip(ui, {.title = ui.narrow() ? send.label : "", .text = words("editor.share_help")});
}

void EditorScreen::draw_column(ui::Ui& ui, const EditorLayout& layout) {
    constexpr float kZoomStep = 1.4F;
    const Draft& draft = editing_.draft;
    gfx::Rect rest = layout.column;
    const auto offer = [&](const char* id, const char* icon, bool enabled, float shrink) {
        return icon_button(ui, editing_.words, id, gfx::cut_top(rest, rest.width - shrink, 8),
                           {.icon = &ui.sprite(icon), .enabled = enabled, .second_press = ui::SecondPress::Always});
    };
    const bool shifted = ui.input().press.shift;
    const auto keyed = [&](char letter) { return ui.live() && !ui.typing() && ui.take_shortcut(letter); };
    if (offer("editor.undo", "undo", draft.can_undo(), 0) || (!shifted && keyed('z'))) editing_.undo();
    if (offer("editor.redo", "redo", draft.can_redo(), 0) || keyed('y') || (shifted && keyed('z'))) editing_.redo();
    if (editing_.page == Page::Waves) return;
    const float shrink = layout.compact ? 2 : 10;
    const gfx::Vec middle = gfx::centre(layout.field);
    if (offer("editor.zoom_in", "plus", true, shrink)) editing_.view().zoom_by(kZoomStep, middle);
    if (offer("editor.zoom_out", "minus", true, shrink)) editing_.view().zoom_by(1 / kZoomStep, middle);
}

void EditorScreen::draw_map_page(ui::Ui& ui, const EditorLayout& layout) {
    gfx::Rect inside = ui::panel(ui, layout.dock, ui::Skin::Navy, layout.compact ? 0 : 0.5F);
    gfx::Rect side = gfx::cut_left(inside, layout.compact ? 180 : 300, layout.compact ? 10 : 20);
    ui::label(ui, gfx::cut_top(side, 17, 1), editing_.words("editor.name"),
              {gfx::Font::Body, 14, ui::kMuted, gfx::Align::Centre});
    const std::string before = typed_name_;
    ui::text_field(ui, "editor.name", gfx::cut_top(side, 34, 4), {.most_letters = kMostNameLetters}, typed_name_);
    if (typed_name_ != before) editing_.draft.rename(typed_name_);
    ui::centred_paragraph(ui, side, editing_.words("editor.saved_as_you_go"),
                          {gfx::Font::Body, 14, ui::kMuted, gfx::Align::Centre});
    ui::flow(ui, "editor.map.dials", inside, [&](gfx::Rect& rest) {
        draw_dials(ui, editing_, "editor.map", rest, editing_.draft.document().map_dials(editing_.words));
    });
}

void EditorScreen::draw_save_problem(ui::Ui& ui, const EditorLayout& layout) const {
    const std::string& problem = editing_.draft.save_problem();
    if (problem.empty()) return;
    const std::string text = editing_.words("editor.not_saved", {{"detail", printable(problem)}});
    const gfx::TextStyle style{gfx::Font::Body, 15, gfx::kWhite, gfx::Align::Centre};
    gfx::Rect rest = layout.sheet;
    // It stands beside the mistakes' button, or else under it.
    gfx::cut_top(rest, ui.narrow() ? 34 : 0);
    gfx::Rect place = ui.narrow() ? rest : gfx::cut_right(rest, std::min(480.F, rest.width - layout.mistakes.width));
    place.height = ui::paragraph_height(ui, place.width - 16, text, style) + 12;
    ui::draw_plate(ui, place, ui::kRed);
    ui::paragraph(ui, gfx::inset(place, 8, 6), text, style);
}

void EditorScreen::ask_before_leaving(ui::Ui& ui) {
    const ui::Dictionary& words = editing_.words;
    const std::optional<bool> answer = ui::confirm(ui, "editor.unsaved",
                                                   {words("editor.unsaved.title"), words("editor.unsaved.text"),
                                                    words("editor.unsaved.yes"), words("common.cancel"), true});
    if (answer || editing_.draft.save_problem().empty()) leaving_unsaved_ = false;
    if (answer == true) editing_.context.screens.pop();
}

void EditorScreen::share_draft() {
    try {
        shared_as_ = share(editing_.draft, client::downloads_folder());
    } catch (const std::runtime_error& error) {
        editing_.context.toasts.warn(editing_.words("editor.not_shared", {{"detail", printable(error.what())}}));
    }
}

void EditorScreen::draw_shared(ui::Ui& ui) {
    const ui::Dictionary& words = editing_.words;
    ui.fact("shared_as", shared_as_.string());
    ui::modal(ui, "editor.shared", {600, 320}, words("editor.shared.title"), [&](gfx::Rect rest) {
        gfx::Rect buttons = gfx::cut_bottom(rest, 42, 10);
        const gfx::Rect plate = gfx::cut_top(rest, 60, 10);
        ui::draw_plate(ui, plate, gfx::rgb(0x1c2240));
        gfx::Rect lines = gfx::inset(plate, 10, 5);
        ui::icon_label(ui, gfx::cut_top(lines, 28), &ui.sprite("pack"), printable(shared_as_.filename().string()),
                       {gfx::Font::Heading, 19, ui::kPaleGold, gfx::Align::Centre});
        ui::icon_label(ui, lines, &ui.sprite("folder"), printable(shared_as_.parent_path().string()),
                       {gfx::Font::Body, 15, gfx::kParchment, gfx::Align::Centre});
        ui::centred_paragraph(ui, rest, words("editor.shared.text"), ui.body(17, gfx::Align::Centre));
        const ui::Button done{.label = words("common.done"), .hotkey = ui::Key::Escape};
        if (ui::button(ui, "editor.shared.done", gfx::cut_left(buttons, 200, 12), done)) shared_as_.clear();
        const ui::Button add{.label = words("editor.shared.install"),
                             .color = ui::kGreen,
                             .icon = &ui.sprite("plus"),
                             .enabled = !editing_.context.server.moving()};
        if (ui::button(ui, "editor.shared.install", buttons, add)) install();
    });
}

void EditorScreen::install() {
    client::Context& context = editing_.context;
    const std::string& id = editing_.draft.manifest().id;
    shared_as_.clear();
    try {
        context.packs.put(id, editing_.draft.files());
    } catch (const std::runtime_error& error) {
        return context.toasts.warn(context.words("packs.not_saved", {{"detail", printable(error.what())}}));
    }
    const auto is_ours = [&id](const auto& pack) { return pack->manifest.id == id; };
    if (std::ranges::none_of(context.packs.in_use(), is_ours))
        return context.toasts.warn(context.words("packs.left_out"));
    context.server.follow_own_packs([&context](const Verdict& refusal) {
        if (refusal) return context.warn(*refusal);
        context.toasts.show(context.words("editor.shared.installed"));
    });
}

void EditorScreen::publish_facts(ui::Ui& ui) const {
    // Cells are evenly spaced on the screen, so three of them place all the others.
    for (const Cell cell : {Cell{0, 0}, Cell{10, 0}, Cell{0, 10}})
        ui.fact(fmt::format("cell.{}.{}", cell.x, cell.y), editing_.view().place_of(cell));
    ui.fact("waves", editing_.waves().count());
    ui.fact("mistakes", editing_.review().mistakes.size());
    ui.fact("playable", editing_.review().rules != nullptr);
}

}  // namespace leyline::editor
