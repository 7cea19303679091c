#pragma once

#include <bitset>
#include <boost/container/small_vector.hpp>

#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

// The sum of a tower's own modifiers, its runes' and its synergies'. Every shot carries a copy, and few are ever set,
// so only those are kept.
class Stats {
public:
    double operator[](pb::Stat stat) const { return set_[stat] ? values_[place_of(stat)] : 0; }
    [[nodiscard]] bool has(pb::Stat stat) const { return (*this)[stat] > 0; }
    [[nodiscard]] int count(pb::Stat stat) const { return static_cast<int>((*this)[stat]); }

    void set(pb::Stat stat, double value) {
        if (set_[stat]) values_.erase(values_.begin() + place_of(stat));
        set_[stat] = value != 0;
        if (set_[stat]) values_.insert(values_.begin() + place_of(stat), value);
    }

    void add(pb::Stat stat, double value) { set(stat, (*this)[stat] + value); }

    void add_to(auto& hash) const {
        for (std::size_t stat = 0; stat < kKinds; ++stat) hash.add(set_[stat]);
        hash.add(values_);
    }

    friend bool operator==(const Stats&, const Stats&) = default;

private:
    static constexpr std::size_t kKinds = pb::Stat_ARRAYSIZE;
    static constexpr std::size_t kUsuallyAtMost = 8;

    [[nodiscard]] std::ptrdiff_t place_of(pb::Stat stat) const {
        return static_cast<std::ptrdiff_t>((set_ << (kKinds - stat)).count());
    }

    std::bitset<kKinds> set_;
    boost::container::small_vector<double, kUsuallyAtMost> values_;  // in the order of their stats
};

}  // namespace leyline::arcanum
