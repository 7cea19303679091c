#include "shared/content/manifest.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "shared/content/content_json.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/text.hpp"

namespace leyline {
namespace {

std::string manifest_text(const nlohmann::json& value, const std::string& key, std::size_t most_bytes) {
    expect_json(value.is_string(), value, key, "a string");
    auto text = value.get<std::string>();
    if (text.size() > most_bytes) throw ContentError{key, fmt::format("is longer than {} bytes", most_bytes)};
    return text;
}

// It becomes the name of a file.
std::string manifest_id(const nlohmann::json& value, const std::string& key) {
    std::string id = manifest_text(value, key, 64);
    const bool plain =
        ascii_lower(id).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == std::string::npos;
    expect_json(plain && !id.empty() && id.front() != '.', value, key, "Latin letters, digits, '_', '-' and '.'");
    return id;
}

void take_manifest_key(Manifest& manifest, const std::string& key, const nlohmann::json& value) {
    if (key == "id") {
        manifest.id = manifest_id(value, key);
    } else if (key == "version") {
        manifest.version = value.is_number() ? value.dump() : manifest_text(value, key, 32);
    } else if (key == "name") {
        manifest.name = manifest_text(value, key, 200);
    } else if (key == "description") {
        manifest.description = manifest_text(value, key, 1000);
    } else if (key == "requires") {
        expect_json(value.is_array() && value.size() < pack_limits::kPacks, value, key, "a short list of packs' ids");
        for (const nlohmann::json& id : value) manifest.required.push_back(manifest_id(id, key));
    } else {
        throw ContentError{key, "is not a known key; try id, version, name, description, requires"};
    }
}

}  // namespace

Manifest read_manifest(const ContentFile& file) {
    Manifest manifest;
    read_json(file, [&manifest](const nlohmann::json& json) {
        expect_json(json.is_object(), json, "", "an object");
        for (const auto& item : json.items()) take_manifest_key(manifest, item.key(), item.value());
        if (manifest.id.empty()) throw ContentError{"id", "is missing"};
    });
    if (manifest.name.empty()) manifest.name = manifest.id;
    return manifest;
}

std::string to_json_text(const Manifest& manifest) {
    nlohmann::ordered_json json{{"id", manifest.id}, {"version", manifest.version}, {"name", manifest.name}};
    if (!manifest.description.empty()) json["description"] = manifest.description;
    if (!manifest.required.empty()) json["requires"] = manifest.required;
    return json.dump(2) + '\n';
}

}  // namespace leyline
