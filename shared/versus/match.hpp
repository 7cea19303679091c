#pragma once

#include "shared/versus/field_feed.hpp"
#include "shared/versus/standings.hpp"

namespace leyline::versus {

// A race or a duel, as one match. Each viewer is shown something else, so its own deltas and keyframes are empty, and
// `show` gives the real ones.
class VersusMatch final : public Match {
public:
    explicit VersusMatch(Contest contest);

    Verdict apply(const v1::Input& input) override;
    void step() override { step_contest(contest_); }
    void prefetch() const override;
    [[nodiscard]] Pace pace() const override { return pace_of(contest_); }
    [[nodiscard]] v1::RunSummary summary() const override;
    void write_delta(std::string& out) override;
    void write_keyframe(std::string& out) const override { out.clear(); }
    [[nodiscard]] std::optional<std::string> save() const override { return save_contest(contest_); }
    [[nodiscard]] std::uint64_t state_hash() const override;
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override;

    // These follow write_delta. The first is for a player or, without a seat, a spectator. The second is for a bot,
    // which looks at no other field.
    void show(std::optional<Seat> viewer, bool keyframe, v1::Snapshot& out) const;
    void show_own_field(Seat seat, bool keyframe, v1::Snapshot& out) const;

    [[nodiscard]] bool plays(Seat seat) const {
        return contest_.state.seats(static_cast<int>(seat.value)).place() == 0;
    }
    [[nodiscard]] const Contest& contest() const { return contest_; }

private:
    struct Told {
        std::string standings;  // a serialised VersusSnapshot
        bool fresh = false;
    };

    [[nodiscard]] std::size_t index_of(Audience audience) const { return audience ? audience->value : feeds_.size(); }
    void release_to(Audience audience, bool standings_changed);
    void tell_round_trip(Seat seat, const v1::Input& input);

    Contest contest_;
    std::vector<FieldFeed> feeds_;
    std::vector<Told> told_;  // by audience
};

// A versus match if the options ask for one, or else the mode's own. See Rules.
[[nodiscard]] OrRejection<std::unique_ptr<Match>> start_any(const Rules& rules, const v1::MatchSetup& setup);
[[nodiscard]] std::unique_ptr<Match> restore_any(const Rules& rules, const v1::MatchOptions& options,
                                                 std::string_view state);

}  // namespace leyline::versus
