#include "client/modes/arcanum/screens/entry_screen.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/screens/campaign_map.hpp"
#include "client/modes/arcanum/screens/daily_screen.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/modes/arcanum/screens/tome_screen.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kMargin = 14;
constexpr float kBriefingWidth = 322;

client::RunFilter own_runs() { return {.mode = std::string{kModeId}}; }

}  // namespace

void EntryScreen::follow_furthest_map() {
    const pb::Map* furthest = &furthest_map(content(), progress);
    const pb::Map* before = std::exchange(furthest_map_, furthest);
    if (before == furthest) return;
    if (before != nullptr) briefing_ = Briefing{};
    if (briefing_.map() == nullptr) briefing_.show(*furthest);
    page_ = std::ranges::find(sites_, briefing_.map(), &MapSite::map)->page;
}

int EntryScreen::painting_of(std::size_t page) const {
    return std::ranges::find(sites_, page, &MapSite::page)->painting;
}

void EntryScreen::draw_page(ui::Ui& ui) {
    follow_furthest_map();
    const CampaignMap campaign{words,    pictures, content(),
                               progress, sites_,   ui.compact() ? 0 : kBriefingWidth + 2 * kMargin};
    if (const pb::Map* clicked = campaign.draw(ui, page_, briefing_.map())) {
        briefing_.show(*clicked);
        briefing_open_ = true;
    }
    briefing_open_ &= ui.compact();
    if (ui.compact()) {
        draw_foot_bar(ui);
    } else {
        draw_column(ui);
        gfx::Rect bar{kMargin + 4, ui.canvas().height - kMargin - 46,
                      ui.canvas().width - kBriefingWidth - 3 * kMargin - 4, 42};
        draw_tome_button(ui, gfx::cut_left(bar, 190, 10));
        draw_daily_button(ui, gfx::cut_left(bar, 190, 10));
        draw_pager(ui, gfx::inset(gfx::cut_right(bar, std::min(220.F, bar.width)), 0, 3));
    }
    draw_corners(ui);
    const std::string act = fmt::format("act.{}", painting_of(page_));
    draw_title(ui, words(words.has(act) ? act : "campaign.title"));
    if (briefing_open_) draw_briefing_dialog(ui);
}

void EntryScreen::draw_pager(ui::Ui& ui, const gfx::Rect& place) {
    const std::size_t pages = std::ranges::max(sites_, {}, &MapSite::page).page + 1;
    if (pages == 1) return;
    std::vector<std::string> names;
    for (std::size_t page = 0; page < pages; ++page) {
        const int act = painting_of(page);
        names.push_back(act > 0 ? words("campaign.act", {{"number", roman(act)}})
                                : fmt::format("{} / {}", page + 1, pages));
    }
    if (!ui::stepper(ui, "maps", place, names, page_)) return;
    // The briefing goes along, to the furthest map that is open there.
    briefing_.show(*std::ranges::find(sites_, page_, &MapSite::page)->map);
    for (const MapSite& site : sites_) {
        if (site.page == page_ && !site.map->after().empty() && is_open(progress, *site.map)) briefing_.show(*site.map);
    }
}

void EntryScreen::draw_column(ui::Ui& ui) {
    gfx::Rect column{ui.canvas().width - kMargin - kBriefingWidth, 76, kBriefingWidth,
                     ui.canvas().height - 76 - kMargin};
    if (const v1::SavedRun* run = context.saved_run(kModeId)) draw_saved_run(ui, gfx::cut_top(column, 114, 10), *run);
    gfx::Rect rest = ui::panel(ui, column, ui::Skin::Parchment, 1);
    ui::label(ui, gfx::inset(gfx::cut_top(rest, 30), 10, 0), words.name("map", briefing_.map()->id()), ui.heading(24));
    gfx::cut_top(rest, 4);
    const gfx::Rect action = gfx::cut_bottom(rest, 44, 6);
    briefing_.draw(ui, lore(), rest);
    draw_start(ui, action);
}

void EntryScreen::draw_foot_bar(ui::Ui& ui) {
    gfx::Rect foot = gfx::inset(ui.canvas(), 8);
    gfx::Rect bar = gfx::cut_bottom(foot, 34);
    draw_tome_button(ui, gfx::cut_left(bar, ui.narrow() ? 54 : 140, 6));
    draw_daily_button(ui, gfx::cut_left(bar, ui.narrow() ? 54 : 140, 6));
    const v1::SavedRun* run = context.saved_run(kModeId);
    const gfx::Rect action = gfx::cut_right(bar, ui.narrow() ? 130 : 150, 6);
    draw_pager(ui, gfx::around(gfx::centre(bar), {176, bar.height}));
    if (run != nullptr) {
        client::draw_saved_runs_button(ui, context, {action.left, action.top - 32, action.width, 28}, own_runs());
        draw_continue(ui, action, *run);
        if (ui.wants_tooltip()) {
            const client::RunWords about = client::describe_saved_run(context, *run);
            ui::tooltip(ui, {.title = about.kind, .text = about.progress});
        }
    } else {
        briefing_open_ |= ui::button(ui, "briefing", action, {.label = words("campaign.start"), .color = ui::kGreen});
    }
}

void EntryScreen::draw_briefing_dialog(ui::Ui& ui) {
    ui::modal(ui, "briefing", {624, 344}, words.name("map", briefing_.map()->id()), [&](gfx::Rect rest) {
        gfx::Rect choices = gfx::cut_right(rest, ui.narrow() ? 246 : 290, 14);
        const gfx::Rect action = gfx::cut_bottom(choices, 38, 4);
        const gfx::Rect back = gfx::cut_bottom(rest, 34, 6);
        briefing_.draw(ui, lore(), rest, choices);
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

void EntryScreen::draw_start(ui::Ui& ui, const gfx::Rect& place) {
    ui.set_skin(ui::Skin::Parchment);
    if (const std::string locked = briefing_.lock_reason(lore()); !locked.empty()) {
        ui::centred_paragraph(ui, place, locked, in_color(ui.heading(16), ui::kDeepRed));
        return;
    }
    const bool saved = !client::saved_runs(context, {std::string{kModeId}, v1::SavedRun::KIND_SOLO}).empty();
    const ui::Button look{.label = words(saved ? "campaign.start_anew" : "campaign.start"),
                          .color = saved ? ui::kBlue : ui::kGreen,
                          .enabled = !waiting_};
    if (ui::button(ui, "start", place, look))
        client::start_run(context, briefing_.options(), v1::SavedRun::KIND_SOLO, entering_battle());
}

void EntryScreen::draw_tome_button(ui::Ui& ui, const gfx::Rect& place) {
    const std::int64_t essence = context.profile().essence();
    const auto rune_in_reach = [&](const pb::Rune& rune) {
        return !owns_rune(content(), progress, rune.id()) && rune.essence() <= essence;
    };
    const auto boon_in_reach = [&](const pb::Boon& boon) {
        return is_on_offer(progress, boon) && !lists(progress.boons(), boon.id()) && boon.essence() <= essence;
    };
    const bool can_buy =
        std::ranges::any_of(content().runes(), rune_in_reach) || std::ranges::any_of(content().boons(), boon_in_reach);
    const ui::Button look{.label = words("tome.title"),
                          .color = gfx::rgb(0x553a8c),
                          .icon = &ui.sprite("book"),
                          .selected = can_buy,
                          .icon_only = ui.narrow()};
    if (ui::button(ui, "tome", place, look)) context.screens.push(std::make_unique<TomeScreen>(context));
    if (ui.wants_tooltip())
        ui::tooltip(ui, {.title = look.icon_only ? look.label : "",
                         .text = words(can_buy ? "campaign.can_buy" : "campaign.tome_tip")});
    if (can_buy)
        ui.batch().fit(ui.sprite("essence"),
                       gfx::around({gfx::right(place) - 4, place.top + 2}, gfx::Vec{1, 1} * (28 + 6 * throb(ui))));
}

void EntryScreen::draw_daily_button(ui::Ui& ui, const gfx::Rect& place) {
    if (ui::button(ui, "daily", place,
                   {.label = words("daily.button"), .icon = &pictures.icon("symbol/daily"), .icon_only = ui.narrow()}))
        context.screens.push(std::make_unique<DailyScreen>(context));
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
