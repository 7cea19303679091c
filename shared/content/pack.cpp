#include "shared/content/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/content/content_json.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/files.hpp"
#include "shared/core/size_limit.hpp"

namespace leyline {
namespace {

enum class Links { Refused, FollowedToRules };

bool is_media(std::string_view name) { return name.starts_with(kWordsFolder) || name.starts_with(kArtFolder); }

std::string shown_path(const Pack& pack, std::string_view name) {
    const std::string origin = pack.origin.string();
    return fmt::format("{}{}{}", origin, origin.ends_with('/') ? "" : "/", name);
}

ContentFile content_file(const Pack& pack, std::string_view name) {
    return {shown_path(pack, name), pack.files.find(name)->second};
}

void refuse_past(std::uint64_t amount, std::uint64_t limit, std::string_view what) {
    if (amount > limit) throw ContentError{"", fmt::format("takes the pack past its limit of {} {}", limit, what)};
}

// Nothing is read until all is known to be within the limits.
void read_files(Pack& pack, std::vector<PackEntry> entries, ModeIds modes, Links links) {
    const std::size_t most_json = size_limit("LEYLINE_MAX_CONTENT_BYTES", pack_limits::kJsonBytes);
    std::ranges::sort(entries, {}, &PackEntry::name);
    std::vector<std::pair<const PackEntry*, std::size_t>> wanted;
    std::uint64_t bytes = 0;
    for (const PackEntry& entry : entries) {
        naming_file(shown_path(pack, entry.name), [&] {
            if (const std::string_view reason = reason_to_skip(entry, modes); !reason.empty()) {
                pack.skipped.push_back({shown_path(pack, entry.name), std::string{reason}});
                return;
            }
            if (entry.linked_from_outside && (links == Links::Refused || is_media(entry.name))) {
                throw ContentError{"", "is a link, and a pack names no path outside itself"};
            }
            if (!wanted.empty() && wanted.back().first->name == entry.name) throw ContentError{"", "is there twice"};
            const std::size_t most = has_extension(entry.name, ".png") ? pack_limits::kPictureBytes : most_json;
            wanted.emplace_back(&entry, most);
            refuse_past(entry.name.size(), pack_limits::kNameBytes, "bytes in a path");
            refuse_past(wanted.size(), pack_limits::kFiles, "files");
            refuse_past(bytes += std::min<std::uint64_t>(entry.bytes, most), pack_limits::kBytes, "bytes");
        });
    }
    for (const auto& [entry, most] : wanted) pack.files[entry->name] = entry->read(most);
}

void read_languages(Pack& pack) {
    std::size_t count = 0;
    for (const auto& [name, text] : pack.files) {
        if (!name.starts_with(kWordsFolder)) continue;
        const std::string language = std::filesystem::path{name}.stem().string();
        if (!is_language_code(language)) {
            throw ContentError{"", "must be named after a language, as in de.json or pt-BR.json",
                               shown_path(pack, name)};
        }
        read_words(content_file(pack, name), pack.words[language]);
        count += pack.words[language].size();
        naming_file(shown_path(pack, name), [count] { refuse_past(count, pack_limits::kWords, "words"); });
    }
}

void read_pictures(Pack& pack) {
    std::uint64_t pixels = 0;
    for (const auto& file : pack.files) {
        const std::string& name = file.first;
        if (!has_extension(name, ".png")) continue;
        naming_file(shown_path(pack, name), [&] {
            const PictureSize size = measure_png(file.second);
            refuse_past(pixels += size.pixels(), pack_limits::kPixels, "pixels");
            pack.pictures[name.substr(kArtFolder.size(), name.rfind('.') - kArtFolder.size())] = {name, size};
        });
    }
    // Damage is found now, and not when the picture is first drawn in the middle of a match.
    for (const auto& picture : pack.pictures) {
        const std::string& name = picture.second.file;
        naming_file(shown_path(pack, name), [&] { std::ignore = decode_png(pack.files.at(name)); });
    }
}

PackPicture::Placement read_placement(const nlohmann::json& json, const std::string& sprite) {
    const auto number = [&](const char* key, double least, double most) {
        const nlohmann::json value = json.value(key, nlohmann::json{});
        expect_json(value.is_number() && value >= least && value <= most, value, field_path(sprite, key),
                    fmt::format("a number from {} to {}", least, most));
        return value.get<float>();
    };
    expect_json(json.is_object() && json.size() == 3, json, sprite, "an object of origin_x, origin_y and scale");
    constexpr double kFarthest = 2. * pack_limits::kPictureSide;
    return {number("origin_x", -kFarthest, kFarthest), number("origin_y", -kFarthest, kFarthest),
            number("scale", 0.1, 64)};
}

void read_placements(Pack& pack) {
    if (!pack.files.contains(kPlacementsFile)) return;
    read_json(content_file(pack, kPlacementsFile), [&pack](const nlohmann::json& json) {
        expect_json(json.is_object(), json, "", "an object");
        for (const auto& item : json.items()) {
            const auto picture = pack.pictures.find(item.key());
            if (picture == pack.pictures.end()) throw ContentError{item.key(), "is none of the pack's pictures"};
            picture->second.placement = read_placement(item.value(), item.key());
        }
    });
}

Pack assemble_pack(const std::filesystem::path& origin, std::vector<PackEntry> entries, ModeIds modes, Links links) {
    Pack pack{origin};
    read_files(pack, std::move(entries), modes, links);
    if (pack.files.contains(kManifestFile)) {
        pack.manifest = read_manifest(content_file(pack, kManifestFile));
    } else {
        pack.manifest.name =
            (std::filesystem::current_path() / origin / "").lexically_normal().parent_path().stem().string();
    }
    read_languages(pack);
    read_pictures(pack);
    read_placements(pack);
    return pack;
}

}  // namespace

std::vector<ContentFile> Pack::rules_for(std::string_view mode) const {
    std::vector<ContentFile> found;
    const std::string folder = fmt::format("{}/", mode);
    for (const auto& [name, text] : files) {
        if (name.starts_with(folder)) found.push_back(content_file(*this, name));
    }
    return found;
}

std::string Pack::zipped_media() const {
    PackFiles media;
    for (const auto& file : files) {
        if (is_media(file.first)) media.insert(file);
    }
    return media.empty() ? "" : to_zip(media);
}

std::size_t Pack::media_bytes() const {
    constexpr std::size_t kBytesOfAKey = 300;
    std::size_t bytes = 0;
    for (const auto& [name, text] : files) bytes += is_media(name) ? text.size() + pack_limits::kNameBytes : 0;
    for (const auto& [sprite, picture] : pictures) bytes += picture.size.pixels();
    for (const auto& [language, entries] : words) bytes += entries.size() * kBytesOfAKey;
    return bytes;
}

Pack read_pack(const std::filesystem::path& path, ModeIds modes) {
    if (!is_directory(path)) return read_zipped_pack(read_file(path, pack_limits::kBytes), path, modes);
    // A bare folder of mods is its operator's own, who may have linked rules into it.
    const Links links = exists(path / kManifestFile) ? Links::Refused : Links::FollowedToRules;
    return assemble_pack(path, list_folder(path), modes, links);
}

Pack read_zipped_pack(std::string_view zip, const std::filesystem::path& origin, ModeIds modes) {
    std::vector<PackEntry> entries = list_zip(zip, origin.string());
    drop_enclosing_folder(entries, modes);
    return assemble_pack(origin, std::move(entries), modes, Links::Refused);
}

}  // namespace leyline
