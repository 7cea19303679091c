#include "shared/modes/tanabata/model/energy.hpp"

#include <numeric>

#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

// Along one side, as far as the first miner.
void add_possible_links(const Board& board, int from, Hex side, std::vector<Link>& links) {
    const Tower& tower = board.towers[from];
    const bool mines = tower.kind->role == Role::Miner;
    const int reach = mines ? static_cast<int>(board.content().economy().miner_reach()) : 1;
    for (int length = 1; length <= reach; ++length) {
        const int to = board.occupants.at(tower.hex + side * length) - 1;
        if (to < 0) continue;
        const Role role = board.towers[to].kind->role;
        const int miners = static_cast<int>(mines) + static_cast<int>(role == Role::Miner);
        if (role != Role::Wall && (length == 1 || miners == 2)) {
            links.push_back({static_cast<LinkKind>(2 - miners), length, std::min(from, to), std::max(from, to)});
        }
        if (role == Role::Miner) return;
    }
}

std::vector<Link> possible_links(const Board& board) {
    std::vector<Link> links;
    for (int from = 0; from < std::ssize(board.towers); ++from) {
        if (board.towers[from].kind->role == Role::Wall) continue;
        // The other three sides are seen from the far end.
        for (const Hex side : std::span{kHexSides}.first(3)) add_possible_links(board, from, side, links);
    }
    std::ranges::sort(links);
    return links;
}

// Each tree is known by its oldest tower.
class Trees {
public:
    explicit Trees(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int root(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    bool join(int a, int b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

void add_reserves(Reserves& sum, const Board& board, const Network& network) {
    for (const Network::Mine& mine : network.mines) {
        const Deposit& deposit = board.deposits[mine.deposit];
        sum.current += deposit.current_reserve;
        sum.most += deposit.max_reserve;
        if (depleted(board, deposit)) continue;
        sum.usable += deposit.current_reserve;
        ++sum.sources;
    }
}

}  // namespace

void rewire(Board& board) {
    board.occupants = {};
    for (std::int16_t number = 0; const Tower& tower : board.towers) board.occupants[tower.hex] = ++number;

    Circuit& circuit = board.circuit;
    Trees trees{board.towers.size()};
    circuit.links.clear();
    for (const Link& link : possible_links(board)) {
        if (trees.join(link.first, link.second)) circuit.links.push_back(link);
    }

    circuit.networks.clear();
    circuit.network_of.assign(board.towers.size(), kNoNetwork);
    for (int index = 0; index < std::ssize(board.towers); ++index) {
        const Tower& tower = board.towers[index];
        if (tower.kind->role == Role::Wall) continue;
        const int root = trees.root(index);
        if (root == index) {
            circuit.network_of[root] = static_cast<int>(circuit.networks.size());
            circuit.networks.emplace_back();
        }
        circuit.network_of[index] = circuit.network_of[root];
        const Deposit* deposit = tower.kind->role == Role::Miner ? board.deposit_at(tower.hex) : nullptr;
        if (deposit == nullptr) continue;
        circuit.networks[circuit.network_of[index]].mines.push_back(
            {index, static_cast<int>(deposit - board.deposits.data())});
    }
}

const Network* network_of(const Board& board, const Tower& tower) {
    const int occupant = board.occupants.at(tower.hex);
    const int network = occupant > 0 ? board.circuit.network_of[occupant - 1] : kNoNetwork;
    return network != kNoNetwork ? &board.circuit.networks[network] : nullptr;
}

Reserves reserves_of(const Board& board, const Network& network) {
    Reserves reserves;
    add_reserves(reserves, board, network);
    return reserves;
}

Reserves reserves_of_all_networks(const Board& board) {
    Reserves reserves;
    for (const Network& network : board.circuit.networks) add_reserves(reserves, board, network);
    return reserves;
}

bool powered(const Board& board, const Tower& tower) {
    const Network* network = network_of(board, tower);
    const auto yields = [&board](const Network::Mine& mine) { return !depleted(board, board.deposits[mine.deposit]); };
    return network != nullptr && std::ranges::any_of(network->mines, yields);
}

bool has_miner(const Board& board, const Tower& tower) {
    const Network* network = network_of(board, tower);
    return network != nullptr && !network->mines.empty();
}

bool is_spare_ingredient(const Board& board, const Tower& tower) {
    if (tower.kind->family == nullptr || has_miner(board, tower)) return false;
    const auto takes_it = [&tower](const Recipe& recipe) {
        return !recipe.merge && std::ranges::count(recipe.ingredients, tower.kind) > 0;
    };
    const auto fights = [&board](const Tower& other) {
        return other.kind->role == Role::Attack && has_miner(board, other);
    };
    return std::ranges::any_of(board.catalog->recipes(), takes_it) && std::ranges::any_of(board.towers, fights);
}

double refill_of(const Board& board, const Deposit& deposit) {
    const Tower* tower = board.tower_at(deposit.hex);
    const bool mined = tower != nullptr && tower->kind->role == Role::Miner;
    return (mined ? tower->kind->miner->refill() : board.content().economy().bare_refill()) *
           ore_multiplier(board.setting);
}

void harden(Board& board) {
    for (Tower& tower : board.towers) {
        if (tower.temporary && !tower.marked) tower.kind = &board.catalog->wall();
        tower.temporary = false;
        tower.marked = false;
    }
    rewire(board);
}

Board after_selection(Board board) {
    harden(board);
    return board;
}

}  // namespace leyline::tanabata
