#include "client/gfx/assets.hpp"

#include <fmt/format.h>

#include "client/gfx/textures.hpp"
#include "shared/core/files.hpp"
#include "shared/platform/process.hpp"

namespace leyline::gfx {

std::filesystem::path find_asset_folder() {
    auto folder = platform::program_file().parent_path().parent_path() / "share" / "leyline";
    for (const char* part : {"art", "fonts", "locales"}) {
        if (!std::filesystem::is_directory(folder / part)) {
            throw std::runtime_error(fmt::format(
                "cannot find {}: the folder share/ must stand beside the program's bin/", (folder / part).string()));
        }
    }
    return folder;
}

const Atlas& Assets::sheet(std::string_view name) {
    if (const auto found = sheets_.find(name); found != sheets_.end()) return found->second;
    Atlas& sheet = sheets_.try_emplace(std::string{name}, folder_ / "art" / fmt::format("{}.json", name)).first->second;
    sheet.use_packs(packs_);
    return sheet;
}

void Assets::use_packs(std::vector<std::shared_ptr<const Pack>> packs) {
    packs_ = std::move(packs);
    for (auto& [name, sheet] : sheets_) sheet.use_packs(packs_);
}

void Assets::begin_frame(Detail detail) {
    constexpr int kLongIdleFrames = 120;
    text_.trim();
    bool grown = false;
    for (auto& [name, sheet] : sheets_) {
        for (TexturePage& page : sheet.pages()) {
            grown |= page.loaded_in_this_frame();
            page.begin_frame(detail);
        }
    }
    if (grown) release_idle_pages(kLongIdleFrames);
}

void Assets::release_idle_pages(int frames) {
    bool freed = false;
    for (auto& [name, sheet] : sheets_) {
        for (TexturePage& page : sheet.pages()) {
            const bool was_loaded = page.loaded();
            page.release_if_idle(frames);
            freed |= was_loaded && !page.loaded();
        }
    }
    if (freed) make_driver_let_go();
    // A software renderer keeps textures on the heap, which would else hold on to their room.
    platform::return_free_memory();
}

sf::Shader* Assets::shader(std::string_view name) {
    if (const auto found = shaders_.find(name); found != shaders_.end()) return found->second.get();
    const std::string source = read_file(folder_ / "shaders" / fmt::format("{}.frag", name));
    auto shader = std::make_unique<sf::Shader>();
    if (sf::Shader::isAvailable() && shader->loadFromMemory(source, sf::Shader::Fragment)) {
        if (source.find("sampler2D page") != std::string::npos) shader->setUniform("page", sf::Shader::CurrentTexture);
    } else {
        shader.reset();
    }
    return shaders_.emplace(name, std::move(shader)).first->second.get();
}

}  // namespace leyline::gfx
