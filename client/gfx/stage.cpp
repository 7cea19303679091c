#include "client/gfx/stage.hpp"

namespace leyline::gfx {
namespace {

// Rows of the light map, whatever the window, so that blurs keep their size in the picture.
constexpr unsigned kLightRows = 180;
// Light alone is soft enough for fewer.
constexpr unsigned kLightRowsWithoutBloom = 120;

Rect whole(const sf::RenderTarget& target) { return {{}, Vec{target.getSize()}}; }

void add_over(Batch& batch, const sf::RenderTexture& source, const Rect& pixels, Color tint) {
    batch.blit(source.getTexture(), whole(source), pixels, tint, Blend::Add);
}

void darken_edges(Batch& batch, float strength) {
    constexpr int kSectors = 24;
    constexpr int kRings = 6;
    const Vec middle = centre(whole(batch.target()));
    const auto point = [&](int sector, int ring) {
        const float share = static_cast<float>(ring) / kRings;
        const Vec out = direction(kTau * static_cast<float>(sector) / kSectors) * (0.5F + share);
        return MeshPoint{.at = middle + Vec{out.x * middle.x, out.y * middle.y},
                         .tint = faded(rgb(0x04040e), strength * ease(share))};
    };
    for (int ring = 0; ring < kRings; ++ring) {
        for (int at = 0; at < kSectors; ++at) {
            batch.quad(nullptr, {point(at, ring), point(at + 1, ring), point(at + 1, ring + 1), point(at, ring + 1)});
        }
    }
}

}  // namespace

void Stage::begin(Batch& screen, const sf::Transform& camera, const Look& look) {
    screen.flush();
    screen_ = &screen;
    look_ = look;
    if (screen.detail() != Detail::Full) look_.bloom = look_.aberration = 0;
    for (Batch* layer : {&world_, &lights_, &shine_}) layer->set_detail(screen.detail());
    const sf::Vector2u size = screen.target().getSize();
    sf::RenderTarget* target = &screen.target();
    if (look_.aberration > 0) {
        resize(unparted_, size);
        unparted_.clear();
        target = &unparted_;
    }
    const sf::Transform to_pixels = screen.transform() * camera;
    world_.begin(*target, to_pixels);
    shine_.begin(*target, to_pixels);

    const unsigned rows = screen.detail() == Detail::Full ? kLightRows : kLightRowsWithoutBloom;
    resize(light_map_, {size.x * rows / size.y, rows});
    const Vec small{light_map_.getSize()};
    const Vec large{size};
    lights_.begin(light_map_, sf::Transform{}.scale(small.x / large.x, small.y / large.y) * to_pixels);
}

void Stage::finish() {
    world_.flush_apart();
    if (world_.detail() != Detail::Plain) apply_light();
    if (look_.bloom > 0) blur_shine();
    shine_.flush();
    apply_bloom();
    if (look_.aberration > 0) part_colours();
}

void Stage::apply_light() {
    light_map_.clear(to_sfml(look_.ambient));
    lights_.set_transform({});
    lights_.set_opacity(1);
    if (look_.vignette > 0) darken_edges(lights_, look_.vignette);
    lights_.flush();
    if (look_.tint != kWhite) {
        lights_.fill(whole(light_map_), look_.tint);
        lights_.flush(sf::BlendMultiply);
    }
    light_map_.display();

    pass_.begin(world_.target());
    pass_.blit(light_map_.getTexture(), whole(light_map_), whole(world_.target()));
    // Twice their product. Both are opaque, so the alpha needs no rule of its own, which would cost half as much again.
    pass_.flush_apart({sf::BlendMode::DstColor, sf::BlendMode::SrcColor});
}

void Stage::blur_shine() {
    for (std::size_t level = 0; level < blurs_.size(); ++level) {
        sf::RenderTexture& blur = blurs_[level];
        resize(blur, light_map_.getSize() / (1U << level));
        blur.clear();
        pass_.begin(blur);
        if (level == 0) {
            shine_.copy_to(blur);
        } else {
            for (const Vec nudge : {Vec{-1, -1}, Vec{1, -1}, Vec{-1, 1}, Vec{1, 1}}) {
                add_over(pass_, blurs_[level - 1], moved(whole(blur), nudge * 0.7F), rgb(0x404040));
            }
        }
        pass_.flush();
        blur.display();
    }
}

void Stage::apply_bloom() {
    sf::RenderTarget& target = world_.target();
    if (look_.bloom > 0) {
        // The light map has done its work, and now gathers the blurs.
        light_map_.clear(to_sfml(look_.lift));
        pass_.begin(light_map_);
        add_over(pass_, blurs_[1], whole(light_map_), faded(kWhite, 0.55F * look_.bloom));
        add_over(pass_, blurs_[2], whole(light_map_), faded(kWhite, 0.65F * look_.bloom));
        pass_.flush();
        light_map_.display();
        pass_.begin(target);
        pass_.blit(light_map_.getTexture(), whole(light_map_), whole(target));
    } else {
        pass_.begin(target);
        if (look_.lift != kBlack && world_.detail() == Detail::Full) pass_.fill(whole(target), look_.lift);
    }
    pass_.flush_apart({sf::BlendMode::One, sf::BlendMode::One});
}

void Stage::part_colours() {
    unparted_.display();
    const Rect all = whole(unparted_);
    const float step = look_.aberration * screen_->pixel_scale() / 2;
    const auto grown = [&](float by) { return inset(all, -by, -by * all.height / all.width); };
    pass_.begin(screen_->target());
    pass_.blit(unparted_.getTexture(), all, all, rgb(0x0000ff));
    add_over(pass_, unparted_, grown(step), rgb(0x00ff00));
    add_over(pass_, unparted_, grown(2 * step), rgb(0xff0000));
    pass_.flush();
}

}  // namespace leyline::gfx
