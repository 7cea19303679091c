#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/desktop/desktop.hpp"

namespace leyline::test {

// In the window.
struct Pixel {
    int x = 0;
    int y = 0;

    friend bool operator==(Pixel, Pixel) = default;
};

// One frame of the client, as it describes itself.
struct Probe {
    nlohmann::json json;

    [[nodiscard]] std::string screen() const { return json.value("screen", ""); }
    [[nodiscard]] std::string focus() const { return json.value("focus", ""); }
    [[nodiscard]] bool has_widget(const std::string& id) const { return json.at("widgets").contains(id); }
    [[nodiscard]] bool enabled(const std::string& id) const;

    // Whether any text on the screen contains this.
    [[nodiscard]] bool shows(const std::string& text) const;

    // What a screen published with Ui::fact. A missing number is NaN, and a missing text is empty.
    [[nodiscard]] bool has_fact(const std::string& name) const { return json.at("facts").contains(name); }
    [[nodiscard]] double number(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name) const { return json.at("facts").value(name, ""); }

    // The middle of the widget with this id, or else the point published under this name.
    [[nodiscard]] Pixel place(const std::string& name) const;
};

// The real leyline program under --testing, worked by a real pointer and keyboard.
//
// Each action returns once the client has acted on it and drawn the result; what the server has to answer needs a wait.
// A press that would make a double click with the one before waits until it no longer does.
// A wait that runs out throws, with the last frame and the client's stderr.
class GameClient : public Process {
public:
    // Returns once the first frame is drawn.
    explicit GameClient(const Desktop& desktop, const std::vector<std::string>& flags = {});

    // As a player starts it, without --testing: it may use its networks, so `launcher` must put it on a Machine.
    GameClient(const std::vector<std::string>& launcher, const Desktop& desktop, const std::vector<std::string>& flags);

    [[nodiscard]] Probe probe() const;

    // These return the frame of which it held.
    Probe wait_until(const std::string& what, const std::function<bool(const Probe&)>& holds,
                     std::chrono::seconds patience = kPatience);
    Probe wait_for_screen(const std::string& name);
    Probe wait_for_text(const std::string& text);

    // A name is that of a widget or of a published point. They wait for it to appear, to stand still and, to click it,
    // to be enabled.
    void point_at(const std::string& name);
    void point_at(Pixel pixel);
    void click(const std::string& name, int button = 1);
    void click(Pixel pixel, int button = 1);

    // Keys go by their X names: "q", "space", "Return", "shift+Tab".
    void key(const std::string& name);
    void type(const std::string& text);

    void double_click(const std::string& name);
    void double_click(Pixel pixel, int button = 1);
    void double_key(const std::string& name);

    // Clicks a text field and replaces what is in it.
    void fill(const std::string& id, const std::string& text);

    // Any other xdotool command, such as {"mousedown", "1"}.
    void perform(const std::vector<std::string>& arguments);

    // As when the player turns to another window.
    void lose_focus();

    // Sends SIGTERM and returns the exit code.
    int stop();

private:
    GameClient(const Desktop& desktop, const std::vector<std::string>& command, std::unique_ptr<TempFolder> folder);

    struct Press {
        std::string key;  // or the button's number; empty if it might be anything
        Pixel at;
        std::chrono::steady_clock::time_point done;
    };

    void press(Press next, const std::vector<std::string>& arguments);
    void act(const std::vector<std::string>& arguments);
    [[nodiscard]] std::vector<std::string> move_to(Pixel pixel) const;
    Pixel wait_for_place(const std::string& name, bool must_be_enabled);
    void wait_for_frames(int count);

    const Desktop* desktop_;
    std::unique_ptr<TempFolder> folder_;
    Press last_press_;
};

}  // namespace leyline::test
