#pragma once

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {

// Tells the player what has just happened: in large letters over the field, or beside the figure that changed.
class NewsBanner {
public:
    // Of the heroes, only `hero` makes news.
    void show_events(const View& view, const Wording& words, EntityId hero);
    void update(float seconds);

    // `flashes` allows the red edges that show a leak.
    void draw(const Hud& hud, bool flashes) const;

private:
    struct News {
        std::string title;
        std::string detail;
        gfx::Color color = ui::kPaleGold;
        float age = 0;
    };
    struct Change {
        std::string text;
        float fade = 0;  // from 1 down to 0
    };

    void announce(News news);
    void announce_wave(const View& view, const Wording& words, int wave);
    void announce_phase(const View& view, const Wording& words, EntityId id);
    void announce_of_hero(const Wording& words, const Event& event);

    std::deque<News> news_;
    std::vector<WaveGroup> coming_;  // the preview of the snapshot before
    Change gold_;
    Change leak_;
};

}  // namespace leyline::arcanum::front
