#include "tests/desktop/game_client.hpp"

#include <fmt/format.h>

#include <csignal>
#include <limits>
#include <optional>
#include <thread>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::test {
namespace {

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool at_rest(const Probe& probe) { return !probe.json.at("busy").get<bool>(); }

}  // namespace

bool Probe::enabled(const std::string& id) const {
    return has_widget(id) && json["widgets"][id].value("enabled", false);
}

bool Probe::shows(const std::string& text) const {
    return std::ranges::any_of(json.at("texts"), [&](const nlohmann::json& shown) {
        return shown.get<std::string>().find(text) != std::string::npos;
    });
}

double Probe::number(const std::string& name) const {
    return json.at("facts").value(name, std::numeric_limits<double>::quiet_NaN());
}

Pixel Probe::place(const std::string& name) const {
    const nlohmann::json& box = json.at(has_widget(name) ? "widgets" : "facts").at(name);
    return {static_cast<int>(box.value("x", 0.0) + box.value("w", 0.0) / 2),
            static_cast<int>(box.value("y", 0.0) + box.value("h", 0.0) / 2)};
}

GameClient::GameClient(const Desktop& desktop, const std::vector<std::string>& flags)
    : GameClient(desktop, joined({program("leyline"), "--testing"}, flags), std::make_unique<TempFolder>()) {}

GameClient::GameClient(const std::vector<std::string>& launcher, const Desktop& desktop,
                       const std::vector<std::string>& flags)
    : GameClient(desktop, joined(joined(launcher, {program("leyline")}), flags), std::make_unique<TempFolder>()) {}

GameClient::GameClient(const Desktop& desktop, const std::vector<std::string>& command,
                       std::unique_ptr<TempFolder> folder)
    : Process(joined(command, {"--probe", (*folder / "probe.json").string()}), desktop.environment_without_pixels()),
      desktop_(&desktop),
      folder_(std::move(folder)) {
    const auto drawn = [this] { return exists(*folder_ / "probe.json"); };
    if (!eventually([&] { return drawn() || !running(); }) || !drawn()) {
        throw std::runtime_error("the client did not start: " + err());
    }
}

Probe GameClient::probe() const { return {nlohmann::json::parse(read_file(*folder_ / "probe.json"))}; }

Probe GameClient::wait_until(const std::string& what, const std::function<bool(const Probe&)>& holds,
                             std::chrono::seconds patience) {
    Probe last;
    bool held = false;
    const auto settled = [&] {
        last = probe();
        held = holds(last);
        return held || !running();
    };
    if (eventually(settled, patience) && held) return last;
    throw std::runtime_error(fmt::format("waited in vain for {}{}\nlast frame: {}\nstderr: {}", what,
                                         running() ? "" : ": the client has ended", printable(last.json.dump(), 6000),
                                         err()));
}

Probe GameClient::wait_for_screen(const std::string& name) {
    return wait_until("the screen " + name, [&](const Probe& now) { return now.screen() == name && at_rest(now); });
}

Probe GameClient::wait_for_text(const std::string& text) {
    return wait_until("the text " + text, [&](const Probe& now) { return now.shows(text); });
}

void GameClient::wait_for_frames(int count) {
    const int wanted = probe().json.value("frame", 0) + count;
    // The action may have been to quit.
    wait_until("the input to be taken",
               [&](const Probe& now) { return !running() || (now.json.value("frame", 0) >= wanted && at_rest(now)); });
}

void GameClient::perform(const std::vector<std::string>& arguments) {
    const auto presses = [](const std::string& word) {
        return word == "click" || word == "mousedown" || word == "key" || word == "keydown" || word == "type";
    };
    if (std::ranges::any_of(arguments, presses)) return press({}, arguments);
    act(arguments);
}

void GameClient::press(Press next, const std::vector<std::string>& arguments) {
    constexpr std::chrono::milliseconds kOverDoubleClickTime{410};
    constexpr int kNear = 32;
    const bool near = std::abs(next.at.x - last_press_.at.x) < kNear && std::abs(next.at.y - last_press_.at.y) < kNear;
    if (next.key.empty() || last_press_.key.empty() || (next.key == last_press_.key && near))
        std::this_thread::sleep_until(last_press_.done + kOverDoubleClickTime);
    act(arguments);
    next.done = std::chrono::steady_clock::now();
    last_press_ = std::move(next);
}

void GameClient::act(const std::vector<std::string>& arguments) {
    // The game takes no input during a wipe.
    wait_for_frames(0);
    desktop_->xdotool(arguments);
    // The frame under way may have read its input already, and the one that takes an action does not show it yet.
    wait_for_frames(2);
    wait_for_frames(1);
}

std::vector<std::string> GameClient::move_to(Pixel pixel) const {
    return {"mousemove",
            "--window",
            probe().json.at("window").at("id").dump(),
            "--",
            std::to_string(pixel.x),
            std::to_string(pixel.y)};
}

Pixel GameClient::wait_for_place(const std::string& name, bool must_be_enabled) {
    const auto ready = [&](const Probe& now) {
        return at_rest(now) && (now.has_widget(name) ? !must_be_enabled || now.enabled(name) : now.has_fact(name));
    };
    // A widget that is still on its way would be gone from there by the time of the click.
    std::optional<Probe> earlier;
    const auto settled = [&](const Probe& now) {
        if (!ready(now)) {
            earlier.reset();
            return false;
        }
        if (earlier && earlier->json.at("frame") == now.json.at("frame")) return false;
        const bool still = earlier && earlier->place(name) == now.place(name);
        earlier = now;
        return still;
    };
    return wait_until(name, settled).place(name);
}

void GameClient::point_at(const std::string& name) { point_at(wait_for_place(name, false)); }
void GameClient::point_at(Pixel pixel) { perform(move_to(pixel)); }
void GameClient::click(const std::string& name, int button) { click(wait_for_place(name, true), button); }

void GameClient::click(Pixel pixel, int button) {
    const std::string number = std::to_string(button);
    press({number, pixel}, joined(move_to(pixel), {"click", "--delay", "0", number}));
}

void GameClient::key(const std::string& name) { press({name}, {"key", "--delay", "0", name}); }
void GameClient::type(const std::string& text) { press({text}, {"type", "--", text}); }

void GameClient::double_click(const std::string& name) { double_click(wait_for_place(name, true)); }

void GameClient::double_click(Pixel pixel, int button) {
    const std::string number = std::to_string(button);
    press({number, pixel}, joined(move_to(pixel), {"click", "--repeat", "2", "--delay", "0", number}));
}

void GameClient::double_key(const std::string& name) { press({name}, {"key", "--delay", "0", name, name}); }

void GameClient::fill(const std::string& id, const std::string& text) {
    click(id);
    press({"BackSpace"}, {"key", "ctrl+a", "BackSpace", "type", "--", text});
}

void GameClient::lose_focus() {
    const std::string no_window = "0";
    perform({"windowfocus", "--sync", probe().json.at("window").at("id").dump()});
    perform({"windowfocus", no_window});
}

int GameClient::stop() {
    signal(SIGTERM);
    return wait();
}

}  // namespace leyline::test
