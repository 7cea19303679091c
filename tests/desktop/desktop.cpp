#include "tests/desktop/desktop.hpp"

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace leyline::test {

Desktop::Desktop(const std::string& size)
    : xvfb_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"}) {
    const auto announced = [this] { return xvfb_.out().ends_with('\n'); };
    if (!eventually([&] { return announced() || !xvfb_.running(); }) || !announced()) {
        throw std::runtime_error("Xvfb did not start: " + xvfb_.err());
    }
    display_ = ":" + std::to_string(std::stoi(xvfb_.out()));
}

Desktop::~Desktop() {
    // Asked nicely, it removes its socket.
    xvfb_.signal(SIGTERM);
    static_cast<void>(eventually([this] { return !xvfb_.running(); }));
}

Environment Desktop::environment() const {
    return {{"DISPLAY", display_},
            {"XDG_DATA_HOME", home_ / "data"},
            {"XDG_CONFIG_HOME", home_ / "config"},
            {"ALSOFT_DRIVERS", "null"},
            {"LANG", "C"},
            {"LC_ALL", ""},
            {"LC_MESSAGES", ""}};
}

Environment Desktop::environment_without_pixels() const {
    Environment blank = environment();
    blank["LP_NO_RAST"] = "1";
    blank["LP_NUM_THREADS"] = "0";
    return blank;
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    const Finished result = run(arguments, {{"DISPLAY", display_}, {"LC_ALL", "C.UTF-8"}});
    if (result.exit_code != 0) throw std::runtime_error("xdotool " + arguments[1] + " failed: " + result.err);
}

void use_virtual_display() {
    static const Desktop desktop;
    setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
}

}  // namespace leyline::test
