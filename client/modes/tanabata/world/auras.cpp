#include <array>

#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/styles.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

struct Aura {
    const Tower& tower;
    Vec foot;
    Vec gem;
    float reach = 0;
    gfx::Color color;
    float beat = 0;  // from 0 to 1, over and over
};

void draw_ripples(const Frame& frame, const Aura& aura) {
    frame.batch.ring(aura.foot, flat(aura.reach), 1.5F, gfx::faded(aura.color, 0.3F), gfx::Blend::Add);
    for (const float lag : {0.F, 0.5F}) {
        const float spread = fraction(aura.beat + lag);
        frame.batch.ring(aura.foot, flat(aura.reach * spread), 2, gfx::faded(aura.color, 0.5F * (1 - spread)),
                         gfx::Blend::Add);
    }
}

void draw_moonlight(const Frame& frame, const Aura& aura) {
    frame.batch.ring(aura.foot, flat(aura.reach), 1.5F, gfx::faded(aura.color, 0.25F), gfx::Blend::Add);
    const gfx::Color light = gfx::faded(aura.color, 0.4F + 0.15F * throb(aura.beat));
    for (const Tower& other : frame.view.towers) {
        if (!aura_reaches(aura.tower, other)) continue;
        frame.batch.draw(frame.looks["fx/shaft"], {.at = project(other.hex), .tint = light, .blend = gfx::Blend::Add});
    }
}

void draw_threads(const Frame& frame, const Aura& aura) {
    for (const Tower& other : frame.view.towers) {
        if (!aura_reaches(aura.tower, other)) continue;
        const Vec end = project(other.hex, gem_height(*other.kind));
        const auto at = [&](float share) { return gfx::mix(aura.gem, end, share) - Vec{0, 90 * share * (1 - share)}; };
        std::array<Vec, 9> thread;
        for (std::size_t knot = 0; knot < thread.size(); ++knot) thread[knot] = at(static_cast<float>(knot) / 8);
        frame.batch.polyline(thread, 1.1F, gfx::faded(aura.color, 0.55F), gfx::Blend::Add);
        frame.batch.draw(frame.looks["fx/spark"], {at(aura.beat), both(0.45F), 0, aura.color, gfx::Blend::Add});
    }
}

// Around the tower, and around the miners whose ore it saves.
void draw_field(const Frame& frame, const Aura& aura) {
    for (const float lag : {0.F, 0.33F, 0.67F}) {
        const float spread = fraction(aura.beat + lag);
        const Vec radii = Vec{24, 19} * (1.1F - 0.8F * spread);
        const float light = 0.7F * std::sin(spread * gfx::kTau / 2);
        frame.batch.ring(aura.gem - Vec{radii.x, 0}, radii, 1.3F, gfx::faded(aura.color, light), gfx::Blend::Add);
        frame.batch.ring(aura.gem + Vec{radii.x, 0}, radii, 1.3F, gfx::faded(second_color_of(*aura.tower.kind), light),
                         gfx::Blend::Add);
    }
    const Network* network = network_of(frame.view, aura.tower);
    if (network == nullptr || aura.tower.kind->spec.ore_saving() <= 0) return;
    for (const Network::Mine& mine : network->mines) {
        frame.batch.ring(project(frame.view.towers[mine.tower].hex), flat(38 - 16 * aura.beat), 1.5F,
                         gfx::faded(aura.color, 0.6F * throb(aura.beat - 0.25F)), gfx::Blend::Add);
    }
}

// Only along the edge: a haze over the whole would hide the lanes.
void draw_mist(const Frame& frame, const Aura& aura) {
    constexpr int kWisps = 18;
    frame.batch.ring(aura.foot, flat(aura.reach), 1.5F, gfx::faded(aura.color, 0.22F), gfx::Blend::Add);
    for (int wisp = 0; wisp < kWisps; ++wisp) {
        const float turn = static_cast<float>(wisp) / kWisps;
        const Vec out = gfx::direction(turn * gfx::kTau + frame.time * 0.1F) * (aura.reach - 10);
        frame.batch.glow(aura.foot + Vec{out.x, out.y * kSquash}, {38, 20},
                         gfx::faded(aura.color, 0.14F + 0.14F * throb(aura.beat + turn * 5)));
    }
}

void draw_streamers(const Frame& frame, const Aura& aura) {
    for (int strip = 0; strip < 5; ++strip) {
        const float turn = static_cast<float>(strip) / 5;
        const Vec out = gfx::direction(turn * gfx::kTau + frame.time * 0.7F);
        frame.batch.draw(frame.looks.numbered("wish", strip),
                         {aura.gem + Vec{out.x * 32, out.y * 12 - 10}, both(0.6F), -50 * throb(2 * aura.beat + turn)});
    }
}

void draw_styled_aura(const Frame& frame, const Tower& tower) {
    const TowerKind& kind = *tower.kind;
    const Aura aura{tower,
                    project(tower.hex),
                    project(tower.hex, gem_height(kind)),
                    (static_cast<float>(kind.spec.aura_radius()) + 0.4F) * kHexWidth,
                    color_of(kind),
                    fraction(frame.time * 0.4F + static_cast<float>(tower.id.value) * 0.37F)};
    switch (kind.spec.look().aura()) {
        case pb::AURA_STYLE_RIPPLES: return draw_ripples(frame, aura);
        case pb::AURA_STYLE_MOONLIGHT: return draw_moonlight(frame, aura);
        case pb::AURA_STYLE_THREADS: return draw_threads(frame, aura);
        case pb::AURA_STYLE_FIELD: return draw_field(frame, aura);
        case pb::AURA_STYLE_MIST: return draw_mist(frame, aura);
        case pb::AURA_STYLE_STREAMERS: return draw_streamers(frame, aura);
        default: frame.batch.glow(aura.foot, flat(1.3F * aura.reach), gfx::faded(aura.color, 0.25F * frame.halo));
    }
}

void draw_flames(const Frame& frame, int index, gfx::Color color, float heat) {
    const Vec at = project(Grid<bool>::hex(index));
    frame.batch.glow(at, flat(36), gfx::faded(color, 0.5F * heat));
    frame.batch.draw(frame.looks["fx/cracks"],
                     {at, both(0.55F), 0, gfx::faded(kWishGold, 0.45F * heat), gfx::Blend::Add});
    for (int flame = 0; flame < 2; ++flame) {
        const float chance = scatter(index, flame);
        const float flicker = throb(frame.time * 2.2F + 7 * chance);
        frame.batch.draw(frame.looks["fx/flame"], {at + Vec{30 * chance - 15, static_cast<float>(flame) * 16 - 5},
                                                   Vec{0.6F, 0.45F + 0.3F * flicker} * heat, 10 * flicker - 5});
    }
}

}  // namespace

const Fire* fire_at(const View& view, Point place) {
    const std::vector<Fire>& burning = view.fires.burning;
    const auto found = std::find_if(burning.rbegin(), burning.rend(), [&](const Fire& fire) {
        return fire.tally >= 0 && fire.tally < std::ssize(view.tallies) &&
               within(place, centre(fire.hex), view.tallies[fire.tally].kind->spec.splash_radius());
    });
    return found != burning.rend() ? &*found : nullptr;
}

// Hex by hex, so that fires on top of each other are no brighter and no dearer than one.
void draw_fires(const Frame& frame) {
    const View& view = frame.view;
    if (view.fires.burning.empty()) return;
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        const Hex hex = Grid<Terrain>::hex(index);
        const Terrain terrain = view.setting.terrain.cells[index];
        if (terrain == Terrain::Void || terrain == Terrain::Rock || view.tower_at(hex) != nullptr) continue;
        const Fire* fire = fire_at(view, centre(hex));
        if (fire == nullptr) continue;
        const auto left = static_cast<float>(to_seconds(fire->until - frame.tick));
        draw_flames(frame, index, color_of(*view.tallies[fire->tally].kind), gfx::ease(2 * left));
    }
}

void draw_auras(const Frame& frame) {
    if (frame.view.standing.phase != pb::PHASE_WAVE) return;
    for (const Tower& tower : frame.view.towers) {
        if (tower.kind->spec.look().aura() != pb::AURA_STYLE_UNSPECIFIED && powered(frame.view, tower))
            draw_styled_aura(frame, tower);
    }
}

}  // namespace leyline::tanabata::front
