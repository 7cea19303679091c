#pragma once

#include <algorithm>
#include <cstddef>

namespace leyline::arcanum::front {

// One page of a list that may be too long for its place. Pages are counted from 0, and go round.
struct Paging {
    std::size_t entries = 0;
    std::size_t per_page = 1;
    std::size_t page = 0;

    [[nodiscard]] std::size_t pages() const { return std::max<std::size_t>(1, (entries + per_page - 1) / per_page); }
    [[nodiscard]] std::size_t first() const { return page * per_page; }
    [[nodiscard]] std::size_t shown() const { return std::min(per_page, entries - first()); }
    [[nodiscard]] std::size_t next() const { return (page + 1) % pages(); }
    [[nodiscard]] std::size_t previous() const { return (page + pages() - 1) % pages(); }
};

// Those that the HUD has open.
struct OpenPages {
    std::size_t towers = 0;
    std::size_t spells = 0;
    std::size_t sends = 0;
};

}  // namespace leyline::arcanum::front
