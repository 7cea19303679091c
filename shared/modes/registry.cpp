#include "shared/modes/registry.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <vector>

#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/tanabata/mode.hpp"

namespace leyline {
namespace {

std::string mode_ids() {
    std::vector<std::string_view> ids;
    for (const Mode* mode : all_modes()) ids.push_back(mode->id());
    return fmt::to_string(fmt::join(ids, ", "));
}

// A file that would be passed over in silence is nearly always a mod in the wrong place.
void check_mod_layout(const std::filesystem::path& mods) {
    if (!std::filesystem::is_directory(mods)) {
        throw std::runtime_error(fmt::format("the content folder {} is not a folder", mods.string()));
    }
    for (const auto& entry : std::filesystem::directory_iterator{mods}) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with('.') || find_mode(name) != nullptr) continue;
        if (entry.path().extension() == ".json" || !read_content_files(entry.path()).empty()) {
            throw std::runtime_error(fmt::format("{}: content belongs in a folder named after its mode: {}",
                                                 entry.path().string(), mode_ids()));
        }
    }
}

}  // namespace

std::span<const Mode* const> all_modes() {
    static const std::vector<const Mode*> modes{&arcanum::mode(), &tanabata::mode(), &fishing::mode()};
    return modes;
}

const Mode* find_mode(std::string_view id) {
    for (const Mode* mode : all_modes()) {
        if (mode->id() == id) return mode;
    }
    return nullptr;
}

const Mode& mode_named(std::string_view id) {
    if (const Mode* mode = find_mode(id)) return *mode;
    throw std::invalid_argument(fmt::format("unknown mode \"{}\"; the modes are {}", id, mode_ids()));
}

RulesByMode load_all_rules(const std::filesystem::path& mods) {
    if (!mods.empty()) check_mod_layout(mods);
    RulesByMode rules;
    for (const Mode* mode : all_modes()) {
        const auto files = mods.empty() ? std::vector<ContentFile>{} : read_content_files(mods / mode->id());
        rules.emplace(mode->id(), load_rules(*mode, files));
    }
    return rules;
}

}  // namespace leyline
