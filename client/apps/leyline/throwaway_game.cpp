#include "client/apps/leyline/throwaway_game.hpp"

#include <fmt/format.h>

#include <random>

#include "shared/platform/files.hpp"

namespace leyline::client {
namespace {

Settings settings_asked_for(const Options& options) {
    LoadedSettings loaded = options.settings.empty() ? LoadedSettings{} : load_settings(options.settings);
    if (!loaded.problem.empty()) throw std::runtime_error(options.settings.string() + ": " + loaded.problem);
    if (!options.language.empty()) loaded.settings.language = options.language;
    return loaded.settings;
}

}  // namespace

ThrowawayFolder::ThrowawayFolder()
    : path_(std::filesystem::temp_directory_path() /
            fmt::format("leyline-scene-{:08x}{:08x}", std::random_device{}(), std::random_device{}())) {
    if (exists(path_)) throw std::runtime_error(path_.string() + " is in the way");
    platform::make_private_folder(path_);
}

ThrowawayFolder::~ThrowawayFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

ThrowawayGame::ThrowawayGame(const Options& options, std::shared_ptr<gfx::Assets> assets)
    : game(data.path(), true, options.packs, settings_asked_for(options), std::move(assets)) {
    if (options.detail) game.governor().pin(*options.detail);
}

}  // namespace leyline::client
