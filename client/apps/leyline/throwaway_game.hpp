#pragma once

#include "client/apps/leyline/game.hpp"
#include "client/apps/leyline/options.hpp"

namespace leyline::client {

class ThrowawayFolder {
public:
    ThrowawayFolder();
    ~ThrowawayFolder();
    ThrowawayFolder(const ThrowawayFolder&) = delete;
    ThrowawayFolder& operator=(const ThrowawayFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

// A game on a testing server with an empty save, which reads and leaves none of the player's files.
struct ThrowawayGame {
    explicit ThrowawayGame(const Options& options, std::shared_ptr<gfx::Assets> assets =
                                                       std::make_shared<gfx::Assets>(gfx::find_asset_folder()));

    ThrowawayFolder data;
    Game game;
};

}  // namespace leyline::client
