#pragma once

#include <set>

#include "client/gfx/stage.hpp"
#include "client/modes/arcanum/world/camera.hpp"
#include "client/modes/arcanum/world/effects.hpp"
#include "client/modes/arcanum/world/figures.hpp"
#include "client/modes/arcanum/world/guides.hpp"
#include "client/modes/arcanum/world/landscape.hpp"

namespace leyline::arcanum::front {

// Draws one match's battlefield over the whole screen. The HUD goes on top.
class Renderer {
public:
    // The settings must outlive it.
    Renderer(gfx::Assets& assets, const client::Settings& settings);

    // Starts the effects of the view's events. Call it once for each snapshot, as playback reaches it.
    void show_events(const View& view);

    // Moves effects on by this much of the wall clock, so that they play out in a pause too.
    void update(float seconds);

    // `view` must be ready, as view_of_map's is. The ground is painted at the first call, and again if its tiles or its
    // map's biome change.
    void draw(gfx::Batch& screen, const View& view, FractionalTicks time, const Camera& camera, const Guides& guides);

private:
    [[nodiscard]] gfx::Look look_at(const View& view, FractionalTicks time) const;
    [[nodiscard]] Vec shake() const;

    gfx::Assets& assets_;
    SpriteCache sprites_;
    Enchantments enchantments_;
    const client::Settings& settings_;
    float clock_ = 0;
    std::uint64_t frames_with_close_view_ = 0;
    gfx::Stage stage_;
    std::optional<Landscape> landscape_;
    std::set<const gfx::TexturePage*> figure_pages_;
    DepthList standing_;
    Figures figures_;
    Effects effects_;
    Reactions reactions_;
};

}  // namespace leyline::arcanum::front
