#include "shared/modes/fishing/state.hpp"

#include <array>
#include <bit>
#include <boost/pfr/core.hpp>

namespace leyline::fishing {
namespace {

template <typename Value>
void mix_into(std::uint64_t& hash, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
        hash = fnv1a({bytes.data(), bytes.size()}, hash);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        mix_into(hash, std::uint64_t{value.size()});
        hash = fnv1a(value, hash);
    } else if constexpr (std::is_same_v<Value, Random>) {
        mix_into(hash, value.state());
    } else if constexpr (std::is_base_of_v<google::protobuf::Message, Value>) {
        mix_into(hash, value.SerializeAsString());
    } else if constexpr (requires { value.time_since_epoch(); }) {
        mix_into(hash, value.time_since_epoch());
    } else if constexpr (requires { value.count(); }) {
        mix_into(hash, value.count());
    } else if constexpr (requires { value.has_value(); }) {
        mix_into(hash, value.has_value());
        if (value) mix_into(hash, *value);
    } else {
        boost::pfr::for_each_field(value, [&hash](const auto& field) { mix_into(hash, field); });
    }
}

template <typename Value>
std::uint64_t hash_fields(const Value& value) {
    std::uint64_t hash = fnv1a("");
    mix_into(hash, value);
    return hash;
}

}  // namespace

std::uint64_t hash_of(const State& state) { return hash_fields(state); }
std::uint64_t hash_of(const Fight& fight) { return hash_fields(fight); }

}  // namespace leyline::fishing
