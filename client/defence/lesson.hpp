#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "client/ui/ui.hpp"

namespace leyline::client {

// What a lesson asks for now, and what its arrow points at.
template <typename Place>
struct Hint {
    std::string key;  // of its words
    std::string widget;
    std::optional<Place> place;

    // Null unless it names a widget that has been drawn.
    [[nodiscard]] const ui::Area* area(const ui::Ui& ui) const {
        const auto found = std::ranges::find(ui.areas(), widget, &ui::Area::id);
        return widget.empty() || found == ui.areas().end() ? nullptr : &*found;
    }
};

// A stretch of a battle, in whatever its mode counts: waves or phases.
struct Stages {
    int first = 0;
    int last = 0;
};

// Teaches by doing, one thing at a time: the first step of the present stage that is not done gives the hint.
template <typename Board, typename Player, typename Place>
struct Lesson {
    struct Step {
        Stages stages;
        const char* key = "";
        std::function<bool(const Board&, const Player&)> done;  // a step without one lasts as long as its stages
        std::optional<Place> (*place)(const Board&) = nullptr;
        const char* widget = "";

        [[nodiscard]] bool is_over(int stage, const Board& board, const Player& player) const {
            return stage > stages.last || (done && done(board, player));
        }
    };

    std::vector<Step> steps;
    bool needs_places = false;  // a step that finds no place to point at is passed over

    [[nodiscard]] std::optional<Hint<Place>> hint(int stage, const Board& board, const Player& player) const {
        for (const Step& step : steps) {
            if (stage < step.stages.first || step.is_over(stage, board, player)) continue;
            const std::optional<Place> place = step.place != nullptr ? step.place(board) : std::nullopt;
            if (place || step.place == nullptr || !needs_places) return Hint<Place>{step.key, step.widget, place};
        }
        return std::nullopt;
    }

    // So that a step does not come back when the player undoes it.
    void drop_finished(int stage, const Board& board, const Player& player) {
        std::erase_if(steps, [&](const Step& step) { return step.is_over(stage, board, player); });
    }
};

}  // namespace leyline::client
