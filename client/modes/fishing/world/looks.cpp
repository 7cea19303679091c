#include "client/modes/fishing/world/looks.hpp"

#include <fmt/format.h>

#include <array>

namespace leyline::fishing::front {

const gfx::Sprite& fish_sprite(const gfx::Atlas& sheet, const std::string& species, bool boss) {
    const gfx::Sprite* own = sheet.find("fish/" + (boss ? "boss" : species));
    return own != nullptr ? *own : sheet["fish/crucian"];
}

const gfx::Sprite& tackle_sprite(const gfx::Atlas& sheet, std::string_view kind, const std::string& id) {
    const gfx::Sprite* own = sheet.find(fmt::format("{}/{}", kind, id));
    return own != nullptr ? *own : sheet[fmt::format("{}/{}", kind, kind == "lure" ? "worm" : "glass")];
}

std::string hour_id(TimeOfDay time) { return std::array{"dawn", "day", "dusk", "night"}[static_cast<int>(time)]; }

}  // namespace leyline::fishing::front
