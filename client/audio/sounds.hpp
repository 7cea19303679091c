#pragma once

#include <cstdint>
#include <vector>

namespace leyline::audio {

enum class Cue : std::uint8_t;

enum class Music { None, Menu, Battle, Boss, Ending, Festival, Pastoral, Highland, Blues, Nordic, Island };
enum class Ambience {
    None,
    Valley,
    Fields,
    Woods,
    Pass,
    Keep,
    Steppe,
    Bog,
    Cavern,
    Cliffs,
    Desert,
    FestivalNight,

    // Waters, and their weather
    Torrent,
    TorrentByNight,
    Swamp,
    SwampByNight,
    ColdSea,
    Whales,
    Surf,
    SurfByNight,
    Breeze,
    Showers,
    Haze,
    Downpour,
    Flurries,
    LakeByDay,
    LakeByNight,
};

struct Soundscape {
    Music music = Music::Menu;
    Ambience ambience = Ambience::Valley;
    Ambience weather = Ambience::None;  // heard over the ambience

    friend bool operator==(Soundscape, Soundscape) = default;
};

struct Request {
    Cue cue{};
    float pan = 0;        // from -1, the left, to 1
    float semitones = 0;  // above the recipe's pitch
};

// What the screens ask to be heard in one frame. Each frame starts with the soundscape of the menus.
struct Sounds {
    Soundscape soundscape;
    std::vector<Request> requests;

    void play(Cue cue, float pan = 0, float semitones = 0) { requests.push_back({cue, pan, semitones}); }
};

}  // namespace leyline::audio
