#include "shared/versus/field.hpp"

#include "shared/match/inputs.hpp"
#include "shared/state/checks.hpp"

namespace leyline::versus {

Field::Field(std::unique_ptr<Match> match) : match_(std::move(match)), state_(match_->field_state()) {}

OrRejection<Field> Field::start(const Rules& rules, const v1::MatchSetup& setup) {
    OrRejection<std::unique_ptr<Match>> started = rules.start(setup);
    if (const auto* rejection = std::get_if<v1::Rejection>(&started)) return *rejection;
    Field field{std::get<0>(std::move(started))};
    for (Seat seat; seat.value < setup.players(); ++seat.value) {
        if (Verdict refusal = field.apply(seat_taken_input(seat, {}))) return *refusal;
    }
    if (!field.match_->save()) field.inputs_.emplace();
    return field;
}

Field Field::restore(const Rules& rules, const v1::MatchSetup& setup, const v1::VersusState::Field& saved, Ticks tick) {
    if (!saved.state().empty()) return Field{rules.restore(saved.state())};
    OrRejection<Field> started = start(rules, setup);
    Field* field = std::get_if<Field>(&started);
    v1::Journal journal;
    state::require_sound(field != nullptr && field->inputs_ && journal.ParseFromString(saved.inputs()), "a field");

    Ticks reached{};
    const auto step_to = [&](Ticks goal) {
        for (; reached < std::min(goal, tick); ++reached) field->match_->step();
    };
    for (const v1::Journal::Entry& entry : journal.entries()) {
        step_to(Ticks{entry.tick()});
        field->match_->apply(entry.input());
    }
    step_to(tick);
    field->state_ = field->match_->field_state();
    field->inputs_ = saved.inputs();
    return std::move(*field);
}

Verdict Field::apply(const v1::Input& input) {
    const Ticks tick = match_->pace().tick;
    if (Verdict rejection = match_->apply(input)) return rejection;
    state_ = match_->field_state();
    if (!inputs_) return std::nullopt;
    v1::Journal piece;
    v1::Journal::Entry& entry = *piece.add_entries();
    entry.set_tick(tick.count());
    *entry.mutable_input() = input;
    piece.AppendToString(&*inputs_);
    return std::nullopt;
}

void Field::step() {
    match_->step();
    state_ = match_->field_state();
}

void Field::save(v1::VersusState::Field& out) const {
    if (inputs_) return out.set_inputs(*inputs_);
    out.set_state(match_->save().value());
}

}  // namespace leyline::versus
