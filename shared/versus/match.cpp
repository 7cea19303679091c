#include "shared/versus/match.hpp"

#include "shared/match/snapshots.hpp"
#include "shared/state/hash.hpp"

namespace leyline::versus {

VersusMatch::VersusMatch(Contest contest) : contest_(std::move(contest)), told_(contest_.fields.size() + 1) {
    for (FieldIndex index; index.value < contest_.fields.size(); ++index.value)
        feeds_.emplace_back(index, told_.size());
}

Verdict VersusMatch::apply(const v1::Input& input) {
    if (input.has_clock_unix_ms()) {
        read_clock(contest_, std::chrono::milliseconds{input.clock_unix_ms()});
        return std::nullopt;
    }
    const Seat seat{input.seat()};
    if (std::cmp_greater_equal(seat.value, contest_.state.seats_size())) return reject(v1::Rejection::NOT_IN_MATCH);
    if (input.has_command() && !input.command().has_proposal())
        return command_field(contest_, seat, input.command().payload());
    if (is_bot(contest_.state.setup(), seat)) return reject(v1::Rejection::NOT_IN_MATCH, "that seat is a bot's");

    contest_.changed = contest_.changed || !input.has_round_trip_ms();
    switch (input.kind_case()) {
        case v1::Input::kCommand: return propose(contest_, seat, input.command().proposal());
        case v1::Input::kSeatTaken: return take_seat(contest_, seat, input.seat_taken().profile().name());
        case v1::Input::kSeatDropped: drop_seat(contest_, seat); break;
        case v1::Input::kSeatLeft: leave_seat(contest_, seat); break;
        case v1::Input::kRoundTripMs: tell_round_trip(seat, input); break;
        default: return reject(v1::Rejection::MALFORMED_MESSAGE, "a versus match takes no such input");
    }
    return std::nullopt;
}

void VersusMatch::tell_round_trip(Seat seat, const v1::Input& input) {
    v1::VersusState::Seat& record = contest_.seat(seat);
    if (record.place() != 0 || record.round_trip_ms() == input.round_trip_ms()) return;
    record.set_round_trip_ms(input.round_trip_ms());
    const Placing placing = placing_of(contest_.versus(), seat);
    v1::Input own = input;
    own.set_seat(placing.seat.value);
    contest_.fields[placing.field.value].apply(own);
}

void VersusMatch::prefetch() const {
    for (const Field& field : contest_.fields) field.match().prefetch();
}

v1::RunSummary VersusMatch::summary() const {
    const v1::RunSummary first = contest_.fields.front().match().summary();
    v1::RunSummary summary;
    summary.set_map(first.map());
    summary.set_difficulty(first.difficulty());
    if (contest_.decided()) summary.set_outcome(v1::OUTCOME_FINISHED);
    for (FieldIndex index; const Field& field : contest_.fields) {
        summary.set_wave(std::max(summary.wave(), field.state().round));
        if (contest_.record(index).place() == 1) summary.set_score(field.state().score);
        ++index.value;
    }
    for (std::uint32_t number = 0; const v1::VersusState::Seat& seat : contest_.state.seats()) {
        summary.add_places(seat.place());
        if (seat.left()) summary.add_left_seats(number);
        if (seat.left() && seat.excused()) summary.add_excused_seats(number);
        ++number;
    }
    return summary;
}

std::uint64_t VersusMatch::state_hash() const {
    state::Hash hash;
    hash.add(contest_.state);
    for (const Field& field : contest_.fields) hash.add(field.match().state_hash());
    return hash.value();
}

std::vector<v1::ProfileChange> VersusMatch::take_changes() {
    for (Field& field : contest_.fields) std::ignore = field.match().take_changes();
    return {};
}

void VersusMatch::write_delta(std::string& out) {
    out.clear();
    const int speed = pace().speed;
    for (FieldIndex index; Field & field : contest_.fields) {
        feeds_[index.value].record(field.match(), field.state().secrets_shown, speed, !contest_.stands(index));
        ++index.value;
    }
    const bool changed = std::exchange(contest_.changed, false);
    for (FieldIndex index; index.value < feeds_.size(); ++index.value) release_to(index, changed);
    release_to(std::nullopt, changed);
}

void VersusMatch::release_to(Audience audience, bool standings_changed) {
    for (FieldIndex index; index.value < feeds_.size(); ++index.value)
        feeds_[index.value].release(index_of(audience), secrets_allowed(contest_, audience, index));
    Told& told = told_[index_of(audience)];
    told.fresh = false;
    if (!standings_changed) return;
    v1::VersusSnapshot message;
    *message.mutable_standings() = standings_for(contest_, audience);
    std::string bytes = message.SerializeAsString();
    // Even a repeat would tell that something has happened which is being held back.
    told.fresh = bytes != told.standings;
    told.standings = std::move(bytes);
}

void VersusMatch::show_own_field(Seat seat, bool keyframe, v1::Snapshot& out) const {
    stamp_snapshot(*this, keyframe, out);
    out.clear_versus();
    const FieldIndex own = placing_of(contest_.versus(), seat).field;
    if (keyframe) return contest_.fields[own.value].match().write_keyframe(*out.mutable_payload());
    out.set_payload(feeds_[own.value].delta());
}

void VersusMatch::show(std::optional<Seat> viewer, bool keyframe, v1::Snapshot& out) const {
    Audience audience;
    if (viewer) {
        audience = placing_of(contest_.versus(), *viewer).field;
        show_own_field(*viewer, keyframe, out);
    } else {
        stamp_snapshot(*this, keyframe, out);
        out.clear_payload();
    }
    std::string& bytes = *out.mutable_versus();
    const Told& told = told_[index_of(audience)];
    bytes.assign(keyframe || told.fresh ? told.standings : std::string_view{});
    for (FieldIndex index; index.value < feeds_.size(); ++index.value) {
        if (index == audience) continue;
        const FieldFeed& feed = feeds_[index.value];
        keyframe ? feed.append_keyframe(index_of(audience), contest_.fields[index.value].match(), bytes)
                 : feed.append_released(index_of(audience), bytes);
    }
}

OrRejection<std::unique_ptr<Match>> start_any(const Rules& rules, const v1::MatchSetup& setup) {
    if (!setup.options().has_versus()) return rules.start(setup);
    OrRejection<Contest> made = create_contest(rules, setup);
    if (const auto* rejection = std::get_if<v1::Rejection>(&made)) return *rejection;
    return std::make_unique<VersusMatch>(std::get<Contest>(std::move(made)));
}

std::unique_ptr<Match> restore_any(const Rules& rules, const v1::MatchOptions& options, std::string_view state) {
    if (!options.has_versus()) return rules.restore(state);
    return std::make_unique<VersusMatch>(restore_contest(rules, state));
}

}  // namespace leyline::versus
