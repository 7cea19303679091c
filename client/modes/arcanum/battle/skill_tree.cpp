#include <fmt/format.h>

#include "client/modes/arcanum/battle/hud.hpp"

namespace leyline::arcanum::front {
namespace {

struct Branch {
    std::string id;
    const pb::Spell* spell = nullptr;  // null for the Warden
    int learnt = 0;
    int length = 0;
};

std::vector<Branch> branches_of(const pb::Content& content, const Mastery& mastery) {
    std::vector<Branch> branches;
    branches.reserve(mastery.spells.size());
    for (const KnownSpell& known : mastery.spells) {
        branches.push_back({known.spell->id(), known.spell, known.rank, known.spell->skills_size()});
    }
    branches.push_back({std::string{kWardenBranch}, nullptr, mastery.warden_rank, content.archmage().skills_size()});
    return branches;
}

void draw_skill(Hud& hud, const Branch& branch, int rank, const gfx::Rect& place) {
    ui::Ui& ui = hud.ui;
    const pb::Command learn = learn_command(branch.id);
    const bool known = rank <= branch.learnt;
    const bool next = rank == branch.learnt + 1;
    const bool offered = next && hud.battle.allows(learn);
    const ui::Response response = ui.interact(fmt::format("skill.{}.{}", branch.id, rank), place, {.enabled = next});
    if (response.clicked) hud.battle.order(learn);
    const gfx::Color face = known ? gfx::rgb(0x24583c) : gfx::rgb(next ? 0x33417a : 0x2c2c40);
    ui::draw_plate(ui, place, face, offered ? std::max(response.glow, throb(ui) * 0.7F) : 0);
    if (known || offered || !next) {
        const std::string_view mark = next ? "plus" : "lock";
        ui.batch().fit(ui.sprite(known ? "check" : mark),
                       gfx::around({gfx::right(place) - 5, place.top + 5}, {22, 22}));
    }

    ui.set_skin(ui::Skin::Navy);
    gfx::Rect rest = gfx::inset(place, 9, 7);
    const std::string key = fmt::format("skill.{}.{}", branch.id, rank);
    ui::label(ui, gfx::cut_top(rest, 22, 2), hud.words.has(key) ? hud.words(key) : roman(rank), ui.heading(16));
    std::string text;
    const Rows rows = skill_rows(hud.words, *hud.battle.view().catalog, hud.battle.me().mastery, branch.spell, rank);
    for (auto row : rows) {
        append(row.name, rows.size() == 1 ? "\n" : ": ", row.value);
        append(text, "\n", row.name);
    }
    ui::paragraph(ui, rest, text,
                  coloured(ui.body(15, gfx::Align::Centre), known || next ? gfx::kParchment : ui::kMuted));
}

void draw_branch(Hud& hud, const Branch& branch, gfx::Rect column) {
    constexpr float kGap = 12;
    ui::Ui& ui = hud.ui;
    const gfx::Vec root = gfx::centre(gfx::cut_top(column, 56));
    ui::draw_medal(ui, root, 24, ui::kBlue,
                   branch.spell != nullptr ? &hud.pictures.icon(*branch.spell) : &hud.pictures.icon("archmage"));
    ui.set_skin(ui::Skin::Parchment);
    ui::label(ui, gfx::cut_top(column, 22, 6), hud.words.name("spell", branch.id), ui.heading(17));
    const float height = (column.height + kGap) / static_cast<float>(std::max(branch.length, 3)) - kGap;
    for (int rank = 1; rank <= branch.length; ++rank) {
        const gfx::Rect place = gfx::cut_top(column, height, kGap);
        if (rank > 1) ui.batch().line({root.x, place.top - kGap}, {root.x, place.top}, 3, gfx::rgb(0x9a7030));
        draw_skill(hud, branch, rank, place);
    }
}

}  // namespace

bool draw_skill_tree(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const pb::Content& content = hud.battle.view().content();
    bool open = true;
    ui::modal(ui, "skills", {930, 540}, hud.words("skills.title"), [&](gfx::Rect inside) {
        gfx::Rect foot = gfx::cut_bottom(inside, 38, 12);
        const ui::Button close{.label = hud.words("skills.close"), .hotkey = ui::Key::Escape};
        const gfx::Rect close_place = gfx::cut_right(foot, 170, 12);
        const int points = skill_points(content, hud.battle.me().mastery);
        ui::label(ui, gfx::cut_top(foot, 20), hud.words("skills.points", {{"count", points}}),
                  ui.heading(18, gfx::Align::Left));
        ui::label(ui, foot, hud.words("skills.about", {{"xp", content.archmage().xp_per_level()}}), ui.body(15));

        constexpr float kGap = 10;
        const std::vector<Branch> branches = branches_of(content, hud.battle.me().mastery);
        const float width = (inside.width + kGap) / static_cast<float>(branches.size()) - kGap;
        for (const Branch& branch : branches) draw_branch(hud, branch, gfx::cut_left(inside, width, kGap));
        open = !ui::button(ui, "skills.close", close_place, close) && !ui.hotkey(ui.key(keys::kSkills));
    });
    return open;
}

}  // namespace leyline::arcanum::front
