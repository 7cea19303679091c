#include "client/modes/arcanum/world/biome.hpp"

#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

Shades shades_from(const google::protobuf::RepeatedPtrField<std::string>& colors) {
    return {color_from(colors[0]), color_from(colors[1]), color_from(colors[2])};
}

}  // namespace

Biome biome_of(const pb::Content& content, const pb::Map& map) {
    const pb::Biome given = biome_look(content, map);
    Biome biome{.land = shades_from(given.land()),
                .grass = shades_from(given.grass()),
                .road = shades_from(given.road()),
                .cobbles = shades_from(given.cobbles()),
                .water = shades_from(given.water()),
                .cliff = color_from(given.cliff()),
                .grassiness = static_cast<float>(given.grassiness()),
                .paving = static_cast<float>(given.paving()),
                .trees = {given.trees().begin(), given.trees().end()},
                .undergrowth = {given.undergrowth().begin(), given.undergrowth().end()},
                .ornaments = {given.ornaments().begin(), given.ornaments().end()},
                .rock = given.rock(),
                .flotsam = given.flotsam(),
                .look = {.ambient = color_from(given.ambient()),
                         .lift = color_from(given.lift()),
                         .vignette = static_cast<float>(given.vignette())},
                .sunlight = color_from(given.sunlight()),
                .mist = color_from(given.mist()),
                .weather = given.weather()};
    for (const std::string& color : given.flowers()) biome.flowers.push_back(color_from(color));
    return biome;
}

}  // namespace leyline::arcanum::front
