#pragma once

#include <vector>

#include "client/gfx/batch.hpp"

namespace leyline::arcanum::front {

// Gathers sprites in any order and draws them from the back to the front.
class DepthList {
public:
    // `depth` is the y of the thing's foot. Equal depths keep the order in which they were added.
    void add(float depth, const gfx::Sprite& sprite, const gfx::Pose& pose) {
        entries_.push_back({depth, entries_.size(), sprite, pose});
    }

    // Marks a box that may hide what stands behind it.
    void add_screen(float depth, const gfx::Rect& box) { screens_.emplace_back(depth, box); }

    [[nodiscard]] bool hides(float depth, gfx::Vec place) const {
        return std::ranges::any_of(
            screens_, [&](const auto& screen) { return screen.first > depth && screen.second.contains(place); });
    }

    void clear() {
        entries_.clear();
        screens_.clear();
    }

    void draw(gfx::Batch& batch) {
        std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair{entry.depth, entry.order}; });
        for (const Entry& entry : entries_) batch.draw(entry.sprite, entry.pose);
    }

private:
    struct Entry {
        float depth;
        std::size_t order;
        gfx::Sprite sprite;
        gfx::Pose pose;
    };

    std::vector<Entry> entries_;
    std::vector<std::pair<float, gfx::Rect>> screens_;
};

}  // namespace leyline::arcanum::front
