#pragma once

#include <SFML/Graphics/Shader.hpp>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "client/gfx/atlas.hpp"
#include "client/gfx/text.hpp"

namespace leyline::gfx {

// share/leyline, beside the folder of the running program. Throws std::runtime_error if it is not there.
[[nodiscard]] std::filesystem::path find_asset_folder();

// Loads each thing once. What it returns lasts as long as it does.
class Assets {
public:
    explicit Assets(std::filesystem::path folder) : folder_(std::move(folder)), text_(folder_ / "fonts") {}

    [[nodiscard]] const Atlas& sheet(std::string_view name);

    // For every sheet: see Atlas::use_packs.
    void use_packs(std::vector<std::shared_ptr<const Pack>> packs);

    // The fragment shader shaders/<name>.frag, whose sampler `page` is the texture being drawn.
    // Null where the driver cannot run it: draw something plain instead.
    [[nodiscard]] sf::Shader* shader(std::string_view name);

    [[nodiscard]] Typesetter& text() { return text_; }

    // Call it before anything of a frame is drawn. After a frame that had to load a page, it frees those that have long
    // been idle, so that a screen that goes from picture to picture does not gather them all.
    void begin_frame(Detail detail);

    // Call it after a frame. It frees the pages that so many frames have not used, which load again when they are
    // drawn.
    void release_idle_pages(int frames = 1);

private:
    std::filesystem::path folder_;
    Typesetter text_;
    std::vector<std::shared_ptr<const Pack>> packs_;
    std::map<std::string, Atlas, std::less<>> sheets_;
    std::map<std::string, std::unique_ptr<sf::Shader>, std::less<>> shaders_;
};

}  // namespace leyline::gfx
