#include "shared/modes/game_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "shared/content/pack_limits.hpp"
#include "shared/core/hash.hpp"
#include "shared/core/text.hpp"

namespace leyline {
namespace {

std::string manifest_path(const Pack& pack) { return (pack.origin / kManifestFile).string(); }

class LoadOrder {
public:
    explicit LoadOrder(const Packs& packs) {
        for (const auto& pack : packs) {
            if (pack->manifest.id.empty()) continue;
            const auto [first, is_new] = by_id_.emplace(pack->manifest.id, pack);
            if (is_new) continue;
            throw ContentError{"id", "is also the id of " + first->second->origin.string(), manifest_path(*pack)};
        }
        for (const auto& pack : packs) add(pack);
    }

    [[nodiscard]] const Packs& packs() const { return ordered_; }

private:
    void add(const std::shared_ptr<const Pack>& pack) {
        if (!begun_.insert(pack.get()).second) return;
        for (const std::string& id : pack->manifest.required) {
            const auto needed = by_id_.find(id);
            if (needed == by_id_.end()) {
                throw ContentError{"requires", fmt::format("the pack \"{}\" is not loaded", id), manifest_path(*pack)};
            }
            add(needed->second);
        }
        ordered_.push_back(pack);
    }

    std::map<std::string, std::shared_ptr<const Pack>> by_id_;
    std::set<const Pack*> begun_;
    Packs ordered_;
};

void check_count(std::size_t packs) {
    if (packs <= pack_limits::kPacks) return;
    throw std::runtime_error(fmt::format("at most {} packs can be loaded at once", pack_limits::kPacks));
}

}  // namespace

bool GameContent::plays_as_stock(const v1::MatchOptions& options) const {
    // The daily challenge is drawn from all maps, and has one board for whichever it is.
    return changes.at(options.mode()) <= (options.daily() ? StockChanges::None : StockChanges::NewMaps);
}

Packs read_packs(std::span<const std::filesystem::path> paths) {
    check_count(paths.size());
    Packs packs;
    for (const std::filesystem::path& path : paths) {
        packs.push_back(std::make_shared<const Pack>(read_pack(path, all_mode_ids())));
    }
    return packs;
}

Packs in_load_order(const Packs& packs) { return LoadOrder{packs}.packs(); }

std::vector<ContentFile> rule_files(const Packs& packs, std::string_view mode) {
    std::vector<ContentFile> files;
    for (const auto& pack : packs) std::ranges::move(pack->rules_for(mode), std::back_inserter(files));
    return files;
}

GameContent load_game_content(const Packs& packs) {
    check_count(packs.size());
    const Packs ordered = in_load_order(packs);
    GameContent content;
    for (const Mode* mode : all_modes()) {
        const std::vector<ContentFile> files = rule_files(ordered, mode->id());
        const auto rules = files.empty() ? stock_rules().find(mode->id())->second : load_rules(*mode, files);
        content.rules.emplace(mode->id(), rules);
        content.changes.emplace(mode->id(), files.empty() ? StockChanges::None : compare_with_stock(*rules));
    }
    std::size_t media_bytes = 0;
    for (const auto& pack : ordered) {
        std::string zip = pack->zipped_media();
        if (zip.empty()) continue;
        v1::PackMedia summary;
        summary.set_name(printable(pack->manifest.name));
        summary.set_hash(digest(zip));
        summary.set_size(static_cast<std::uint32_t>(zip.size()));
        media_bytes += pack->media_bytes();
        if (media_bytes > pack_limits::kBytesOfAllMedia) {
            throw ContentError{"",
                               fmt::format("takes the words and pictures of all packs past their limit of {} bytes",
                                           pack_limits::kBytesOfAllMedia),
                               pack->origin.string()};
        }
        content.media.push_back({std::move(summary), std::move(zip)});
    }
    return content;
}

}  // namespace leyline
