#include "server/store/ids.hpp"

#include <sodium.h>

#include <chrono>

#include "shared/core/hash.hpp"

namespace leyline::server {

std::string new_uuid() {
    std::string bytes(16, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    const auto now = floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
    for (int i = 0; i < 6; ++i) bytes[i] = static_cast<char>(now >> (40 - 8 * i));
    bytes[6] = static_cast<char>((bytes[6] & 0x0f) | 0x70);
    bytes[8] = static_cast<char>((bytes[8] & 0x3f) | 0x80);
    std::string uuid = to_hex(bytes);
    for (const std::size_t dash : {8, 13, 18, 23}) uuid.insert(dash, 1, '-');
    return uuid;
}

}  // namespace leyline::server
