#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace leyline::fuzz {

// One of our parsers or handlers. It must take any bytes: what escapes from `run` is a finding.
struct Target {
    std::string_view name;
    void (*run)(std::string_view input);

    // Valid inputs to start from. They are made by playing, so they never go stale.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] Target visits_target();
[[nodiscard]] Target frames_target();
[[nodiscard]] Target moderation_target();
[[nodiscard]] Target commands_target();
[[nodiscard]] Target snapshots_target();
[[nodiscard]] Target checkpoints_target();
[[nodiscard]] Target replays_target();
[[nodiscard]] Target content_target();
[[nodiscard]] Target packs_target();
[[nodiscard]] Target discovery_target();
[[nodiscard]] Target versus_target();

[[nodiscard]] inline std::vector<Target> all_targets() {
    return {frames_target(),      moderation_target(), commands_target(), snapshots_target(),
            checkpoints_target(), replays_target(),    content_target(),  packs_target(),
            visits_target(),      discovery_target(),  versus_target()};
}

// An input is a byte that makes a choice, and then parts. Unlike a length, a separator survives mutation.
inline constexpr std::string_view kSeparator = "\xfe\xfd\xfc\xfb";

struct Input {
    explicit Input(std::string_view bytes) {
        if (bytes.empty()) return;
        choice = static_cast<unsigned char>(bytes.front());
        rest = bytes.substr(1);
    }

    [[nodiscard]] std::vector<std::string_view> parts() const {
        std::vector<std::string_view> found;
        for (std::size_t from = 0; from <= rest.size();) {
            const std::size_t to = std::min(rest.find(kSeparator, from), rest.size());
            found.push_back(rest.substr(from, to - from));
            from = to + kSeparator.size();
        }
        return found;
    }

    std::size_t choice = 0;
    std::string_view rest;
};

[[nodiscard]] inline std::string make_input(std::size_t choice, const std::vector<std::string>& parts) {
    std::string input(1, static_cast<char>(choice));
    for (const std::string& part : parts) input.append(&part == parts.data() ? "" : kSeparator).append(part);
    return input;
}

}  // namespace leyline::fuzz
