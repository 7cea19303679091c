#include "client/modes/arcanum/hud/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "client/defence/charts.hpp"
#include "client/defence/party_results.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

enum class ResultPage { Verdict, Gains, Damage, Players, Leaks };

std::string result_title(const Wording& words, const View& view) {
    const Standing& standing = view.standing;
    if (view.setting.daily) return words(standing.stars > 0 ? "result.daily_won" : "result.daily");
    if (standing.citadel <= 0) return words(standing.stars > 0 ? "result.endless" : "result.defeat");
    return words(view.setting.challenge != nullptr ? "result.challenge_won" : "result.victory");
}

// What would do better next time.
std::string result_advice(const Hud& hud) {
    const View& view = hud.battle.view();
    const Standing& standing = view.standing;
    const pb::EconomyRules& economy = view.content().economy();
    if (standing.stars == 0) {
        const std::optional<Advice> advice = advise(view, hud.battle.seat());
        return advice ? advice_text(hud.words, *advice) : hud.words("result.advice");
    }
    if (standing.citadel <= 0) return hud.words("result.endless_score", {{"count", standing.waves_cleared}});
    if (standing.stars == 3 || !view.setting.ordinary())
        return hud.words(view.leaks.empty() ? "result.flawless" : "result.stands");
    return hud.words("result.next_star",
                     {{"health", standing.stars == 1 ? economy.two_star_health() : economy.three_star_health()}});
}

std::string rank_text(const Hud& hud, const ResultFacts& facts) {
    if (facts.rank) return hud.words("result.rank", {{"rank", *facts.rank}});
    const Standing& standing = hud.battle.view().standing;
    if (standing.stage == pb::STAGE_VICTORY) return hud.words("result.rank_later");
    return hud.words(facts.board_known ? "result.unranked" : "result.rank_asked");
}

void draw_result_figures(Hud& hud, gfx::Rect rest, std::int64_t essence) {
    const View& view = hud.battle.view();
    const auto figure = [&](std::string_view key, const std::string& value, gfx::Color color = ui::kSepia) {
        draw_figure(hud.ui, gfx::cut_top(rest, 24), hud.words(key), value, 17, color);
    };
    figure("result.waves", hud.words.number(view.standing.waves_cleared));
    figure("result.citadel", fmt::format("{} / {}", std::max(0, view.standing.citadel), citadel_health(view)));
    figure("result.slain", hud.words.number(view.slain));
    figure(hud.battle.resumed_after_victory() ? "result.from_bosses" : "result.earned",
           hud.words.added(static_cast<double>(hud.battle.essence_earned())), ui::kDeepTeal);
    figure("result.essence", hud.words.number(static_cast<double>(essence)), ui::kDeepTeal);
}

// The map, the stars or the rank, the advice and the figures.
void draw_verdict(Hud& hud, gfx::Rect rest, const ResultFacts& facts) {
    constexpr float kStarsPerSecond = 2.5F;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const bool sideways = hud.layout.compact();
    draw_result_figures(
        hud,
        sideways ? gfx::inset(gfx::cut_right(rest, 220, 16), 0, 12) : gfx::inset(gfx::cut_bottom(rest, 120, 6), 14, 0),
        facts.essence);
    ui::label(ui, gfx::cut_top(rest, 20, 2), run_title(hud.words, view.setting), ui.body(17, gfx::Align::Centre));
    if (view.setting.daily) {
        ui::icon_label(ui, gfx::cut_top(rest, sideways ? 28 : 48), &hud.pictures.icon("symbol/daily"),
                       rank_text(hud, facts), in_color(ui.heading(facts.rank ? 22 : 16), ui::kDeepTeal));
    } else if (view.setting.ordinary() && view.standing.stars > 0) {
        const float star = sideways ? 56 : 76;
        draw_stars(ui, gfx::centre(gfx::cut_top(rest, star + 6)), star,
                   std::min(static_cast<float>(view.standing.stars), facts.age * kStarsPerSecond));
    } else if (const auto worst = advise(view, hud.battle.seat()); worst && view.standing.stars == 0 && !sideways) {
        ui::draw_medal(ui, gfx::centre(gfx::cut_top(rest, 80)), 32, ui::kRed, &hud.pictures.icon(*worst->enemy));
    }
    const std::string advice = result_advice(hud);
    const gfx::TextStyle style = in_color(ui.body(sideways ? 15 : 17, gfx::Align::Centre), ui::kRubric);
    ui::scroll(ui, "result.advice", rest, ui::paragraph_height(ui, rest.width - 16, advice, style),
               [&](const gfx::Rect& whole) { ui::centred_paragraph(ui, whole, advice, style); });
}

const gfx::Sprite& gain_icon(const Hud& hud, const Gain& gain) {
    const pb::Content& content = hud.battle.view().content();
    const auto icon_in = [&](const auto& entries) -> const gfx::Sprite& {
        const auto* entry = find_id(entries, gain.item);
        return entry != nullptr ? hud.pictures.icon(*entry) : hud.ui.sprite("star");
    };
    switch (gain.kind) {
        case pb::GAIN_KIND_HERO: return icon_in(content.heroes());
        case pb::GAIN_KIND_RUNE: return icon_in(content.runes());
        case pb::GAIN_KIND_BOSS: return icon_in(content.enemies());
        case pb::GAIN_KIND_MAP: return hud.ui.sprite("realm");
        case pb::GAIN_KIND_BOON: return hud.ui.sprite("book");
        case pb::GAIN_KIND_DIFFICULTY: return hud.pictures.icon("elite");
        case pb::GAIN_KIND_ACHIEVEMENT: return hud.pictures.icon("symbol/achievement");
        case pb::GAIN_KIND_CHALLENGE_OPENED:
        case pb::GAIN_KIND_CHALLENGE_WON: return hud.pictures.icon("symbol/challenge");
        default: break;
    }
    for (const pb::TowerKind& kind : content.towers()) {
        const pb::Specialisation* chosen = find_id(kind.specialisations(), gain.item);
        if (gain.kind != pb::GAIN_KIND_STAR && (chosen != nullptr || kind.id() == gain.item))
            return hud.pictures.icon(Tower{.kind = &kind, .tier = kTiers, .specialisation = chosen});
    }
    return hud.ui.sprite("star");
}

void draw_gains(Hud& hud, const gfx::Rect& place) {
    ui::Ui& ui = hud.ui;
    const std::vector<Gain>& gains = hud.battle.me().gains;
    ui.batch().fill(place, gfx::rgb(0x171a2e));
    ui::list(ui, "result.gains", gfx::inset(place, 6), gains.size(), ui.compact() ? 24 : 28,
             [&](std::size_t index, gfx::Rect row) {
                 const Gain& gain = gains[index];
                 ui.batch().fit(gain_icon(hud, gain), gfx::inset(gfx::cut_left(row, row.height, 8), 1));
                 if (gain.essence > 0) {
                     ui::icon_label(ui, gfx::cut_right(row, 64, 4), &ui.sprite("essence"),
                                    hud.words.added(gain.essence),
                                    {gfx::Font::Number, 16, gfx::kFrost, gfx::Align::Right});
                 }
                 ui::label(ui, row, gain_text(hud.words, gain), {gfx::Font::Body, 16, gfx::kParchment});
             });
}

// Of this player's towers, those of one kind and specialisation together.
std::vector<client::Share> tower_shares(const Hud& hud) {
    const View& view = hud.battle.view();
    const PlayerSeen& me = hud.battle.me();
    std::map<std::string, std::pair<int, client::Share>> kinds;
    for (const Tower& tower : view.towers) {
        if (tower.owner != hud.battle.seat() || tower.damage == 0) continue;
        const std::string name =
            tower.specialisation != nullptr ? tower_name(hud.words, tower) : hud.words.name("tower", tower.kind->id());
        auto& [count, share] = kinds[name];
        share = {&hud.pictures.icon(tower), ++count > 1 ? fmt::format("{} ×{}", name, count) : name,
                 share.amount + static_cast<double>(tower.damage), color_of(tower.damage_type())};
    }
    std::vector<client::Share> shares;
    shares.reserve(kinds.size() + 2);
    for (const auto& [name, counted] : kinds) shares.push_back(counted.second);
    if (!view.setting.terms.no_hero) {
        shares.push_back({&hud.pictures.icon(*view.catalog->hero(me.mastery.hero).kind),
                          hero_name(hud.words, *view.catalog, me.mastery), static_cast<double>(me.deeds.hero_damage),
                          color_of(hud.battle.seat())});
    }
    if (me.deeds.sold_damage > 0)
        shares.push_back({&hud.pictures.icon("gold"), hud.words("result.sold"),
                          static_cast<double>(me.deeds.sold_damage), ui::kGrey});
    for (client::Share& share : shares) share.color = gfx::mix(share.color, gfx::kInk, 0.35F);
    return shares;
}

client::PlayerTable player_table(const Hud& hud) {
    const View& view = hud.battle.view();
    client::PlayerTable table;
    for (const char* row : {"damage", "kills", "towers", "gold", "essence"})
        table.rows.push_back(hud.words.dictionary()(fmt::format("party.table.{}", row)));
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        const PlayerSeen& player = view.players[seat.value];
        double kills = static_cast<double>(player.deeds.hero_kills) + player.deeds.sold_kills;
        for (const Tower& tower : view.towers) kills += tower.owner == seat ? tower.kills : 0;
        double essence = 0;
        for (const Gain& gain : player.gains) essence += gain.essence;
        const auto towers = std::ranges::count(view.towers, seat, &Tower::owner);
        table.columns.push_back({hud.player_name(seat),
                                 color_of(seat),
                                 seat == hud.battle.seat(),
                                 {static_cast<double>(damage_by(view, seat)), kills, static_cast<double>(towers),
                                  static_cast<double>(player.purse.gold), essence}});
    }
    return table;
}

void draw_leaks(Hud& hud, gfx::Rect rest) {
    constexpr int kLongestChart = 200;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    if (view.leaks.empty()) return ui::centred_paragraph(ui, rest, hud.words("result.no_leaks"), ui.heading(20));
    client::WaveChart chart{.bar_name = hud.words("figure.leak")};
    chart.waves.resize(std::min(view.standing.wave, kLongestChart));
    for (const Leak& leak : view.leaks) {
        if (leak.wave < 1 || leak.wave > std::ssize(chart.waves)) continue;
        client::WaveChart::Wave& wave = chart.waves[leak.wave - 1];
        wave.bar += leak.harm;
        append(wave.note, "\n", fmt::format("{} ×{}", hud.words.name("enemy", leak.kind->id()), leak.count));
    }
    const gfx::Rect plot = hud.layout.narrow()    ? gfx::cut_top(rest, rest.height / 2, 4)
                           : hud.layout.compact() ? gfx::cut_left(rest, 240, 6)
                                                  : gfx::cut_top(rest, 140, 6);
    client::draw_wave_chart(ui, hud.words.dictionary(), "result.chart", plot, chart);
    ui.batch().fill(rest, gfx::rgb(0x171a2e));
    ui::list(ui, "result.leaks", gfx::inset(rest, 6), view.leaks.size(), 26, [&](std::size_t index, gfx::Rect row) {
        const Leak& leak = view.leaks[index];
        ui::label(ui, gfx::cut_left(row, 70, 2), hud.words("news.wave", {{"wave", leak.wave}}),
                  {gfx::Font::Body, 15, ui::kMuted});
        ui.batch().fit(hud.pictures.icon(*leak.kind), gfx::inset(gfx::cut_left(row, 26, 6), 1));
        ui::icon_label(ui, gfx::cut_right(row, 52, 2), &hud.pictures.icon("heart"), hud.words.added(-leak.harm),
                       {gfx::Font::Number, 15, ui::kBad, gfx::Align::Right});
        ui::label(ui, row, fmt::format("{} ×{}", hud.words.name("enemy", leak.kind->id()), leak.count),
                  {gfx::Font::Body, 15, gfx::kParchment});
    });
}

void draw_pages(Hud& hud, gfx::Rect rest, const ResultFacts& facts, std::size_t& page) {
    const View& view = hud.battle.view();
    std::vector<ResultPage> pages;
    std::vector<std::string> names;
    const auto offer = [&](ResultPage offered, std::string_view key, bool there) {
        if (!there) return;
        pages.push_back(offered);
        names.push_back(hud.words(key));
    };
    const bool lost = view.standing.stars == 0;
    offer(ResultPage::Verdict, "result.page.verdict", hud.layout.compact());
    offer(ResultPage::Players, "result.page.players", view.players.size() > 1);
    offer(ResultPage::Leaks, "result.page.leaks", lost);
    offer(ResultPage::Gains, "result.page.gains", !hud.battle.me().gains.empty());
    offer(ResultPage::Damage, "result.page.damage", true);
    offer(ResultPage::Leaks, "result.page.leaks", !lost);
    page = std::min(page, pages.size() - 1);
    ui::tabs(hud.ui, "result.page", gfx::cut_top(rest, hud.layout.compact() ? 26 : 32, 9), names, page);
    const ui::Dictionary& dictionary = hud.words.dictionary();
    switch (pages[page]) {
        case ResultPage::Verdict: return draw_verdict(hud, rest, facts);
        case ResultPage::Gains: return draw_gains(hud, rest);
        case ResultPage::Damage:
            return client::draw_shares(hud.ui, dictionary, "result.towers", rest, tower_shares(hud));
        case ResultPage::Players: return client::draw_player_table(hud.ui, dictionary, rest, player_table(hud));
        case ResultPage::Leaks: return draw_leaks(hud, rest);
    }
}

ResultChoice draw_party_ways_on(Hud& hud, client::Context& context, gfx::Rect rest,
                                std::optional<client::PartyStep>& step) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const bool still_open = view.standing.stage == pb::STAGE_VICTORY;
    const bool two_rows = hud.layout.narrow();
    gfx::Rect upper = two_rows ? gfx::cut_top(rest, rest.height / 2 - 2, 4) : gfx::Rect{};
    const float width = rest.width;
    const auto next_place = [&](float share) {
        return two_rows ? gfx::cut_left(upper, width / 2 - 4, 8) : gfx::cut_left(rest, width * share, 8);
    };
    ResultChoice choice = ResultChoice::None;
    if (ui::button(ui, "result.back", next_place(0.13F),
                   {.label = context.words("party.steps.leave"), .color = ui::kGrey}))
        choice = ResultChoice::Back;
    if (still_open && view.setting.challenge == nullptr) {
        const ui::Button look{.label = hud.words("result.go_endless"),
                              .color = ui::kRed,
                              .selected = hud.battle.me().presence.vote == pb::VOTE_ONWARD};
        if (ui::button(ui, "result.go_endless", next_place(0.23F), look) && !look.selected)
            choice = ResultChoice::Endless;
        if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("result.endless_tip")});
    }
    const auto clicked = client::draw_party_steps(ui, context, rest, hud.battle.link().joined().options(), true, step);
    if (clicked) step = clicked;
    return clicked ? ResultChoice::Party : choice;
}

// After a victory the match goes on until most want the same.
void draw_votes(Hud& hud, gfx::Rect& rest) {
    const View& view = hud.battle.view();
    if (view.standing.stage != pb::STAGE_VICTORY || !hud.battle.in_party()) return;
    const auto votes = [&](pb::Vote vote) {
        return std::ranges::count_if(view.players, [vote](const PlayerSeen& player) {
            return player.presence.present() && player.presence.vote == vote;
        });
    };
    const std::string text = hud.words.dictionary()(
        "party.votes",
        {{"finish", votes(pb::VOTE_FINISH)}, {"onward", votes(pb::VOTE_ONWARD)}, {"silent", votes(pb::VOTE_NONE)}});
    ui::label(hud.ui, gfx::cut_bottom(rest, 18, 2), text, hud.ui.body(15, gfx::Align::Centre));
}

ResultChoice draw_ways_on(Hud& hud, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const bool still_open = view.standing.stage == pb::STAGE_VICTORY;
    const bool can_go_on = still_open && view.setting.challenge == nullptr;
    const bool alone = view.setting.players == 1;
    const float width = (rest.width + 12) / (1.F + (can_go_on ? 1.F : 0.F) + (alone ? 1.F : 0.F)) - 12;
    ResultChoice choice = ResultChoice::None;
    const auto offer = [&](ResultChoice offered, const std::string& id, gfx::Color color) {
        if (ui::button(ui, id, gfx::cut_left(rest, width, 12), {.label = hud.words(id), .color = color}))
            choice = offered;
    };
    const bool won = view.standing.stars > 0;
    if (alone) offer(ResultChoice::Retry, "result.retry", won ? ui::kBlue : ui::kGreen);
    if (can_go_on && hud.battle.me().presence.vote == pb::VOTE_ONWARD) {
        ui::label(ui, gfx::cut_left(rest, width, 12), hud.words("party.waiting"), ui.heading(18));
    } else if (can_go_on) {
        offer(ResultChoice::Endless, "result.go_endless", ui::kRed);
        if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("result.endless_tip")});
    }
    if (still_open && view.setting.daily) {
        offer(ResultChoice::Rank, "result.take_rank", ui::kGreen);
    } else {
        offer(ResultChoice::Back, "result.back", won ? ui::kGreen : ui::kBlue);
    }
    return choice;
}

}  // namespace

ResultChoice draw_result(Hud& hud, client::Context& context, const ResultFacts& facts, std::size_t& page,
                         std::optional<client::PartyStep>& step) {
    const bool compact = hud.layout.compact();
    ResultChoice choice = ResultChoice::None;
    ui::modal(hud.ui, "result", compact ? gfx::Vec{624, 344} : gfx::Vec{900, 540},
              result_title(hud.words, hud.battle.view()), [&](gfx::Rect inside) {
                  const bool two_rows = hud.layout.narrow() && hud.battle.party().in_company();
                  const gfx::Rect foot =
                      compact ? gfx::cut_bottom(inside, two_rows ? 62 : 34, 6) : gfx::cut_bottom(inside, 42, 14);
                  draw_votes(hud, inside);
                  if (!compact) draw_verdict(hud, gfx::cut_left(inside, 360, 22), facts);
                  draw_pages(hud, inside, facts, page);
                  choice = hud.battle.party().in_company() ? draw_party_ways_on(hud, context, foot, step)
                                                           : draw_ways_on(hud, foot);
              });
    return choice;
}

}  // namespace leyline::arcanum::front
