#include "server/progress/registry.hpp"

#include <vector>

namespace leyline::server {

std::span<const ModeProgress> all_mode_progress() {
    static const std::vector<ModeProgress> modes{arcanum_progress(), fishing_progress(), tanabata_progress()};
    return modes;
}

}  // namespace leyline::server
