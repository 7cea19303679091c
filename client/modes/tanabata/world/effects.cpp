#include "client/modes/tanabata/world/effects.hpp"

#include <fmt/format.h>
#include "client/defence/effects.hpp"

namespace leyline::tanabata::front {

void Effects::show(const View& view, const EventSeen& event, const std::string& miss) {
    if (event.tower != nullptr) {
        show_building(event);
        show_attack(event);
    }
    if (event.enemy != nullptr) show_enemy(event, miss);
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
            reactions_.start(event.source).entrance = 1;
            sparkle(gem, color, 10, 110);
            ripple(foot, 50, color);
            break;
        case pb::EVENT_KIND_KEPT: ripple(foot, 60, kWishGold); break;
        case pb::EVENT_KIND_CONSUMED:
            rays_.push_back({.from = gem, .to = project(event.at, 30), .color = kWishGold, .age = -0.4F});
            [[fallthrough]];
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
    if (event.kind == pb::EVENT_KIND_SHOT) reactions_.start(event.source).recoil = 1;
    if (event.kind == pb::EVENT_KIND_LASER && event.enemy != nullptr) {
        reactions_.start(event.source).recoil = 1;
        // A beam that fires again renews itself, or its copies would add up to a white blot.
        std::erase_if(rays_, [&](const Ray& ray) { return ray.from == gem && ray.target == event.target; });
        rays_.push_back({gem, project(event.at, heart_height(*event.enemy)), color, event.target});
    }
    if (event.kind != pb::EVENT_KIND_PULSE) return;
    const pb::Particle effect = event.tower->spec.look().effect();
    particles_.burst({.sprite = &looks_.particle(effect != pb::PARTICLE_UNSPECIFIED ? effect : pb::PARTICLE_FLAMES),
                      .at = gem,
                      .velocity = {0, -110},
                      .gravity = {0, 420},
                      .life = 0.65F,
                      .size = 0.7F,
                      .color = gfx::mix(color, gfx::kWhite, 0.5F),
                      .end_color = color},
                     2, 130);
    // Pulses come faster than ripples should.
    Reaction& reaction = reactions_.start(event.source);
    if (reaction.recoil > 0) return;
    reaction.recoil = 1;
    ripple(project(event.from), (static_cast<float>(event.tower->spec.range()) + 0.5F) * kHexWidth, color);
}

void Effects::show_enemy(const EventSeen& event, const std::string& miss) {
    const Vec heart = project(event.at, heart_height(*event.enemy));
    switch (event.kind) {
        case pb::EVENT_KIND_SPAWNED:
            reactions_.start(event.target).entrance = 1;
            sparkle(heart, kSpirit, 5, 80);
            break;
        case pb::EVENT_KIND_HIT:
            show_damage(event, heart, event.tower != nullptr ? color_of(*event.tower) : gfx::kWhite);
            break;
        case pb::EVENT_KIND_POISON_TICK: show_damage(event, heart, kVenom); break;
        case pb::EVENT_KIND_JADE_TICK: show_damage(event, heart, kMint); break;
        case pb::EVENT_KIND_EVADED:
            if (Reaction& reaction = reactions_.start(event.target); reaction.number_delay <= 0) {
                reaction.number_delay = 1;
                show_text(miss, heart, kSkyBlue);
            }
            break;
        case pb::EVENT_KIND_REFLECTED: sparkle(heart, kSkyBlue, 6, 150); break;
        case pb::EVENT_KIND_SHIELDED: ripple(heart, 44, kSkyBlue); break;
        case pb::EVENT_KIND_BASHED: ripple(project(event.at), 44, kWishGold); break;
        case pb::EVENT_KIND_CLEANSED: ripple(heart, 34, kOre); break;
        case pb::EVENT_KIND_RUSHED: puff(project(event.at), kLamplight); break;
        case pb::EVENT_KIND_BLINKED:
            puff(project(event.from, 14), kSpirit);
            rays_.push_back(
                {.from = project(event.from, 14), .to = heart, .color = gfx::faded(kSpirit, 0.6F), .age = 0.08F});
            reactions_.start(event.target).entrance = 1;
            break;
        case pb::EVENT_KIND_LEAKED:
            sparkle(heart, kAlarm, 14, 190);
            ripple(project(event.at), 130, kAlarm);
            show_text(fmt::format("−{}", event.amount), heart - Vec{0, 70}, kAlarm);
            break;
        default: break;
    }
}

void Effects::show_damage(const EventSeen& event, Vec heart, gfx::Color color) {
    Reaction& reaction = reactions_.start(event.target);
    // Under a beam that hits many times a second, an enemy would otherwise stay white.
    if (reaction.flash <= 0) {
        reaction.flash = settings_.flashes ? 1 : 0;
        sparkle(heart, color, 2, 100, event.tower != nullptr ? event.tower->spec.look().effect() : pb::PARTICLE_SPARKS);
    }
    reaction.damage += event.amount;
    if (!settings_.numbers || reaction.number_delay > 0) return;
    reaction.number_delay = 1;
    show_text(fmt::format("{:.0f}", std::exchange(reaction.damage, 0)), heart, gfx::mix(color, gfx::kWhite, 0.55F));
}

void Effects::show_death(const View& view, const EventSeen& event) {
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const bool boss = in_boss_wave(view);
    puff(heart, gfx::rgb(0xd8d0ff));
    sparkle(heart, kWishGold, boss ? 70 : 6, boss ? 380 : 120, event.enemy->look().effect());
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

void Effects::sparkle(Vec at, gfx::Color color, int count, float speed, pb::Particle particle) {
    particles_.burst({.sprite = &looks_.particle(particle),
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

void Effects::show_text(std::string text, Vec at, gfx::Color color) {
    constexpr std::size_t kMostTexts = 24;
    if (texts_.size() == kMostTexts) texts_.erase(texts_.begin());
    texts_.push_back({std::move(text), at + Vec{particles_.between(-12, 12), -22}, color});
}

void Effects::update(float seconds) {
    client::age_effects(rays_, seconds);
    client::age_effects(ripples_, seconds);
    client::age_effects(texts_, seconds);
    reactions_.update(seconds);
    particles_.update(seconds);
}

void Effects::draw(const Frame& frame) const {
    for (const Ripple& each : ripples_) {
        const float strength = client::strength_of(each);
        frame.batch.ring(each.at, flat(each.radius * (1 - strength * strength)), 2 + 4 * strength,
                         gfx::faded(each.color, strength), gfx::Blend::Add);
    }
    for (const Ray& ray : rays_) {
        const float strength = client::strength_of(ray);
        const EnemySeen* target = with_id(frame.view.enemies, ray.target);
        const Vec end =
            target != nullptr ? project(frame.view.pose(*target, frame.tick).at, heart_height(*target->kind)) : ray.to;
        frame.batch.beam(std::array{ray.from, end}, 20, gfx::faded(ray.color, strength));
        frame.batch.beam(std::array{ray.from, end}, 6, gfx::faded(gfx::kWhite, strength));
    }
    particles_.draw(frame.batch);
    for (const FloatingText& each : texts_) {
        const float strength = client::strength_of(each);
        frame.batch.set_opacity(strength * 3);
        frame.typesetter.draw(
            frame.batch, each.text, each.at - Vec{0, 26 * (1 - strength)},
            {gfx::Font::Number, 16 * frame.legible(), each.color, gfx::Align::Centre, 1.5F * frame.legible()});
    }
    frame.batch.set_opacity(1);
}

}  // namespace leyline::tanabata::front
