#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {
namespace {

template <typename Branch>
auto ranks_of(const Branch& branch) {
    std::vector ranks(1, branch.figures());
    for (const auto& skill : branch.skills()) {
        ranks.push_back(ranks.back());
        ranks.back().MergeFrom(skill);
    }
    return ranks;
}

}  // namespace

Catalog::Catalog(pb::Content content) : content_(std::move(content)), archmage_ranks_(ranks_of(content_.archmage())) {
    for (const pb::Synergy& synergy : content_.synergies()) {
        pairs_.push_back(
            {&synergy, find_id(content_.runes(), synergy.runes(0)), find_id(content_.runes(), synergy.runes(1))});
    }
    for (const pb::Spell& each : content_.spells()) spell_ranks_.push_back(ranks_of(each));
}

const pb::SpellFigures& Catalog::spell(const pb::Spell& spell, int rank) const {
    return spell_ranks_.at(index_of(content_.spells(), spell.id()))[rank];
}

}  // namespace leyline::arcanum
