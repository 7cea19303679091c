#pragma once

#include <string>
#include <thread>

#include "tests/desktop/desktop.hpp"

namespace leyline::test {

// Another program on the desktop, which has copied a text.
class Clipboard {
public:
    Clipboard(const Desktop& desktop, std::string text);

private:
    std::jthread owner_;
};

}  // namespace leyline::test
