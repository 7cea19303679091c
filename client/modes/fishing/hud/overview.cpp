#include "client/modes/fishing/hud/overview.hpp"

namespace leyline::fishing {
namespace {

std::string signed_wind(const Page& page, float wind) {
    const double rounded = std::round(wind * 10) / 10;
    return page.say("hud.wind_speed", {{"sign", rounded < 0 ? "−" : "+"}, {"value", std::abs(rounded)}});
}

void draw_item_in_use(const Page& page, gfx::Vec centre, const char* kind, const std::string& id, std::uint32_t level) {
    constexpr float kRadius = 27;
    ui::draw_medal(page.ui, centre, kRadius, gfx::rgb(0x2c5468));
    page.ui.batch().fit(tackle_sprite(page.sheet, kind, id), gfx::around(centre, {46, 46}));
    ui::draw_badge(page.ui, centre + gfx::Vec{19, 21}, std::to_string(level));
    ui::hover_area(page.ui, std::string{"fishing."} + kind, gfx::around(centre, {2 * kRadius, 2 * kRadius}));
    ui::tooltip(page.ui,
                {.title = name_in(page.words(), "tackle", id), .text = page.say("shop.level", {{"level", level}})});
}

}  // namespace

void draw_conditions(const Page& page, const Moment& moment, std::optional<Coins> coins) {
    ui::Ui& ui = page.ui;
    constexpr float kCoinsWidth = 112;
    const gfx::Rect frame{14, 14, coins ? 238 + kCoinsWidth : 238, 44};
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0.5F);
    gfx::Rect rest = gfx::inset(frame, 16, 4);
    if (coins) {
        ui::icon_label(ui, gfx::cut_left(rest, kCoinsWidth), &ui.sprite("coin"),
                       page.words().number(static_cast<double>(coins->value)), ui.number(22));
    }

    const gfx::Rect wind = gfx::cut_left(rest, 92);
    ui::icon_label(ui, wind, &page.icon("wind"), signed_wind(page, moment.view.world.wind()), ui.number(22));
    ui::hover_area(ui, "fishing.wind", wind);
    ui::tooltip(ui, {.title = page.say("hud.wind"), .text = page.say("hud.wind_help")});

    const std::string hour = hour_id(moment.daylight.time_of_day);
    ui.batch().fit(page.icon(hour), gfx::around(gfx::centre(gfx::cut_left(rest, 28, 4)), {28, 28}));
    ui::label(ui, rest, page.say("hour." + hour), ui.heading(18, gfx::Align::Left));
    ui::hover_area(ui, "fishing.hour", rest);
    ui::tooltip(ui, {.title = page.say("hour." + hour),
                     .text = page.say("hud.hour_help", {{"seconds", std::ceil(moment.daylight.left.count())}})});
}

void draw_tackle_in_use(const Page& page) {
    const pb::Status& status = page.newest.status;
    const float y = page.foot - 118;
    draw_item_in_use(page, {46, y}, "rod", status.rod(), status.rod_level());
    draw_item_in_use(page, {110, y}, "lure", status.lure(), status.lure_level());
}

void draw_quest_tracker(const Page& page) {
    constexpr float kRow = 27;
    constexpr float kWidth = 250;
    constexpr int kMostRows = 4;
    ui::Ui& ui = page.ui;
    const int rows = std::min(kMostRows, page.progress().quests_size());
    if (rows == 0) return;
    const float height = kRow * static_cast<float>(rows) + 16;
    const gfx::Rect frame{gfx::right(ui.canvas()) - kWidth - 14, page.foot - height - 14, kWidth, height};
    ui.batch().set_opacity(0.86F);
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0);
    ui.batch().set_opacity(1);

    gfx::Rect rest = gfx::inset(frame, 12, 8);
    for (int row = 0; row < rows; ++row) {
        const pb::QuestProgress& standing = page.progress().quests(row);
        const pb::Quest* quest = find_id(page.content.quests(), standing.id());
        if (quest == nullptr) continue;
        gfx::Rect line = gfx::cut_top(rest, kRow);
        gfx::Rect track = gfx::inset(gfx::cut_bottom(line, 6), 0, 2);
        ui.batch().fill(track, gfx::faded(ui::kMuted, 0.25F));
        track.width *= std::min(1.F, static_cast<float>(standing.amount()) / static_cast<float>(quest->goal()));
        ui.batch().fill(track, standing.finished() ? ui::kGood : gfx::kGold);

        const std::string count = standing_words(page.words(), standing.amount(), quest->goal(),
                                                 quest->measure() == pb::Quest::MEASURE_GRAMS);
        const gfx::TextStyle figures{gfx::Font::Number, 14, standing.finished() ? ui::kGood : ui::kPaleGold,
                                     gfx::Align::Right};
        ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(count, figures).x, 6), count, figures);
        ui::label(ui, line, quest_words(page.words(), page.content, *quest), ui.body(14));
    }
}

}  // namespace leyline::fishing
