#include "client/modes/tanabata/world/night.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr float kSkyWidth = 1280;
constexpr float kSkyHeight = 720;
constexpr float kClimbSeconds = 0.7F;

}  // namespace

void draw_night(gfx::Batch& screen, const Looks& looks) {
    const Rect all = screen.visible();
    const float cover = std::max(all.width / kSkyWidth, all.height / kSkyHeight);
    screen.stretch(looks.night("sky"), gfx::around(gfx::centre(all), Vec{kSkyWidth, kSkyHeight} * cover));
    const float tall = all.height / kSkyHeight;
    screen.draw(looks.night("bamboo/left"), {.at = gfx::corner(all), .scale = both(tall)});
    screen.draw(looks.night("bamboo/right"), {.at = {gfx::right(all), all.top}, .scale = {-tall, tall}});
}

void Fireworks::update(float seconds) {
    constexpr std::array kColors{kWishGold, gfx::rgb(0xff6c9c), kSkyBlue, kMint, kAlarm, kSpirit, kLamplight};
    fuse_ -= seconds;
    if (waiting_ > 0 && fuse_ <= 0) {
        --waiting_;
        fuse_ = sparks_.between(0.2F, 0.5F);
        const float side = ++launched_ % 2 == 0 ? 1 : -1;
        rockets_.push_back({.target = {kSkyWidth / 2 + side * sparks_.between(220, 470), sparks_.between(70, 330)},
                            .color = kColors[launched_ % kColors.size()]});
    }
    for (Rocket& rocket : rockets_) {
        rocket.age += seconds;
        const float to_go = std::max(0.F, 1 - rocket.age / kClimbSeconds);
        sparks_.emit({.at = rocket.target + Vec{0, 380 * to_go * to_go}, .life = 0.3F, .size = 5, .color = kLamplight});
        if (to_go <= 0) burst(rocket);
    }
    std::erase_if(rockets_, [](const Rocket& rocket) { return rocket.age >= kClimbSeconds; });
    sparks_.update(seconds);
}

void Fireworks::burst(const Rocket& rocket) {
    const float size = sparks_.between(0.8F, 1.25F);
    sparks_.emit({.at = rocket.target, .life = 0.5F, .size = 90 * size, .color = gfx::faded(rocket.color, 0.6F)});
    sparks_.emit({.sprite = &looks_["fx/firework"],
                  .at = rocket.target,
                  .gravity = {0, 18},
                  .life = 1.1F,
                  .size = 0.6F * size,
                  .growth = 2.3F,
                  .degrees = sparks_.between(0, 90),
                  .color = gfx::mix(rocket.color, gfx::kWhite, 0.5F),
                  .end_color = rocket.color});
    sparks_.burst({.sprite = &looks_["fx/spark"],
                   .at = rocket.target,
                   .gravity = {0, 55},
                   .drag = 2.2F,
                   .life = 1.7F,
                   .size = 0.6F,
                   .growth = 0.4F,
                   .color = gfx::mix(rocket.color, gfx::kWhite, 0.4F),
                   .end_color = rocket.color},
                  56, 260 * size);
}

void Fireworks::draw(gfx::Batch& screen) const {
    const sf::Transform canvas = screen.transform();
    const Rect all = screen.visible();
    screen.set_transform(sf::Transform{canvas}.translate(gfx::centre(all).x - kSkyWidth / 2, all.top));
    sparks_.draw(screen);
    screen.set_transform(canvas);
}

}  // namespace leyline::tanabata::front
