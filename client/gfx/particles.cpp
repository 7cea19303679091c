#include "client/gfx/particles.hpp"

namespace leyline::gfx {

void Particles::emit(const Particle& particle) {
    if (live_.size() < live_.capacity()) live_.push_back(particle);
}

void Particles::burst(const Particle& model, int count, float speed) {
    for (int i = 0; i < count; ++i) {
        Particle particle = model;
        const Vec heading = direction(between(0, kTau));
        particle.velocity += heading * (speed * between(0.3F, 1));
        particle.life *= between(0.7F, 1.2F);
        particle.size *= between(0.7F, 1.2F);
        if (model.spin != 0) particle.degrees = between(0, 360);
        emit(particle);
    }
}

void Particles::update(float seconds) {
    for (Particle& particle : live_) {
        particle.age += seconds;
        particle.velocity = particle.velocity * std::max(0.F, 1 - particle.drag * seconds) + particle.gravity * seconds;
        particle.at += particle.velocity * seconds;
        particle.degrees += particle.spin * seconds;
    }
    std::erase_if(live_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(Batch& batch) const {
    for (const Particle& particle : live_) {
        const float share = particle.age / particle.life;
        const float size = particle.size * std::lerp(1.F, particle.growth, share);
        const float opacity = ease(2 - 2 * share) * (particle.fade_in > 0 ? ease(share / particle.fade_in) : 1);
        const Color color = faded(mix(particle.color, particle.end_color.value_or(particle.color), share), opacity);
        if (particle.sprite == nullptr) {
            batch.glow(particle.at, {size, size}, color, particle.blend);
        } else {
            batch.draw(*particle.sprite, Pose{particle.at, {size, size}, particle.degrees, color, particle.blend});
        }
    }
}

}  // namespace leyline::gfx
