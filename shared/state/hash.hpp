#pragma once

#include <bit>
#include <boost/pfr/core.hpp>
#include <chrono>
#include <ranges>
#include <string>

#include "shared/core/random.hpp"
#include "shared/state/fields.hpp"

namespace leyline::state {

// Takes in every field that is not declared as derived, and every member of a struct that has no declaration.
class Hash {
public:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (Declared<Value>) {
            for_each_field<Role::Hashed, Value>([&](const char*, const auto& field) { this->add(field.of(value)); });
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value_ = splitmix64(value_ ^ static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (std::is_pointer_v<Value>) {
            add(value != nullptr ? fnv1a(value->id()) : 0);  // a kind in the content
        } else if constexpr (std::ranges::sized_range<const Value>) {
            add(std::ranges::size(value));
            for (const auto& each : value) add(each);
        } else if constexpr (requires { value.SerializeAsString(); }) {
            add(fnv1a(value.SerializeAsString()));
        } else if constexpr (requires { value.add_to(*this); }) {
            value.add_to(*this);
        } else {
            boost::pfr::for_each_field(value, [this](const auto& member) { this->add(member); });
        }
    }

    void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void add(Random random) { add(random.state()); }

    template <typename Rep, typename Period>
    void add(std::chrono::duration<Rep, Period> length) {
        add(length.count());
    }

    template <typename Clock, typename Length>
    void add(std::chrono::time_point<Clock, Length> moment) {
        add(moment.time_since_epoch());
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

[[nodiscard]] std::uint64_t hash_of(const auto&... values) {
    Hash hash;
    (hash.add(values), ...);
    return hash.value();
}

}  // namespace leyline::state
