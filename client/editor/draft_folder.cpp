#include "client/editor/draft_folder.hpp"

#include <algorithm>
#include <random>
#include <tuple>

#include "client/gfx/text.hpp"
#include "shared/content/pack.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::editor {
namespace {

namespace fs = std::filesystem;

std::string random_map_id() {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::random_device source;
    std::string id = "map_";
    while (id.size() < 16) id += kLetters[source() % kLetters.size()];
    return id;
}

ContentFile content_file(const fs::path& path) { return {path.string(), read_file(path, pack_limits::kJsonBytes)}; }

std::string name_of_draft(const fs::path& folder) try {
    return read_manifest(content_file(folder / kManifestFile)).name;
} catch (const std::runtime_error&) {
    return folder.filename().string();
}

struct FoundMap {
    std::unique_ptr<MapDocument> document;
    std::string id;
};

FoundMap own_map_of(const EditableMode& mode, const Rules& rules) {
    const Rules& stock = *stock_rules().find(mode.rules.id())->second;
    const std::vector<std::string> stock_maps = mode.maps(stock);
    FoundMap changed;
    for (const std::string& id : mode.maps(rules)) {
        std::unique_ptr<MapDocument> document = mode.copy_of(rules, id);
        if (std::ranges::count(stock_maps, id) == 0) return {std::move(document), id};
        const bool same = document->entry().SerializeAsString() == mode.copy_of(stock, id)->entry().SerializeAsString();
        if (!same && !changed.document) changed = {std::move(document), id};
    }
    return changed;
}

FoundMap own_map_of(const EditableMode& mode, const Pack& pack) {
    const std::vector<ContentFile> files = pack.rules_for(mode.rules.id());
    if (files.empty()) return {};
    try {
        return own_map_of(mode, *load_rules(mode.rules, files));
    } catch (const ContentError&) {
        // Another draft's folder may well have mistakes.
        if (files.size() > 1 || !pack.files.contains(map_file_of(mode))) throw;
        return {read_document(mode, files.front()), pack.manifest.id};
    }
}

std::string name_in(const Pack& pack, const std::string& key, const std::string& otherwise) {
    const auto english = pack.words.find("en");
    if (english != pack.words.end() && english->second.contains(key)) return english->second.find(key)->second;
    return pack.manifest.name.empty() ? otherwise : pack.manifest.name;
}

}  // namespace

std::vector<DraftFolder::Entry> DraftFolder::list() const {
    std::vector<Entry> entries;
    std::error_code unreadable;
    for (const fs::directory_entry& found : fs::directory_iterator{folder_, unreadable}) {
        const auto mode = std::ranges::find_if(modes_, [&](const EditableMode* each) {
            return fs::exists(found.path() / map_file_of(*each), unreadable);
        });
        if (mode != modes_.end()) entries.push_back({found.path(), name_of_draft(found.path()), *mode});
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::tie(entry.name, entry.path); });
    return entries;
}

Draft DraftFolder::open(const Entry& entry) {
    Manifest manifest = read_manifest(content_file(entry.path / kManifestFile));
    return {*entry.mode, entry.path, std::move(manifest),
            read_document(*entry.mode, content_file(entry.path / map_file_of(*entry.mode)))};
}

void DraftFolder::remove(const Entry& entry) { fs::remove_all(entry.path); }

Draft DraftFolder::create(const EditableMode& mode, const std::string& name,
                          std::unique_ptr<MapDocument> document) const {
    document->check_shape();
    const std::string id = random_map_id();
    const std::string short_name = gfx::encode_utf8(gfx::decode_utf8(name).substr(0, kMostNameLetters));
    Draft draft{mode, folder_ / id, {.id = id, .version = "1", .name = short_name}, std::move(document)};
    draft.save();
    if (!draft.save_problem().empty()) throw std::runtime_error(draft.save_problem());
    return draft;
}

Draft DraftFolder::create_from(const fs::path& pack) const {
    const Pack read = read_pack(pack, all_mode_ids());
    for (const EditableMode* mode : modes_) {
        FoundMap found = own_map_of(*mode, read);
        if (found.document)
            return create(*mode, name_in(read, mode->map_name_key(found.id), found.id), std::move(found.document));
    }
    throw ContentError{"", "has no map to edit", pack.string()};
}

}  // namespace leyline::editor
