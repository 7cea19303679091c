#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The fish that may bite, what gleams on the bed, and where a cast would land among them (F90).
class Swimmers {
public:
    void update(const Moment& moment, float seconds);
    void draw(const Frame& frame, const Moment& moment) const;

    // Of the one that has come to the float, if it was in sight.
    [[nodiscard]] std::optional<gfx::Vec> place_of_visitor(const Moment& moment, const Projection& projection) const;

private:
    // It is kept for a moment after it has gone, to fade.
    struct Seen {
        pb::Swimmer swimmer;
        float opacity = 0;
        bool present = false;
    };

    void draw_swimmer(const Frame& frame, const Moment& moment, const Seen& seen, std::optional<float> aim) const;
    void draw_gleam(const Frame& frame) const;

    std::map<std::uint32_t, Seen> seen_;
    float prominence_ = 1;  // they stand back from a fight
    float gleam_place_ = 0;
    float gleam_opacity_ = 0;
};

}  // namespace leyline::fishing::front
