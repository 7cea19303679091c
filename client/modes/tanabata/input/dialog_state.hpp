#pragma once

#include "client/modes/tanabata/input/battle.hpp"
#include "shared/modes/tanabata/model/consequences.hpp"

namespace leyline::tanabata::front {

enum class Dialog {
    None,
    Book,
    Reference,
    Odds,
    Blueprints,
    Menu,
    AskRemove,
    AskCraft,
    AskEndPhase,
    AskSkip,
    AskAbandon,
    Victory,
    Results
};

// Which dialog is open, and the order that waits for its answer.
class DialogState {
public:
    explicit DialogState(Battle& battle) : battle_(&battle) {}

    [[nodiscard]] Dialog shown() const { return shown_; }

    // With AskRemove, AskCraft, AskEndPhase and AskSkip.
    [[nodiscard]] const pb::Command& in_question() const { return in_question_; }

    // With AskRemove and AskCraft.
    [[nodiscard]] const Consequences& costs() const { return costs_; }

    // Alone, time stands still behind the menu, the reference and a question.
    void open(Dialog dialog);
    void close();

    // Closing the dialog will not end the pause.
    void keep_pause() { paused_ = false; }

    // These give their order at once if nothing is lost by it, and otherwise ask first.
    void advance_or_ask();
    void remove_or_ask(Hex hex);
    void craft_or_ask(const Recipe& recipe, std::span<const Hex> group);

private:
    void ask(Dialog question, const pb::Command& command);

    Battle* battle_;
    Dialog shown_ = Dialog::None;
    pb::Command in_question_;
    Consequences costs_;
    bool paused_ = false;
};

}  // namespace leyline::tanabata::front
