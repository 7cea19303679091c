#include "shared/versus/standings.hpp"

#include <limits>

namespace leyline::versus {
namespace {

constexpr std::uint32_t kAllSecrets = std::numeric_limits<std::uint32_t>::max();

void describe_field(const Contest& contest, Audience audience, FieldIndex index, v1::Standings::Field& out) {
    const FieldState& now = contest.fields[index.value].state();
    const v1::VersusState::Field& record = contest.record(index);
    const std::uint32_t allowed = secrets_allowed(contest, audience, index);
    out.set_ahead(now.secrets_shown > allowed);
    out.set_score(out.ahead() ? record.scores(static_cast<int>(allowed)) : now.score);
    out.set_lead(now.secrets_past > allowed ? now.secrets_past - allowed : 0);
    out.set_place(record.place());
    out.set_stopped_at(record.stopped_at());
    out.set_ready(now.ready);
}

void describe_seat(const Contest& contest, Seat seat, v1::Standings::Seat& out) {
    const v1::VersusState::Seat& record = contest.state.seats(static_cast<int>(seat.value));
    out.set_field(placing_of(contest.versus(), seat).field.value);
    out.set_place(record.place());
    out.set_bot(is_bot(contest.state.setup(), seat));
    if (out.bot()) return;
    out.set_name(record.name());
    out.set_left(record.left());
    out.set_asks_speed(record.asks_speed());
    out.set_asks_pause(record.asks_pause());
    if (!record.present() && record.place() == 0)
        out.set_grace_seconds(static_cast<std::uint32_t>(grace_left(record).count()));
}

}  // namespace

// Anybody who watches may be a player's second account, or be telling one.
std::uint32_t secrets_allowed(const Contest& contest, Audience audience, FieldIndex of) {
    if (audience == of) return kAllSecrets;
    if (audience && contest.stands(*audience)) return contest.fields[audience->value].state().secrets_past;
    std::uint32_t allowed = kAllSecrets;
    for (FieldIndex other; other.value < contest.fields.size(); ++other.value) {
        if (other != of && contest.stands(other))
            allowed = std::min(allowed, contest.fields[other.value].state().secrets_past);
    }
    return allowed;
}

v1::Standings standings_for(const Contest& contest, Audience audience) {
    const v1::VersusState& whole = contest.state;
    v1::Standings standings;
    for (FieldIndex index; index.value < contest.fields.size(); ++index.value) {
        describe_field(contest, audience, index, *standings.add_fields());
        standings.set_round(std::max(standings.round(), contest.fields[index.value].state().round));
    }
    for (Seat seat; std::cmp_less(seat.value, whole.seats_size()); ++seat.value)
        describe_seat(contest, seat, *standings.add_seats());
    standings.set_map(whole.setup().options().map());
    standings.set_round_at(whole.round_at());
    standings.set_ends_at(contest.terms.length.count());
    standings.set_speed(whole.speed());
    standings.set_paused(is_paused(contest));
    standings.set_decided(contest.decided());
    standings.set_rated(whole.setup().rated());
    if (whole.halted() && !contest.decided()) {
        const double left_ms = static_cast<double>(whole.resumes_at_ms()) - static_cast<double>(whole.clock_ms());
        const auto longest = static_cast<double>(kWaitAfterHalt.count());
        const double left = whole.has_resumes_at_ms() ? std::clamp(left_ms / 1000, 0.0, longest) : longest;
        standings.set_resumes_in_seconds(static_cast<std::uint32_t>(std::ceil(left)));
    }
    return standings;
}

}  // namespace leyline::versus
