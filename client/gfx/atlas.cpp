#include "client/gfx/atlas.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "shared/core/files.hpp"

namespace leyline::gfx {

Sprite Sprite::part(const Rect& shares) const {
    const auto piece = [&](const Rect& whole) {
        return Rect{whole.left + whole.width * shares.left, whole.top + whole.height * shares.top,
                    whole.width * shares.width, whole.height * shares.height};
    };
    return {page, piece(texels), piece(box)};
}

Atlas::Atlas(const std::filesystem::path& index) : name_(index.stem().string()) {
    try {
        const auto json = nlohmann::json::parse(read_file(index));
        std::set<std::size_t> own_pages;  // sprites on a shared page keep clear of its edge
        for (const auto& entry : json.at("sprites")) {
            if (entry.at("x") == 0) own_pages.insert(entry.at("page").get<std::size_t>());
        }
        for (const auto& file : json.at("pages")) {
            pages_.emplace_back(index.parent_path() / file.get<std::string>(), !own_pages.contains(pages_.size()));
        }
        for (const auto& item : json.at("sprites").items()) {
            const auto number = [&](const char* key) { return item.value().at(key).get<float>(); };
            const Vec size{number("w"), number("h")};
            const Vec origin{number("origin_x"), number("origin_y")};
            sprites_[item.key()] = {.page = &pages_.at(item.value().at("page").get<std::size_t>()),
                                    .texels = {{number("x"), number("y")}, size},
                                    .box = {-origin / number("scale"), size / number("scale")}};
        }
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(fmt::format("{} is damaged: {}", index.string(), error.what()));
    }
}

const Sprite& Atlas::operator[](std::string_view name) const {
    if (const Sprite* sprite = find(name)) return *sprite;
    throw std::runtime_error(fmt::format("the sheet '{}' has no sprite '{}'", name_, name));
}

const Sprite* Atlas::find(std::string_view name) const {
    const auto found = sprites_.find(name);
    return found != sprites_.end() && !withdrawn_.contains(name) ? &found->second : nullptr;
}

}  // namespace leyline::gfx
