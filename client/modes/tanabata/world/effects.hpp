#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/tanabata/world/frame.hpp"
#include "client/screens/settings.hpp"

namespace leyline::tanabata::front {

// What the events of a match look like, for as long as they linger.
class Effects {
public:
    Effects(const Looks& looks, const client::Settings& settings) : looks_(looks), settings_(settings) {}

    // `miss` is the word over an enemy that evades.
    void show(const View& view, const EventSeen& event, const std::string& miss);
    void update(float seconds);
    void draw(const Frame& frame) const;

    [[nodiscard]] const Reactions& reactions() const { return reactions_; }

private:
    struct Ray {
        Vec from;
        Vec to;
        gfx::Color color;
        EntityId target;
        float age = 0;  // one that starts below 0 is the brighter
        float life = 0.4F;
    };
    struct Ripple {
        Vec at;
        float radius = 0;
        gfx::Color color;
        float life = 0.5F;
        float age = 0;
    };
    struct FloatingText {
        std::string text;
        Vec at;
        gfx::Color color;
        float life = 0.8F;
        float age = 0;
    };

    void show_building(const EventSeen& event);
    void show_attack(const EventSeen& event);
    void show_enemy(const EventSeen& event, const std::string& miss);
    void show_damage(const EventSeen& event, Vec heart, gfx::Color color);
    void show_death(const View& view, const EventSeen& event);

    void sparkle(Vec at, gfx::Color color, int count, float speed, pb::Particle particle = pb::PARTICLE_SPARKS);
    void puff(Vec at, gfx::Color color);
    void ripple(Vec at, float radius, gfx::Color color) { ripples_.push_back({at, radius, color}); }
    void show_text(std::string text, Vec at, gfx::Color color);

    Looks looks_;
    const client::Settings& settings_;
    Reactions reactions_;
    gfx::Particles particles_{900};
    std::vector<Ray> rays_;
    std::vector<Ripple> ripples_;
    std::vector<FloatingText> texts_;
};

}  // namespace leyline::tanabata::front
