#pragma once

#include <string>
#include <vector>

#include "shared/content/content.hpp"

namespace leyline {

// A pack's pack.json.
struct Manifest {
    std::string id;  // empty for a pack that has no such file
    std::string version;
    std::string name;
    std::string description;
    std::vector<std::string> required;  // the ids of packs that it builds on
};

// Throws ContentError.
[[nodiscard]] Manifest read_manifest(const ContentFile& file);

[[nodiscard]] std::string to_json_text(const Manifest& manifest);

}  // namespace leyline
