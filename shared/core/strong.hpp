#pragma once

#include <compare>
#include <cstdint>

namespace leyline {

// Names one thing of one kind: `using TowerId = Id<struct TowerTag>;`.
template <typename Tag, typename Value = std::uint32_t>
struct Id {
    Value value{};

    friend auto operator<=>(const Id&, const Id&) = default;
};

// An amount in one unit, which mixes with no other: `using Gold = Quantity<struct GoldTag>;`.
template <typename Tag, typename Value = double>
struct Quantity {
    Value value{};

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator-(Quantity a) { return {-a.value}; }
    friend constexpr Quantity operator*(Quantity a, Value factor) { return {a.value * factor}; }
    friend constexpr Quantity operator*(Value factor, Quantity a) { return a * factor; }
    friend constexpr Quantity operator/(Quantity a, Value divisor) { return {a.value / divisor}; }
    friend constexpr Value operator/(Quantity a, Quantity b) { return a.value / b.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

}  // namespace leyline
