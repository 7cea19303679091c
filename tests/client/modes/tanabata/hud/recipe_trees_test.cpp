#include "client/modes/tanabata/hud/recipe_trees.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>

#include "tests/client/modes/tanabata/fixture.hpp"

namespace leyline::tanabata::front {
namespace {

// T75
TEST(RecipeTrees, GiveEveryNamedTowerACellAfterEachOfItsNamedIngredients) {
    const std::span<const Recipe> recipes = catalog_of(*stock_rules())->recipes();
    for (const int columns : {1, 2, 3}) {
        const RecipeTrees trees = arrange_trees(recipes, columns);

        std::set<std::pair<int, int>> cells;
        for (const TreeNode& node : trees.nodes) {
            EXPECT_TRUE(cells.emplace(node.row, node.column).second);
            EXPECT_LT(node.column, columns);
            EXPECT_LT(node.row, trees.rows);
            if (!node.parent) continue;
            EXPECT_EQ(std::ranges::count(node.recipe->ingredients, trees.nodes[*node.parent].recipe->result), 1);
        }
        for (const Recipe& recipe : recipes) {
            const auto parents = std::ranges::count_if(recipe.ingredients, &TowerKind::named);
            EXPECT_EQ(std::ranges::count(trees.nodes, &recipe, &TreeNode::recipe),
                      recipe.merge ? 0 : std::max<std::ptrdiff_t>(1, parents))
                << recipe.result->id();
        }
    }
}

}  // namespace
}  // namespace leyline::tanabata::front
