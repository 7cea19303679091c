#pragma once

#include <string>
#include <vector>

#include "client/ui/widgets.hpp"
#include "shared/match/match.hpp"

namespace leyline::client {

// The game speed that another player, who is present, asks for.
struct SpeedRequest {
    Seat seat;
    std::string name;
    int speed = 1;
};

[[nodiscard]] inline std::vector<ui::Tooltip::Row> tooltip_rows(const std::vector<SpeedRequest>& requests) {
    std::vector<ui::Tooltip::Row> rows;
    rows.reserve(requests.size());
    for (const SpeedRequest& request : requests) rows.push_back({request.name, "×" + std::to_string(request.speed)});
    return rows;
}

}  // namespace leyline::client
