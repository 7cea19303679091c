#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kGap = 12;
constexpr std::size_t kBranchesInSight = 5;
constexpr int kSkillsInSight = 4;
constexpr gfx::Color kStem = gfx::rgb(0x9a7030);

struct Branch {
    std::string id;
    const pb::Spell* spell = nullptr;  // null for the Warden
    int learnt = 0;
    int length = 0;
};

std::vector<Branch> branches_of(const Catalog& catalog, const Mastery& mastery) {
    std::vector<Branch> branches;
    branches.reserve(mastery.spells.size());
    for (const KnownSpell& known : mastery.spells) {
        branches.push_back({known.spell->id(), known.spell, known.rank, known.spell->skills_size()});
    }
    branches.push_back({std::string{kWardenBranch}, nullptr, mastery.warden_rank, warden_skills(catalog, mastery)});
    return branches;
}

// So that "8 → 14" is not wrapped.
std::string unbroken(std::string_view text) {
    std::string joined;
    for (const char letter : text) joined += letter == ' ' ? std::string{"\u00a0"} : std::string(1, letter);
    return joined;
}

void draw_skill(Hud& hud, const Branch& branch, int rank, const gfx::Rect& place) {
    ui::Ui& ui = hud.ui;
    const pb::Command learn = learn_command(branch.id);
    const bool known = rank <= branch.learnt;
    const bool next = rank == branch.learnt + 1;
    const bool offered = next && hud.battle.allows(learn);
    const ui::Response response = ui.interact(fmt::format("skill.{}.{}", branch.id, rank), place,
                                              {.enabled = next, .second_press = ui::SecondPress::Never});
    if (response.clicked) hud.battle.order(learn);
    const gfx::Color face = known ? gfx::rgb(0x24583c) : gfx::rgb(next ? 0x33417a : 0x2c2c40);
    ui::draw_plate(ui, place, face, offered ? std::max(response.glow, throb(ui) * 0.7F) : 0);
    if (known || offered || !next) {
        const std::string_view mark = next ? "plus" : "lock";
        ui.batch().fit(ui.sprite(known ? "check" : mark),
                       gfx::around({gfx::right(place) - 5, place.top + 5}, {22, 22}));
    }

    ui.set_skin(ui::Skin::Navy);
    // A narrow plate keeps its name under the mark in its corner.
    gfx::Rect rest = gfx::inset(place, 7, place.width < 150 ? 13 : 5);
    const pb::HeroKind& hero = *hud.battle.view().catalog->hero(hud.battle.me().mastery.hero).kind;
    const bool own_branch = branch.spell == nullptr && !hero.skills().empty();
    const std::string key = fmt::format("skill.{}.{}", own_branch ? hero.id() : branch.id, rank);
    ui::label(ui, gfx::cut_top(rest, 20), hud.words.has(key) ? hud.words(key) : roman(rank), ui.heading(16));
    std::string text;
    const Rows rows = skill_rows(hud.words, *hud.battle.view().catalog, hud.battle.me().mastery, branch.spell, rank);
    for (auto row : rows) {
        append(row.name, rows.size() == 1 ? "\n" : ": ", unbroken(row.value));
        append(text, "\n", row.name);
    }
    ui::centred_paragraph(ui, rest, text,
                          in_color(ui.body(14, gfx::Align::Centre), known || next ? gfx::kParchment : ui::kMuted));
}

const gfx::Sprite& emblem_of(const Hud& hud, const Branch& branch) {
    if (branch.spell != nullptr) return hud.pictures.icon(*branch.spell);
    return hud.pictures.icon(*hud.battle.view().catalog->hero(hud.battle.me().mastery.hero).kind);
}

void draw_branch(Hud& hud, const Branch& branch, gfx::Rect column) {
    ui::Ui& ui = hud.ui;
    const gfx::Vec root = gfx::centre(gfx::cut_top(column, 56));
    ui::draw_medal(ui, root, 24, ui::kBlue, &emblem_of(hud, branch));
    ui.set_skin(ui::Skin::Parchment);
    ui::label(ui, gfx::cut_top(column, 22, 6), hud.words.name("spell", branch.id), ui.heading(17));
    const float height = (column.height + kGap) / static_cast<float>(kSkillsInSight) - kGap;
    for (int rank = 1; rank <= branch.length; ++rank) {
        const gfx::Rect place = gfx::cut_top(column, height, kGap);
        if (rank > 1) ui.batch().line({root.x, place.top - kGap}, {root.x, place.top}, 3, kStem);
        draw_skill(hud, branch, rank, place);
    }
}

void draw_whole_tree(Hud& hud, const std::vector<Branch>& branches, gfx::Rect rest) {
    constexpr float kAisle = 10;
    const float width = (rest.width + kAisle) / static_cast<float>(branches.size()) - kAisle;
    for (const Branch& branch : branches) draw_branch(hud, branch, gfx::cut_left(rest, width, kAisle));
}

// Cuts their room off the left of `head`.
void draw_emblems(Hud& hud, const std::vector<Branch>& branches, std::size_t& chosen, gfx::Rect& head) {
    ui::Ui& ui = hud.ui;
    const Paging paging{branches.size(), kBranchesInSight, chosen / kBranchesInSight};
    for (std::size_t index = paging.first(); index < paging.first() + paging.shown(); ++index) {
        const Branch& each = branches[index];
        const gfx::Vec at = gfx::centre(gfx::cut_left(head, ui.narrow() ? 48 : 56));
        const ui::RoundButton look{.portrait = &emblem_of(hud, each), .selected = index == chosen};
        if (ui::round_button(ui, "branch." + each.id, at, index == chosen ? 22 : 18, look)) chosen = index;
        ui::draw_badge(ui, at + gfx::Vec{0, 21}, fmt::format("{}/{}", each.learnt, each.length));
    }
    if (paging.pages() == 1) return;
    if (hud.turns_page("branches_more", gfx::centre(gfx::cut_right(head, 40)), paging, "hud.more_spells",
                       keys::kMoreSpells)) {
        chosen = paging.next() * kBranchesInSight;
    }
}

// A row of emblems to choose by, over the chosen branch lying on its side.
void draw_one_branch(Hud& hud, const std::vector<Branch>& branches, std::size_t& page, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    gfx::Rect head = gfx::cut_top(rest, 46, 10);
    page = std::min(page, branches.size() - 1);
    draw_emblems(hud, branches, page, head);
    const Branch& branch = branches[page];
    ui.set_skin(ui::Skin::Parchment);
    ui::label(ui, head, hud.words.name("spell", branch.id), ui.heading(22));
    const int columns = ui.narrow() ? kSkillsInSight / 2 : kSkillsInSight;
    const int rows = (branch.length + columns - 1) / columns;
    ui::list(ui, "skills_of." + branch.id, rest, rows, ui.narrow() ? rest.height / 2 : rest.height,
             [&](std::size_t row, gfx::Rect line) {
                 if (rows > 1) line = gfx::inset(line, 0, ui.narrow() ? 3 : kGap / 2);
                 const float width = (line.width + kGap) / static_cast<float>(columns) - kGap;
                 const float y = gfx::centre(line).y;
                 const int first = static_cast<int>(row) * columns + 1;
                 for (int rank = first; rank < first + columns && rank <= branch.length; ++rank) {
                     const gfx::Rect place = gfx::cut_left(line, width, kGap);
                     if (rank > first) ui.batch().line({place.left - kGap, y}, {place.left, y}, 3, kStem);
                     draw_skill(hud, branch, rank, place);
                 }
             });
}

}  // namespace

bool draw_skill_tree(Hud& hud, std::size_t& page) {
    ui::Ui& ui = hud.ui;
    const pb::Content& content = hud.battle.view().content();
    const std::vector<Branch> branches = branches_of(*hud.battle.view().catalog, hud.battle.me().mastery);
    const bool paged = ui.canvas().width < 1000 || ui.canvas().height < 640 || branches.size() > kBranchesInSight ||
                       std::ranges::any_of(branches, [](const Branch& each) { return each.length > kSkillsInSight; });
    const gfx::Vec size = paged ? gfx::Vec{624, 344} : gfx::Vec{1040, 640};
    bool open = true;
    ui::modal(ui, "skills", size, hud.words("skills.title"), [&](gfx::Rect inside) {
        gfx::Rect foot = gfx::cut_bottom(inside, paged ? 58 : 39, 10);
        const ui::Button close{.label = hud.words("skills.close"), .hotkey = ui::Key::Escape};
        const gfx::Rect close_place =
            gfx::inset(gfx::cut_right(foot, ui.narrow() ? 110 : 170, 12), 0, (foot.height - 38) / 2);
        const int points = skill_points(content, hud.battle.me().mastery);
        ui::label(ui, gfx::cut_top(foot, 20), hud.words("skills.points", {{"count", points}}),
                  ui.heading(18, gfx::Align::Left));
        ui::paragraph(ui, foot, hud.words("skills.about", {{"xp", content.archmage().xp_per_level()}}), ui.body(15));

        if (paged) {
            draw_one_branch(hud, branches, page, inside);
        } else {
            draw_whole_tree(hud, branches, inside);
        }
        open = !ui::button(ui, "skills.close", close_place, close) && !ui.hotkey(ui.key(keys::kSkills));
    });
    return open;
}

}  // namespace leyline::arcanum::front
