#include "shared/modes/arcanum/model/commands.hpp"

namespace leyline::arcanum {
namespace {

int refund_of(const Board& board, double gold) {
    const double share = board.standing.stage == pb::STAGE_PREPARING ? 1 : board.content().building().refund();
    return static_cast<int>(gold * share + 1e-9);  // 70% of 90 is a hair under 63 in binary
}

}  // namespace

int upgrade_price(const Tower& tower) {
    return tower.tier < kTiers ? static_cast<int>(tower.kind->tiers(tower.tier).cost()) : 0;
}

int refund(const Board& board, const Tower& tower) { return refund_of(board, tower.invested); }

int refund(const Board& board, const Wall& wall) {
    const pb::BuildingRules& building = board.content().building();
    return refund_of(board, building.wall_cost() * wall.health / building.wall_health());
}

int early_call_gold(const Board& board) {
    if (board.standing.next_wave_at == kNever || board.setting.versus()) return 0;
    const int seconds = (board.standing.next_wave_at - board.tick).count() / kTicksPerSecond;
    return seconds * static_cast<int>(board.content().economy().early_gold_per_second());
}

}  // namespace leyline::arcanum
