#include "client/modes/fishing/hud/status_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "shared/modes/fishing/model/forecast.hpp"
#include "shared/modes/fishing/model/requests.hpp"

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

// `level` is 0 for an item without levels. Returns whether it was clicked.
bool draw_item_in_use(const Hud& hud, const gfx::Rect& place, const char* kind, const std::string& id,
                      std::uint32_t level) {
    ui::draw_medal(hud.ui, gfx::centre(place), place.width / 2, gfx::rgb(0x2c5468));
    tackle_picture(hud.sheet, hud.content, id).fit(hud.ui.batch(), gfx::inset(place, level > 0 ? 4 : 7));
    if (level > 0) ui::draw_badge(hud.ui, {gfx::right(place) - 8, gfx::bottom(place) - 6}, std::to_string(level));
    const auto kind_of_widget = hud.idle() ? ui::Traits::Kind::Tap : ui::Traits::Kind::Inert;
    const bool clicked = hud.ui.interact(std::string{"fishing."} + kind, place, {.kind = kind_of_widget}).clicked;
    ui::tooltip(hud.ui, {.title = hud.name("tackle", id),
                         .text = level > 0 ? hud.words("shop.level", {{"level", level}}) : ""});
    return clicked && hud.idle();
}

void draw_request_tracker(const Hud& hud, gfx::Rect frame) {
    const auto& characters = hud.content.characters();
    const auto asks_here = [&](const pb::Character& each) {
        return each.water() == hud.water.id() && present_request(hud.content, hud.progress(), each) != nullptr;
    };
    const auto character = std::find_if(characters.begin(), characters.end(), asks_here);
    if (character == characters.end()) return;
    ui::Ui& ui = hud.ui;
    const pb::Request& request = *present_request(hud.content, hud.progress(), *character);
    ui.batch().set_opacity(0.86F);
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0);
    ui.batch().set_opacity(1);
    gfx::Rect rest = gfx::inset(frame, 10, 7);
    const Picture face = portrait_of(hud.sheet, *character);
    ui::draw_medal(ui, gfx::centre(gfx::cut_left(rest, 48, 8)), 22, ui::kBlue, face.sprite, face.tint);
    const double amount = std::min(request.goal(), standing_in(hud.content, hud.progress(), request));
    ui::bar(ui, gfx::cut_bottom(rest, 17, 1), static_cast<float>(amount / request.goal()), gfx::rgb(0xb88828),
            standing_words(hud.context.words, amount, request.goal(), request.measure() == pb::Request::MEASURE_GRAMS));
    ui::centred_paragraph(ui, rest, request_words(hud.context.words, hud.content, request), ui.body(14));
}

std::string effect_words(const Hud& hud, const pb::Weather& weather) {
    std::string text;
    const auto add = [&](const char* key, bool given, double factor) {
        if (!given || factor == 1) return;
        text +=
            hud.words(key, {{"value", (factor > 1 ? "+" : "−") + hud.context.words.percent(std::abs(factor - 1))}}) +
            ' ';
    };
    add("forecast.bite", weather.has_bite(), weather.bite());
    add("forecast.price", weather.has_price(), weather.price());
    return text + hud.words("forecast.help");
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
                     .text = hud.words(hud.living ? "hud.hour_help_living" : "hud.hour_help",
                                       {{"seconds", std::ceil(moment.daylight.left.count())}})});
}

void draw_forecast(const Hud& hud, const Water& water, gfx::Rect rect, const std::string& id) {
    constexpr int kSpells = 4;
    const UnixTime now = hud.newest.clock().at(hud.newest.tick);
    const WeatherSpell present = spell_at(hud.content, now);
    const float width = rect.width / kSpells;
    for (int ahead = 0; ahead < kSpells; ++ahead) {
        const pb::Weather* weather = ahead == 0 && &water == &hud.water
                                         ? find_id(hud.content.weathers(), hud.newest.world.weather())
                                         : weather_in(hud.content, *water.entry, {present.value + ahead});
        const gfx::Rect cell = gfx::cut_left(rect, width);
        if (weather == nullptr) continue;
        hud.ui.batch().fit(weather_icon(hud.sheet, *weather), gfx::inset(cell, ahead == 0 ? 0 : 4));
        if (ahead == 0) hud.ui.batch().fill({gfx::right(cell), cell.top + 3, 1, cell.height - 6}, gfx::kGold);
        const auto wait =
            ceil<std::chrono::minutes>(end_of(hud.content, {present.value + std::max(0, ahead - 1)}) - now);
        ui::hover_area(hud.ui, fmt::format("fishing.{}.{}", id, ahead), cell);
        if (!hud.ui.wants_tooltip()) continue;
        ui::tooltip(hud.ui,
                    {.title = hud.name("weather", weather->id()),
                     .text = effect_words(hud, *weather),
                     .note = hud.words(ahead == 0 ? "forecast.now" : "forecast.later", {{"minutes", wait.count()}})});
    }
}

void draw_forecast_panel(const Hud& hud) {
    if (find_id(hud.content.weathers(), hud.newest.world.weather()) == nullptr) return;
    ui::draw_panel(hud.ui, hud.layout.forecast, ui::Skin::Navy, 0);
    draw_forecast(hud, hud.water, gfx::inset(hud.layout.forecast, 8, 3), "forecast");
}

void draw_tackle_in_use(const Hud& hud, Dialog* open) {
    const pb::Status& status = hud.newest.status;
    const bool roomy = !hud.layout.compact;
    gfx::Rect place = hud.layout.tackle;
    const auto show = [&](bool shown, const char* kind, Dialog page, const std::string& id, std::uint32_t level) {
        if (!shown || id.empty()) return;
        if (draw_item_in_use(hud, place, kind, id, level) && open != nullptr) *open = page;
        place.left += place.width + (roomy ? 4 : 10);
    };
    show(true, "rod", Dialog::Rods, status.rod(), status.rod_level());
    show(roomy && hud.by_behaviours, "reel", Dialog::Reels, status.reel(), 0);
    show(roomy && hud.by_behaviours, "line", Dialog::Lines, status.line(), 0);
    show(true, "lure", Dialog::Lures, status.lure(), status.lure_level());
    show(roomy && hud.living, "bait", Dialog::Baits, status.bait(), 0);
}

void draw_quest_tracker(const Hud& hud) {
    constexpr float kRow = 27;
    constexpr std::size_t kMostRows = 4;
    ui::Ui& ui = hud.ui;
    const std::vector<TrackedQuest> quests = tracked_quests(hud);
    const std::size_t rows = std::min(kMostRows, quests.size());
    const float height = rows > 0 ? kRow * static_cast<float>(rows) + 16 : 0;
    gfx::Rect frame = gfx::moved(hud.layout.quests, {0, -height});
    if (hud.living && !hud.newest.in_fight()) draw_request_tracker(hud, {frame.left, frame.top - 72, frame.width, 68});
    if (rows == 0) return;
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
