#include "client/together/titled_screen.hpp"

#include <fmt/format.h>

namespace leyline::client {

TitledScreen::TitledScreen(Context& context, std::string name)
    : context_(&context), name_(std::move(name)), backdrop_(context.assets.sheet("hub")) {}

void TitledScreen::draw(ui::Ui& ui) {
    const gfx::Rect& canvas = ui.canvas();
    backdrop_.draw(ui.batch(), 0);
    ui.batch().fill(canvas, gfx::faded(gfx::kInk, 0.35F));

    const bool compact = ui.compact();
    const gfx::Vec margins = compact ? gfx::Vec{12, 28} : gfx::Vec{32, 64};
    const gfx::Vec size{std::min(1040.F, canvas.width - margins.x), std::min(620.F, canvas.height - margins.y)};
    const gfx::Rect sheet = gfx::around(gfx::centre(canvas) + gfx::Vec{0, compact ? 8.F : 14.F}, size);
    gfx::Rect inside = ui::panel(ui, sheet, ui::Skin::Parchment, compact ? 0.5F : 1.1F);
    if (!compact) inside = gfx::inset(inside, 10, 8);
    gfx::cut_top(inside, compact ? 13 : 20);

    const gfx::Rect plaque = gfx::around({gfx::centre(sheet).x, sheet.top}, {320, compact ? 34.F : 44.F});
    ui::draw_ribbons(ui, plaque);
    ui::draw_plate(ui, plaque, gfx::rgb(0x2c3458));
    ui::label(ui, gfx::inset(plaque, 12, 0), words()(name_ + ".title"),
              {gfx::Font::Heading, compact ? 22.F : 25.F, ui::kPaleGold, gfx::Align::Centre});
    const ui::RoundButton back{.icon = &ui.sprite("back"), .hotkey = ui::Key::Escape};
    if (ui::round_button(ui, name_ + ".back", {sheet.left + (compact ? 18.F : 14.F), sheet.top + (compact ? 0.F : 2.F)},
                         compact ? 16 : 21, back))
        go_back();
    ui::tooltip(ui, {.title = words()("common.back")});

    draw_contents(ui, inside);
}

Session::OnReply TitledScreen::then(std::function<void()> on_success) {
    ++unanswered_;
    return guarded([this, on_success = std::move(on_success)](const Verdict& refusal) {
        --unanswered_;
        if (refusal) return context_->warn(*refusal);
        if (on_success) on_success();
    });
}

void TitledScreen::draw_panes(ui::Ui& ui, gfx::Rect whole, const std::vector<Pane>& panes) {
    if (!ui.compact()) {
        for (const Pane& pane : panes) pane.draw(pane.place);
        return;
    }
    std::vector<std::string> titles;
    titles.reserve(panes.size());
    for (const Pane& pane : panes) titles.push_back(pane.title);
    pane_ = std::min(pane_, panes.size() - 1);
    ui::tabs(ui, name_ + ".pane", tab_row(ui, whole), titles, pane_);
    panes[pane_].draw(whole);
}

gfx::Rect TitledScreen::tab_row(const ui::Ui& ui, gfx::Rect& rest) {
    return ui.compact() ? gfx::cut_top(rest, 30, 8) : gfx::cut_top(rest, 38, 12);
}

gfx::Rect TitledScreen::section(ui::Ui& ui, const gfx::Rect& rect, std::string_view title) {
    gfx::Rect inside = ui::panel(ui, rect, ui::Skin::Navy, 0);
    if (ui.compact()) return inside;
    ui::label(ui, gfx::cut_top(inside, 26), title, ui.heading(20));
    ui::draw_divider(ui, gfx::cut_top(inside, 10, 4));
    return inside;
}

void TitledScreen::draw_nothing(ui::Ui& ui, const gfx::Rect& rect, std::string_view key) const {
    const gfx::Vec middle = gfx::centre(rect);
    ui::paragraph(ui, gfx::around(middle, {std::min(380.F, rect.width - 20), 70}), words()(key),
                  {gfx::Font::Body, 17, ui::kMuted, gfx::Align::Centre});
}

bool choice(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const std::string& label, bool chosen) {
    return ui::button(ui, id, rect, {.label = label, .color = gfx::rgb(chosen ? 0x96621f : 0x2c3458)});
}

gfx::Rect striped(ui::Ui& ui, std::size_t row, const gfx::Rect& rect, bool own) {
    if (own || row % 2 == 0) ui.batch().fill(rect, gfx::faded(own ? gfx::kGold : gfx::kParchment, own ? 0.22F : 0.05F));
    return gfx::inset(rect, 8, 3);
}

std::vector<std::string> titles_of(Context& context, const std::vector<const ClientMode*>& modes) {
    std::vector<std::string> titles;
    titles.reserve(modes.size());
    for (const ClientMode* mode : modes) titles.push_back(mode->hub_card(context).title);
    return titles;
}

const ClientMode* client_mode_named(const Context& context, std::string_view id) {
    const auto found = std::ranges::find(context.modes, id, &ClientMode::id);
    return found != context.modes.end() ? *found : nullptr;
}

std::string name_versus(const ui::Dictionary& words, const std::string& mode_title, v1::Versus::Kind kind) {
    return words(kind == v1::Versus::KIND_DUEL ? "versus.duel_in" : "versus.race_in", {{"mode", mode_title}});
}

std::string name_match(Context& context, const v1::MatchOptions& options) {
    const ClientMode* mode = client_mode_named(context, options.mode());
    if (mode == nullptr) return options.mode();
    std::string title = mode->hub_card(context).title;
    if (options.has_versus()) title = name_versus(context.words, title, options.versus().kind());
    const std::string place =
        options.daily() ? context.words("leaderboards.daily") : mode->describe(context).name_run(options);
    return place.empty() ? title : fmt::format("{} · {}", title, place);
}

std::string clock_text(Ticks time) {
    const auto seconds = floor<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace leyline::client
