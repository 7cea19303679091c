#include "client/modes/tanabata/world/effects.hpp"

#include <fmt/format.h>

namespace leyline::tanabata::world {

void Effects::show(const View& view, const EventSeen& event, const Options& options) {
    if (event.tower != nullptr) {
        show_building(event);
        show_attack(event);
    }
    if (event.enemy != nullptr) show_enemy(event, options);
    if (event.enemy != nullptr && event.kind == pb::EVENT_KIND_KILLED) show_death(view, event);
}

void Effects::show_building(const EventSeen& event) {
    const Vec foot = project(event.from);
    const Vec gem = project(event.from, gem_height(*event.tower));
    const gfx::Color color = color_of(*event.tower);
    switch (event.kind) {
        case pb::EVENT_KIND_CRAFTED:
            sparkle(gem, kWishGold, 36, 240);
            ripple(foot, 150, kWishGold);
            [[fallthrough]];
        case pb::EVENT_KIND_PLACED:
            reflexes_.stir(event.source).entrance = 1;
            sparkle(gem, color, 10, 110);
            ripple(foot, 50, color);
            break;
        case pb::EVENT_KIND_KEPT: ripple(foot, 60, kWishGold); break;
        case pb::EVENT_KIND_CONSUMED: rays_.push_back({gem, project(event.at, 30), kWishGold, 2}); [[fallthrough]];
        case pb::EVENT_KIND_REMOVED:
        case pb::EVENT_KIND_HARDENED: puff(project(event.from, 10), gfx::rgb(0x9a9cc0)); break;
        case pb::EVENT_KIND_DEPLETED: puff(gem, gfx::rgb(0x404060)); break;
        case pb::EVENT_KIND_MVP:
            sparkle(gem, kWishGold, 24, 170);
            particles_.emit({.sprite = &looks_["icon/crown"],
                             .at = gem - Vec{0, 24},
                             .velocity = {0, -12},
                             .life = 3,
                             .size = 1.5F,
                             .fade_in = 0.1F,
                             .blend = gfx::Blend::Normal});
            break;
        default: break;
    }
}

void Effects::show_attack(const EventSeen& event) {
    const Vec gem = project(event.from, gem_height(*event.tower));
    const gfx::Color color = color_of(*event.tower);
    if (event.kind == pb::EVENT_KIND_SHOT) reflexes_.stir(event.source).recoil = 1;
    if (event.kind == pb::EVENT_KIND_LASER && event.enemy != nullptr) {
        reflexes_.stir(event.source).recoil = 1;
        // A beam that fires again renews itself, or its copies would add up to a white blot.
        std::erase_if(rays_, [&](const Ray& ray) { return ray.from == gem && ray.target == event.target; });
        rays_.push_back({gem, project(event.at, heart_height(*event.enemy)), color, 1, event.target});
    }
    if (event.kind != pb::EVENT_KIND_PULSE) return;
    particles_.burst({.sprite = &looks_["fx/flame"],
                      .at = gem,
                      .velocity = {0, -110},
                      .gravity = {0, 420},
                      .life = 0.65F,
                      .size = 0.7F,
                      .color = gfx::mix(color, gfx::kWhite, 0.5F),
                      .end_color = color},
                     2, 130);
    // Pulses come faster than ripples should.
    Reflex& reflex = reflexes_.stir(event.source);
    if (reflex.recoil > 0) return;
    reflex.recoil = 1;
    ripple(project(event.from), (static_cast<float>(event.tower->spec.range()) + 0.5F) * kHexWidth, color);
}

void Effects::show_enemy(const EventSeen& event, const Options& options) {
    const Vec heart = project(event.at, heart_height(*event.enemy));
    switch (event.kind) {
        case pb::EVENT_KIND_SPAWNED:
            reflexes_.stir(event.target).entrance = 1;
            sparkle(heart, kSpirit, 5, 80);
            break;
        case pb::EVENT_KIND_HIT:
            show_damage(event, heart, event.tower != nullptr ? color_of(*event.tower) : gfx::kWhite, options);
            break;
        case pb::EVENT_KIND_POISON_TICK: show_damage(event, heart, kVenom, options); break;
        case pb::EVENT_KIND_JADE_TICK: show_damage(event, heart, kJade, options); break;
        case pb::EVENT_KIND_EVADED:
            if (Reflex& reflex = reflexes_.stir(event.target); reflex.hush <= 0) {
                reflex.hush = 1;
                caption(options.miss, heart, kSkyBlue);
            }
            break;
        case pb::EVENT_KIND_REFLECTED: sparkle(heart, kSkyBlue, 6, 150); break;
        case pb::EVENT_KIND_SHIELDED: ripple(heart, 44, kSkyBlue); break;
        case pb::EVENT_KIND_BASHED: ripple(project(event.at), 44, kWishGold); break;
        case pb::EVENT_KIND_CLEANSED: ripple(heart, 34, kOre); break;
        case pb::EVENT_KIND_RUSHED: puff(project(event.at), kLamplight); break;
        case pb::EVENT_KIND_BLINKED:
            puff(project(event.from, 14), kSpirit);
            rays_.push_back({project(event.from, 14), heart, gfx::faded(kSpirit, 0.6F), 0.8F});
            reflexes_.stir(event.target).entrance = 1;
            break;
        case pb::EVENT_KIND_LEAKED:
            sparkle(heart, kAlarm, 14, 190);
            ripple(project(event.at), 130, kAlarm);
            caption(fmt::format("−{}", event.amount), heart - Vec{0, 70}, kAlarm);
            break;
        default: break;
    }
}

void Effects::show_damage(const EventSeen& event, Vec heart, gfx::Color color, const Options& options) {
    Reflex& reflex = reflexes_.stir(event.target);
    // Under a beam that hits many times a second, an enemy would otherwise stay white.
    if (reflex.flash <= 0) {
        reflex.flash = options.flashes ? 1 : 0;
        sparkle(heart, color, 2, 100);
    }
    reflex.damage += event.amount;
    if (!options.numbers || reflex.hush > 0) return;
    reflex.hush = 1;
    caption(fmt::format("{:.0f}", std::exchange(reflex.damage, 0)), heart, gfx::mix(color, gfx::kWhite, 0.55F));
}

void Effects::show_death(const View& view, const EventSeen& event) {
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const bool boss = in_boss_wave(view);
    puff(heart, gfx::rgb(0xd8d0ff));
    sparkle(heart, kWishGold, boss ? 70 : 6, boss ? 380 : 120);
    if (boss) ripple(project(event.at), 280, kWishGold);
    // A spirit that is laid to rest rises as a paper wish.
    particles_.emit({.sprite = &looks_.numbered("wish", static_cast<int>(event.target.value % 7)),
                     .at = heart - Vec{0, 16},
                     .velocity = {particles_.between(-14, 14), -46},
                     .life = 1.3F,
                     .size = 0.9F,
                     .spin = particles_.between(-30, 30),
                     .blend = gfx::Blend::Normal});
}

void Effects::sparkle(Vec at, gfx::Color color, int count, float speed) {
    particles_.burst({.sprite = &looks_["fx/spark"],
                      .at = at,
                      .drag = 3,
                      .life = 0.3F + speed / 500,
                      .size = 0.9F,
                      .growth = 0.3F,
                      .color = gfx::mix(color, gfx::kWhite, 0.4F),
                      .end_color = color},
                     count, speed);
}

void Effects::puff(Vec at, gfx::Color color) {
    particles_.burst({.sprite = &looks_["fx/smoke"],
                      .at = at,
                      .velocity = {0, -20},
                      .drag = 3,
                      .life = 0.55F,
                      .size = 0.7F,
                      .growth = 1.8F,
                      .spin = 40,
                      .color = gfx::faded(color, 0.7F),
                      .blend = gfx::Blend::Normal},
                     5, 70);
}

void Effects::caption(std::string text, Vec at, gfx::Color color) {
    constexpr std::size_t kMostCaptions = 24;
    if (captions_.size() == kMostCaptions) captions_.erase(captions_.begin());
    captions_.push_back({std::move(text), at + Vec{particles_.between(-12, 12), -22}, color, 1});
}

void Effects::update(float seconds) {
    const auto age = [seconds](auto& things, float lifetime) {
        for (auto& thing : things) thing.life -= seconds / lifetime;
        std::erase_if(things, [](const auto& thing) { return thing.life <= 0; });
    };
    age(rays_, 0.4F);
    age(ripples_, 0.5F);
    age(captions_, 0.8F);
    reflexes_.update(seconds);
    particles_.update(seconds);
}

void Effects::draw(const Frame& frame) const {
    for (const Ripple& each : ripples_) {
        frame.batch.ring(each.at, flat(each.radius * (1 - each.life * each.life)), 2 + 4 * each.life,
                         gfx::faded(each.color, each.life), gfx::Blend::Add);
    }
    for (const Ray& ray : rays_) {
        const EnemySeen* target = by_id(frame.view.enemies, ray.target);
        const Vec end =
            target != nullptr ? project(frame.view.pose(*target, frame.tick).at, heart_height(*target->kind)) : ray.to;
        frame.batch.beam(std::array{ray.from, end}, 20, gfx::faded(ray.color, ray.life));
        frame.batch.beam(std::array{ray.from, end}, 6, gfx::faded(gfx::kWhite, ray.life));
    }
    particles_.draw(frame.batch);
    for (const Caption& each : captions_) {
        frame.batch.set_opacity(each.life * 3);
        frame.typesetter.draw(
            frame.batch, each.text, each.at - Vec{0, 26 * (1 - each.life)},
            {gfx::Font::Number, 16 * frame.legible(), each.color, gfx::Align::Centre, 1.5F * frame.legible()});
    }
    frame.batch.set_opacity(1);
}

}  // namespace leyline::tanabata::world
