#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/generated_enum_reflection.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "shared/core/random.hpp"
#include "shared/state/checks.hpp"

// Numbers, enums, ids, amounts, times and random streams, to and from the numbers of Protobuf fields.
namespace leyline::state {

inline constexpr int kGreatestCount = 1'000'000'000;  // the sum of two still fits in an int
inline constexpr double kGreatestFigure = 1e100;      // the product of three is still finite

template <typename Wire, typename Value>
[[nodiscard]] Wire to_wire(const Value& value) {
    if constexpr (std::is_same_v<Value, Wire>) {
        return value;
    } else if constexpr (std::is_same_v<Value, Random>) {
        return value.state();
    } else if constexpr (requires { value.time_since_epoch(); }) {
        return to_wire<Wire>(value.time_since_epoch());
    } else if constexpr (requires { value.count(); }) {
        return to_wire<Wire>(value.count());
    } else if constexpr (requires { value.value; }) {
        return to_wire<Wire>(value.value);
    } else if constexpr (std::is_same_v<Wire, float>) {
        return static_cast<float>(value);
    } else {
        static_assert(std::is_integral_v<Value> && std::is_integral_v<Wire> && sizeof(Value) <= sizeof(Wire),
                      "the Protobuf field's type cannot hold the member");
        return static_cast<Wire>(std::is_unsigned_v<Wire> ? std::max(value, Value{}) : value);
    }
}

template <typename Value, typename Wire>
[[nodiscard]] bool fits(Wire number) {
    if constexpr (std::is_enum_v<Value>) {
        return google::protobuf::GetEnumDescriptor<Value>()->FindValueByNumber(number) != nullptr;
    } else if constexpr (std::is_floating_point_v<Value>) {
        return std::abs(number) <= kGreatestFigure;
    } else if constexpr (std::is_same_v<Value, int>) {
        return std::cmp_less_equal(number, kGreatestCount) && std::cmp_greater_equal(number, -kGreatestCount);
    } else if constexpr (std::is_same_v<Value, Wire>) {
        return true;
    } else {
        return std::in_range<Value>(number);
    }
}

// For a number that is no declared field.
[[nodiscard]] inline int read_count(std::uint32_t number, std::string_view what) {
    require_sound(fits<int>(number), what);
    return static_cast<int>(number);
}

// Refuses what the type cannot hold, or what would soon overflow it.
template <typename Value, typename Wire>
[[nodiscard]] Value from_wire(Wire number, FieldName name) {
    if constexpr (std::is_same_v<Value, Random>) {
        return Random::from_state(number);
    } else if constexpr (requires { typename Value::rep; }) {
        return Value{from_wire<typename Value::rep>(number, name)};
    } else if constexpr (requires { Value::value; }) {
        // The next id is one more than the last.
        if (std::is_same_v<Wire, std::uint32_t> && !fits<int>(number)) refuse_field(name);
        return Value{from_wire<decltype(Value::value)>(number, name)};
    } else {
        if (!fits<Value>(number)) refuse_field(name);
        return static_cast<Value>(number);
    }
}

}  // namespace leyline::state
