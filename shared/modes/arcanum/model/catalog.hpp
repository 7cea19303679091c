#pragma once

#include <algorithm>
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

    struct HeroSheet {
        const pb::HeroKind* kind = nullptr;
        std::vector<const pb::Spell*> spells;    // in the content's order
        std::vector<pb::ArchmageFigures> ranks;  // with none of the Warden branch learnt, with one skill, and so on
    };

    explicit Catalog(pb::Content content);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const pb::Content& content() const { return content_; }
    [[nodiscard]] std::span<const Pair> pairs() const { return pairs_; }

    // With the first `rank` skills of the branch learnt.
    [[nodiscard]] const pb::SpellFigures& spell(const pb::Spell& spell, int rank) const;

    // Null means the first. There always is one.
    [[nodiscard]] const HeroSheet& hero(const pb::HeroKind* kind) const;

private:
    pb::Content content_;
    std::vector<Pair> pairs_;
    std::vector<std::vector<pb::SpellFigures>> spell_ranks_;
    std::vector<HeroSheet> heroes_;
};

// Of any tower; null if there is none.
[[nodiscard]] const pb::Specialisation* find_specialisation(const pb::Content& content, std::string_view id);

template <typename Names>
[[nodiscard]] bool lists(const Names& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace leyline::arcanum
