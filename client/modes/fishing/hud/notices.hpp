#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// Puts what happens into words: how far a cast went, and why each fish was lost.
class Notices {
public:
    void show(const pb::Event& event, const View& view);
    void update(const Moment& moment, float seconds);

    // `float_place` is on the canvas.
    void draw(const Hud& hud, gfx::Vec float_place) const;

private:
    void post(const char* key, gfx::Color colour, float seconds);

    std::string key_;
    gfx::Color colour_;
    float age_ = 0;
    float lasts_ = 0;
    std::uint32_t stage_ = 0;

    float cast_distance_ = 0;
    float metres_left_ = 0;  // seconds for which the distance still shows
    bool outmatched_ = false;
};

}  // namespace leyline::fishing::front
