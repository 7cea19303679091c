#include "shared/modes/tanabata/bots/strategy.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

// Places at random and keeps at random.
class Naive final : public Strategy {
public:
    explicit Naive(Seed seed) : random_(seed, "naive") {}

    Orders build(const Board& board) override {
        for (std::vector<Hex> hexes = hex_disc({}, kBoardReach); !hexes.empty();) {
            const Hex hex = draw(hexes);
            if (judge_site(board, hex, board.standing.miner_next) == pb::REFUSAL_NONE) return {place_command(hex)};
        }
        return {};
    }

    Orders select(const Board& board) override {
        std::vector<Hex> unmarked;
        for (const Tower& tower : board.towers) {
            if (tower.temporary && !tower.marked) unmarked.push_back(tower.hex);
        }
        Orders orders;
        for (int keeps = keeps_left(board); keeps > 0 && !unmarked.empty(); --keeps) {
            orders.push_back(mark_command(draw(unmarked), true));
        }
        return orders;
    }

private:
    Hex draw(std::vector<Hex>& hexes) {
        std::swap(hexes[random_.below(hexes.size())], hexes.back());
        const Hex drawn = hexes.back();
        hexes.pop_back();
        return drawn;
    }

    Random random_;
};

}  // namespace

std::unique_ptr<Strategy> naive_strategy(Seed seed) { return std::make_unique<Naive>(seed); }

}  // namespace leyline::tanabata
