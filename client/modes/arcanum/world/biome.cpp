#include "client/modes/arcanum/world/biome.hpp"

namespace leyline::arcanum::front {
namespace {

using gfx::rgb;

Biome amber_fields() {
    return {.land = {rgb(0x1c4a48), rgb(0x4f7d45), rgb(0xa8b052)},
            .grass = {rgb(0x24504a), rgb(0x5f9450), rgb(0xd4d878)},
            .road = {rgb(0x66503c), rgb(0xb0905f), rgb(0xd0b27c)},
            .cobbles = {rgb(0x94806f), rgb(0xc2ae90), rgb(0xe8d8b2)},
            .water = {rgb(0x0f2848), rgb(0x3c90b8), rgb(0x6ecbd5)},
            .cliff = rgb(0xb8aeb8),
            .flowers = {rgb(0xf3ead0), rgb(0xf3ead0), rgb(0xf0b84a), rgb(0xa9a0f0), rgb(0xe8702a)},
            .trees = {"pine", "pine", "pine", "pine", "oak", "oak", "red_oak", "amber_oak"},
            .undergrowth = {"bush", "bush", "bush", "amber_bush", "rock"},
            .ornaments = {"bush", "bush", "bush", "rock", "rock", "rock", "haystack", "fence", "stump"},
            .rock = "rock",
            .flotsam = "lilies",
            .look = {.ambient = rgb(0x505678), .lift = rgb(0x040204), .vignette = 0.5F},
            .sunlight = rgb(0x40300a),
            .mist = rgb(0x8fa4d0),
            .weather = Weather::Leaves};
}

Biome dusk_woods() {
    return {.land = {rgb(0x10343c), rgb(0x2c6450), rgb(0x62a060)},
            .grass = {rgb(0x16444a), rgb(0x3c8a64), rgb(0x9cdc90)},
            .road = {rgb(0x483c3c), rgb(0x8c7a5c), rgb(0xb09c74)},
            .cobbles = {rgb(0x62705f), rgb(0x94a088), rgb(0xc0c8a8)},
            .water = {rgb(0x0a2234), rgb(0x2c8488), rgb(0x62d0b0)},
            .cliff = rgb(0x8ca8a4),
            .flowers = {rgb(0x9ff0e8), rgb(0xc8a8ff), rgb(0xf0f4d8)},
            .grassiness = 1.3F,
            .paving = 0.25F,
            .trees = {"dusk_oak", "dusk_oak", "dusk_oak", "oak", "pine", "pine", "dead_tree"},
            .undergrowth = {"bush", "bush", "bush", "mushrooms", "stump"},
            .ornaments = {"bush", "bush", "bush", "mushrooms", "rock", "stump", "grave"},
            .rock = "rock",
            .flotsam = "lilies",
            .look = {.ambient = rgb(0x465a72), .lift = rgb(0x000504), .vignette = 0.55F},
            .sunlight = rgb(0x2c2c0c),
            .mist = rgb(0x70c0b0),
            .weather = Weather::Fireflies};
}

Biome snowy_pass() {
    return {.land = {rgb(0x6884b8), rgb(0xa8c0dc), rgb(0xe0ecf4)},
            .grass = {rgb(0x485c80), rgb(0x7c90a8), rgb(0xffffff)},
            .road = {rgb(0x484468), rgb(0x84747c), rgb(0xa89490)},
            .cobbles = {rgb(0x84788c), rgb(0xaca0ac), rgb(0xd8d4dc)},
            .water = {rgb(0x122450), rgb(0x4884c8), rgb(0x9cdcf4)},
            .cliff = rgb(0xa0b8e4),
            .flowers = {rgb(0xffffff)},
            .grassiness = 0.22F,
            .paving = 0.4F,
            .trees = {"snow_pine", "snow_pine", "snow_pine", "snow_crag", "snow_crag"},
            .undergrowth = {"snow_rock", "snow_rock", "snow_bush", "snow_bush", "ice_shards"},
            .ornaments = {"snow_rock", "snow_bush", "snow_bush", "ice_shards"},
            .rock = "snow_rock",
            .flotsam = "floe",
            .look = {.ambient = rgb(0x4c5878), .lift = rgb(0x000208), .vignette = 0.5F},
            .sunlight = rgb(0x241e0c),
            .mist = rgb(0xc0d8f8),
            .weather = Weather::Snow};
}

Biome obsidian_keep() {
    return {.land = {rgb(0x1c2040), rgb(0x484862), rgb(0x8c7078)},
            .grass = {rgb(0x2c2048), rgb(0x604880), rgb(0xa880b8)},
            .road = {rgb(0x241c34), rgb(0x685a70), rgb(0x84748a)},
            .cobbles = {rgb(0x74688a), rgb(0x9c8ea8), rgb(0xc4b4c4)},
            .water = {rgb(0x24083c), rgb(0x843078), rgb(0xff7ca8)},
            .cliff = rgb(0x7c68a8),
            .flowers = {rgb(0xe070e8), rgb(0x9c80e0)},
            .grassiness = 0.4F,
            .paving = 1.2F,
            .trees = {"obsidian_crag", "obsidian_crag", "obsidian_crag", "obsidian_crag", "obsidian_crag",
                      "obsidian_crag", "dead_tree", "dead_tree", "dead_tree", "ruin"},
            .undergrowth = {"dark_rock", "dark_rock", "column", "amethyst"},
            .ornaments = {"dark_rock", "dark_rock", "grave", "column", "amethyst"},
            .rock = "dark_rock",
            .flotsam = "amethyst",
            .look = {.ambient = rgb(0x626684), .lift = rgb(0x04020a), .vignette = 0.5F},
            .sunlight = rgb(0x40300c),
            .mist = rgb(0xa868d8),
            .weather = Weather::Embers};
}

}  // namespace

const Biome& biome_of(const pb::Map& map) {
    static const Biome fields = amber_fields();
    static const Biome woods = dusk_woods();
    static const Biome pass = snowy_pass();
    static const Biome keep = obsidian_keep();
    if (map.id() == "whispering_woods") return woods;
    if (map.id() == "obsidian_keep") return keep;
    return map.id() == "frostfall_pass" || map.chill_seconds() > 0 ? pass : fields;
}

}  // namespace leyline::arcanum::front
