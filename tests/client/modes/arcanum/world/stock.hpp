#pragma once

#include "client/gfx/atlas.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum::front {

inline std::shared_ptr<const Catalog> catalog_with(const std::string& mod) {
    return catalog_of(*load_rules(mode(), std::array{ContentFile{"mod.json", mod}}));
}

// Its pages are read only when drawn, so it needs no display.
inline const gfx::Atlas& stock_sheet() {
    static const gfx::Atlas sheet{test::asset_folder() / "art" / "arcanum.json"};
    return sheet;
}

inline const gfx::Atlas& stock_figure_sheet() {
    static const gfx::Atlas sheet{test::asset_folder() / "art" / "arcanum_bestiary.json"};
    return sheet;
}

}  // namespace leyline::arcanum::front
