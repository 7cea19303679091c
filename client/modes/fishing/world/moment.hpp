#pragma once

#include <optional>
#include <span>

#include "client/net/interpolator.hpp"
#include "shared/modes/fishing/model/water.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing::front {

// One instant of an outing, between two snapshots: all that the picture and the HUD draw from.
struct Moment {
    const pb::Content& content;
    const Water& water;
    const View& view;   // the snapshot whose activity holds at this instant
    float elapsed = 0;  // seconds in that activity
    Daylight daylight;

    // Shares, as in pb::Gauges.
    float float_position = 0;
    float tension = 0;
    float distance = 0;
    float stamina = 0;
    float escape = 0;
    float force = 0;

    float match_seconds = 0;
    float move_seconds = 0;  // since the present move's tell began, or since the move did

    // From the player's own button if there is one, so they are ahead of the rest.
    bool holding = false;
    std::optional<float> power;  // while charging

    [[nodiscard]] pb::Activity activity() const { return view.status.activity(); }
    [[nodiscard]] bool is(pb::Activity wanted) const { return activity() == wanted; }
    [[nodiscard]] bool pulling() const { return is(pb::ACTIVITY_REEL) && view.gauges.pulling(); }
    [[nodiscard]] bool over_drag() const { return is(pb::ACTIVITY_REEL) && view.gauges.over_drag(); }
    [[nodiscard]] bool slipping() const { return over_drag() && (holding || move() != nullptr); }
    [[nodiscard]] bool diving() const { return is(pb::ACTIVITY_REEL) && view.gauges.diving(); }

    // Null but in a fight by behaviours.
    [[nodiscard]] const pb::Move* move() const;
    [[nodiscard]] pb::MoveLook::Sign sign() const;
    [[nodiscard]] bool telling() const { return view.gauges.telling(); }
    [[nodiscard]] bool doing(pb::MoveLook::Sign wanted) const { return sign() == wanted && !telling(); }

    // As a multiple of the first distance. A 0.1 replay does not tell it.
    [[nodiscard]] float distance_limit() const;

    // Plain if the water has no weather.
    [[nodiscard]] const pb::WeatherLook& weather() const;

    // How much of the bite window is left, from 1 to 0.
    [[nodiscard]] float window_left() const;
};

// Where the angler is, among the content's waters.
[[nodiscard]] const Water& water_in(std::span<const Water> waters, const View& view);

// What the tuning in use has (F5).
[[nodiscard]] bool fights_by_behaviours(const pb::Content& content, const View& view);
[[nodiscard]] bool is_living_water(const pb::Content& content, const View& view);

// Where a cast of this power would land.
[[nodiscard]] Reach aim_of(const pb::Content& content, const View& view, float power);

// With the button as the snapshots tell it.
[[nodiscard]] Moment moment_of(const pb::Content& content, std::span<const Water> waters,
                               const client::Interpolator<View>& playback);

enum class FightCue { Dive, FirstRun, Tired, Pull, Calm };

// What the status line says (F44).
[[nodiscard]] FightCue fight_cue(const Moment& moment);

// How far the middle of the line hangs, in pixels (F45).
[[nodiscard]] float line_sag(const Moment& moment);

}  // namespace leyline::fishing::front
