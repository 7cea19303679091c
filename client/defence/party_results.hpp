#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/together/party.hpp"
#include "client/ui/widgets.hpp"

// What the result of a party's match has in both defences.
namespace leyline::client {

struct PlayerTable {
    struct Column {
        std::string name;
        gfx::Color color;
        bool own = false;
        std::vector<double> figures;  // by row
    };

    std::vector<std::string> rows;
    std::vector<Column> columns;
};

[[nodiscard]] float height_of(const ui::Ui& ui, const PlayerTable& table);

// On a dark ground of its own. The greatest of each row stands out.
void draw_player_table(ui::Ui& ui, const ui::Dictionary& words, gfx::Rect rect, const PlayerTable& table);

// "result.party", "result.next_map" and "result.rematch", side by side. `chosen` is shown as pressed.
[[nodiscard]] std::optional<PartyStep> draw_party_steps(ui::Ui& ui, Context& context, gfx::Rect row,
                                                        const v1::MatchOptions& played, bool enabled,
                                                        std::optional<PartyStep> chosen = {});

}  // namespace leyline::client
