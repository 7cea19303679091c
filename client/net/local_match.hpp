#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/net/match_link.hpp"

namespace leyline::client {

// A real match inside this process, with no server. Nothing of it is saved or paid.
class LocalMatch : public MatchLink {
public:
    [[nodiscard]] virtual Match& match() = 0;

    void send(std::string command, OnResult on_result) final;
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) final;

protected:
    LocalMatch(std::shared_ptr<const Rules> rules, const v1::MatchOptions& options);

    // Runs to the next snapshot.
    [[nodiscard]] virtual v1::Snapshot advance() = 0;

private:
    std::vector<std::pair<std::string, OnResult>> commands_;
    std::optional<Clock::time_point> next_snapshot_;
};

// One that the player plays, to try a map.
class TrialMatch final : public LocalMatch {
public:
    // Throws std::invalid_argument if the rules refuse the setup.
    TrialMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup);

    [[nodiscard]] Match& match() override { return *match_; }

    // The screen asks this of whoever began the match, as it would ask a server for another.
    void ask_for_another() { wants_another_ = true; }
    [[nodiscard]] bool take_wish_for_another() { return std::exchange(wants_another_, false); }

private:
    [[nodiscard]] v1::Snapshot advance() override;

    std::unique_ptr<Match> match_;
    bool wants_keyframe_ = true;
    bool wants_another_ = false;
};

[[nodiscard]] inline bool is_trial(const MatchLink& link) { return dynamic_cast<const TrialMatch*>(&link) != nullptr; }

}  // namespace leyline::client
