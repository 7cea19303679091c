#include "tests/e2e/evening/mix.hpp"

#include <fmt/format.h>

#include <array>

#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

v1::MatchOptions from_wave(int wave, const std::string& mode, const std::string& map) {
    v1::MatchOptions options = match_options(mode, map);
    options.set_scenario(fmt::format("wave:{}", wave));
    return options;
}

v1::MatchOptions against_rivals(const std::string& mode, v1::Versus::Kind kind, std::uint32_t seats) {
    v1::MatchOptions options = match_options(mode);
    options.mutable_versus()->set_kind(kind);
    options.mutable_versus()->set_seats(seats);
    options.mutable_versus()->set_bots(v1::Versus::BOTS_FAIR);
    return options;
}

}  // namespace

PartyPlan party_of_the_mix(std::size_t number) {
    const v1::MatchOptions arcanum = match_options("arcanum");
    const v1::MatchOptions tanabata = match_options("tanabata");
    const v1::MatchOptions fishing = match_options("fishing");
    constexpr auto kRace = v1::Versus::KIND_RACE;
    const std::array<PartyPlan, kPartiesInTheMix> mix{{
        {arcanum, "competent", 3},
        {tanabata, "casual", 4},
        {fishing, "expert"},
        {.options = arcanum, .bot = "casual", .speed = 2, .players = 2},
        {.options = against_rivals("arcanum", kRace, 4), .bot = "competent", .players = 2, .spectators = 1},
        {from_wave(12, "arcanum", "crystal_caverns"), "competent", 1},
        {.options = tanabata, .bot = "casual", .speed = 2, .players = 2},
        {.options = against_rivals("arcanum", v1::Versus::KIND_DUEL, 2), .players = 2, .spectators = 1},
        {fishing, "smart"},
        {from_wave(17, "arcanum", "obsidian_keep"), "competent", 3},
        {from_wave(15, "tanabata", "riverbank"), "casual", 1},
        {.options = against_rivals("fishing", kRace, 4), .bot = "expert", .players = 4},
        {arcanum, "casual", 1},
        {fishing, "expert"},
        {.options = from_wave(13, "arcanum", "twin_bastions"), .bot = "competent", .players = 4, .spectators = 2},
        {tanabata, "competent", 1},
        {.options = against_rivals("tanabata", kRace, 2), .bot = "casual", .players = 2},
        {from_wave(14, "arcanum", "ember_forge"), "competent", 2},
        {fishing, "smart"},
        {from_wave(25, "tanabata", "standard"), "casual", 2},
        {arcanum, "competent", 1},
        {from_wave(8, "arcanum", "whispering_woods"), "casual", 2},
        {fishing, "expert"},
        {match_options("tanabata", "moon_pond"), "casual", 4},
        {arcanum, "casual", 2},
    }};
    return mix.at(number % mix.size());
}

}  // namespace leyline::test
