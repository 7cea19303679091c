#include "client/modes/tanabata/hud/recipe_trees.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace leyline::tanabata::front {
namespace {

bool takes(const Recipe& recipe, const Recipe& ingredient) {
    return std::ranges::find(recipe.ingredients, ingredient.result) != recipe.ingredients.end();
}

// What follows a tower is shown only the first time that it appears.
void grow_tree(RecipeTrees& trees, std::set<const Recipe*>& shown, std::span<const Recipe> recipes, const Recipe& root,
               int columns) {
    std::vector<TreeNode> waiting{{.recipe = &root}};
    while (!waiting.empty()) {
        TreeNode node = waiting.back();
        waiting.pop_back();
        const std::size_t index = trees.nodes.size();
        const bool beside_parent = node.parent == index - 1 && trees.nodes.back().column < node.column;
        node.row = beside_parent ? trees.rows - 1 : trees.rows++;
        trees.nodes.push_back(node);
        if (!shown.insert(node.recipe).second) continue;
        for (const Recipe& next : recipes | std::views::reverse) {
            if (takes(next, *node.recipe)) waiting.push_back({&next, 0, std::min(node.column + 1, columns - 1), index});
        }
    }
}

}  // namespace

RecipeTrees arrange_trees(std::span<const Recipe> recipes, int columns) {
    RecipeTrees trees;
    std::set<const Recipe*> shown;
    for (const Recipe& recipe : recipes) {
        const bool leads_on = std::ranges::any_of(recipes, [&](const Recipe& other) { return takes(other, recipe); });
        if (!recipe.merge && leads_on && std::ranges::none_of(recipe.ingredients, &TowerKind::named))
            grow_tree(trees, shown, recipes, recipe, columns);
    }
    trees.first_single_row = trees.rows;
    for (int column = 0; const Recipe& recipe : recipes) {
        if (recipe.merge || shown.contains(&recipe)) continue;
        if (column == 0) ++trees.rows;
        trees.nodes.push_back({&recipe, trees.rows - 1, column});
        column = (column + 1) % columns;
    }
    return trees;
}

}  // namespace leyline::tanabata::front
