#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shared/content/pack.hpp"
#include "shared/match/stock_changes.hpp"
#include "shared/modes/registry.hpp"

namespace leyline {

// The stock content of every mode with packs over it: all that a server offers.
struct GameContent {
    struct Media {
        v1::PackMedia summary;
        std::string zip;
    };

    RulesByMode rules;
    std::map<std::string, StockChanges, std::less<>> changes;  // by mode
    std::vector<Media> media;                                  // of the packs that have words or pictures, in order

    // Whether a run's result means the same as it would under the stock content.
    [[nodiscard]] bool plays_as_stock(const v1::MatchOptions& options) const;
};

// These throw std::runtime_error with the file, the field and the cause.
[[nodiscard]] Packs read_packs(std::span<const std::filesystem::path> paths);
[[nodiscard]] GameContent load_game_content(const Packs& packs);

// In the order given, but each after those that it requires.
[[nodiscard]] Packs in_load_order(const Packs& packs);

// A mode's files from packs that are in their load order.
[[nodiscard]] std::vector<ContentFile> rule_files(const Packs& packs, std::string_view mode);

}  // namespace leyline
