#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/tanabata/world/beams.hpp"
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
    void draw_marks(const Frame& frame) const;  // on the ground, under all that stands
    void draw(const Frame& frame) const;

    [[nodiscard]] const Reactions& reactions() const { return reactions_; }

private:
    struct Ray {
        Beam beam;
        EntityId source;  // where either is an enemy, that end follows it
        EntityId target;
        float age = 0;  // one that starts below 0 is the brighter
        float life = 0.4F;
    };
    struct Ripple {
        Vec at;
        float radius = 0;
        gfx::Color color;
        float life = 0.5F;
        float width = 1;
        float age = 0;
    };
    struct Mark {
        const gfx::Sprite* sprite = nullptr;
        Vec at;
        gfx::Color color;
        float size = 1;
        float life = 2;
        float age = 0;
    };
    struct FloatingText {
        std::string text;
        Vec at;
        gfx::Color color;
        float size = 1;
        float life = 0.8F;
        float age = 0;
    };

    void show_building(const EventSeen& event);
    void show_choice(const EventSeen& event);
    void show_gain(const View& view, const EventSeen& event);
    void show_attack(const EventSeen& event);
    void show_enemy(const EventSeen& event, const std::string& miss);
    void show_damage(const EventSeen& event, Vec heart, gfx::Color color);
    void show_death(const View& view, const EventSeen& event);

    // strikes.cpp. The event has an enemy and, but for a flood, a tower.
    void show_strike(const EventSeen& event);
    void show_beam(const EventSeen& event);
    void show_impact(const EventSeen& event);
    void show_blast(const EventSeen& event, double hexes);
    void show_knockback(const EventSeen& event);
    void show_thunderbolt(const EventSeen& event);
    void show_flood(const View& view, const EventSeen& event);

    void sparkle(Vec at, gfx::Color color, int count, float speed, pb::Particle particle = pb::PARTICLE_SPARKS);
    void puff(Vec at, gfx::Color color);
    void ripple(Vec at, float radius, gfx::Color color) { ripples_.push_back({at, radius, color}); }
    void glint(std::string_view sprite, Vec at, gfx::Color color, float size, float degrees = 0, float life = 0.3F);
    void mark(std::string_view sprite, Vec at, gfx::Color color, float size);
    void send_motes(Vec from, Vec to, gfx::Color color, pb::Particle particle);
    void show_text(std::string text, Vec at, gfx::Color color, float size = 1);

    Looks looks_;
    const client::Settings& settings_;
    Reactions reactions_;
    gfx::Particles particles_{900};
    std::vector<Ray> rays_;
    std::vector<Ripple> ripples_;
    std::vector<Mark> marks_;
    std::vector<FloatingText> texts_;
};

}  // namespace leyline::tanabata::front
