#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace leyline::test {

// A virtual X display, and a home of its own for the programs that run on it.
class Desktop {
public:
    explicit Desktop(const std::string& size = "1280x720");
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    // DISPLAY, the XDG folders and a plain locale.
    [[nodiscard]] Environment environment() const;

    // The same for a program whose picture nobody looks at. It makes every OpenGL call, but Mesa fills no pixels, which
    // is nine tenths of a frame's cost.
    [[nodiscard]] Environment environment_without_pixels() const;

    [[nodiscard]] std::filesystem::path data_folder() const { return home_ / "data" / "leyline"; }
    [[nodiscard]] std::filesystem::path settings_file() const { return home_ / "config" / "leyline" / "settings.toml"; }

    // Returns at once, without waiting for any program to react. Throws if xdotool fails.
    void xdotool(std::vector<std::string> arguments) const;

private:
    TempFolder home_;
    Process xvfb_;
    std::string display_;
};

// Lets this process itself draw, on a desktop that lasts until it exits.
void use_virtual_display();

}  // namespace leyline::test
