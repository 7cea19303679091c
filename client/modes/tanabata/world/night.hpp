#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::front {

// The sky, with bamboo at both sides. It fills the batch's target.
void draw_night(gfx::Batch& screen, const Looks& looks);

// Rockets and their bursts, over a canvas of any size.
class Fireworks {
public:
    explicit Fireworks(const Looks& looks) : looks_(looks) {}

    // They go up one after another.
    void launch(int rockets) { waiting_ += rockets; }
    [[nodiscard]] bool idle() const { return waiting_ == 0; }

    void update(float seconds);
    void draw(gfx::Batch& screen) const;

private:
    struct Rocket {
        Vec target;
        gfx::Color color;
        float age = 0;
    };

    void burst(const Rocket& rocket);

    Looks looks_;
    gfx::Particles sparks_{900};
    std::vector<Rocket> rockets_;
    int waiting_ = 0;
    int launched_ = 0;
    float fuse_ = 0;
};

}  // namespace leyline::tanabata::front
