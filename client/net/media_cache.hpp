#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace leyline::client {

// The zipped words and pictures of every pack that the player has played under, by hash. Past the budget, those that
// have gone longest unused are deleted.
class MediaCache {
public:
    MediaCache(std::filesystem::path folder, std::uintmax_t budget_bytes)
        : folder_(std::move(folder)), budget_bytes_(budget_bytes) {}

    // The hash may be anybody's text. Empty also if the file has been damaged.
    [[nodiscard]] std::optional<std::string> find(const std::string& hash) const;

    // What cannot be written is simply fetched again.
    void keep(const std::string& zip) const;

private:
    void trim() const;

    std::filesystem::path folder_;
    std::uintmax_t budget_bytes_;
};

}  // namespace leyline::client
