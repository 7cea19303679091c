#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <vector>

#include "leyline/v1/replay.pb.h"
#include "leyline/v1/session.pb.h"
#include "shared/core/ticks.hpp"

namespace leyline::client {

// The folder of a player's replays, kept within a budget. An index in it spares reading any file twice.
//
// Only files that still have the names given here are ever pruned, so renaming one keeps it.
class ReplayFolder {
public:
    enum class Keeping { Prunable, Kept, Renamed };

    struct Entry {
        std::filesystem::path file;
        v1::ReplayHeader header;                // with only the mode and the hash of its content
        std::optional<v1::RunSummary> summary;  // empty if the recording stops before the match did
        std::uint32_t wave = 0;
        Ticks length{};
        std::uintmax_t bytes = 0;
        Keeping keeping = Keeping::Prunable;
    };

    ReplayFolder(std::filesystem::path folder, std::uintmax_t budget_bytes)
        : folder_(std::move(folder)), budget_bytes_(budget_bytes) {}

    // Deletes the oldest recordings that are over the budget, and names a new one.
    [[nodiscard]] std::filesystem::path make_room_for(std::string_view mode) const;

    // The recording that this match continues, or else a new one.
    [[nodiscard]] std::filesystem::path file_for(const v1::MatchJoined& joined, const v1::ContentPack& content) const;

    // Reads new and changed files for about this long. Returns false if another call would read more.
    [[nodiscard]] bool index_for(std::chrono::milliseconds time) const;

    // Newest first. What is not a replay is left out.
    [[nodiscard]] std::vector<Entry> list() const;

    // These throw std::runtime_error with the cause. A file that the player has renamed stays kept.
    void set_kept(const std::filesystem::path& file, bool kept) const;
    void erase(const std::filesystem::path& file) const;

private:
    std::filesystem::path folder_;
    std::uintmax_t budget_bytes_;
};

}  // namespace leyline::client
