#include "client/modes/fishing/world/scenery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/looks.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {

Scenery::Scenery(const gfx::Atlas& sheet, const Water& water)
    : sheet_(&sheet),
      id_(water.id()),
      look_(look_of(stock_content(), *water.entry)),
      dye_(gfx::written_color(look_.water_dye(), {.a = 0})) {}

bool Scenery::shows(pb::WaterLook::Part part) const {
    return std::count(look_.without().begin(), look_.without().end(), part) == 0;
}

const gfx::Sprite* Scenery::own(const std::string& name) const {
    const gfx::Sprite* sprite = sheet_->find(fmt::format("water/{}/{}", id_, name));
    for (const pb::Water& stock : stock_content().waters()) {
        if (sprite == nullptr && name.starts_with("shore") && stock.look().skyline() == look_.skyline())
            sprite = sheet_->find(fmt::format("water/{}/{}", stock.id(), name));
    }
    return sprite != nullptr ? sprite : sheet_->find(fmt::format("water/{}/{}", look_.like(), name));
}

bool Scenery::has(pb::WaterLook::Extra extra) const {
    return std::count(look_.with().begin(), look_.with().end(), extra) > 0;
}

const gfx::Sprite* Scenery::of_extra(pb::WaterLook::Extra extra, const std::string& folder,
                                     const std::string& name) const {
    const gfx::Sprite* sprite = folder == "water" ? sheet_->find(fmt::format("water/{}/{}", id_, name)) : nullptr;
    for (const pb::Water& stock : stock_content().waters()) {
        const auto& extras = stock.look().with();
        if (sprite == nullptr && std::count(extras.begin(), extras.end(), extra) > 0)
            sprite = sheet_->find(fmt::format("{}/{}/{}", folder, stock.id(), name));
    }
    return sprite;
}

gfx::Sprite Scenery::backdrop(const std::string& name) const {
    const gfx::Sprite& stock = (*sheet_)[name];
    // One picture serves for all of "shore/dawn" to "shore/night", and for all of "weed/0" to "weed/2".
    const gfx::Sprite* sprite = own(name);
    if (sprite == nullptr) sprite = own(name.substr(0, name.find('/')));
    return sprite != nullptr ? gfx::Sprite{sprite->page, sprite->texels, stock.box} : stock;
}

gfx::Sprite Scenery::prop(const std::string& name) const {
    gfx::Sprite sprite = backdrop(name);
    if (sprite.page == (*sheet_)[name].page) return sprite;
    const gfx::Rect room = sprite.box;
    const gfx::Vec texels{sprite.texels.width, sprite.texels.height};
    sprite.box = gfx::around(gfx::centre(room), texels * std::min(room.width / texels.x, room.height / texels.y));
    sprite.box.top = gfx::bottom(room) - sprite.box.height;
    return sprite;
}

Scenery::Shore Scenery::shore(TimeOfDay hour, const Light& light) const {
    const std::string name = "shore/" + hour_id(hour);
    const bool painted_for_the_hour = own(name) != nullptr || own("shore") == nullptr;
    const gfx::Color daylight = multiplied(light.near, gfx::mix(gfx::kWhite, gfx::rgb(0x8890b0), light.darkness));
    return {backdrop(name),
            multiplied(gfx::written_color(look_.shore_tint()), painted_for_the_hour ? light.shade : daylight)};
}

gfx::Color Scenery::dyed(gfx::Color color) const { return with_dye(color, dye_); }

}  // namespace leyline::fishing::front
