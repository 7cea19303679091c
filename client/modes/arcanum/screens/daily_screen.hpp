#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "client/defence/daily_board.hpp"
#include "client/modes/arcanum/screens/lore_screen.hpp"
#include "client/screens/saved_runs.hpp"

namespace leyline::arcanum::front {

// Shows today's challenge beforehand, and begins or continues it.
class DailyScreen final : public LoreScreen {
public:
    // A scene gives the board that the server would.
    explicit DailyScreen(client::Context& game, std::optional<v1::Leaderboard> staged = {})
        : LoreScreen(game), staged_(std::move(staged)) {}

private:
    [[nodiscard]] std::string_view page_name() const override { return "arcanum.daily"; }
    void advance(const client::FrameTime& time) override;
    void draw_page(ui::Ui& ui) override;
    void draw_terms(ui::Ui& ui, gfx::Rect rest, const pb::DailyTerms& terms) const;
    void draw_ways_in(ui::Ui& ui, gfx::Rect row, const v1::Leaderboard& board);
    [[nodiscard]] client::OnEntry entering_battle();

    std::optional<v1::Leaderboard> staged_;
    client::DailyBoard today_{kModeId};
    bool waiting_ = false;
};

}  // namespace leyline::arcanum::front
