#include "client/modes/arcanum/world/renderer.hpp"

#include <tuple>

#include "client/modes/arcanum/world/event_effects.hpp"
#include "client/modes/arcanum/world/layers.hpp"

namespace leyline::arcanum::front {
namespace {

std::set<const gfx::TexturePage*> pages_of_waves(const SpriteCache& sprites, const View& view) {
    std::set<const gfx::TexturePage*> pages;
    for (const pb::Wave& wave : view.setting.map->waves()) {
        for (const pb::Group& group : wave.groups()) {
            if (const pb::EnemyKind* kind = find_id(view.content().enemies(), group.enemy()))
                pages.insert(sprites.enemy(*kind, 0).walk.front()->page);
        }
    }
    return pages;
}

}  // namespace

Renderer::Renderer(gfx::Assets& assets, const client::Settings& settings)
    : assets_(assets),
      sprites_(assets.sheet(kSheet), assets.sheet(kFigureSheet)),
      enchantments_(assets),
      settings_(settings) {}

gfx::Look Renderer::look_at(const View& view, FractionalTicks time) const {
    // Only a boss's blow is hard enough to part the colours.
    constexpr float kLeastAberrantJolt = 0.45F;
    gfx::Look look = landscape_->biome().look;
    look.bloom = settings_.bloom ? 1 : 0;
    look.aberration = settings_.aberration ? 9 * std::max(0.F, effects_.shaking() - kLeastAberrantJolt) : 0;
    const auto warp_left = static_cast<float>(to_seconds(view.standing.warp_until - time));
    look.tint = gfx::mix(look.tint, rgb(0xffe0a0), 2 * warp_left);
    return look;
}

Vec Renderer::shake() const {
    const float amplitude = settings_.shake ? 9 * effects_.shaking() * effects_.shaking() : 0;
    return Vec{std::sin(clock_ * 71), std::cos(clock_ * 59)} * amplitude;
}

void Renderer::show_events(const View& view) { start_event_effects(view, sprites_, settings_, effects_, reactions_); }

void Renderer::update(float seconds) {
    clock_ += seconds;
    effects_.update(seconds);
    reactions_.update(seconds);
}

void Renderer::draw(gfx::Batch& screen, const View& view, FractionalTicks time, const Camera& camera,
                    const Guides& guides) {
    if (!landscape_) {
        // Painting the ground takes more memory than anything else, so the last screen's pages go first.
        std::ignore = sprites_.spark.page->texture();
        assets_.release_idle_pages();
    }
    if (!landscape_ || !landscape_->shows(view.setting)) {
        landscape_.emplace(view, sprites_.sheet);
        figure_pages_ = pages_of_waves(sprites_, view);
    }
    landscape_->cover(camera.reach());
    // The brushes have done their last work. A page that is drawn later in each frame has been idle for just one.
    if (landscape_->has_close_view() && ++frames_with_close_view_ == 2) assets_.release_idle_pages(2);
    // Reading a page takes a moment, which must not come as its first enemy does.
    if (!view.players.empty()) {
        for (const gfx::TexturePage* page : figure_pages_) std::ignore = page->texture();
    }

    const sf::Transform lens = sf::Transform{}.translate(shake()) * camera.transform();
    stage_.begin(screen, lens, look_at(view, time));
    standing_.clear();
    const Frame frame{.view = view,
                      .time = time,
                      .clock = clock_,
                      .sprites = sprites_,
                      .settings = settings_,
                      .floor = stage_.world(),
                      .standing = standing_,
                      .lights = stage_.lights(),
                      .shine = stage_.shine(),
                      .enchanted = enchantments_};
    landscape_->draw(frame, fading(reactions_[kCitadelReaction].hit, 0.5F));
    draw_hazards(frame);
    draw_zones(frame);
    draw_guides(frame, guides);
    draw_buildings(frame, reactions_);
    figures_.draw(frame, reactions_);
    effects_.draw(frame);
    draw_shots(frame);
    stage_.world().flush_apart();
    standing_.draw(stage_.world());
    enchantments_.flush(stage_.shine(), clock_);
    stage_.finish();

    const sf::Transform canvas = screen.transform();
    screen.set_transform(canvas * lens);
    draw_weather(frame, landscape_->biome(), screen);
    draw_hazard_overlay(frame, screen);
    figures_.draw_hidden(frame, screen);
    draw_gauges(frame, screen);
    effects_.draw_numbers(frame, screen);
    draw_guide_arrows(frame, guides, screen);
    screen.set_transform(canvas);
}

}  // namespace leyline::arcanum::front
