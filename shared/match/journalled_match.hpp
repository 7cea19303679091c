#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shared/match/mode.hpp"

namespace leyline {

// A match that writes down its accepted inputs, so that a checkpoint and the journal since bring it back exactly.
class JournalledMatch {
public:
    explicit JournalledMatch(std::unique_ptr<Match> match) : match_(std::move(match)) {}

    // `since` holds the inputs after the checkpoint. Throws std::runtime_error if the checkpoint is damaged.
    [[nodiscard]] static JournalledMatch resume(const Rules& rules, const v1::Checkpoint& checkpoint,
                                                const v1::Journal& since);

    // For a match that has been restored from the checkpoint's state.
    JournalledMatch(std::unique_ptr<Match> restored, const v1::Checkpoint& checkpoint);

    // Plays what a journal records, without recording it again. `before_step` may end that by throwing.
    void replay(const v1::Journal& journal, const std::function<void()>& before_step = {});

    // A command numbered no higher than the seat's last accepted one is rejected, so none applies twice.
    Verdict apply(const v1::Input& input);

    [[nodiscard]] std::uint32_t last_command(Seat seat) const;

    // Empty in a mode that does not save.
    [[nodiscard]] std::optional<v1::Checkpoint> checkpoint() const;

    // The inputs since the last call, and the tick reached.
    [[nodiscard]] v1::Journal take_journal();

    // Stepping and snapshots need no record.
    [[nodiscard]] Match& match() { return *match_; }
    [[nodiscard]] const Match& match() const { return *match_; }

private:
    void step_to(Ticks tick, const std::function<void()>& before_step);

    std::unique_ptr<Match> match_;
    std::vector<std::uint32_t> last_commands_;
    v1::Journal journal_;
};

}  // namespace leyline
