#pragma once

#include <array>
#include <optional>

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The weather as it is seen, which takes some seconds to turn.
class Sky {
public:
    void update(const Moment& moment, float seconds);

    [[nodiscard]] Light over(Light light) const;
    [[nodiscard]] float clouds() const { return clouds_; }
    [[nodiscard]] float waves() const { return waves_; }

    // Over all that is above the water.
    void draw(const Frame& frame, const Moment& moment, bool flashes) const;

private:
    void draw_fog(const Frame& frame) const;
    void draw_rain(const Frame& frame) const;
    void draw_snow(const Frame& frame) const;

    float clouds_ = 0;
    float rainfall_ = 0;
    float mist_ = 0;
    float gloom_ = 0;
    float waves_ = 0;
    float dye_strength_ = 0;
    std::array<float, 3> dye_{};
    bool frozen_ = false;
};

struct Lightning {
    int number = 0;
    float age = 0;  // in seconds
};

// The latest, if the last few seconds had one. It goes by the match's time, so that picture and sound agree.
[[nodiscard]] std::optional<Lightning> lightning_at(const Moment& moment);

}  // namespace leyline::fishing::front
