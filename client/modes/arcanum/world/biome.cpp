#include "client/modes/arcanum/world/biome.hpp"

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

Shades shades_from(const google::protobuf::RepeatedPtrField<std::string>& colors) {
    return {gfx::written_color(colors[0]), gfx::written_color(colors[1]), gfx::written_color(colors[2])};
}

}  // namespace

Biome biome_of(const pb::Content& content, const pb::Map& map) {
    const pb::Biome given = biome_look(content, map);
    Biome biome{.land = shades_from(given.land()),
                .grass = shades_from(given.grass()),
                .road = shades_from(given.road()),
                .cobbles = shades_from(given.cobbles()),
                .water = shades_from(given.water()),
                .cliff = gfx::written_color(given.cliff()),
                .grassiness = static_cast<float>(given.grassiness()),
                .paving = static_cast<float>(given.paving()),
                .trees = {given.trees().begin(), given.trees().end()},
                .undergrowth = {given.undergrowth().begin(), given.undergrowth().end()},
                .ornaments = {given.ornaments().begin(), given.ornaments().end()},
                .rock = given.rock(),
                .flotsam = given.flotsam(),
                .look = {.ambient = gfx::written_color(given.ambient()),
                         .lift = gfx::written_color(given.lift()),
                         .vignette = static_cast<float>(given.vignette())},
                .sunlight = gfx::written_color(given.sunlight()),
                .mist = gfx::written_color(given.mist()),
                .weather = given.weather()};
    for (const std::string& color : given.flowers()) biome.flowers.push_back(gfx::written_color(color));
    return biome;
}

}  // namespace leyline::arcanum::front
