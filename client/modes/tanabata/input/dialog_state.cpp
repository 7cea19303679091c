#include "client/modes/tanabata/input/dialog_state.hpp"

namespace leyline::tanabata::front {

void DialogState::open(Dialog dialog) {
    shown_ = dialog;
    if (dialog == Dialog::Book || dialog == Dialog::Results || paused_) return;
    paused_ =
        battle_->solo() && !battle_->is_versus() && battle_->in(pb::PHASE_WAVE) && !battle_->view().standing.paused;
    if (paused_) battle_->order(pause_command(true));
}

void DialogState::close() {
    shown_ = Dialog::None;
    if (std::exchange(paused_, false)) battle_->order(pause_command(false));
}

void DialogState::advance_or_ask() {
    const View& view = battle_->view();
    if (view.standing.endless_offered) return open(Dialog::Victory);
    const bool withdraws = view.players[battle_->seat().value].votes;
    const pb::Command command = advance_command(view, withdraws);
    const bool skips = battle_->in(pb::PHASE_WAVE);
    if (withdraws || (!skips && battle_->unused_in_phase() <= 0)) return battle_->order(command);
    if (battle_->check(command)) ask(skips ? Dialog::AskSkip : Dialog::AskEndPhase, command);
}

void DialogState::remove_or_ask(Hex hex) {
    const pb::Command command = remove_command(hex);
    if (!battle_->check(command)) return;
    costs_ = consequences_of_removal(battle_->view(), hex);
    if (!costs_.costly()) return battle_->order(command);
    ask(Dialog::AskRemove, command);
}

void DialogState::craft_or_ask(const Recipe& recipe, std::span<const Hex> group) {
    const pb::Command command = craft_command(recipe, group);
    if (!battle_->check(command)) return;
    costs_ = consequences_of_craft(battle_->view(), recipe, group);
    if (!costs_.costly()) return battle_->order(command);
    ask(Dialog::AskCraft, command);
}

void DialogState::ask(Dialog question, const pb::Command& command) {
    in_question_ = command;
    open(question);
}

}  // namespace leyline::tanabata::front
