#pragma once

#include <filesystem>
#include <vector>

#include "leyline/v1/replay.pb.h"

namespace leyline::client {

// The folder of a player's replays, kept within a budget.
class ReplayFolder {
public:
    struct Entry {
        std::filesystem::path file;
        v1::ReplayHeader header;  // without the content
        std::uintmax_t bytes = 0;
    };

    ReplayFolder(std::filesystem::path folder, std::uintmax_t budget_bytes)
        : folder_(std::move(folder)), budget_bytes_(budget_bytes) {}

    // Deletes the oldest recordings that are over the budget, and names a new one. Only files that still have the names
    // given here are ever deleted, so renaming one keeps it.
    [[nodiscard]] std::filesystem::path make_room_for(std::string_view mode) const;

    // Newest first. What is not a replay is left out.
    [[nodiscard]] std::vector<Entry> list() const;

private:
    std::filesystem::path folder_;
    std::uintmax_t budget_bytes_;
};

}  // namespace leyline::client
