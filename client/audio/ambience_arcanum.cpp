#include "client/audio/ambience.hpp"

namespace leyline::audio {
namespace {

Layers hawk(Dice& dice) {
    const float hertz = dice(2500, 2900);
    return slide({hertz, hertz * 0.68F}, {0.06F, 0.3F, 0.9F}, 0.009F, {52, 0.7F});
}

Layers far_war_beat(Dice& dice) { return repeated(4, 0.42F, slide({dice(82, 96), 58}, {.decay = 0.6F}, 0.03F)); }

Layers toad(Dice& dice) {
    const float hertz = dice(90, 240);
    return repeated(3, dice(0.2F, 0.4F),
                    rasp({hertz, hertz * 1.15F}, hertz * 5, {0.02F, 0.08F, 0.1F}, 0.022F, {23, 0, 1}));
}

Layers marsh_gas(Dice& dice) {
    const float hertz = dice(110, 190);
    return repeated(2, 0.14F, slide({hertz, hertz * 2.6F}, {0.01F, 0.03F, 0.12F}, 0.025F));
}

Layers echoing_drip(Dice& dice) {
    const float hertz = dice(700, 1500);
    const Layers drip = slide({hertz, hertz * 1.7F}, {.decay = 0.12F}, 0.03F);
    return drip + drip.times(0.4F).after(0.31F) + drip.times(0.15F).after(0.62F);
}

Layers gull_cries(Dice& dice) {
    const float hertz = dice(1250, 1650);
    return repeated(4, dice(0.2F, 0.3F), rasp({hertz, hertz * 0.7F}, 3000, {0.02F, 0.07F, 0.18F}, 0.008F));
}

}  // namespace

Loop dry_steppe() {
    return around(wind(3300, 0.9F, 0.011F) + wind(420, 1.2F, 0.02F) + crickets(26, 6100, 0.004F) +
                  now_and_then(3, hawk) + now_and_then(4, far_war_beat));
}

Loop rainy_bog() {
    return around(wind(4600, 0.5F, 0.008F) + lapping(0.014F) + now_and_then(110, droplet).times(0.13F) +
                  now_and_then(29, toad) + now_and_then(9, marsh_gas));
}

Loop deep_cavern() {
    const Layers singing_crystals = now_and_then(8, [](Dice& dice) {
        return slide({dice(0, 1) < 0.5F ? 1319.F : 1976.F}, {1.8F, 0.6F, 5}, 0.004F, {3, 0, 0.5F});
    });
    return around(wind(110, 4, 0.034F) + now_and_then(34, echoing_drip) + singing_crystals);
}

Loop sea_cliffs() {
    const Layers rollers = now_and_then(10, [](Dice& dice) {
        return rumble({170, dice(500, 800)}, {2, 0.5F, 6}, 0.04F) +
               whoosh({2400, 900}, 0.7F, {0.3F, 0.5F, 6}, 0.022F).after(2);
    });
    return around(rollers + wind(760, 2, 0.012F) + now_and_then(9, gull_cries));
}

Loop hot_desert() {
    const Layers ringing_shards = now_and_then(10, [](Dice& dice) { return glass(dice(2900, 4400), 1.4F, 0.007F); });
    return around(wind(1350, 11, 0.02F) + wind(6200, 1.2F, 0.006F) + wind(210, 1, 0.014F) + ringing_shards);
}

}  // namespace leyline::audio
