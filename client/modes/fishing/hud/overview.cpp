#include "client/modes/fishing/hud/overview.hpp"

#include <fmt/format.h>

namespace leyline::fishing {
namespace {

struct TrackedQuest {
    std::string task;
    std::string count;
    float share = 0;
    bool finished = false;

    [[nodiscard]] gfx::Color colour() const { return finished ? ui::kGood : ui::kPaleGold; }
};

std::vector<TrackedQuest> tracked_quests(const Page& page) {
    std::vector<TrackedQuest> quests;
    for (const pb::QuestProgress& standing : page.progress().quests()) {
        const pb::Quest* quest = find_id(page.content.quests(), standing.id());
        if (quest == nullptr) continue;
        const bool in_grams = quest->measure() == pb::Quest::MEASURE_GRAMS;
        quests.push_back({quest_words(page.words(), page.content, *quest),
                          standing_words(page.words(), standing.amount(), quest->goal(), in_grams),
                          std::min(1.F, static_cast<float>(standing.amount()) / static_cast<float>(quest->goal())),
                          standing.finished()});
    }
    return quests;
}

std::string signed_wind(const Page& page, float wind) {
    const double rounded = std::round(wind * 10) / 10;
    return page.say("hud.wind_speed", {{"sign", rounded < 0 ? "−" : "+"}, {"value", std::abs(rounded)}});
}

void draw_item_in_use(const Page& page, const gfx::Rect& place, const char* kind, const std::string& id,
                      std::uint32_t level) {
    const gfx::Vec centre = gfx::centre(place);
    ui::draw_medal(page.ui, centre, place.width / 2, gfx::rgb(0x2c5468));
    page.ui.batch().fit(tackle_sprite(page.sheet, kind, id), gfx::inset(place, 4));
    ui::draw_badge(page.ui, {gfx::right(place) - 8, gfx::bottom(place) - 6}, std::to_string(level));
    ui::hover_area(page.ui, std::string{"fishing."} + kind, place);
    ui::tooltip(page.ui,
                {.title = name_in(page.words(), "tackle", id), .text = page.say("shop.level", {{"level", level}})});
}

}  // namespace

void draw_conditions(const Page& page, const Moment& moment, std::optional<Coins> coins) {
    ui::Ui& ui = page.ui;
    constexpr float kCoinsWidth = 112;
    gfx::Rect frame = page.layout.conditions;
    if (!coins) frame.width -= kCoinsWidth;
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
    draw_item_in_use(page, page.layout.rod, "rod", status.rod(), status.rod_level());
    draw_item_in_use(page, page.layout.lure, "lure", status.lure(), status.lure_level());
}

void draw_quest_tracker(const Page& page) {
    constexpr float kRow = 27;
    constexpr std::size_t kMostRows = 4;
    ui::Ui& ui = page.ui;
    const std::vector<TrackedQuest> quests = tracked_quests(page);
    const std::size_t rows = std::min(kMostRows, quests.size());
    if (rows == 0) return;
    const float height = kRow * static_cast<float>(rows) + 16;
    gfx::Rect frame = gfx::moved(page.layout.quests, {0, -height});
    frame.height = height;
    ui.batch().set_opacity(0.86F);
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0);
    ui.batch().set_opacity(1);

    gfx::Rect rest = gfx::inset(frame, 12, 8);
    for (const TrackedQuest& quest : std::span{quests}.first(rows)) {
        gfx::Rect line = gfx::cut_top(rest, kRow);
        gfx::Rect track = gfx::inset(gfx::cut_bottom(line, 6), 0, 2);
        ui.batch().fill(track, gfx::faded(ui::kMuted, 0.25F));
        track.width *= quest.share;
        ui.batch().fill(track, quest.finished ? ui::kGood : gfx::kGold);

        const gfx::TextStyle figures{gfx::Font::Number, 14, quest.colour(), gfx::Align::Right};
        ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(quest.count, figures).x, 6), quest.count, figures);
        ui::label(ui, line, quest.task, ui.body(14));
    }
}

void draw_quest_count(const Page& page, gfx::Vec centre) {
    const auto& quests = page.progress().quests();
    if (quests.empty()) return;
    ui::draw_badge(page.ui, centre,
                   fmt::format("{}/{}", std::ranges::count_if(quests, &pb::QuestProgress::finished), quests.size()));
}

std::vector<ui::Tooltip::Row> quest_rows(const Page& page) {
    std::vector<ui::Tooltip::Row> rows;
    for (const TrackedQuest& quest : tracked_quests(page)) rows.push_back({quest.task, quest.count, quest.colour()});
    return rows;
}

}  // namespace leyline::fishing
