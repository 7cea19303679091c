#pragma once

#include <gmock/gmock.h>

#include "client/ui/widgets.hpp"
#include "tests/desktop/desktop.hpp"

namespace leyline::ui {

class Widgets : public testing::Test {
public:
    Widgets() {
        test::use_virtual_display();
        gfx::resize(target.emplace(), {400, 300});
    }

    void show(std::function<void()> contents, bool as_menu = true) {
        screen = std::move(contents);
        menu = as_menu;
        run_frame();
    }

    void run_frame(float seconds = 0.016F) {
        batch.begin(*target, sf::Transform{}.scale(scale, scale));
        ui.begin_frame(batch, queue.next_frame(scale, ui.typing()), seconds);
        ui.layer("screen", menu, [this] {
            screen();
            if (ui.world().left.pressed) happened.emplace_back("world");
            if (ui.world().left.released) happened.emplace_back("world released");
        });
        ui.end_frame();
    }

    // All at once, as when frames are slow. The player left `pause` before each press.
    void send(std::vector<Event> events) {
        for (Event& event : events) {
            if (auto* button = std::get_if<ButtonChanged>(&event); button != nullptr && button->down)
                button->time = clock += pause;
            if (auto* key = std::get_if<KeyChanged>(&event); key != nullptr && key->down) key->time = clock += pause;
            queue.push(event);
        }
        while (!queue.empty()) run_frame();
        run_frame();
    }

    void click(gfx::Vec pixel) { send({PointerMoved{pixel}, kPress, kRelease}); }

    void press(Key key, const std::u32string& text = {}) {
        send({KeyChanged{.key = key, .down = true, .text = text}, KeyChanged{.key = key}});
    }

    void press_with_control(char letter) {
        send({KeyChanged{.down = true, .control = true, .shortcut = letter}, KeyChanged{}});
    }

    void noted_button(const std::string& id, const gfx::Rect& rect, const Button& look = {}) {
        if (button(ui, id, rect, look)) happened.push_back(id);
    }

    static constexpr ButtonChanged kPress{MouseButton::Left, true};
    static constexpr ButtonChanged kRelease{MouseButton::Left, false};

    std::optional<sf::RenderTexture> target;
    gfx::Assets assets{test::asset_folder()};
    gfx::Batch batch;
    Ui ui{assets};
    InputQueue queue;
    EventTime clock{};
    EventTime pause{1000};
    float scale = 1;
    bool menu = true;
    std::function<void()> screen;
    std::vector<std::string> happened;
};

}  // namespace leyline::ui
