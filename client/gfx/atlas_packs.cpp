// How the pictures of packs take their places among a sheet's sprites.
#include <algorithm>
#include <ranges>
#include <vector>

#include "client/gfx/atlas.hpp"
#include "shared/content/pack.hpp"

namespace leyline::gfx {
namespace {

constexpr float kUsualScale = 2;

std::vector<std::string_view> steps_of(std::string_view name) {
    std::vector<std::string_view> steps;
    for (const auto step : name | std::views::split('/')) steps.emplace_back(step.begin(), step.end());
    return steps;
}

// How many steps of two paths agree; 0 unless they begin alike and are as long.
std::size_t steps_in_common(const std::vector<std::string_view>& one, const std::vector<std::string_view>& other) {
    if (one.size() != other.size() || one.front() != other.front()) return 0;
    std::size_t common = 0;
    for (std::size_t i = 0; i < one.size(); ++i) common += one[i] == other[i] ? 1 : 0;
    return common;
}

// As large as fits, and standing on the same line if the other stands on its origin.
Rect fitted_into(const Rect& other, Vec size) {
    size *= std::min(other.width / size.x, other.height / size.y);
    Rect box = around(centre(other), size);
    if (centre(other).y < -other.height / 8) box.top = bottom(other) - size.y;
    return box;
}

struct PictureInPack {
    std::shared_ptr<const Pack> pack;
    const PackPicture* picture = nullptr;
};

// "arcanum/tower/archer/1" is for the sheets "arcanum" and "arcanum_lore" alone.
std::map<std::string, PictureInPack> pictures_for(std::string_view sheet, const Packs& packs) {
    const std::string folder = std::string{sheet.substr(0, sheet.find('_'))} + '/';
    std::map<std::string, PictureInPack> chosen;
    for (const auto& pack : packs) {
        for (const auto& [name, picture] : pack->pictures) chosen[name] = {pack, &picture};
        for (const auto& [name, picture] : pack->pictures) {
            if (name.starts_with(folder)) chosen[name.substr(folder.size())] = {pack, &picture};
        }
    }
    return chosen;
}

// The boxes of a sheet's own sprites, for a new picture to be sized like its kind.
class StockBoxes {
public:
    void add(std::string_view name, const Rect& box) {
        std::vector<std::string_view> steps = steps_of(name);
        by_kind_.emplace(steps.front(), Entry{steps, box});
    }

    // The one of middling size among those whose names are likest.
    [[nodiscard]] std::optional<Rect> typical_for(std::string_view name) const {
        const std::vector<std::string_view> steps = steps_of(name);
        std::vector<Rect> likest;
        std::size_t most = 1;
        const auto [first, last] = by_kind_.equal_range(steps.empty() ? "" : steps.front());
        for (auto other = first; other != last; ++other) {
            const std::size_t common = steps_in_common(steps, other->second.steps);
            if (common < most) continue;
            if (std::exchange(most, common) < common) likest.clear();
            likest.push_back(other->second.box);
        }
        std::ranges::stable_sort(likest, {}, [](const Rect& box) { return box.width * box.height; });
        return likest.empty() ? std::nullopt : std::optional{likest[likest.size() / 2]};
    }

private:
    struct Entry {
        std::vector<std::string_view> steps;
        Rect box;
    };

    std::multimap<std::string_view, Entry> by_kind_;
};

}  // namespace

void Atlas::withdraw_packs() {
    for (auto& [name, stock] : std::exchange(overridden_, {})) {
        if (stock) {
            sprites_[name] = *stock;
        } else {
            withdrawn_.insert(name);
        }
    }
    for (TexturePage& page : pages_) page.forget_pack_picture();
}

void Atlas::use_packs(const Packs& packs) {
    withdraw_packs();
    if (packs.empty()) return;
    StockBoxes boxes;
    for (const auto& [name, sprite] : sprites_) {
        if (!withdrawn_.contains(name)) boxes.add(name, sprite.box);
    }
    std::map<std::string, Sprite> made;
    for (const auto& [name, source] : pictures_for(name_, packs)) {
        const Vec size{sf::Vector2u{source.picture->size.width, source.picture->size.height}};
        const Sprite* stock = find(name);
        Rect box = around({}, size / kUsualScale);
        if (const auto& placed = source.picture->placement) {
            box = {-Vec{placed->origin_x, placed->origin_y} / placed->scale, size / placed->scale};
        } else if (const auto like = stock != nullptr ? std::optional{stock->box} : boxes.typical_for(name)) {
            box = fitted_into(*like, size);
        }
        const std::shared_ptr<const std::string> png{source.pack, &source.pack->files.at(source.picture->file)};
        made[name] = {&pages_.emplace_back(png, stock == nullptr || stock->page->has_shapes()), {{}, size}, box};
        overridden_[name] = stock != nullptr ? std::optional{*stock} : std::nullopt;
    }
    for (const auto& [name, sprite] : made) {
        sprites_[name] = sprite;
        withdrawn_.erase(name);
    }
}

}  // namespace leyline::gfx
