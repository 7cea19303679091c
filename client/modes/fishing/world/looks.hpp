#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/gfx/batch.hpp"
#include "shared/modes/fishing/model/calendar.hpp"
#include "shared/modes/fishing/model/water.hpp"

// How fish and tackle are drawn (F68). Any id will do, also one that the content lacks.
namespace leyline::fishing::front {

struct Picture {
    const gfx::Sprite* sprite = nullptr;
    gfx::Color tint;

    // The pose's tint, like `light`, multiplies the picture's own.
    void draw(gfx::Batch& batch, gfx::Pose pose) const;
    void fit(gfx::Batch& batch, const gfx::Rect& within, gfx::Color light = {}) const;
};

struct FishLook {
    Picture picture;
    std::optional<gfx::Color> glow;
    float length = 100;
    float tail_speed = 1;
    float sway = 1;

    // Beating its tail. `phase` is in radians, and `vigour` is about 1.
    void draw(gfx::Batch& batch, gfx::Pose pose, float phase, float vigour) const;
};

[[nodiscard]] FishLook fish_look(const gfx::Atlas& sheet, const pb::Content& content, const std::string& species);
[[nodiscard]] FishLook boss_look(const gfx::Atlas& sheet, const pb::Content& content, const Water& water);

// Whether its boss is of the stock boss's kind, which has a picture and words of its own.
[[nodiscard]] bool has_stock_boss(const Water& water);

struct RodLook {
    Picture rod;
    Picture reel;
    gfx::Color pole;
};

[[nodiscard]] RodLook rod_look(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id);
[[nodiscard]] Picture lure_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id);

// Of an item of any slot.
[[nodiscard]] Picture tackle_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id);
[[nodiscard]] Picture find_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id);
[[nodiscard]] Picture portrait_of(const gfx::Atlas& sheet, const pb::Character& character);
[[nodiscard]] const gfx::Sprite& weather_icon(const gfx::Atlas& sheet, const pb::Weather& weather);
[[nodiscard]] const gfx::Sprite& behaviour_icon(const gfx::Atlas& sheet, const pb::Behaviour& behaviour);

// hazard/<water>/<number> if the water's hazard is of this kind, or else that of the stock water whose hazard is.
[[nodiscard]] Picture hazard_picture(const gfx::Atlas& sheet, const Water& water, pb::HazardLook::Kind kind,
                                     int number);

// As sprites and dictionaries spell it.
[[nodiscard]] std::string hour_id(TimeOfDay time);

}  // namespace leyline::fishing::front
