#include "shared/versus/seating.hpp"

#include <algorithm>

namespace leyline::versus {
namespace {

std::uint32_t seats_asked_for(const v1::Versus& versus) { return std::clamp(versus.seats(), 2U, kMostRacers); }

}  // namespace

std::uint32_t seats_on_a_field(const v1::Versus& versus) {
    return versus.kind() == v1::Versus::KIND_DUEL ? seats_asked_for(versus) / 2 : 1;
}

Placing placing_of(const v1::Versus& versus, Seat seat) {
    const std::uint32_t size = seats_on_a_field(versus);
    if (size == 1 || versus.allied()) return {{seat.value / size}, {seat.value % size}};
    return {{seat.value % 2}, {seat.value / 2}};
}

Seat seat_of(const v1::Versus& versus, Placing placing) {
    const std::uint32_t size = seats_on_a_field(versus);
    if (size == 1 || versus.allied()) return {placing.field.value * size + placing.seat.value};
    return {placing.seat.value * 2 + placing.field.value};
}

std::uint32_t most_players(const Mode& mode, const v1::MatchOptions& options) {
    if (options.has_versus()) return seats_asked_for(options.versus());
    return options.daily() ? 1 : mode.max_players();
}

std::uint32_t seat_count(const v1::MatchSetup& setup) {
    const v1::Versus& versus = setup.options().versus();
    return versus.bots() != v1::Versus::BOTS_NONE ? seats_asked_for(versus)
                                                  : std::clamp(setup.players(), 1U, kMostRacers);
}

v1::Outcome outcome_for(const v1::RunSummary& summary, Seat seat) {
    const std::uint32_t place =
        std::cmp_less(seat.value, summary.places_size()) ? summary.places(static_cast<int>(seat.value)) : 0;
    if (place == 0) return summary.outcome();
    return place == 1 ? v1::OUTCOME_WON : v1::OUTCOME_LOST;
}

BotSetup bot_setup(const Rules& rules, const v1::MatchSetup& setup, Seat seat) {
    const v1::Versus& versus = setup.options().versus();
    const std::array<std::string, 3> names = rules.versus_terms(versus.kind()).value().bots;
    return {.name = names.at(std::max<int>(versus.bots(), v1::Versus::BOTS_WEAK) - v1::Versus::BOTS_WEAK),
            .seed = derive_seed({setup.seed()}, "bot", seat.value),
            .seat = placing_of(versus, seat).seat,
            .options = setup.options()};
}

}  // namespace leyline::versus
