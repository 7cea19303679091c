#include "client/modes/tanabata/world/effects.hpp"

#include <fmt/format.h>
#include "client/defence/effects.hpp"
#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

bool strikes_crowds(const pb::TowerSpec& spec) {
    return spec.line_width() > 0 || spec.chain_count() > 0 || spec.splash_radius() > 0 || spec.explosion_share() > 0;
}

// Things with a weight fall, and are not made of light.
void give_weight(gfx::Particle& model, pb::Particle particle) {
    switch (particle) {
        case pb::PARTICLE_EMBERS: model.gravity = {0, -160}; return;
        case pb::PARTICLE_STARS: model.spin = 200; return;
        case pb::PARTICLE_DROPS: model.gravity = {0, 420}; break;
        case pb::PARTICLE_CHIPS:
            model.gravity = {0, 420};
            model.spin = 500;
            break;
        case pb::PARTICLE_FEATHERS:
        case pb::PARTICLE_PETALS:
            model.gravity = {0, 70};
            model.spin = 160;
            model.life += 0.4F;
            break;
        default: return;
    }
    model.growth = 0.8F;
    model.blend = gfx::Blend::Normal;
}

}  // namespace

void Effects::show(const View& view, const EventSeen& event, const std::string& miss) {
    if (event.tower != nullptr) {
        show_building(event);
        show_choice(event);
        show_attack(event);
    }
    show_gain(view, event);
    if (event.enemy == nullptr) return;
    if (event.tower != nullptr) show_strike(event);
    show_enemy(event, miss);
    if (event.kind == pb::EVENT_KIND_KILLED) show_death(view, event);
    if (event.kind == pb::EVENT_KIND_FLOOD) show_flood(view, event);
}

void Effects::show_choice(const EventSeen& event) {
    const Vec gem = project(event.from, gem_height(*event.tower));
    const auto show_icon = [&](std::string_view icon, float rise, float spin) {
        reactions_.start(event.source).entrance = 1;
        ripple(project(event.from), 50, color_of(*event.tower));
        particles_.emit({.sprite = &looks_[icon],
                         .at = gem - Vec{0, 38},
                         .velocity = {0, -rise},
                         .life = 0.9F,
                         .size = 1,
                         .spin = spin,
                         .blend = gfx::Blend::Normal});
    };
    switch (event.kind) {
        case pb::EVENT_KIND_REROLLED:
            sparkle(gem, color_of(*event.tower), 16, 150);
            return show_icon("icon/reroll", 20, 300);
        case pb::EVENT_KIND_DOWNGRADED:
            sparkle(gem, color_of(*event.tower), 8, 90, pb::PARTICLE_CHIPS);
            return show_icon("icon/downgrade", -20, 0);
        case pb::EVENT_KIND_UNDONE:
            reactions_.start(event.source).entrance = 1;
            return ripple(project(event.from), 60, kSkyBlue);
        case pb::EVENT_KIND_BUILT_OVER:
            return sparkle(project(event.from, 10), gfx::rgb(0x9a9cc0), 10, 130, pb::PARTICLE_CHIPS);
        default: return;
    }
}

void Effects::show_gain(const View& view, const EventSeen& event) {
    const Vec shrine = project(view.setting.exit());
    const Vec gem = event.tower != nullptr ? project(event.from, gem_height(*event.tower)) : shrine;
    switch (event.kind) {
        case pb::EVENT_KIND_ORE_RETURNED:
            send_motes(gem, project(event.at, 14), kOre, pb::PARTICLE_CHIPS);
            if (settings_.numbers) show_text(fmt::format("+{:g}", event.amount / 100.0), project(event.at, 24), kOre);
            return;
        case pb::EVENT_KIND_GREW:
            if (event.tower != nullptr) glint("fx/bubble", gem, color_of(*event.tower), 0.9F, 0, 0.6F);
            return;
        case pb::EVENT_KIND_HEALED:
            if (event.tower != nullptr) send_motes(gem, shrine - Vec{0, 30}, kMint, pb::PARTICLE_PETALS);
            sparkle(gem, kMint, 12, 130, pb::PARTICLE_PETALS);
            return show_text(fmt::format("+{}", event.amount), gem - Vec{0, 40}, kMint, 1.4F);
        case pb::EVENT_KIND_CLEAN_WAVE: return ripple(shrine, 150, kMint);
        case pb::EVENT_KIND_ENDLESS_BEGAN: return ripple(project(view.setting.entry()), 320, kSpirit);
        case pb::EVENT_KIND_BLUEPRINT_SHARED:
            for (const Hex hex : view.shared_blueprint.hexes) glint("fx/spark", project(hex), kSkyBlue, 1, 0, 0.9F);
            return;
        default: return;
    }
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
            rays_.push_back({.beam = {gem, project(event.at, 30), kWishGold}, .age = -0.4F});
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
        case pb::EVENT_KIND_FIRE_TICK: show_damage(event, heart, kFlame); break;
        case pb::EVENT_KIND_SILENCED: glint("icon/silenced", heart, gfx::kWhite, 0.9F, 0, 0.6F); break;
        case pb::EVENT_KIND_HIT:
            if (event.tower != nullptr &&
                (event.projectile != ProjectileId{} || reactions_.of(event.target).flash <= 0))
                show_impact(event);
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
            rays_.push_back({.beam = {project(event.from, 14), heart, gfx::faded(kSpirit, 0.6F)}, .age = 0.08F});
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
    // One blow to a whole crowd would heap up numbers, so this one waits for room.
    const auto in_the_way = [heart](const FloatingText& text) {
        return gfx::length(text.at + Vec{0, 22} - heart) < 42;
    };
    if (event.tower != nullptr && strikes_crowds(event.tower->spec) && std::ranges::any_of(texts_, in_the_way)) return;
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
    gfx::Particle model{.sprite = &looks_.particle(particle),
                        .at = at,
                        .drag = 3,
                        .life = 0.3F + speed / 500,
                        .size = 0.9F,
                        .growth = 0.3F,
                        .color = gfx::mix(color, gfx::kWhite, 0.4F),
                        .end_color = color};
    give_weight(model, particle);
    particles_.burst(model, count, speed);
}

void Effects::glint(std::string_view sprite, Vec at, gfx::Color color, float size, float degrees, float life) {
    particles_.emit({.sprite = &looks_[sprite],
                     .at = at,
                     .life = life,
                     .size = size,
                     .growth = 1.5F,
                     .degrees = degrees,
                     .color = color});
}

void Effects::mark(std::string_view sprite, Vec at, gfx::Color color, float size) {
    constexpr std::size_t kMostMarks = 24;
    if (marks_.size() == kMostMarks) marks_.erase(marks_.begin());
    marks_.push_back({&looks_[sprite], at, color, size});
}

// Each flies on an arc of its own.
void Effects::send_motes(Vec from, Vec to, gfx::Color color, pb::Particle particle) {
    const Vec gravity{0, 500};
    for (const float life : {0.55F, 0.7F, 0.85F, 1.F}) {
        particles_.emit({.sprite = &looks_.particle(particle),
                         .at = from,
                         .velocity = (to - from) / life - gravity * (life / 2),
                         .gravity = gravity,
                         .life = life,
                         .size = 1.3F,
                         .spin = 300,
                         .color = color,
                         .blend = gfx::Blend::Normal});
    }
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

void Effects::show_text(std::string text, Vec at, gfx::Color color, float size) {
    constexpr std::size_t kMostTexts = 24;
    if (texts_.size() == kMostTexts) texts_.erase(texts_.begin());
    texts_.push_back({std::move(text), at + Vec{particles_.between(-12, 12), -22}, color, size, 0.8F * size});
}

void Effects::update(float seconds) {
    client::age_effects(rays_, seconds);
    client::age_effects(ripples_, seconds);
    client::age_effects(marks_, seconds);
    client::age_effects(texts_, seconds);
    reactions_.update(seconds);
    particles_.update(seconds);
}

void Effects::draw_marks(const Frame& frame) const {
    for (const Mark& each : marks_)
        frame.batch.draw(*each.sprite,
                         {each.at, both(each.size), 0, gfx::faded(each.color, 1.5F * client::strength_of(each))});
}

void Effects::draw(const Frame& frame) const {
    for (const Ripple& each : ripples_) {
        const float strength = client::strength_of(each);
        frame.batch.ring(each.at, flat(each.radius * (1 - strength * strength)), (2 + 4 * strength) * each.width,
                         gfx::faded(each.color, strength), gfx::Blend::Add);
    }
    const auto follow = [&frame](EntityId id, Vec& end) {
        if (const EnemySeen* enemy = with_id(frame.view.enemies, id))
            end = project(frame.view.pose(*enemy, frame.tick).at, heart_height(*enemy->kind));
    };
    for (const Ray& ray : rays_) {
        Beam beam = ray.beam;
        follow(ray.source, beam.from);
        follow(ray.target, beam.to);
        draw_beam(frame, beam, client::strength_of(ray));
    }
    particles_.draw(frame.batch);
    for (const FloatingText& each : texts_) {
        const float strength = client::strength_of(each);
        frame.batch.set_opacity(strength * 3);
        frame.typesetter.draw(frame.batch, each.text, each.at - Vec{0, 26 * (1 - strength)},
                              {gfx::Font::Number, 16 * each.size * frame.legible(), each.color, gfx::Align::Centre,
                               1.5F * frame.legible()});
    }
    frame.batch.set_opacity(1);
}

}  // namespace leyline::tanabata::front
