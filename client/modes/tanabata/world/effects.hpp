#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/tanabata/world/frame.hpp"

namespace leyline::tanabata::world {

struct Options {
    bool bloom = true;
    bool flashes = true;
    bool numbers = true;
    bool motion = true;
    std::string miss;  // the word over an enemy that evades
};

// What the events of a match look like, for as long as they linger.
class Effects {
public:
    explicit Effects(const Looks& looks) : looks_(looks) {}

    void show(const View& view, const EventSeen& event, const Options& options);
    void update(float seconds);
    void draw(const Frame& frame) const;

    [[nodiscard]] const Reflexes& reflexes() const { return reflexes_; }

private:
    struct Ray {
        Vec from;
        Vec to;
        gfx::Color color;
        float life = 0;  // falls from 1
        EntityId target;
    };
    struct Ripple {
        Vec at;
        float radius = 0;
        gfx::Color color;
        float life = 0;
    };
    struct Caption {
        std::string text;
        Vec at;
        gfx::Color color;
        float life = 0;
    };

    void show_building(const EventSeen& event);
    void show_attack(const EventSeen& event);
    void show_enemy(const EventSeen& event, const Options& options);
    void show_damage(const EventSeen& event, Vec heart, gfx::Color color, const Options& options);
    void show_death(const View& view, const EventSeen& event);

    void sparkle(Vec at, gfx::Color color, int count, float speed);
    void puff(Vec at, gfx::Color color);
    void ripple(Vec at, float radius, gfx::Color color) { ripples_.push_back({at, radius, color, 1}); }
    void caption(std::string text, Vec at, gfx::Color color);

    Looks looks_;
    Reflexes reflexes_;
    gfx::Particles particles_{900};
    std::vector<Ray> rays_;
    std::vector<Ripple> ripples_;
    std::vector<Caption> captions_;
};

}  // namespace leyline::tanabata::world
