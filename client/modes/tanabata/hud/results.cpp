#include "client/modes/tanabata/hud/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <utility>
#include <vector>

#include "client/defence/achievements_page.hpp"
#include "client/defence/charts.hpp"
#include "client/defence/party_results.hpp"
#include "client/net/local_match.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

const char* result_title(const View& view) {
    if (view.has_won()) return view.setting.map->lesson() ? "results.lesson_won" : "results.won";
    return view.standing.phase == pb::PHASE_LOST ? "results.lost" : "results.ended";
}

std::string verdict_text(const Hud& hud) {
    const View& view = hud.view();
    const auto& ended = hud.battle.link().ended();
    if (hud.battle.in(pb::PHASE_ABANDONED)) return hud.words("results.closed");
    if (!view.over() && ended) {
        return ended->has_failure() ? hud.words.dictionary()(ended->failure())
                                    : hud.words(ended->saved() ? "results.saved" : "results.closed");
    }
    if (hud.battle.in(pb::PHASE_LOST)) {
        return hud.words(view.standing.endless ? "results.endless_text" : "results.lost_text",
                         {{"wave", view.standing.wave},
                          {"killed", view.score.killed},
                          {"leaked", view.score.leaked},
                          {"count", enemy_count(wave_of(view, hud.battle.shown_wave()))}});
    }
    const std::string moral = view.setting.map->lesson() ? hud.words.about("lesson_moral", view.setting.map->id()) : "";
    return moral.empty() ? hud.words("results.won_text") : moral;
}

void draw_result_figures(const Hud& hud, gfx::Rect& rest, const v1::Leaderboard* daily) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const float width = rest.width / 2 - 8;
    gfx::Rect line;
    const auto figure = [&](const gfx::Sprite& icon, const char* key, const std::string& value) {
        if (line.width < width - 1) line = gfx::cut_top(rest, 28);
        gfx::Rect cell = gfx::cut_left(line, width, 16);
        draw_portrait(ui, gfx::inset(gfx::cut_left(cell, cell.height, 4), 2), icon);
        const gfx::TextStyle style = ui.number(18, gfx::Align::Right);
        ui::label(ui, gfx::cut_right(cell, ui.typesetter().measure(value, style).x + 4), value, style);
        ui::label(ui, cell, hud.words(key), ui.body(16));
    };
    const int cleared = view.standing.waves_cleared;
    figure(hud.looks["icon/swords"], "results.waves",
           view.standing.endless ? hud.words.number(cleared) : fmt::format("{} / {}", cleared, last_wave(view)));
    figure(ui.sprite("heart"), "hud.health", hud.words.number(std::max(0, view.score.health)));
    figure(hud.looks["icon/kills"], "results.kills", hud.words.number(view.score.kills));
    figure(hud.looks["icon/view_route"], "results.route", hud.words.number(view.ground_route.steps()));
    if (view.setting.map->lesson() || view.standing.practice) return;
    figure(ui.sprite("essence"), "results.essence", "+" + hud.words.number(view.standing.essence));
    if (daily != nullptr && daily->has_own())
        figure(ui.sprite("star"), "results.rank", hud.words.number(daily->own().rank()));
    if (!view.setting.daily && !is_plain(view.setting))
        figure(ui.sprite("star"), "results.points", hud.words.number(points_of(view)));
}

// Why the run earns or counts for less than it might.
const char* result_note(const Hud& hud) {
    const View& view = hud.view();
    if (view.setting.map->lesson()) return "results.lesson_note";
    if (view.standing.practice) return "results.practice_note";
    if (!view.catalog->pays(*view.setting.map)) return "results.unpaid_note";
    return hud.battle.link().joined().options().seed_of_run().empty() ? nullptr : "results.unranked_note";
}

// The board, its towers and its ore belong to all, so these are what is each player's own.
void draw_players(const Hud& hud, gfx::Rect& rest) {
    const View& view = hud.view();
    if (view.players.size() < 2) return;
    client::PlayerTable table;
    for (const char* row : {"orders", "pauses", "achievements", "all_essence"})
        table.rows.push_back(hud.words.dictionary()(fmt::format("party.table.{}", row)));
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        const Player& player = view.players[seat.value];
        if (player.presence == pb::PRESENCE_LEFT) continue;  // what they had earned by then is not known
        double essence = view.standing.essence;
        for (const v1::Achievement* earned : player.achievements) essence += earned->essence();
        table.columns.push_back({player_name(hud, seat),
                                 seat_color(seat),
                                 seat == hud.battle.seat(),
                                 {static_cast<double>(player.commands), static_cast<double>(player.pauses_used),
                                  static_cast<double>(player.achievements.size()), essence}});
    }
    client::draw_player_table(hud.ui, hud.words.dictionary(), gfx::cut_top(rest, client::height_of(hud.ui, table), 6),
                              table);
}

void draw_earned(const Hud& hud, gfx::Rect& rest) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    for (const v1::Achievement* earned : view.players[hud.battle.seat().value].achievements) {
        std::vector<std::string> opened;
        for (const Unlockable& thing : unlocked_by(view.content(), earned->id())) {
            const std::string name = hud.words.name(short_name(thing.kind), thing.id);
            opened.push_back(thing.unlock->essence() > 0 ? hud.words("results.for_sale", {{"name", name}}) : name);
        }
        const std::string text =
            opened.empty() ? hud.words.about("achievement", earned->id() + ".task")
                           : hud.words("results.opens", {{"list", fmt::format("{}", fmt::join(opened, ", "))}});
        const float height = ui::paragraph_height(ui, rest.width - 56, text, ui.body(14));
        gfx::Rect row = gfx::cut_top(rest, std::max(46.F, 28 + height), 4);
        paint_choice(ui, row, true, 0);
        row = gfx::inset(row, 5, 3);
        const gfx::Sprite* emblem = hud.sheet.find(earned->look().emblem());
        draw_portrait(ui, gfx::cut_left(row, 38, 7), emblem != nullptr ? *emblem : ui.sprite("star"));
        gfx::Rect top = gfx::cut_top(row, 21);
        if (earned->essence() > 0) {
            ui::icon_label(ui, gfx::cut_right(top, 64), &ui.sprite("essence"),
                           "+" + hud.words.number(earned->essence()), ui.number(16, gfx::Align::Right));
        }
        ui::label(ui, top, client::name_achievement(hud.words, earned->id()), ui.heading(17, gfx::Align::Left));
        ui::paragraph(ui, row, text, ui.body(14));
    }
}

void draw_history(const Hud& hud, gfx::Rect& rest) {
    constexpr std::size_t kTowersInSight = 5;
    ui::Ui& ui = hud.ui;
    const History& history = hud.view().history;
    client::WaveChart chart{hud.words("results.leaks"), hud.words("results.route_line"), {}};
    for (const WaveResult& wave : history.waves) {
        if (wave.wave < 1 || wave.wave > kLastEndlessWave) continue;
        chart.waves.resize(std::max<std::size_t>(chart.waves.size(), wave.wave));
        chart.waves[wave.wave - 1] = {static_cast<double>(wave.leaked), static_cast<double>(wave.route_steps),
                                      hud.words("results.wave_note", {{"killed", wave.killed},
                                                                      {"leaked", wave.leaked},
                                                                      {"lost", wave.health_lost},
                                                                      {"steps", wave.route_steps},
                                                                      {"ore", hud.words.number(wave.ore)}})};
    }
    if (!chart.waves.empty())
        client::draw_wave_chart(ui, hud.words.dictionary(), "results.wave", gfx::cut_top(rest, 136, 4), chart);
    std::vector<client::Share> shares;
    for (const RunDamage& dealt : history.towers) {
        if (dealt.damage > 0)
            shares.push_back({&hud.looks.tower(*dealt.kind), hud.words.name(*dealt.kind), dealt.damage});
    }
    if (shares.empty()) return;
    ui::label(ui, gfx::cut_top(rest, 24), hud.words("results.damage"), ui.heading(17, gfx::Align::Left));
    const float height = 9 + (ui.compact() ? 22.F : 28.F) * static_cast<float>(std::min(shares.size(), kTowersInSight));
    client::draw_shares(ui, hud.words.dictionary(), "results.towers", gfx::cut_top(rest, height), std::move(shares));
}

// The next lesson after a lesson won, the real game after the last, and otherwise the same again.
std::pair<std::string, v1::MatchOptions> sequel(const Hud& hud) {
    const Setting& setting = hud.view().setting;
    v1::MatchOptions options = hud.battle.link().joined().options();
    options.clear_seed_of_run();
    if (!setting.map->lesson() || !hud.battle.in(pb::PHASE_WON)) return {"results.retry", options};
    const pb::Map* next = lesson_after(hud.view().content(), setting.map->id());
    options.set_map(next != nullptr ? next->id() : "");
    if (next == nullptr) options.set_difficulty(hud.view().content().difficulties(0).id());
    return {next != nullptr ? "results.next_lesson" : "results.first_run", options};
}

ResultChoice draw_sequels(const Hud& hud, gfx::Rect row, bool enabled) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const client::MatchLink& link = hud.battle.link();
    ResultChoice choice;
    // A new match must wait until the server has settled this one.
    const bool settled = link.ended() && enabled;
    if (hud.battle.solo() && view.over()) {
        // A daily challenge has the same seed anyway.
        const bool offers_seed = !view.setting.map->lesson() && !view.setting.daily && !client::is_trial(link);
        auto [key, options] = sequel(hud);
        if (ui::button(ui, "results.again", gfx::cut_right(row, row.width * (offers_seed ? 0.34F : 0.58F), 8),
                       {.label = hud.words(key), .color = kVermilion, .enabled = settled}))
            choice.next = options;
        if (offers_seed) {
            options.set_seed_of_run(link.joined().run_id());
            if (ui::button(ui, "results.same_seed", gfx::cut_right(row, row.width * 0.64F, 8),
                           {.label = hud.words("results.same_seed"), .color = kLacquer, .enabled = settled}))
                choice.next = options;
            ui::tooltip(ui, {.text = hud.words("results.same_seed_help")});
        }
    }
    choice.back = ui::button(ui, "results.back", row,
                             {.label = hud.words.dictionary()("common.back"), .color = kLacquer, .enabled = enabled});
    return choice;
}

}  // namespace

ResultChoice draw_results(const Hud& hud, client::Context& context, const v1::Leaderboard* daily, bool enabled) {
    ui::Ui& ui = hud.ui;
    gfx::Rect place = hud.layout.results;
    // The sheet is as high as what it held in the frame before.
    float& spare = ui.memory("results.spare").position;
    place = gfx::inset(place, 0, std::clamp(spare, 0.F, place.height) / 2);
    const gfx::Rect header = gfx::cut_top(place, ui.compact() ? 38 : 52);
    const gfx::Rect title = lacquer_panel(ui, hud.looks, header);
    ui::label(ui, title, hud.words(result_title(hud.view())), ui.heading(ui.compact() ? 22 : 27));
    gfx::Rect inside = gfx::inset(paper_panel(ui, hud.looks, place), 3, 4);
    const gfx::Rect buttons = gfx::cut_bottom(inside, ui.compact() ? 32 : 42, 8);
    const bool in_company = hud.battle.party().in_company();
    const gfx::Rect steps = in_company ? gfx::cut_bottom(inside, buttons.height, 8) : gfx::Rect{};
    ui::flow(ui, "results.rows", inside, [&](gfx::Rect& rest) {
        const float top = rest.top;
        gfx::cut_top(rest,
                     ui::paragraph(ui, rest, verdict_text(hud), ui.body(ui.compact() ? 15 : 17, gfx::Align::Centre)));
        ui::draw_divider(ui, gfx::cut_top(rest, 16));
        draw_result_figures(hud, rest, daily);
        if (const char* note = result_note(hud))
            gfx::cut_top(
                rest, ui::paragraph(ui, rest, hud.words(note), in_color(ui.body(15, gfx::Align::Centre), kFadedInk)));
        gfx::cut_top(rest, 6);
        draw_players(hud, rest);
        draw_earned(hud, rest);
        draw_history(hud, rest);
        spare =
            std::floor(hud.layout.results.height - place.height - header.height + inside.height - (rest.top - top) - 6);
    });
    if (!in_company) return draw_sequels(hud, buttons, enabled);
    const client::MatchLink& link = hud.battle.link();
    ResultChoice choice;
    choice.party_step = client::draw_party_steps(ui, context, steps, link.joined().options(), enabled && link.ended());
    choice.back = ui::button(ui, "results.back", buttons,
                             {.label = context.words("party.steps.leave"), .color = kLacquer, .enabled = enabled});
    return choice;
}

}  // namespace leyline::tanabata::front
