#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata::front {

struct TreeNode {
    const Recipe* recipe = nullptr;
    int row = 0;
    int column = 0;
    std::optional<std::size_t> parent;  // the node of an ingredient
};

struct RecipeTrees {
    std::vector<TreeNode> nodes;  // in the order of their rows
    int first_single_row = 0;     // from here on stand the towers that are in no tree
    int rows = 0;
};

// Each named tower stands after those that it is made of, and so once for each of them. Merges are left out.
[[nodiscard]] RecipeTrees arrange_trees(std::span<const Recipe> recipes, int columns);

}  // namespace leyline::tanabata::front
