#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "leyline/v1/arcanum/content.pb.h"
#include "shared/match/entries.hpp"

namespace leyline::arcanum {

namespace pb = v1::arcanum;

inline constexpr std::string_view kModeId = "arcanum";
inline constexpr std::string_view kWardenBranch = "warden";

// Valid content, and what follows from it. Everything else points into it, so it never moves.
class Catalog {
public:
    struct Pair {
        const pb::Synergy* synergy;
        const pb::Rune* first;
        const pb::Rune* second;
    };

    explicit Catalog(pb::Content content);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const pb::Content& content() const { return content_; }
    [[nodiscard]] std::span<const Pair> pairs() const { return pairs_; }

    // With the first `rank` skills of the branch learnt.
    [[nodiscard]] const pb::SpellFigures& spell(const pb::Spell& spell, int rank) const;
    [[nodiscard]] const pb::ArchmageFigures& archmage(int rank) const { return archmage_ranks_[rank]; }

private:
    pb::Content content_;
    std::vector<Pair> pairs_;
    std::vector<std::vector<pb::SpellFigures>> spell_ranks_;
    std::vector<pb::ArchmageFigures> archmage_ranks_;
};

}  // namespace leyline::arcanum
