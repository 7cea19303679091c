#pragma once

#include "leyline/v1/versus.pb.h"
#include "shared/match/mode.hpp"

namespace leyline::versus {

// One side's match within a versus match. It can be saved even if its mode saves nothing: it then keeps all that it
// was told, and is played again.
class Field {
public:
    // With all its seats taken.
    [[nodiscard]] static OrRejection<Field> start(const Rules& rules, const v1::MatchSetup& setup);

    // Throws std::runtime_error if the save is damaged.
    [[nodiscard]] static Field restore(const Rules& rules, const v1::MatchSetup& setup,
                                       const v1::VersusState::Field& saved, Ticks tick);

    Verdict apply(const v1::Input& input);
    void step();
    void save(v1::VersusState::Field& out) const;

    // As of the last input or step.
    [[nodiscard]] const FieldState& state() const { return state_; }
    [[nodiscard]] Match& match() { return *match_; }
    [[nodiscard]] const Match& match() const { return *match_; }

private:
    explicit Field(std::unique_ptr<Match> match);

    std::unique_ptr<Match> match_;
    FieldState state_;
    std::optional<std::string> inputs_;  // a serialised Journal
};

}  // namespace leyline::versus
