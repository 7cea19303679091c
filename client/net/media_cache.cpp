#include "client/net/media_cache.hpp"

#include <map>

#include "shared/content/pack_limits.hpp"
#include "shared/core/files.hpp"
#include "shared/core/hash.hpp"

namespace leyline::client {

std::optional<std::string> MediaCache::find(const std::string& hash) const try {
    if (hash.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
    const std::filesystem::path file = folder_ / (hash + ".zip");
    std::string zip = read_file(file, pack_limits::kBytesOfAllMedia);
    if (digest(zip) != hash) return std::nullopt;
    std::error_code read_only;
    last_write_time(file, std::filesystem::file_time_type::clock::now(), read_only);
    return zip;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void MediaCache::keep(const std::string& zip) const try {
    make_private_folder(folder_);
    write_file(folder_ / (digest(zip) + ".zip"), zip);
    trim();
} catch (const std::runtime_error&) {
    return;
}

void MediaCache::trim() const {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> newest_first;
    for (const auto& entry : std::filesystem::directory_iterator{folder_}) {
        if (entry.path().extension() == ".zip") newest_first.emplace(entry.last_write_time(), entry.path());
    }
    std::uintmax_t kept = 0;
    for (const auto& [used, file] : newest_first) {
        kept += file_size(file);
        if (kept > budget_bytes_) remove(file);
    }
}

}  // namespace leyline::client
