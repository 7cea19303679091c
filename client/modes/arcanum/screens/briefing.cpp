#include "client/modes/arcanum/screens/briefing.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "client/modes/arcanum/hud/run_wording.hpp"
#include "client/screens/mode_description.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum::front {
namespace {

// On the first difficulty.
std::set<std::string> enemies_on(const pb::Content& content, const pb::Map& map) {
    std::set<std::string> ids;
    for (const pb::Wave& wave : waves_of(content, map)) {
        for (const pb::Group& group : wave.groups()) {
            if (group.difficulty().empty()) ids.insert(group.enemy());
        }
    }
    return ids;
}

// What it brings, and the enemies that no map before it has.
std::vector<Token> novelties_of(const Lore& lore, const pb::Map& map) {
    const pb::Content& content = lore.content();
    std::vector<Token> tokens;
    for (const pb::HeroKind& hero : content.heroes()) {
        if (lists(map.brings().heroes(), hero.id())) tokens.push_back(token_of(lore, hero));
    }
    for (const pb::TowerKind& tower : content.towers()) {
        if (lists(map.brings().towers(), tower.id())) tokens.push_back(token_of(lore, tower));
        for (const pb::Specialisation& each : tower.specialisations()) {
            if (lists(map.brings().specialisations(), each.id())) tokens.push_back(token_of(lore, tower, &each));
        }
    }
    for (const pb::Device& device : map.devices()) tokens.push_back(token_of(lore, device));
    std::set<std::string> fresh = enemies_on(content, map);
    for (const pb::Map* before = find_id(content.maps(), map.after()); before != nullptr;
         before = find_id(content.maps(), before->after())) {
        for (const std::string& id : enemies_on(content, *before)) fresh.erase(id);
    }
    for (const pb::EnemyKind& enemy : content.enemies()) {
        if (fresh.contains(enemy.id())) tokens.push_back(token_of(lore, enemy));
    }
    return tokens;
}

std::vector<Token> means_of(const Lore& lore, const pb::Challenge& challenge) {
    const pb::Content& content = lore.content();
    std::vector<Token> tokens;
    if (!challenge.rules().no_hero())
        tokens.push_back(token_of(lore, *lore.catalog.hero(find_id(content.heroes(), challenge.hero())).kind));
    for (const pb::TowerKind& tower : content.towers()) {
        if (challenge.towers().empty() || lists(challenge.towers(), tower.id()))
            tokens.push_back(token_of(lore, tower));
    }
    for (const pb::Rune& rune : content.runes()) {
        if (lists(challenge.runes(), rune.id())) tokens.push_back(token_of(lore, rune));
    }
    return tokens;
}

// Returns the room on it.
gfx::Rect draw_option_plate(ui::Ui& ui, const gfx::Rect& place, bool open, bool chosen, float glow) {
    const gfx::Color face = open ? gfx::rgb(0x2c3458) : ui::kGrey;
    ui::draw_plate(ui, place, chosen ? gfx::rgb(0x8a5620) : face, chosen ? 1 : glow);
    ui.set_skin(ui::Skin::Navy);
    if (chosen) ui.batch().draw(ui.sprite("stud"), {.at = {place.left, gfx::centre(place).y}});
    return gfx::inset(place, 12, 3);
}

}  // namespace

const pb::Challenge* Briefing::challenge() const {
    if (tab_ != Tab::Challenges || map_->challenges().empty()) return nullptr;
    return &map_->challenges(std::min(challenge_, map_->challenges_size() - 1));
}

std::string Briefing::lock_reason(const Lore& lore) const {
    const Wording& words = lore.words;
    if (!is_open(lore.progress, *map_))
        return words("campaign.map_locked", {{"map", words.name("map", map_->after())}});
    if (tab_ != Tab::Challenges) return "";
    if (challenge() == nullptr) return words("briefing.no_challenges");
    return has_won(lore.progress, map_->id()) ? "" : words("briefing.challenges_locked");
}

v1::MatchOptions Briefing::options() const {
    const pb::Challenge* chosen = challenge();
    v1::MatchOptions options = client::options_for(kModeId, map_->id(), chosen != nullptr ? "" : difficulty_->id());
    if (chosen != nullptr) options.set_challenge(chosen->id());
    options.set_sandbox(tab_ == Tab::Sandbox);
    if (tab_ == Tab::Sandbox && sandbox_hero_ != nullptr) options.set_hero(sandbox_hero_->id());
    return options;
}

void Briefing::draw(ui::Ui& ui, const Lore& lore, gfx::Rect column) {
    constexpr float kLowestView = 64;
    draw_tabs(ui, lore, column);
    const float spare = std::min(column.width * 0.8F, column.height - words_height_ - 10);
    if (spare >= kLowestView) draw_view(ui, lore, gfx::cut_top(column, spare, 8), *map_);
    ui::flow(ui, "briefing.all", column, [&](gfx::Rect& rest) {
        const float top = rest.top;
        if (tab_ == Tab::Challenges) draw_choices(ui, lore, rest);
        draw_details(ui, lore, rest);
        if (tab_ != Tab::Challenges) draw_choices(ui, lore, rest);
        words_height_ = rest.top - top;
    });
}

void Briefing::draw(ui::Ui& ui, const Lore& lore, const gfx::Rect& details, gfx::Rect choices) {
    draw_tabs(ui, lore, choices);
    ui::flow(ui, "briefing.details", details, [&](gfx::Rect& rest) { draw_details(ui, lore, rest); });
    ui::flow(ui, "briefing.choices", choices, [&](gfx::Rect& rest) { draw_choices(ui, lore, rest); });
}

void Briefing::draw_tabs(ui::Ui& ui, const Lore& lore, gfx::Rect& rest) {
    if (difficulty_ == nullptr || !is_open(lore.progress, *map_, *difficulty_))
        difficulty_ = &lore.content().difficulties(0);
    auto tab = static_cast<std::size_t>(tab_);
    ui::tabs(ui, "way", gfx::cut_top(rest, 28, 9),
             {lore.words("briefing.battle"), lore.words("briefing.challenges"), lore.words("sandbox.title")}, tab);
    tab_ = static_cast<Tab>(tab);
}

void Briefing::draw_details(ui::Ui& ui, const Lore& lore, gfx::Rect& rest) const {
    const Wording& words = lore.words;
    ui.set_skin(ui::Skin::Parchment);
    if (tab_ == Tab::Sandbox) return write_text(ui, rest, words("sandbox.about"), ui.body(16), 8);
    if (const pb::Challenge* chosen = challenge()) {
        write_text(ui, rest, words.about("challenge", chosen->id()), ui.body(16));
        write_text(ui, rest, rules_text(words, chosen->rules()), in_color(ui.body(15), ui::kDeepTeal));
        return draw_tokens(ui, rest, words("briefing.means"), means_of(lore, *chosen));
    }
    write_text(ui, rest, words.about("map", map_->id()), ui.body(16));
    const std::string waves = words("briefing.waves", {{"count", waves_of(lore.content(), *map_).size()}});
    const std::vector<Token> novelties = novelties_of(lore, *map_);
    if (novelties.empty()) write_text(ui, rest, waves, ui.heading(15, gfx::Align::Left));
    draw_tokens(ui, rest, words("briefing.novelties", {{"waves", waves}}), novelties);
}

void Briefing::draw_choices(ui::Ui& ui, const Lore& lore, gfx::Rect& rest) {
    const auto next_plate = [&] { return gfx::inset(gfx::cut_top(rest, ui.compact() ? 37 : 41), 4, 2); };
    if (tab_ == Tab::Challenges) {
        for (int index = 0; index < map_->challenges_size(); ++index) draw_challenge(ui, lore, next_plate(), index);
        gfx::cut_top(rest, 4);
        return;
    }
    for (const pb::Difficulty& difficulty : lore.content().difficulties())
        draw_difficulty(ui, lore, next_plate(), difficulty);
    draw_heroes(ui, lore, rest);
}

void Briefing::draw_difficulty(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::Difficulty& difficulty) {
    const Wording& words = lore.words;
    const pb::EconomyRules& economy = lore.content().economy();
    const bool open = is_open(lore.progress, *map_, difficulty);
    const pb::Record& record = record_of(lore.progress, map_->id(), difficulty.id());
    const ui::Response response = ui.interact("difficulty." + difficulty.id(), place, {.enabled = open});
    if (response.clicked) difficulty_ = &difficulty;
    if (ui.wants_tooltip()) {
        std::string text = words.about("difficulty", difficulty.id());
        append(text, "\n", rules_text(words, difficulty.rules()));
        ui::tooltip(ui, {.title = words.name("difficulty", difficulty.id()),
                         .text = text,
                         .rows = {{words("campaign.enemy_health"), words.percent(difficulty_health(*map_, difficulty))},
                                  {words("campaign.boss_essence"), words.percent(difficulty.essence())},
                                  {words("campaign.affixes"), words.number(difficulty.affixes())}},
                         .note = words("campaign.stars_tip", {{"two", economy.two_star_health()},
                                                              {"three", economy.three_star_health()},
                                                              {"essence", economy.star_essence()}})});
    }
    gfx::Rect rest = draw_option_plate(ui, place, open, open && &difficulty == difficulty_, response.glow);
    std::string detail;
    if (!open) {
        ui.batch().fit(ui.sprite("lock"), gfx::cut_right(rest, 20, 2));
        if (is_open(lore.progress, *map_))
            detail =
                words("campaign.difficulty_locked", {{"difficulty", words.name("difficulty", difficulty.after())}});
    } else if (tab_ == Tab::Battle) {
        draw_stars(ui, gfx::centre(gfx::cut_right(rest, 64)), 22, static_cast<float>(record.stars()));
        if (record.endless_waves() > 0) detail = words("campaign.endless_best", {{"count", record.endless_waves()}});
    }
    if (!detail.empty()) ui::label(ui, gfx::cut_bottom(rest, 13), detail, ui.body(13));
    ui::label(ui, rest, words.name("difficulty", difficulty.id()), ui.heading(16, gfx::Align::Left));
}

void Briefing::draw_challenge(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, int index) {
    const pb::Challenge& offered = map_->challenges(index);
    const bool won = has_won(lore.progress, *map_, offered);
    const ui::Response response = ui.interact("challenge." + offered.id(), place);
    if (response.clicked) challenge_ = index;
    if (ui.wants_tooltip())
        ui::tooltip(ui, {.text = lore.words(won ? "briefing.challenge_won" : "briefing.challenge_pays",
                                            {{"essence", offered.essence()}})});
    gfx::Rect rest =
        draw_option_plate(ui, place, has_won(lore.progress, map_->id()), &offered == challenge(), response.glow);
    ui::icon_label(ui, gfx::cut_right(rest, 52, 2), &ui.sprite(won ? "check" : "essence"),
                   won ? "" : lore.words.number(offered.essence()), ui.number(17, gfx::Align::Right));
    ui::label(ui, rest, lore.words.name("challenge", offered.id()), ui.heading(16, gfx::Align::Left));
}

void Briefing::draw_heroes(ui::Ui& ui, const Lore& lore, gfx::Rect& rest) {
    constexpr float kPitch = 44;
    const bool sandbox = tab_ == Tab::Sandbox;
    const Locks locks = sandbox ? Locks{} : locks_of(lore.content(), lore.progress);
    const pb::HeroKind* chosen =
        sandbox && sandbox_hero_ != nullptr ? sandbox_hero_ : &hero_of(lore.content(), lore.progress, locks);
    ui.set_skin(ui::Skin::Parchment);
    gfx::cut_top(rest, ui.compact() ? 2 : 6);
    gfx::Rect row = gfx::cut_top(rest, kPitch);
    gfx::Rect name = gfx::inset(
        gfx::cut_left(row, std::max(100.F, row.width - kPitch * static_cast<float>(lore.content().heroes_size()) - 1)),
        4, 4);
    ui::label(ui, gfx::cut_top(name, 15), lore.words("briefing.hero"), ui.body(14));
    ui::label(ui, name, lore.words.name("hero", chosen->id()), ui.heading(17, gfx::Align::Left));
    for (const pb::HeroKind& hero : lore.content().heroes()) {
        if (row.width < kPitch) row = gfx::cut_top(rest, kPitch);
        const bool locked = std::ranges::count(locks.heroes, &hero) > 0;
        Token token = token_of(lore, hero);
        const gfx::Vec at = gfx::centre(gfx::cut_left(row, kPitch));
        const ui::RoundButton look{
            .portrait = token.picture, .cooldown = locked ? 1.F : 0.F, .selected = &hero == chosen};
        const bool picked = ui::round_button(ui, token.id, at, &hero == chosen ? 19 : 16, look) && !locked;
        if (picked && sandbox) sandbox_hero_ = &hero;
        if (picked && !sandbox) lore.ask(choose_hero_request(hero.id()));
        if (locked) token.tip.note = lore.joins_at(hero);
        if (ui.wants_tooltip()) ui::tooltip(ui, token.tip);
        if (locked) ui.batch().fit(ui.sprite("lock"), gfx::around(at, {18, 18}));
    }
}

}  // namespace leyline::arcanum::front
