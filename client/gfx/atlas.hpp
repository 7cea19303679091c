#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/gfx/texture_page.hpp"

namespace leyline {
struct Pack;
}

namespace leyline::gfx {

struct Sprite {
    const TexturePage* page = nullptr;
    Rect texels;
    Rect box;  // in logical pixels, about the sprite's origin

    // A piece of the sprite, given in shares of its width and height. It keeps its place about the origin.
    [[nodiscard]] Sprite part(const Rect& shares) const;
};

// The sprites of one sheet of the art pipeline.
class Atlas {
public:
    // Throws std::runtime_error if the index is missing or damaged.
    explicit Atlas(const std::filesystem::path& index);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    // Throws std::runtime_error, naming the sheet and the sprite, if there is none.
    [[nodiscard]] const Sprite& operator[](std::string_view name) const;

    // Null if there is none.
    [[nodiscard]] const Sprite* find(std::string_view name) const;

    [[nodiscard]] std::deque<TexturePage>& pages() { return pages_; }

    // Lays their pictures over the sheet's, in place of those of the last call. No sprite moves in memory.
    void use_packs(const std::vector<std::shared_ptr<const Pack>>& packs);

private:
    void withdraw_packs();

    std::string name_;
    std::deque<TexturePage> pages_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, std::optional<Sprite>> overridden_;  // what was there before the packs
    std::set<std::string, std::less<>> withdrawn_;             // added by packs that have gone
};

}  // namespace leyline::gfx
