#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/hud.hpp"

namespace leyline::fishing::front {

// What a catch or a journey has brought: toasts of rewards, and what the characters say. Each waits for a quiet moment.
class News {
public:
    explicit News(const ui::Dictionary& words) : words_(&words) {}

    void show(const pb::Event& event, const pb::Content& content, const Water& water, const View& view);

    // Those who live at the water say what they want.
    void greet(const pb::Content& content, const Water& water, const View& view);

    void toast(ui::Toasts& toasts);

    // Time passes for a speech only while it is drawn.
    void speak(const Hud& hud);

private:
    struct Toast {
        std::string text;
        ui::Toasts::Tone tone = ui::Toasts::Tone::Reward;
    };
    struct Speech {
        std::string character;
        std::string text;
    };

    void show_request(const pb::Event& event, const pb::Content& content, const Water& water);
    void say(const pb::Request& request, const std::string& suffix);

    const ui::Dictionary* words_;
    std::vector<Toast> toasts_;
    std::deque<Speech> speeches_;
    float spoken_seconds_ = 0;
};

}  // namespace leyline::fishing::front
