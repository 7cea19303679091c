#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "client/modes/tanabata/hud/recipe_trees.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/odds.hpp"

namespace leyline::tanabata::front {
namespace {

pb::Refusal obstacle(const Hud& hud, const Prospect& prospect) {
    if (prospect.refusal != pb::REFUSAL_NONE) return prospect.refusal;
    if (!hud.battle.seated()) return pb::REFUSAL_NOT_SEATED;
    return hud.battle.in(pb::PHASE_SELECTION) ? pb::REFUSAL_NONE : pb::REFUSAL_ONLY_IN_SELECTION;
}

// Calls visit(kind, whether it is on the board) for each ingredient.
void for_each_ingredient(const Prospect& prospect, const std::function<void(const TowerKind&, bool)>& visit) {
    std::vector<const TowerKind*> missing = prospect.missing;
    for (const TowerKind* kind : prospect.recipe->ingredients) {
        const auto lacking = std::ranges::find(missing, kind);
        const bool present = lacking == missing.end();
        if (!present) missing.erase(lacking);
        visit(*kind, present);
    }
}

void draw_ingredient(const Hud& hud, const gfx::Rect& place, const TowerKind& kind, bool present) {
    ui::Ui& ui = hud.ui;
    const float radius = place.height / 2;
    if (present) ui.batch().disc(gfx::centre(place), gfx::both(radius + 2), gfx::rgb(0x30a860));
    draw_portrait(ui, place, hud.looks.tower(kind), present ? gfx::kWhite : gfx::rgb(0xa0a0b4));
    if (!present) return;
    const gfx::Rect tick = gfx::around({place.left + 1, place.top + 3}, {12, 12});
    ui.batch().disc(gfx::centre(tick), {6, 6}, kPineInk);
    ui.batch().fit(ui.sprite("check"), tick);
}

std::string title_of(const Hud& hud, const Recipe& recipe) {
    const std::string name = hud.words.name(*recipe.result);
    return recipe.merge ? hud.words("book.merge", {{"tower", name}}) : name;
}

// With its price, and whether it can be made now.
ui::Tooltip card_of(const Hud& hud, const Prospect& prospect) {
    ui::Tooltip card = hud.words.card(hud.view(), *prospect.recipe->result);
    const pb::Refusal refusal = obstacle(hud, prospect);
    card.rows.push_back({hud.words("book.price"), hud.words.number(prospect.recipe->ore, 1)});
    card.note = refusal == pb::REFUSAL_NONE ? hud.words("book.choose") : hud.words(refusal);
    card.note_color = refusal == pb::REFUSAL_NONE ? ui::kGood : ui::kBad;
    return card;
}

// One frame of the book's pages.
class BookPages {
public:
    BookPages(const Hud& hud, bool with_detail)
        : hud_(hud),
          all_(prospects(hud.view())),
          with_detail_(with_detail),
          read_(hud.ui.memory("book.read").position) {}

    void draw_recipes(const gfx::Rect& window) {
        window_ = window;
        ui::flow(hud_.ui, "book.rows", window, [&](gfx::Rect& rest) {
            draw_nearest(rest);
            draw_trees(rest);
            gfx::cut_top(rest, 6);
            gfx::cut_top(rest, ui::paragraph(hud_.ui, gfx::inset(rest, 4), hud_.words("book.help"), hud_.ui.body(15)),
                         8);
        });
    }

    // Of the recipe that was last pointed at, or else of the nearest.
    void draw_detail(const gfx::Rect& place) {
        ui::Ui& ui = hud_.ui;
        const gfx::Rect inside = paint_lacquer(ui, hud_.looks, place);
        const auto index = static_cast<std::size_t>(read_);
        if (index == 0 || index > all_.size()) return;
        const Prospect& prospect = all_[index - 1];
        const ui::Tooltip card = card_of(hud_, prospect);
        ui::flow(ui, "book.detail", inside, [&](gfx::Rect& rest) {
            gfx::Rect header = gfx::cut_top(rest, 64, 4);
            draw_portrait(ui, gfx::inset(gfx::cut_left(header, 64, 8), 2), hud_.looks.tower(*prospect.recipe->result));
            ui::centred_paragraph(ui, header, card.title, ui.heading(22, gfx::Align::Left));
            gfx::cut_top(rest, ui::paragraph(ui, rest, card.text, ui.body(16)), 8);
            for (const ui::Tooltip::Row& row : card.rows) {
                const gfx::Rect line = gfx::cut_top(rest, 21);
                ui::label(ui, line, row.name, in_color(ui.body(15), ui::kMuted));
                ui::label(ui, line, row.value, in_color(ui.number(16, gfx::Align::Right), row.color));
            }
            ui::draw_divider(ui, gfx::cut_top(rest, 18));
            for_each_ingredient(prospect, [&](const TowerKind& kind, bool present) {
                draw_need(gfx::cut_top(rest, 28, 5), kind, present);
            });
            gfx::cut_top(rest, ui::paragraph(ui, rest, card.note, in_color(ui.body(15), card.note_color)), 4);
        });
    }

    // Null unless the player has clicked one that can be made now.
    [[nodiscard]] const Recipe* chosen() const { return chosen_; }

private:
    static constexpr float kRecipeHeight = 62;
    static constexpr float kBranchGap = 18;

    [[nodiscard]] gfx::Rect cell_of(const gfx::Rect& grid, int row, int column) const {
        const float pitch = (grid.width + kBranchGap - 4) / static_cast<float>(columns_);
        return {grid.left + 2 + pitch * static_cast<float>(column),
                grid.top + 3 + kRecipeHeight * static_cast<float>(row), pitch - kBranchGap, kRecipeHeight - 6};
    }

    void draw_heading(const gfx::Rect& line, const char* key) const {
        ui::label(hud_.ui, gfx::inset(line, 4, 0), hud_.words(key), hud_.ui.heading(18, gfx::Align::Left));
    }

    [[nodiscard]] std::string chance_to_roll(const TowerKind& kind) const {
        const double chance = chance_of(roll_odds(hud_.view()), kind);
        return chance > 0 ? hud_.words("book.chance", {{"percent", hud_.words.number(100 * chance, 1)}}) : "";
    }

    void draw_need(gfx::Rect line, const TowerKind& kind, bool present) const {
        ui::Ui& ui = hud_.ui;
        gfx::cut_left(line, 6);
        draw_ingredient(hud_, gfx::cut_left(line, line.height, 8), kind, present);
        if (!present && !kind.named())
            ui::label(ui, gfx::cut_right(line, 92), chance_to_roll(kind),
                      in_color(ui.body(14, gfx::Align::Right), ui::kMuted));
        ui::label(ui, line, hud_.words.name(kind), in_color(ui.body(16), present ? ui::kGood : gfx::kParchment));
    }

    // All that are complete, and as many of those that lack the least as fill the row.
    void draw_nearest(gfx::Rect& rest) {
        std::vector<const Prospect*> nearest;
        nearest.reserve(all_.size());
        for (const Prospect& prospect : all_) nearest.push_back(&prospect);
        std::ranges::stable_sort(nearest, {}, [](const Prospect* each) {
            return std::pair{each->missing.size(), each->refusal != pb::REFUSAL_NONE};
        });
        const auto complete = std::ranges::count_if(all_, [](const Prospect& each) { return each.missing.empty(); });
        const int rows = std::max(1, (static_cast<int>(complete) + columns_ - 1) / columns_);
        draw_heading(gfx::cut_top(rest, 26), "book.nearest");
        const gfx::Rect grid = gfx::cut_top(rest, kRecipeHeight * static_cast<float>(rows), 4);
        for (int index = 0; index < std::min(rows * columns_, static_cast<int>(nearest.size())); ++index) {
            if (read_ == 0) read(*nearest[index]);
            draw_recipe(fmt::format("recipe.{}", index), cell_of(grid, index / columns_, index % columns_),
                        *nearest[index]);
        }
    }

    void draw_branch(const gfx::Rect& from, const gfx::Rect& to) const {
        const gfx::Vec end{to.left - 3, gfx::centre(to).y};
        const gfx::Vec start = from.left < to.left ? gfx::Vec{gfx::right(from), gfx::centre(from).y}
                                                   : gfx::Vec{from.left, gfx::bottom(from) - 8};
        // One within a column keeps apart from those that come from the column before.
        const float bend = to.left - kBranchGap + (from.left < to.left ? 5.F : 10.F);
        gfx::Batch& batch = hud_.ui.batch();
        batch.line(start, {bend, start.y}, 2, kVermilion);
        if (start.y != end.y) batch.line({bend, start.y}, {bend, end.y}, 2, kVermilion);
        batch.line({bend, end.y}, end, 2, kVermilion);
        for (const float side : {-5.F, 5.F}) batch.line(end + gfx::Vec{-5, side}, end, 2, kVermilion);
    }

    void draw_trees(gfx::Rect& rest) {
        constexpr float kHeading = 30;
        const RecipeTrees trees = arrange_trees(hud_.view().catalog->recipes(), columns_);
        if (trees.first_single_row > 0) draw_heading(gfx::cut_top(rest, kHeading), "book.trees");
        const gfx::Rect grid = gfx::cut_top(rest, kRecipeHeight * static_cast<float>(trees.first_single_row));
        if (trees.rows > trees.first_single_row) draw_heading(gfx::cut_top(rest, kHeading), "book.singles");
        gfx::cut_top(rest, kRecipeHeight * static_cast<float>(trees.rows - trees.first_single_row));
        const auto place_of = [&](const TreeNode& node) {
            return gfx::moved(cell_of(grid, node.row, node.column),
                              {0, node.row < trees.first_single_row ? 0 : kHeading});
        };
        for (int index = 0; const TreeNode& node : trees.nodes) {
            const auto prospect = std::ranges::find(all_, node.recipe, &Prospect::recipe);
            if (node.parent) draw_branch(place_of(trees.nodes[*node.parent]), place_of(node));
            if (prospect != all_.end()) draw_recipe(fmt::format("tree.{}", index++), place_of(node), *prospect);
            const bool ends_row = &node == &trees.nodes.back() || std::next(&node)->row != node.row;
            if (ends_row && node.row < trees.first_single_row && node.column + 1 < columns_)
                draw_role(*node.recipe->result, cell_of(grid, node.row, node.column + 1));
        }
    }

    void draw_role(const TowerKind& kind, const gfx::Rect& cell) const {
        ui::centred_paragraph(hud_.ui, cell, hud_.words.about("tower_help", kind.id()),
                              in_color(hud_.ui.body(15), kFadedInk));
    }

    void read(const Prospect& prospect) { read_ = static_cast<float>(&prospect - all_.data() + 1); }

    void explain(const Prospect& prospect) const {
        ui::Tooltip card = card_of(hud_, prospect);
        std::vector<std::string> names;
        names.reserve(prospect.recipe->ingredients.size());
        for (const TowerKind* kind : prospect.recipe->ingredients) names.push_back(hud_.words.name(*kind));
        card.text = fmt::format("{}\n{}", fmt::join(names, " + "), card.text);
        ui::tooltip(hud_.ui, std::move(card));
    }

    void draw_recipe(const std::string& id, gfx::Rect rest, const Prospect& prospect) {
        // Those just out of sight are there for the keyboard to reach.
        constexpr float kUnseenReach = 1000;
        if (!gfx::inset(rest, 0, -kUnseenReach).intersects(window_)) return;
        ui::Ui& ui = hud_.ui;
        const Recipe& recipe = *prospect.recipe;
        const pb::Refusal refusal = obstacle(hud_, prospect);
        const ui::Response response = ui.interact(id, rest);
        if (response.hovered || response.focused) read(prospect);
        if (!with_detail_ && ui.wants_tooltip()) explain(prospect);
        if (response.clicked && refusal == pb::REFUSAL_NONE) chosen_ = &recipe;
        if (response.clicked && refusal != pb::REFUSAL_NONE && prospect.missing.empty()) hud_.battle.tell(refusal);
        paint_choice(ui, rest, refusal == pb::REFUSAL_NONE, response.glow);
        rest = gfx::inset(rest, 4, 3);
        const gfx::Rect picture = gfx::cut_left(rest, rest.width < 190 ? 38 : rest.height, 6);
        draw_portrait(ui, picture, hud_.looks.tower(*recipe.result));
        if (const auto owned = std::ranges::count(hud_.view().towers, recipe.result, &Tower::kind); owned > 0)
            ui::draw_badge(ui, {picture.left + 12, gfx::bottom(picture) - 7}, fmt::format("×{}", owned));
        ui::label(ui, gfx::cut_top(rest, 22, 2), title_of(hud_, recipe), ui.heading(16, gfx::Align::Left));
        const float pitch = std::min(44.F, rest.width / static_cast<float>(recipe.ingredients.size()));
        for_each_ingredient(prospect, [&](const TowerKind& kind, bool present) {
            gfx::Rect chip = gfx::cut_left(rest, pitch);
            draw_ingredient(hud_, gfx::inset(gfx::cut_left(chip, chip.height, 1), 1), kind, present);
            if (kind.level > 0 && chip.width > 9)
                ui::label(ui, chip, std::to_string(kind.level),
                          in_color(ui.number(16), present ? kPineInk : ui::kSepia));
        });
    }

    const Hud& hud_;
    int columns_ = hud_.layout.narrow ? 2 : 3;
    std::vector<Prospect> all_;
    bool with_detail_;
    float& read_;  // 1 + an index of `all_`, or 0
    gfx::Rect window_;
    const Recipe* chosen_ = nullptr;
};

}  // namespace

void draw_craft_marks(const Hud& hud, const Camera& camera, const Hand& hand) {
    ui::Ui& ui = hud.ui;
    if (hand.tool != Tool::Craft) return;
    for (const Hex hex : prospect_of(hud.view(), *hand.recipe).candidates) {
        const bool used = hand.in_group(hex);
        const gfx::Vec at = camera.to_screen(centre(hex)) + gfx::Vec{9, 6};
        ui.batch().disc(at, {8.5F, 8.5F}, gfx::kInk);
        ui.batch().disc(at, {7.5F, 7.5F}, used ? ui::kGreen : gfx::rgb(0x6a44a8));
        ui.batch().fit(ui.sprite(used ? "check" : "plus"), gfx::around(at, {14, 14}));
    }
}

bool draw_recipe_book(const Hud& hud, Hand& hand) {
    ui::Ui& ui = hud.ui;
    bool stays = true;
    paper_dialog(ui, hud.looks, "book", {1120, 680}, hud.words("book.title"), [&](gfx::Rect rest) {
        if (close_button(ui, "book.close", rest) || ui.hotkey(ui.key(keys::kBook))) stays = false;
        const bool with_detail = rest.width >= 850;
        const gfx::Rect detail = with_detail ? gfx::cut_right(rest, rest.width * 0.3F, 12) : gfx::Rect{};
        BookPages pages{hud, with_detail};
        pages.draw_recipes(rest);
        if (with_detail) pages.draw_detail(detail);
        if (pages.chosen() == nullptr) return;
        hand.take(hud.view(), *pages.chosen());
        stays = false;
    });
    return stays;
}

}  // namespace leyline::tanabata::front
