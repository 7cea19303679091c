// The fields' ticks and commands, and the clock of rounds that they share (V6, V7).
#include "shared/match/inputs.hpp"
#include "shared/versus/contest.hpp"

namespace leyline::versus {
namespace {

template <typename Test>
bool all_standing(const Contest& contest, Test test) {
    for (FieldIndex index; index.value < contest.fields.size(); ++index.value) {
        if (contest.stands(index) && !test(contest.fields[index.value])) return false;
    }
    return true;
}

void tell_standing(Contest& contest, const v1::Input& input, std::optional<FieldIndex> but = {}) {
    for (FieldIndex index; index.value < contest.fields.size(); ++index.value) {
        if (contest.stands(index) && index != but) contest.fields[index.value].apply(input);
    }
}

void schedule_round(Contest& contest, Ticks at) {
    v1::Input input;
    input.set_round_at_tick(at.count());
    tell_standing(contest, input);
    contest.state.set_round_at(at.count());
    contest.changed = true;
}

void keep_round_clock(Contest& contest) {
    const Ticks next_tick = contest.tick() + Ticks{1};
    if (contest.state.round_at() != 0 && Ticks{contest.state.round_at()} < next_tick) {
        contest.state.clear_round_at();
        contest.changed = true;
    }
    if (contest.state.round_at() != 0) {
        if (all_standing(contest, [](const Field& field) { return field.state().ready; }))
            schedule_round(contest, next_tick);
    } else if (all_standing(contest, [](const Field& field) { return field.state().between_rounds; })) {
        const bool first = all_standing(contest, [](const Field& field) { return field.state().round == 0; });
        const Ticks countdown = first ? contest.terms.first_countdown : contest.terms.countdown;
        schedule_round(contest, std::max(next_tick, contest.tick() + countdown));
    }
}

}  // namespace

void note_secrets(Contest& contest, FieldIndex field) {
    const FieldState& now = contest.fields[field.value].state();
    auto& scores = *contest.state.mutable_fields(static_cast<int>(field.value))->mutable_scores();
    while (std::cmp_less(scores.size(), now.secrets_shown)) scores.Add(now.score);
}

void step_contest(Contest& contest) {
    const int speed = std::max(1, pace_of(contest).speed);
    contest.state.set_tick(contest.state.tick() + 1);
    if (contest.decided()) return;

    std::vector<FieldIndex> fallen;
    for (FieldIndex index; index.value < contest.fields.size(); ++index.value) {
        if (!contest.stands(index)) continue;
        Field& field = contest.fields[index.value];
        const FieldState before = field.state();
        field.step();
        if (field.state() == before && !before.fallen) continue;
        contest.changed = true;
        note_secrets(contest, index);
        if (field.state().fallen) fallen.push_back(index);
    }
    if (!fallen.empty()) put_out(contest, fallen);
    count_absences(contest, speed);
    if (contest.decided()) return;
    const Ticks length = contest.terms.length > Ticks{} ? std::min(contest.terms.length, kLongestMatch) : kLongestMatch;
    contest.tick() >= length ? decide_by_score(contest) : keep_round_clock(contest);
}

Verdict command_field(Contest& contest, Seat seat, const std::string& command) {
    if (contest.seat(seat).place() != 0) return reject(v1::Rejection::OUT_OF_MATCH, "this seat's match is over");
    if (pace_of(contest).speed == 0) return reject(v1::Rejection::MATCH_PAUSED, "the match stands still");
    const Placing placing = placing_of(contest.versus(), seat);
    Field& field = contest.fields[placing.field.value];
    const FieldState before = field.state();
    if (Verdict refusal = field.apply(command_input(placing.seat, command))) return refusal;
    contest.changed = contest.changed || field.state() != before;
    note_secrets(contest, placing.field);
    for (std::string& sent : field.match().take_sent()) {
        v1::Input input;
        input.set_sent_by_rival(std::move(sent));
        tell_standing(contest, input, placing.field);
    }
    return std::nullopt;
}

bool is_preparing(const Contest& contest) {
    return contest.state.round_at() != 0 &&
           all_standing(contest, [](const Field& field) { return field.match().pace().waiting; });
}

}  // namespace leyline::versus
