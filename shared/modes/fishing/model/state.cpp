#include "shared/modes/fishing/model/state.hpp"

#include <fmt/format.h>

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

Seed one_way(Seed seed, std::string_view purpose, Ticks tick = {}) {
    constexpr std::size_t kHexDigits = 16;
    const std::string hash = digest(fmt::format("{} {} {}", seed.value, purpose, tick.count()));
    return {std::stoull(hash.substr(0, kHexDigits), nullptr, 16)};
}

}  // namespace

void seed_outing(State& state, Seed seed) {
    state.bite_seed = seed;
    state.random = streams_from(one_way(seed, "shown"));
}

Random bite_random(const State& state, std::string_view purpose) {
    return {one_way(state.bite_seed, purpose, state.tick), purpose};
}

std::uint64_t hash_of(const State& state) { return hash_fields(state); }
std::uint64_t hash_of(const Fight& fight) { return hash_fields(fight); }

}  // namespace leyline::fishing
