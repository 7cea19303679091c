#include "client/audio/ambience.hpp"

#include "client/audio/instruments.hpp"
#include "client/audio/loops.hpp"
#include "client/audio/noises.hpp"

namespace leyline::audio {
namespace {

// No piece of music is this long or a multiple of it, so the two never repeat together.
constexpr float kAmbienceSeconds = 59;

}  // namespace

Layers now_and_then(int count, const Grain& grain) { return scattered(count, kAmbienceSeconds, grain); }

// Gusts that overlap, so that the air is never still.
Layers wind(float hertz, float narrowness, float gain) {
    return now_and_then(24, [=](Dice& dice) {
        const Glide centre{hertz * dice(0.7F, 1.2F), hertz * dice(0.7F, 1.6F)};
        return whoosh(centre, narrowness, {2.6F, 2, 9}, gain * dice(0.5F, 1));
    });
}

Layers lapping(float gain) {
    return now_and_then(46, [=](Dice& dice) {
        const Layers swell = rumble({dice(260, 420), 900}, {0.7F, 0.3F, 5}, gain, {dice(3, 6), 0, 0.4F});
        return swell + droplet(dice).after(0.8F).times(gain * 7);
    });
}

Layers crickets(int chirps, float hertz, float gain) {
    return now_and_then(chirps, [=](Dice& dice) {
        const Layers chirp = slide({hertz * dice(0.96F, 1.04F)}, {0.02F, 0.1F, 0.06F}, gain, {31, 0, 1});
        return repeated(3, dice(0.26F, 0.34F), chirp);
    });
}

// At full volume it lies about 10 dB under the music.
Loop around(const Layers& layers) { return {layers.wrapped_at(kAmbienceSeconds).times(2.6F), kAmbienceSeconds}; }

namespace {

Layers songbird(Dice& dice) {
    const float hertz = dice(2300, 3600);
    const int notes = static_cast<int>(dice(3, 8));
    const float pace = dice(0.09F, 0.17F);
    Layers song;
    for (int note = 0; note < notes; ++note) {
        const Glide pitch{hertz * dice(0.85F, 1.1F), hertz * dice(0.8F, 1.4F)};
        song += slide(pitch, {0.015F, 0.03F, 0.08F}, 0.016F, {42, 0.6F}).after(static_cast<float>(note) * pace);
    }
    return song;
}

Layers owl(Dice& dice) {
    const float hertz = dice(370, 430);
    return slide({hertz, hertz * 0.94F}, {0.06F, 0.16F, 0.3F}, 0.03F) +
           slide({hertz * 1.03F, hertz * 0.88F}, {0.08F, 0.45F, 0.5F}, 0.03F, {11, 0.2F, 0.5F}).after(0.8F);
}

Layers frog(Dice& dice) {
    const float hertz = dice(130, 210);
    return repeated(2, 0.3F, rasp({hertz, hertz * 1.25F}, hertz * 6, {0.03F, 0.1F, 0.1F}, 0.025F, {26, 0, 1}));
}

Layers loon(Dice& dice) {
    const float hertz = dice(600, 680);
    return slide({hertz, hertz * 1.12F, 0.3F}, {0.25F, 0.4F, 0.2F}, 0.016F) +
           slide({hertz * 1.5F, hertz * 1.4F}, {0.1F, 1, 1.2F}, 0.016F, {5.5F, 0.15F}).after(0.62F);
}

Layers creak(Dice& dice) {
    const float hertz = dice(45, 70);
    return rasp({hertz, hertz * 1.6F}, 900, {0.25F, 0.3F, 0.3F}, 0.016F, {13, 0.8F, 0.6F});
}

Layers embers(int count, float gain) {
    return now_and_then(count, [=](Dice& dice) {
        const float loudness = dice(0.2F, 1);
        return spark(dice).times(gain * loudness * loudness);
    });
}

Loop valley() { return around(lapping(0.026F) + embers(330, 0.3F).panned(-0.4F) + crickets(21, 4300, 0.005F)); }

Loop fields() { return around(wind(650, 0.9F, 0.026F) + now_and_then(19, songbird)); }

Loop woods() {
    return around(wind(2400, 1.2F, 0.01F) + wind(240, 1.5F, 0.018F) + crickets(44, 3800, 0.008F) +
                  now_and_then(5, owl) + now_and_then(4, creak));
}

Loop mountain_pass() {
    return around(wind(720, 13, 0.034F) + wind(330, 0.8F, 0.02F).panned(0.2F) +
                  now_and_then(17, ice_chip).times(0.12F));
}

Loop dark_keep() {
    const Layers drone = now_and_then(12, [](Dice& dice) { return rasp({dice(54, 56)}, 190, {3, 3, 8}, 0.025F); });
    const Layers toll = now_and_then(3, [](Dice& /*dice*/) { return bell(147, 0).times(0.3F); });
    return around(wind(150, 3, 0.028F) + drone + toll + embers(120, 0.22F));
}

Loop festival_night() {
    const Layers bell_crickets = now_and_then(
        37, [](Dice& dice) { return slide({dice(4400, 4700)}, {0.08F, 0.4F, 0.3F}, 0.006F, {46, 0.3F, 0.9F}); });
    const Layers wind_chimes = now_and_then(9, [](Dice& dice) {
        const Layers chime = glass(2637, 1.8F, 0.014F);
        return chime + chime.times(0.6F).after(dice(0.15F, 0.4F));
    });
    const Layers bamboo = now_and_then(11, [](Dice& dice) { return wood(dice(420, 700), 0.03F); });
    return around(wind(1500, 1, 0.016F) + bell_crickets + wind_chimes + bamboo);
}

Layers rushing(float gain) {
    return wind(1100, 0.6F, gain) + wind(380, 0.9F, gain * 0.8F) + now_and_then(260, droplet).times(gain * 5);
}

// Each wave gathers, breaks, and runs back.
Layers breakers(int count, float brightness, float gain) {
    return now_and_then(count, [=](Dice& dice) {
        return rumble({200, dice(600, 900)}, {2.2F, 0.4F, 7}, gain) +
               whoosh({brightness, brightness * 0.45F}, 0.7F, {0.5F, 0.5F, 7}, gain * 0.6F).after(2);
    });
}

Layers seabirds(int count, float hertz) {
    return now_and_then(count, [=](Dice& dice) {
        const float cry = hertz * dice(0.9F, 1.15F);
        return repeated(3, dice(0.24F, 0.36F), rasp({cry, cry * 0.72F}, cry * 2, {0.03F, 0.1F, 0.2F}, 0.008F));
    });
}

Layers insects(float hertz, float gain) {
    return now_and_then(
        13, [=](Dice& dice) { return whoosh({hertz * dice(0.9F, 1.1F)}, 14, {1.6F, 2, 3}, gain, {58, 0, 0.8F}); });
}

Layers whale(Dice& dice) {
    const float hertz = dice(170, 260);
    return slide({hertz, hertz * 2.1F}, {0.7F, 0.6F, 1}, 0.016F, {4, 0.2F}) +
           slide({hertz * 1.8F, hertz * 0.8F}, {0.4F, 1, 2.4F}, 0.016F, {3, 0.3F}).after(1.7F);
}

Layers bullfrog(Dice& dice) {
    const float hertz = dice(70, 95);
    return repeated(3, 0.55F, rasp({hertz, hertz * 0.85F}, 520, {0.06F, 0.22F, 0.15F}, 0.03F, {19, 0, 0.8F}));
}

Layers raindrops(int count, float gain) { return wind(4200, 0.5F, gain) + now_and_then(count, droplet).times(0.12F); }

Loop torrent() { return around(rushing(0.022F) + now_and_then(9, songbird)); }
Loop torrent_by_night() { return around(rushing(0.018F) + now_and_then(5, owl)); }
Loop swamp() {
    return around(lapping(0.02F) + insects(5200, 0.012F) + now_and_then(31, droplet).times(0.3F) +
                  now_and_then(7, loon) + now_and_then(8, songbird));
}
Loop swamp_by_night() {
    return around(lapping(0.016F) + insects(3900, 0.016F) + now_and_then(15, bullfrog) + now_and_then(26, frog));
}
Loop cold_sea() {
    return around(breakers(9, 1200, 0.034F) + wind(620, 9, 0.014F) + now_and_then(7, creak) + seabirds(6, 1300));
}
Loop whales() { return around(breakers(8, 1000, 0.03F) + wind(480, 9, 0.01F) + now_and_then(5, whale)); }
Loop surf() { return around(breakers(11, 2800, 0.04F) + wind(800, 0.8F, 0.01F) + seabirds(7, 2300)); }
Loop surf_by_night() { return around(breakers(10, 1900, 0.032F)); }

Loop breeze() { return around(wind(520, 1.4F, 0.016F)); }
Loop showers() { return around(raindrops(420, 0.012F)); }
Loop haze() { return around(wind(170, 2, 0.02F) + now_and_then(12, droplet).times(0.2F)); }
Loop downpour() { return around(raindrops(600, 0.022F) + wind(420, 4, 0.026F)); }
Loop flurries() { return around(wind(1250, 16, 0.022F)); }

Loop lake_by_day() {
    return around(lapping(0.045F) + wind(900, 0.8F, 0.012F) + now_and_then(14, songbird) + now_and_then(6, creak));
}

Loop lake_by_night() {
    return around(lapping(0.036F) + crickets(40, 4100, 0.009F) + now_and_then(22, frog) + now_and_then(3, loon));
}

}  // namespace

const Loop* loop_of(Ambience ambience) {
    switch (ambience) {
        case Ambience::None: break;
        case Ambience::Valley: return written_once<valley>();
        case Ambience::Fields: return written_once<fields>();
        case Ambience::Woods: return written_once<woods>();
        case Ambience::Pass: return written_once<mountain_pass>();
        case Ambience::Keep: return written_once<dark_keep>();
        case Ambience::Steppe: return written_once<dry_steppe>();
        case Ambience::Bog: return written_once<rainy_bog>();
        case Ambience::Cavern: return written_once<deep_cavern>();
        case Ambience::Cliffs: return written_once<sea_cliffs>();
        case Ambience::Desert: return written_once<hot_desert>();
        case Ambience::FestivalNight: return written_once<festival_night>();
        case Ambience::Torrent: return written_once<torrent>();
        case Ambience::TorrentByNight: return written_once<torrent_by_night>();
        case Ambience::Swamp: return written_once<swamp>();
        case Ambience::SwampByNight: return written_once<swamp_by_night>();
        case Ambience::ColdSea: return written_once<cold_sea>();
        case Ambience::Whales: return written_once<whales>();
        case Ambience::Surf: return written_once<surf>();
        case Ambience::SurfByNight: return written_once<surf_by_night>();
        case Ambience::Breeze: return written_once<breeze>();
        case Ambience::Showers: return written_once<showers>();
        case Ambience::Haze: return written_once<haze>();
        case Ambience::Downpour: return written_once<downpour>();
        case Ambience::Flurries: return written_once<flurries>();
        case Ambience::LakeByDay: return written_once<lake_by_day>();
        case Ambience::LakeByNight: return written_once<lake_by_night>();
    }
    return nullptr;
}

}  // namespace leyline::audio
