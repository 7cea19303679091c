#pragma once

#include <string>

#include "client/gfx/atlas.hpp"
#include "client/modes/fishing/world/light.hpp"
#include "shared/modes/fishing/model/water.hpp"

namespace leyline::fishing::front {

// One water's colours and pictures (F68). Make it for a frame, since packs can change what the sheet holds.
class Scenery {
public:
    struct Shore {
        gfx::Sprite sprite;
        gfx::Color tint;
    };

    Scenery(const gfx::Atlas& sheet, const Water& water);

    [[nodiscard]] const pb::WaterLook& look() const { return look_; }
    [[nodiscard]] bool shows(pb::WaterLook::Part part) const;

    [[nodiscard]] bool has(pb::WaterLook::Extra extra) const;

    // <folder>/<id>/<name> of the first stock water with that extra, or null. In "water", this one's own comes first.
    [[nodiscard]] const gfx::Sprite* of_extra(pb::WaterLook::Extra extra, const std::string& folder,
                                              const std::string& name) const;

    // water/<id>/<name>, or that of the water which it is like. Null if neither has one.
    [[nodiscard]] const gfx::Sprite* own(const std::string& name) const;

    // The water's own picture in the place of the stock one, or else that. A backdrop is stretched over that place, and
    // a prop is fitted into it, standing on its foot.
    [[nodiscard]] gfx::Sprite backdrop(const std::string& name) const;
    [[nodiscard]] gfx::Sprite prop(const std::string& name) const;

    [[nodiscard]] Shore shore(TimeOfDay hour, const Light& light) const;

    // As the water's dye leaves a colour.
    [[nodiscard]] gfx::Color dyed(gfx::Color color) const;
    [[nodiscard]] gfx::Color dye() const { return dye_; }

private:
    const gfx::Atlas* sheet_;
    std::string id_;
    pb::WaterLook look_;
    gfx::Color dye_;
};

}  // namespace leyline::fishing::front
