#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/core/text.hpp"
#include "shared/state/checks.hpp"
#include "shared/versus/contest.hpp"

namespace leyline::versus {
namespace {

v1::Rejection invalid(std::string detail) { return reject(v1::Rejection::INVALID_VERSUS, std::move(detail)); }

v1::MatchOptions versus_part(const v1::MatchOptions& options) {
    v1::MatchOptions part;
    part.set_mode(options.mode());
    part.set_map(options.map());
    part.set_difficulty(options.difficulty());
    *part.mutable_versus() = options.versus();
    return part;
}

Verdict judge_setup(const v1::MatchSetup& setup, const VersusTerms& terms) {
    const v1::MatchOptions& options = setup.options();
    const v1::Versus& versus = options.versus();
    const bool duel = versus.kind() == v1::Versus::KIND_DUEL;
    const std::uint32_t seats = versus.seats() == 0 ? 2 : versus.seats();
    if (duel ? seats != 2 && seats != 4 : seats < 2 || seats > kMostRacers)
        return invalid(fmt::format("a race has 2 to {} seats, and a duel 2 or 4", kMostRacers));
    if (!v1::Versus::Bots_IsValid(versus.bots())) return invalid("there are no bots of that strength");
    if (versus_part(options).ByteSizeLong() != options.ByteSizeLong())
        return invalid("all have the same means, so only the map and the difficulty can be chosen");
    if (!options.map().empty() && !terms.maps.empty() && std::ranges::count(terms.maps, options.map()) == 0) {
        return invalid(fmt::format("there is no {} on \"{}\"; try {}", short_name(versus.kind()),
                                   printable(options.map(), 40), fmt::join(terms.maps, ", ")));
    }
    if (setup.players() > seats) return reject(v1::Rejection::LOBBY_FULL, "there are more players than seats");
    if (seat_count(setup) >= (duel ? seats : 2)) return std::nullopt;
    return reject(v1::Rejection::TOO_FEW_RIVALS, "wait for more players, or let bots take the empty seats");
}

std::optional<VersusTerms> terms_for(const Rules& rules, const v1::Versus& versus) {
    return v1::Versus::Kind_IsValid(versus.kind()) ? rules.versus_terms(versus.kind()) : std::nullopt;
}

// The same for every field, and with nothing of anybody's profile.
v1::MatchSetup field_setup(const v1::MatchSetup& whole) {
    v1::MatchSetup setup;
    *setup.mutable_options() = whole.options();
    setup.set_seed(whole.seed());
    setup.set_players(seats_on_a_field(whole.options().versus()));
    return setup;
}

int field_count(const v1::MatchSetup& setup) {
    return static_cast<int>(seat_count(setup) / seats_on_a_field(setup.options().versus()));
}

}  // namespace

OrRejection<Contest> create_contest(const Rules& rules, const v1::MatchSetup& setup) {
    std::optional<VersusTerms> terms = terms_for(rules, setup.options().versus());
    if (!terms) return invalid(fmt::format("{} has no such match", rules.mode().id()));
    if (Verdict refusal = judge_setup(setup, *terms)) return *refusal;

    Contest contest{*std::move(terms)};
    v1::MatchSetup& own = *contest.state.mutable_setup();
    *own.mutable_options() = setup.options();
    own.set_seed(setup.seed());
    own.set_players(std::max(1U, setup.players()));
    own.set_rated(setup.rated());
    if (const std::vector<std::string>& maps = contest.terms.maps; own.options().map().empty() && !maps.empty())
        own.mutable_options()->set_map(maps[derive_seed({setup.seed()}, "map").value % maps.size()]);

    contest.state.set_speed(contest.terms.speed);
    for (std::uint32_t seat = 0; seat < seat_count(own); ++seat)
        contest.state.add_seats()->set_asks_speed(contest.terms.speed);
    for (FieldIndex index; std::cmp_less(index.value, field_count(own)); ++index.value) {
        OrRejection<Field> field = Field::start(rules, field_setup(own));
        if (const auto* rejection = std::get_if<v1::Rejection>(&field)) return *rejection;
        contest.fields.push_back(std::get<Field>(std::move(field)));
        contest.state.add_fields();
        note_secrets(contest, index);
    }
    return contest;
}

std::string save_contest(const Contest& contest) {
    v1::VersusState saved = contest.state;
    for (int index = 0; const Field& field : contest.fields) field.save(*saved.mutable_fields(index++));
    return saved.SerializeAsString();
}

Contest restore_contest(const Rules& rules, std::string_view saved) {
    using state::require_sound;
    Contest contest;
    v1::VersusState& whole = contest.state;
    require_sound(whole.ParseFromArray(saved.data(), static_cast<int>(saved.size())), "a versus match");
    const std::optional<VersusTerms> terms = terms_for(rules, contest.versus());
    require_sound(terms && whole.setup().players() > 0 && !judge_setup(whole.setup(), *terms), "its setup");
    require_sound(std::cmp_equal(whole.seats_size(), seat_count(whole.setup())) &&
                      whole.fields_size() == field_count(whole.setup()),
                  "its seats");
    const auto is_speed = [](std::uint32_t speed) { return speed >= 1 && speed <= kTopSpeed; };
    const auto is_tick = [](std::uint32_t tick) { return std::cmp_less(tick, 2 * kLongestMatch.count()); };
    require_sound(is_speed(whole.speed()) &&
                      std::ranges::all_of(whole.seats(), is_speed, &v1::VersusState::Seat::asks_speed) &&
                      is_tick(whole.tick()) && is_tick(whole.round_at()) && is_tick(whole.decided_at()),
                  "its time");
    contest.terms = *terms;
    for (FieldIndex index; v1::VersusState::Field & record : *whole.mutable_fields()) {
        require_sound(record.stopped_at() <= whole.tick(), "a field's end");
        const Ticks reached{record.place() == 0 ? whole.tick() : record.stopped_at()};
        contest.fields.push_back(Field::restore(rules, field_setup(whole.setup()), record, reached));
        record.clear_state();
        record.clear_inputs();
        note_secrets(contest, index);
        ++index.value;
    }
    return contest;
}

}  // namespace leyline::versus
