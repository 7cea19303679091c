#include "shared/modes/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <vector>

#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/tanabata/mode.hpp"

namespace leyline {

std::span<const Mode* const> all_modes() {
    static const std::vector<const Mode*> modes{&arcanum::mode(), &tanabata::mode(), &fishing::mode()};
    return modes;
}

std::span<const std::string_view> all_mode_ids() {
    static const auto all = [] {
        std::vector<std::string_view> ids;
        for (const Mode* mode : all_modes()) ids.push_back(mode->id());
        return ids;
    }();
    return all;
}

const Mode* find_mode(std::string_view id) {
    for (const Mode* mode : all_modes()) {
        if (mode->id() == id) return mode;
    }
    return nullptr;
}

const Mode& mode_named(std::string_view id) {
    if (const Mode* mode = find_mode(id)) return *mode;
    throw std::invalid_argument(
        fmt::format("unknown mode \"{}\"; the modes are {}", id, fmt::join(all_mode_ids(), ", ")));
}

const RulesByMode& stock_rules() {
    static const RulesByMode all = [] {
        RulesByMode rules;
        for (const Mode* mode : all_modes()) rules.emplace(mode->id(), load_rules(*mode));
        return rules;
    }();
    return all;
}

}  // namespace leyline
