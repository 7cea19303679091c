#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

namespace leyline {

// A* over the nodes 0 to node_count - 1. Returns the way with its last node first, and without the start. If the goal
// cannot be reached, the way leads to the node that `estimate` puts nearest to it.
//
// for_each_step(node, visit) calls visit(neighbour, cost). estimate(node) never exceeds the cost that is left.
template <typename ForEachStep, typename Estimate>
[[nodiscard]] std::vector<int> find_path(int node_count, int start, int goal, ForEachStep for_each_step,
                                         Estimate estimate) {
    struct Node {
        double cost = std::numeric_limits<double>::infinity();
        int parent = -1;
        bool settled = false;
    };
    using Lead = std::pair<double, int>;  // the node breaks ties, so every standard library finds the same way
    std::vector<Node> nodes(static_cast<std::size_t>(node_count));
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    nodes[start].cost = 0;
    leads.emplace(0, start);

    int nearest = start;
    while (!leads.empty() && nearest != goal) {
        const int node = leads.top().second;
        leads.pop();
        if (std::exchange(nodes[node].settled, true)) continue;
        if (node == goal || estimate(node) < estimate(nearest)) nearest = node;
        for_each_step(node, [&](int next, double step) {
            const double cost = nodes[node].cost + step;
            if (nodes[next].settled || cost >= nodes[next].cost) return;
            nodes[next] = {.cost = cost, .parent = node};
            leads.emplace(cost + estimate(next), next);
        });
    }

    std::vector<int> way;
    for (int node = nearest; node != start; node = nodes[node].parent) way.push_back(node);
    return way;
}

}  // namespace leyline
