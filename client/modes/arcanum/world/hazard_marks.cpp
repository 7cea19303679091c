#include <algorithm>
#include <array>

#include "client/modes/arcanum/world/covers.hpp"
#include "client/modes/arcanum/world/ground.hpp"
#include "client/modes/arcanum/world/layers.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum::front {
namespace {

Cover cover_of_hazard(const Frame& frame, const Hazard& hazard) {
    return cover_of(effect_of(frame.view, hazard), hazard.at, frame.view.setting.field.size);
}

float ripeness_of(const Frame& frame, const Hazard& hazard) {
    return static_cast<float>(
        std::clamp((frame.time - hazard.announced) / std::max(Ticks{1}, hazard.begins - hazard.announced), 0.0, 1.0));
}

float strength_of_hazard(const Frame& frame, const Hazard& hazard) {
    const double seconds = effect_of(frame.view, hazard).lasts_seconds();
    if (!hazard.begun || seconds < kBriefestCoverSeconds) return 0;
    return strength_between(frame.time, hazard.begins, hazard.ends, std::min(1.2, seconds / 12));
}

// Vents and puddles tell from the start where fire and water will come.
void draw_traces(const Frame& frame, const pb::MapEffect& effect) {
    const pb::Cover kind = effect.look().cover();
    if (effect.areas().empty() || effect.radius() > 0 || (kind != pb::COVER_WATER && kind != pb::COVER_FIRE)) return;
    const Field& field = frame.view.setting.field;
    const Cover cover = cover_of(effect, {}, field.size);
    if (kind == pb::COVER_WATER) return draw_damp_ground(frame, cover.region, cover.color);
    for (int index = 0; index < field.area(); ++index) {
        if (!covers(effect, {}, centre(field.tile(index)))) continue;
        const Vec at = project(field.tile(index));
        const bool plot = field.cells[index] == Ground::Plot;
        // A plot's pad stays in sight, so its vent opens beside it.
        frame.floor.draw(frame.sprites["fx/vent"], {plot ? at + Vec{-34, 15} : at, both(plot ? 0.62F : 0.9F)});
        if (plot) frame.floor.ring(at + Vec{0, 3}, flat(44), 3, faded(cover.color, 0.6F), Blend::Add);
        frame.light(at, 80, rgb(0x381000), 0.6F + 0.3F * frame.pulse(0.4F, at.x / 170));
    }
}

void draw_device(const Frame& frame, const pb::Device& device, bool ready) {
    constexpr float kScale = 0.92F;
    const Sprite& sprite = frame.sprites.device(device, ready);
    const Vec foot = project(tile_of(device));
    contact_shadow(frame.floor, foot, 54);
    cast_shadow(frame.floor, sprite, foot, both(kScale));
    frame.standing.add(foot.y, sprite, {.at = foot, .scale = both(kScale)});
    frame.standing.add_screen(foot.y, {foot - Vec{30, 84}, {60, 84}});
    frame.light(above(foot, 30), 130, rgb(0x302410), ready ? 1 : 0.4F);
    if (ready) frame.floor.ring(foot, flat(50), 3, faded(kHolyLight, 0.4F + 0.5F * frame.pulse(0.7F)), Blend::Add);
}

// An aimed device that works with light throws it from its top.
void draw_thrown_light(const Frame& frame, const Hazard& hazard, const Cover& cover, float strength) {
    if (!hazard.of_device || cover.kind != pb::COVER_LIGHT || effect_of(frame.view, hazard).radius() <= 0) return;
    const Vec top = above(project(tile_of(frame.view.setting.map->devices(hazard.index))), 62);
    const std::array ends{top, above(project(hazard.at), 8)};
    frame.shine.beam(ends, 40 + 8 * frame.pulse(5), faded(cover.color, 0.6F * strength));
    frame.shine.polyline(ends, 4, faded(gfx::kWhite, 0.8F * strength), Blend::Add);
    frame.shine.glow(top, both(34), faded(cover.color, 0.8F * strength));
    frame.shine.glow(ends[1], flat(70), faded(cover.color, 0.5F * strength));
}

std::string_view sign_of(pb::Cover kind) {
    switch (kind) {
        case pb::COVER_WATER: return "icon/symbol/tide";
        case pb::COVER_SAND:
        case pb::COVER_SNOW:
        case pb::COVER_BLIZZARD: return "icon/symbol/storm";
        case pb::COVER_FIRE: return "icon/status/burn";
        case pb::COVER_LEY: return "icon/status/drained";
        case pb::COVER_DUST: return "icon/wall";
        default: return "icon/symbol/leak";
    }
}

void draw_countdown(const Frame& frame, const Cover& cover, float ripeness, gfx::Batch& overlay) {
    constexpr std::size_t kMostSigns = 4;
    for (std::size_t index = 0; index < std::min(kMostSigns, cover.region.cores.size()); ++index) {
        const Vec middle = gfx::centre(cover.region.cores[index]);
        const Vec at = above(project(Point{middle.x, middle.y}), 56 + 4 * frame.pulse(0.8F));
        overlay.disc(at, both(25), faded(gfx::kInk, 0.85F));
        overlay.pie(at, 23, ripeness, 1, cover.color);
        overlay.disc(at, both(18.5F), gfx::kInk);
        overlay.fit(frame.sprites[sign_of(cover.kind)], gfx::around(at, both(28)));
    }
}

}  // namespace

void draw_hazards(const Frame& frame) {
    const View& view = frame.view;
    const pb::Map& map = *view.setting.map;
    for (const pb::MapEvent& event : map.events()) draw_traces(frame, event.effect());
    for (const pb::Device& device : map.devices()) draw_traces(frame, device.effect());
    for (const Hazard& hazard : view.hazards) {
        const Cover cover = cover_of_hazard(frame, hazard);
        if (!hazard.begun) draw_marked_ground(frame, cover.region, cover.color, ripeness_of(frame, hazard));
        const float strength = strength_of_hazard(frame, hazard);
        draw_cover(frame, cover, strength);
        draw_thrown_light(frame, hazard, cover, strength);
    }
    const std::vector<Ticks>& ready_at = view.standing.devices_ready_at;
    for (int index = 0; index < map.devices_size(); ++index) {
        draw_device(frame, map.devices(index), index >= std::ssize(ready_at) || ready_at[index] <= view.tick);
    }
}

void draw_hazard_overlay(const Frame& frame, gfx::Batch& overlay) {
    for (const Hazard& hazard : frame.view.hazards) {
        const Cover cover = cover_of_hazard(frame, hazard);
        const float ripeness = ripeness_of(frame, hazard);
        if (cover.kind == pb::COVER_SAND && cover.region.whole_map) {
            const bool rising = !hazard.begun || frame.time - hazard.begins < hazard.ends - frame.time;
            const float strength = std::max(rising ? 0.25F * ripeness : 0, strength_of_hazard(frame, hazard));
            overlay.fill(overlay.visible(), faded(cover.color, 0.18F * strength));
            draw_blown_sand(frame, cover.color, strength, overlay);
        }
        if (!hazard.begun && !hazard.of_device) draw_countdown(frame, cover, ripeness, overlay);
    }
}

}  // namespace leyline::arcanum::front
