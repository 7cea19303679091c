#include "client/modes/fishing/hud/status_bar.hpp"

#include <fmt/format.h>

namespace leyline::fishing::front {
namespace {

struct TrackedQuest {
    std::string task;
    std::string count;
    float share = 0;
    bool finished = false;

    [[nodiscard]] gfx::Color colour() const { return finished ? ui::kGood : ui::kPaleGold; }
};

std::vector<TrackedQuest> tracked_quests(const Hud& hud) {
    std::vector<TrackedQuest> quests;
    for (const pb::QuestProgress& standing : hud.progress().quests()) {
        const pb::Quest* quest = find_id(hud.content.quests(), standing.id());
        if (quest == nullptr) continue;
        const bool in_grams = quest->measure() == pb::Quest::MEASURE_GRAMS;
        quests.push_back({quest_words(hud.context.words, hud.water.lake, *quest),
                          standing_words(hud.context.words, standing.amount(), quest->goal(), in_grams),
                          std::min(1.F, static_cast<float>(standing.amount()) / static_cast<float>(quest->goal())),
                          standing.finished()});
    }
    return quests;
}

std::string signed_wind(const Hud& hud, float wind) {
    const double rounded = std::round(wind * 10) / 10;
    return hud.words("hud.wind_speed", {{"sign", rounded < 0 ? "−" : "+"}, {"value", std::abs(rounded)}});
}

void draw_item_in_use(const Hud& hud, const gfx::Rect& place, const char* kind, const Picture& picture,
                      const std::string& id, std::uint32_t level) {
    const gfx::Vec centre = gfx::centre(place);
    ui::draw_medal(hud.ui, centre, place.width / 2, gfx::rgb(0x2c5468));
    picture.fit(hud.ui.batch(), gfx::inset(place, 4));
    ui::draw_badge(hud.ui, {gfx::right(place) - 8, gfx::bottom(place) - 6}, std::to_string(level));
    ui::hover_area(hud.ui, std::string{"fishing."} + kind, place);
    ui::tooltip(hud.ui, {.title = hud.name("tackle", id), .text = hud.words("shop.level", {{"level", level}})});
}

}  // namespace

void draw_conditions(const Hud& hud, const Moment& moment, std::optional<Coins> coins) {
    ui::Ui& ui = hud.ui;
    constexpr float kCoinsWidth = 112;
    gfx::Rect frame = hud.layout.conditions;
    if (!coins) frame.width -= kCoinsWidth;
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0.5F);
    gfx::Rect rest = gfx::inset(frame, 16, 4);
    if (coins) {
        ui::icon_label(ui, gfx::cut_left(rest, kCoinsWidth), &ui.sprite("coin"),
                       hud.context.words.number(static_cast<double>(coins->value)), ui.number(22));
    }

    const gfx::Rect wind = gfx::cut_left(rest, 92);
    ui::icon_label(ui, wind, &hud.icon("wind"), signed_wind(hud, moment.view.world.wind()), ui.number(22));
    ui::hover_area(ui, "fishing.wind", wind);
    ui::tooltip(ui, {.title = hud.words("hud.wind"), .text = hud.words("hud.wind_help")});

    const std::string hour = hour_id(moment.daylight.time_of_day);
    ui.batch().fit(hud.icon(hour), gfx::around(gfx::centre(gfx::cut_left(rest, 28, 4)), {28, 28}));
    ui::label(ui, rest, hud.words("hour." + hour), ui.heading(18, gfx::Align::Left));
    ui::hover_area(ui, "fishing.hour", rest);
    ui::tooltip(ui, {.title = hud.words("hour." + hour),
                     .text = hud.words("hud.hour_help", {{"seconds", std::ceil(moment.daylight.left.count())}})});
}

void draw_tackle_in_use(const Hud& hud) {
    const pb::Status& status = hud.newest.status;
    draw_item_in_use(hud, hud.layout.rod, "rod", rod_look(hud.sheet, hud.content, status.rod()).rod, status.rod(),
                     status.rod_level());
    draw_item_in_use(hud, hud.layout.lure, "lure", lure_picture(hud.sheet, hud.content, status.lure()), status.lure(),
                     status.lure_level());
}

void draw_quest_tracker(const Hud& hud) {
    constexpr float kRow = 27;
    constexpr std::size_t kMostRows = 4;
    ui::Ui& ui = hud.ui;
    const std::vector<TrackedQuest> quests = tracked_quests(hud);
    const std::size_t rows = std::min(kMostRows, quests.size());
    if (rows == 0) return;
    const float height = kRow * static_cast<float>(rows) + 16;
    gfx::Rect frame = gfx::moved(hud.layout.quests, {0, -height});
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

void draw_quest_count(const Hud& hud, gfx::Vec centre) {
    const auto& quests = hud.progress().quests();
    if (quests.empty()) return;
    ui::draw_badge(hud.ui, centre,
                   fmt::format("{}/{}", std::ranges::count_if(quests, &pb::QuestProgress::finished), quests.size()));
}

std::vector<ui::Tooltip::Row> quest_rows(const Hud& hud) {
    std::vector<ui::Tooltip::Row> rows;
    for (const TrackedQuest& quest : tracked_quests(hud)) rows.push_back({quest.task, quest.count, quest.colour()});
    // The page of quests has them all.
    rows.resize(std::min<std::size_t>(rows.size(), 8));
    return rows;
}

}  // namespace leyline::fishing::front
