#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <ctime>
#include <memory>

#include "shared/content/content.hpp"
#include "shared/content/pack_entries.hpp"
#include "shared/content/pack_limits.hpp"

namespace leyline {
namespace {

using Archive = std::shared_ptr<zip_t>;
using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

ZipSource source_over(std::string_view bytes) {
    ZipSource source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
    if (!source) throw std::bad_alloc{};
    return source;
}

// The archive takes a reference of its own to the source.
zip_t* open_archive(zip_source_t& source, int flags, const std::string& origin) {
    zip_error_t error;
    zip_error_init(&error);
    zip_t* archive = zip_open_from_source(&source, flags, &error);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (archive == nullptr) throw ContentError{"", "is neither a folder nor a whole .zip file: " + cause, origin};
    zip_source_keep(&source);
    return archive;
}

// libzip loads a whole directory as it opens a zip, so the entries are counted by their signature beforehand.
bool has_too_many_entries(std::string_view zip) {
    constexpr std::string_view kSignature = "PK\x01\x02";
    std::size_t count = 0;
    for (std::size_t at = zip.find(kSignature); at != std::string_view::npos; at = zip.find(kSignature, at + 1)) {
        if (++count > pack_limits::kEntries) return true;
    }
    return false;
}

bool is_link(zip_t& archive, zip_uint64_t index) {
    constexpr zip_uint32_t kFileType = 0170000;
    constexpr zip_uint32_t kSymbolicLink = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(&archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & kFileType) == kSymbolicLink;
}

std::string unpack_entry(zip_t& archive, const zip_stat_t& entry, std::size_t most, const std::string& shown) {
    if (entry.size > most) throw ContentError{"", fmt::format("is larger than {} bytes", most), shown};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{zip_fopen_index(&archive, entry.index, 0), zip_fclose};
    if (!file) throw ContentError{"", fmt::format("cannot be unpacked: {}", zip_strerror(&archive)), shown};
    // The checksum is compared on reading past the end.
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    const bool whole = zip_fread(file.get(), bytes.data(), bytes.size()) == static_cast<zip_int64_t>(bytes.size());
    if (!whole || zip_fread(file.get(), &beyond, 1) != 0) throw ContentError{"", "is damaged in the zip", shown};
    return bytes;
}

// A zip holds local times, and this is one in every zone.
std::time_t fixed_time() {
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    return std::mktime(&noon);
}

void add_to_archive(zip_t& archive, const std::string& name, const std::string& bytes) {
    ZipSource source = source_over(bytes);
    const zip_int64_t index = zip_file_add(&archive, name.c_str(), source.get(), ZIP_FL_ENC_GUESS);
    if (index < 0) throw std::runtime_error(fmt::format("cannot zip {}: {}", name, zip_strerror(&archive)));
    std::ignore = source.release();  // NOLINT(bugprone-unused-return-value): the archive has it now
    zip_file_set_mtime(&archive, index, fixed_time(), 0);
    if (name.ends_with(".png")) zip_set_file_compression(&archive, index, ZIP_CM_STORE, 0);
}

}  // namespace

std::vector<PackEntry> list_zip(std::string_view zip, const std::string& origin) {
    if (zip.empty()) throw ContentError{"", "is an empty file", origin};
    if (has_too_many_entries(zip)) {
        throw ContentError{"", fmt::format("has more than {} files and folders", pack_limits::kEntries), origin};
    }
    const Archive archive{open_archive(*source_over(zip), ZIP_RDONLY, origin), zip_discard};
    std::vector<PackEntry> entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0) throw ContentError{"", "is damaged", origin};
        std::string name = entry.name;
        std::ranges::replace(name, '\\', '/');  // as Windows PowerShell writes them
        if (name.ends_with('/')) continue;
        const auto read = [archive, entry, shown = fmt::format("{}/{}", origin, name)](std::size_t most) {
            return unpack_entry(*archive, entry, most, shown);
        };
        entries.push_back(
            {.name = name, .bytes = entry.size, .linked_from_outside = is_link(*archive, index), .read = read});
    }
    return entries;
}

std::string to_zip(const PackFiles& files) {
    const ZipSource result = source_over({});
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{open_archive(*result, ZIP_TRUNCATE, "a new zip"), zip_discard};
    for (const auto& [name, bytes] : files) add_to_archive(*archive, name, bytes);
    if (zip_close(archive.get()) != 0) throw std::runtime_error(zip_strerror(archive.get()));
    std::ignore = archive.release();  // NOLINT(bugprone-unused-return-value): closing has freed it

    zip_stat_t written;
    if (zip_source_stat(result.get(), &written) != 0 || zip_source_open(result.get()) != 0) return {};
    std::string zip(written.size, '\0');
    zip_source_read(result.get(), zip.data(), zip.size());
    zip_source_close(result.get());
    return zip;
}

}  // namespace leyline
