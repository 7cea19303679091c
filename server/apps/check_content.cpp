#include "server/apps/check_content.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/match/content_review.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kLongestPath = 4096;

void print_rule_changes(const Mode& mode, const std::vector<ContentFile>& files, StockChanges changes) {
    if (files.empty()) return fmt::print("{}: no files were read, so the stock content applies\n", mode.id());
    const ContentReview review = review_mods(mode, files);
    fmt::print("{}: valid, with {} {} over the stock content\n", mode.id(), files.size(),
               files.size() == 1 ? "file" : "files");
    if (review.changes.empty()) fmt::print("  changes nothing\n");
    for (const std::string& change : review.changes) fmt::print("  {}\n", printable(change, kLongestPath));
    for (const std::string& part : review.without_effect) fmt::print("  no effect: {}\n", part);
    if (changes == StockChanges::Rules) fmt::print("  alone or hosting, its runs are not ranked\n");
}

void print_media(const Pack& pack) {
    const Manifest& manifest = pack.manifest;
    if (!manifest.id.empty() || !pack.words.empty() || !pack.pictures.empty()) {
        fmt::print("pack {}: {} {}\n", manifest.id.empty() ? "without a pack.json" : manifest.id,
                   printable(manifest.name), printable(manifest.version));
    }
    for (const auto& [language, words] : pack.words) fmt::print("  words in {}: {}\n", language, words.size());
    for (const auto& [sprite, picture] : pack.pictures) {
        fmt::print("  picture {}: {} by {}\n", printable(sprite), picture.size.width, picture.size.height);
    }
    for (const auto& [path, reason] : pack.skipped) {
        fmt::print("not read: {}: {}\n", printable(path, kLongestPath), reason);
    }
}

}  // namespace

void check_content(const Packs& packs) {
    const GameContent content = load_game_content(packs);
    const Packs ordered = in_load_order(packs);
    bool has_rules = false;
    for (const auto& [mode, rules] : content.rules) {
        const std::vector<ContentFile> files = rule_files(ordered, mode);
        has_rules = has_rules || !files.empty();
        print_rule_changes(rules->mode(), files, content.changes.at(mode));
    }
    for (const auto& pack : ordered) print_media(*pack);
    if (!has_rules) return;
    fmt::print("{}\n",
               R"(Entries that a pack leaves out stay. To remove one, list it as {"id": "ID", "remove": true}.)");
}

}  // namespace leyline::server
