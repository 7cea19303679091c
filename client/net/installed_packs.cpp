#include "client/net/installed_packs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "shared/content/pack_limits.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

namespace fs = std::filesystem;

// Without a readable file every pack is on, in the order of their names.
std::vector<std::pair<std::string, bool>> read_pack_order(const fs::path& file) try {
    std::vector<std::pair<std::string, bool>> order;
    const auto json = nlohmann::json::parse(to_utf8(read_file(file)));
    for (const auto& entry : json.at("packs")) order.emplace_back(entry.at("file"), entry.at("on"));
    return order;
} catch (const std::exception&) {
    return {};
}

void read_entry(InstalledPacks::Entry& entry) {
    try {
        entry.pack = std::make_shared<const Pack>(read_pack(entry.path, all_mode_ids()));
        entry.problem.clear();
    } catch (const std::runtime_error& error) {
        entry.pack.reset();
        entry.problem = error.what();
    }
}

// Empty if they load.
std::string problem_with(const Packs& packs, GameContent& content) try {
    content = load_game_content(packs);
    return {};
} catch (const std::runtime_error& error) {
    return error.what();
}

std::vector<std::string> hashes_of(const GameContent& content) {
    std::vector<std::string> hashes;
    for (const auto& [mode, rules] : content.rules) hashes.push_back(rules->pack().hash());
    for (const GameContent::Media& media : content.media) hashes.push_back(media.summary.hash());
    return hashes;
}

}  // namespace

InstalledPacks::InstalledPacks(fs::path data, const std::vector<fs::path>& for_this_run) : data_(std::move(data)) {
    for (const auto& [file, on] : read_pack_order(data_ / "packs.json")) entries_.push_back({folder() / file, on});
    list_files();
    for (const fs::path& path : for_this_run) entries_.push_back({.path = path, .for_this_run = true});
    for (Entry& entry : entries_) {
        if (entry.on) read_entry(entry);
    }
    combine();
}

void InstalledPacks::list_files() {
    std::set<fs::path> unlisted;
    std::error_code no_folder;
    for (const auto& found : fs::directory_iterator{folder(), no_folder}) {
        const std::string name = found.path().filename().string();
        const bool could_be_a_pack = found.is_directory(no_folder) || has_extension(name, ".zip");
        if (could_be_a_pack && !name.starts_with('.')) unlisted.insert(found.path());
    }
    std::vector<Entry> listed;
    for (Entry& entry : entries_) {
        if (entry.for_this_run || unlisted.erase(entry.path) > 0) listed.push_back(std::move(entry));
    }
    for (const fs::path& path : unlisted) listed.push_back({path});
    entries_ = std::move(listed);
}

void InstalledPacks::read_again() {
    list_files();
    for (Entry& entry : entries_) read_entry(entry);
    combine();
}

void InstalledPacks::combine() {
    std::vector<Entry*> waiting;
    in_use_.clear();
    for (Entry& entry : entries_) {
        if (!entry.pack) continue;
        entry.problem.clear();
        if (!entry.on) continue;
        waiting.push_back(&entry);
        in_use_.push_back(entry.pack);
    }
    GameContent content;
    if (!problem_with(in_use_, content).empty()) {
        // They are let in one by one, and those refused are tried again, since one may need another further down.
        std::set<const Entry*> let_in;
        const auto is_let_in = [&](Entry* candidate) {
            Packs tried;
            for (const Entry& entry : entries_) {
                if (&entry == candidate || let_in.contains(&entry)) tried.push_back(entry.pack);
            }
            candidate->problem = problem_with(tried, content);
            if (!candidate->problem.empty()) return false;
            in_use_ = tried;
            return let_in.insert(candidate).second;
        };
        in_use_.clear();
        content = load_game_content(in_use_);
        while (std::erase_if(waiting, is_let_in) > 0) {
        }
    }
    if (!content_ || hashes_of(*content_) != hashes_of(content)) {
        content_ = std::make_shared<const GameContent>(std::move(content));
    }
}

void InstalledPacks::save_order() const {
    nlohmann::json packs = nlohmann::json::array();
    for (const Entry& entry : entries_) {
        if (!entry.for_this_run) packs.push_back({{"file", entry.path.filename().string()}, {"on", entry.on}});
    }
    make_private_folder(data_);
    const nlohmann::json whole{{"packs", packs}};
    write_file(data_ / "packs.json", whole.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void InstalledPacks::install(const fs::path& source) {
    const Pack pack = read_pack(source, all_mode_ids());
    if (pack.words.empty() && pack.pictures.empty() && pack.files.size() == pack.files.count(kManifestFile)) {
        throw ContentError{"", "has no rules, words or pictures", source.string()};
    }
    // A zip is kept as it came, with its author's readme and licence.
    const std::string zip = is_directory(source) ? to_zip(pack.files) : read_file(source, pack_limits::kBytes);
    std::string name = pack.manifest.id.empty() ? pack.manifest.name : pack.manifest.id;
    if (name.empty() || name.starts_with('.')) name = "pack";
    fs::path file = folder() / (name + ".zip");
    for (int copy = 2; exists(file) && (file_size(file) != zip.size() || read_file(file, zip.size()) != zip); ++copy) {
        file = folder() / fmt::format("{}-{}.zip", name, copy);
    }
    add_zip(file, zip);
}

void InstalledPacks::put(const std::string& name, const PackFiles& files) {
    add_zip(folder() / (name + ".zip"), to_zip(files));
}

void InstalledPacks::add_zip(const fs::path& file, const std::string& zip) {
    make_private_folder(folder());
    write_file(file, zip);
    auto entry = std::ranges::find(entries_, file, &Entry::path);
    if (entry == entries_.end()) entry = entries_.insert(entry, {file});
    entry->pack.reset();
    switch_pack(entry - entries_.begin(), true);
}

void InstalledPacks::switch_pack(std::size_t index, bool on) {
    Entry& chosen = entries_.at(index);
    if (on && !chosen.pack) read_entry(chosen);
    const std::string id = on && chosen.pack ? chosen.pack->manifest.id : "";
    for (Entry& other : entries_) {
        if (!id.empty() && other.pack && other.pack->manifest.id == id) other.on = false;
    }
    chosen.on = on;
    combine();
    save_order();
}

void InstalledPacks::swap_with_next(std::size_t index) {
    std::swap(entries_.at(index), entries_.at(index + 1));
    combine();
    save_order();
}

bool InstalledPacks::can_remove(std::size_t index) const {
    const Entry& entry = entries_.at(index);
    return !entry.for_this_run && has_extension(entry.path.string(), ".zip");
}

void InstalledPacks::remove(std::size_t index) {
    if (!can_remove(index)) return;
    fs::remove(entries_[index].path);
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
    combine();
    save_order();
}

}  // namespace leyline::client
