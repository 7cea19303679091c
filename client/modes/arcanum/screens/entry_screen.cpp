#include "client/modes/arcanum/screens/entry_screen.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/screens/campaign_map.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/modes/arcanum/screens/tome_screen.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kMargin = 14;
constexpr float kBriefingWidth = 322;
constexpr float kDifficultyPitch = 50;

client::RunFilter own_runs() { return {.mode = std::string{kModeId}}; }

}  // namespace

void EntryScreen::follow_furthest_map() {
    const pb::Map* furthest = &furthest_map(content(), progress);
    if (std::exchange(furthest_map_, furthest) != furthest) {
        map_ = furthest;
        page_ = std::ranges::find(sites_, map_, &MapSite::map)->page;
    }
    if (map_ != nullptr && (difficulty_ == nullptr || !is_open(progress, *map_, *difficulty_))) {
        difficulty_ = &content().difficulties(0);
    }
}

void EntryScreen::draw_page(ui::Ui& ui) {
    follow_furthest_map();
    const CampaignMap campaign{words,    pictures, content(),
                               progress, sites_,   ui.compact() ? 0 : kBriefingWidth + 2 * kMargin};
    if (const pb::Map* clicked = campaign.draw(ui, page_, map_)) {
        map_ = clicked;
        briefing_open_ = true;
    }
    briefing_open_ &= ui.compact();
    if (ui.compact()) {
        draw_foot_bar(ui);
    } else {
        draw_column(ui);
        draw_tome_button(ui, {kMargin + 4, ui.canvas().height - kMargin - 50, 220, 46});
        draw_pager(ui, {kMargin + 244, ui.canvas().height - kMargin - 45, 200, 36});
    }
    draw_corners(ui);
    draw_title(ui, words("campaign.title"));
    if (briefing_open_) draw_briefing_dialog(ui);
}

void EntryScreen::draw_pager(ui::Ui& ui, const gfx::Rect& place) {
    const std::size_t pages = std::ranges::max(sites_, {}, &MapSite::page).page + 1;
    if (pages == 1) return;
    std::vector<std::string> names;
    for (std::size_t page = 1; page <= pages; ++page) names.push_back(fmt::format("{} / {}", page, pages));
    ui::stepper(ui, "maps", place, names, page_);
}

void EntryScreen::draw_column(ui::Ui& ui) {
    gfx::Rect column{ui.canvas().width - kMargin - kBriefingWidth, 76, kBriefingWidth,
                     ui.canvas().height - 76 - kMargin};
    if (const v1::SavedRun* run = context.saved_run(kModeId)) draw_saved_run(ui, gfx::cut_top(column, 114, 10), *run);
    if (map_ == nullptr) return;
    gfx::Rect rest = ui::panel(ui, column, ui::Skin::Parchment, 1);
    ui::label(ui, gfx::inset(gfx::cut_top(rest, 30), 10, 0), words.name("map", map_->id()), ui.heading(24));
    ui::draw_divider(ui, gfx::cut_top(rest, 12, 4));
    const gfx::Rect action = gfx::cut_bottom(rest, 48, 6);
    const gfx::Rect choices =
        gfx::cut_bottom(rest, kDifficultyPitch * static_cast<float>(std::min(4, content().difficulties_size())), 8);
    draw_map_summary(ui, rest);
    draw_difficulties(ui, choices);
    draw_start(ui, action);
}

void EntryScreen::draw_foot_bar(ui::Ui& ui) {
    gfx::Rect foot = gfx::inset(ui.canvas(), 8);
    gfx::Rect bar = gfx::cut_bottom(foot, 34);
    draw_tome_button(ui, gfx::cut_left(bar, 150));
    const v1::SavedRun* run = context.saved_run(kModeId);
    const gfx::Rect action = gfx::cut_right(bar, 170);
    draw_pager(ui, gfx::around(gfx::centre(bar), {180, bar.height}));
    if (run != nullptr) {
        client::draw_saved_runs_button(ui, context, gfx::moved(action, {0, -action.height - 6}), own_runs());
        draw_continue(ui, action, *run);
        if (ui.wants_tooltip()) {
            const client::RunWords about = client::describe_saved_run(context, *run);
            ui::tooltip(ui, {.title = about.kind, .text = about.progress});
        }
    } else if (map_ != nullptr) {
        briefing_open_ |= ui::button(ui, "briefing", action, {.label = words("campaign.start"), .color = ui::kGreen});
    }
}

void EntryScreen::draw_briefing_dialog(ui::Ui& ui) {
    ui::modal(ui, "briefing", {624, 320}, words.name("map", map_->id()), [&](gfx::Rect rest) {
        gfx::Rect choices = gfx::cut_right(rest, 276, 16);
        const gfx::Rect action = gfx::cut_bottom(choices, 44, 4);
        const gfx::Rect back = gfx::cut_bottom(rest, 34, 6);
        draw_map_summary(ui, rest);
        draw_difficulties(ui, choices);
        draw_start(ui, action);
        if (ui::button(ui, "briefing.close", back, {.label = words("result.back"), .hotkey = ui::Key::Escape})) {
            briefing_open_ = false;
        }
    });
}

void EntryScreen::draw_continue(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run) {
    const ui::Button look{
        .label = words("campaign.continue"), .color = ui::kGreen, .icon = &ui.sprite("play"), .enabled = !waiting_};
    if (ui::button(ui, "continue", place, look)) client::continue_run(context, run, entering_battle());
}

void EntryScreen::draw_saved_run(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run) {
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Navy, 0.5F);
    const client::RunWords about = client::describe_saved_run(context, run);
    ui::label(ui, gfx::cut_top(rest, 22), about.kind, ui.heading(16));
    ui::label(ui, gfx::cut_top(rest, 22, 8), about.progress, ui.body(16, gfx::Align::Centre));
    draw_continue(ui, gfx::cut_left(rest, rest.width * 0.52F, 6), run);
    client::draw_saved_runs_button(ui, context, rest, own_runs());
}

std::string EntryScreen::lock_reason(const pb::Difficulty& difficulty) const {
    if (!is_open(progress, *map_)) return words("campaign.map_locked", {{"map", words.name("map", map_->after())}});
    if (is_open(progress, *map_, difficulty)) return "";
    return words("campaign.difficulty_locked", {{"difficulty", words.name("difficulty", difficulty.after())}});
}

void EntryScreen::draw_difficulty(ui::Ui& ui, const gfx::Rect& place, const pb::Difficulty& difficulty) {
    const std::string locked = lock_reason(difficulty);
    const bool chosen = locked.empty() && &difficulty == difficulty_;
    const pb::Record& record = record_of(progress, map_->id(), difficulty.id());
    const ui::Response response = ui.interact("difficulty." + difficulty.id(), place, {.enabled = locked.empty()});
    if (response.clicked) difficulty_ = &difficulty;
    if (ui.wants_tooltip()) {
        ui::tooltip(ui, {.title = words.name("difficulty", difficulty.id()),
                         .rows = {{words("campaign.enemy_health"), words.percent(difficulty_health(*map_, difficulty))},
                                  {words("campaign.boss_essence"), words.percent(difficulty.essence())},
                                  {words("campaign.affixes"), words.number(difficulty.affixes())}},
                         .note = words("campaign.stars_tip", {{"two", content().economy().two_star_health()},
                                                              {"three", content().economy().three_star_health()},
                                                              {"essence", content().economy().star_essence()}})});
    }
    const gfx::Color face = locked.empty() ? gfx::rgb(0x2c3458) : ui::kGrey;
    ui::draw_plate(ui, place, chosen ? gfx::rgb(0x8a5620) : face, chosen ? 1 : response.glow);
    ui.set_skin(ui::Skin::Navy);
    if (chosen) ui.batch().draw(ui.sprite("stud"), {.at = {place.left, gfx::centre(place).y}});

    gfx::Rect rest = gfx::inset(place, 12, 4);
    if (locked.empty()) {
        draw_stars(ui, gfx::centre(gfx::cut_right(rest, 68)), 23, static_cast<float>(record.stars()));
    } else {
        ui.batch().fit(ui.sprite("lock"), gfx::cut_right(rest, 22, 2));
    }
    std::string detail = is_open(progress, *map_) ? locked : "";
    if (record.endless_waves() > 0) detail = words("campaign.endless_best", {{"count", record.endless_waves()}});
    if (!detail.empty()) ui::label(ui, gfx::cut_bottom(rest, 16), detail, ui.body(13));
    ui::label(ui, rest, words.name("difficulty", difficulty.id()), ui.heading(17, gfx::Align::Left));
}

// A view of the place, if there is room for it, over its description.
void EntryScreen::draw_map_summary(ui::Ui& ui, gfx::Rect rest) const {
    const std::string about = words.about("map", map_->id());
    const gfx::TextStyle style = ui.body(16, gfx::Align::Centre);
    const float text_height = std::min(rest.height, ui::paragraph_height(ui, rest.width, about, style));
    ui::paragraph(ui, gfx::cut_bottom(rest, text_height, 6), about, style);
    if (rest.height > 70) {
        const gfx::Sprite& view = pictures.view(*map_);
        const float shown = std::min(1.F, rest.height / rest.width * view.box.width / view.box.height);
        ui.batch().stretch(view.part({0, (1 - shown) / 2, 1, shown}), rest);
        ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(rest, -1));
    }
}

void EntryScreen::draw_difficulties(ui::Ui& ui, const gfx::Rect& place) {
    ui::list(ui, "difficulties", place, content().difficulties_size(), kDifficultyPitch,
             [&](std::size_t row, gfx::Rect line) {
                 draw_difficulty(ui, gfx::cut_top(line, 44), content().difficulties(static_cast<int>(row)));
             });
}

void EntryScreen::draw_start(ui::Ui& ui, const gfx::Rect& place) {
    ui.set_skin(ui::Skin::Parchment);
    if (const std::string locked = lock_reason(*difficulty_); !locked.empty()) {
        ui::paragraph(ui, place, locked, in_color(ui.heading(17), ui::kDeepRed));
        return;
    }
    const bool saved = !client::saved_runs(context, {std::string{kModeId}, v1::SavedRun::KIND_SOLO}).empty();
    const ui::Button look{.label = words(saved ? "campaign.start_anew" : "campaign.start"),
                          .color = saved ? ui::kBlue : ui::kGreen,
                          .enabled = !waiting_};
    if (ui::button(ui, "start", place, look)) start();
}

void EntryScreen::draw_tome_button(ui::Ui& ui, const gfx::Rect& place) {
    const bool can_buy = std::ranges::any_of(content().runes(), [&](const pb::Rune& rune) {
        return !owns_rune(progress, rune.id()) && rune.essence() <= context.profile().essence();
    });
    const ui::Button look{
        .label = words("tome.title"), .color = gfx::rgb(0x553a8c), .icon = &ui.sprite("book"), .selected = can_buy};
    if (ui::button(ui, "tome", place, look)) context.screens.push(std::make_unique<TomeScreen>(context));
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = words(can_buy ? "campaign.can_buy" : "campaign.tome_tip")});
    if (can_buy)
        ui.batch().fit(ui.sprite("essence"),
                       gfx::around({gfx::right(place) - 4, place.top + 2}, gfx::Vec{1, 1} * (28 + 6 * throb(ui))));
}

void EntryScreen::start() {
    const v1::MatchOptions options = client::options_for(kModeId, map_->id(), difficulty_->id());
    client::start_run(context, options, v1::SavedRun::KIND_SOLO, entering_battle());
}

client::OnEntry EntryScreen::entering_battle() {
    waiting_ = true;
    return guarded([this](bool entered) {
        waiting_ = false;
        if (!entered) return;
        briefing_open_ = false;
        context.screens.push(make_match_screen(context, context.session().match()));
    });
}

}  // namespace leyline::arcanum::front
