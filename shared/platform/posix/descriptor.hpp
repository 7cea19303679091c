#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace leyline::platform {

// Throws std::system_error for a system call's -1.
inline void check_call(long result, const std::string& failure) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), failure);
}

// An open file or socket.
class Descriptor {
public:
    Descriptor(int number, const std::string& failure) : number_(number) { check_call(number, failure); }
    ~Descriptor() { close(number_); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

}  // namespace leyline::platform
