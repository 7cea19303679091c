#include "shared/modes/arcanum/bots/paced_bot.hpp"

namespace leyline::arcanum {
namespace {

// Ticks stand still in a pause, so the wait before asking again is counted in snapshots.
constexpr int kSnapshotsBetweenResumes = 20;

}  // namespace

bool Turn::send(pb::Command command) {
    if (spent() || judge(view, seat, command) != pb::REFUSAL_NONE) return false;
    commands_.push_back(std::move(command));
    return true;
}

PacedBot::PacedBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup, bool goes_endless,
                   Reactions reactions)
    : view_(std::move(catalog)),
      seat_(setup.seat),
      goes_endless_(goes_endless),
      reactions_(reactions),
      delays_(bot_random(setup, "reactions")) {}

void PacedBot::act(std::vector<std::string>& commands) {
    if (seat_.value >= view_.players.size() || view_.standing.stage == pb::STAGE_OVER) return;
    if (view_.standing.paused) {
        const bool may_resume = judge(view_, seat_, pause_command(false)) == pb::REFUSAL_NONE;
        if (may_resume && paused_snapshots_++ % kSnapshotsBetweenResumes == 0) {
            commands.push_back(pause_command(false).SerializeAsString());
        }
        return;
    }
    paused_snapshots_ = 0;
    if (view_.tick < next_look_) return;
    for (const pb::Command& command : look()) commands.push_back(command.SerializeAsString());
}

const std::vector<pb::Command>& PacedBot::look() {
    const Ticks now = view_.tick;
    next_look_ = now + nearest_ticks(delays_.between(reactions_.quickest, reactions_.slowest));
    commands_.clear();
    const auto free_hands = std::ranges::count_if(hand_free_at_, [now](Ticks free_at) { return free_at <= now; });
    Turn turn{view_, seat_, static_cast<std::size_t>(free_hands), commands_};
    if (view_.standing.stage == pb::STAGE_VICTORY) {
        turn.send(goes_endless_ ? endless_command() : finish_command());
    } else if (!turn.spent() && !view_.setting.map->has_siege()) {  // a siege's workload must stay as it is
        play(turn);
    }
    for (std::size_t i = 0; i < commands_.size(); ++i)
        *std::ranges::min_element(hand_free_at_) = view_.tick + nearest_ticks(1);
    return commands_;
}

}  // namespace leyline::arcanum
