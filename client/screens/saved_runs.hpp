#pragma once

#include "client/screens/context.hpp"
#include "client/ui/widgets.hpp"

// The runs that wait on the server: listing them, continuing one, and starting another without losing any unasked.
namespace leyline::client {

// An empty member lets all through.
struct RunFilter {
    std::string mode;
    std::optional<v1::SavedRun::Kind> kind;
    std::string map;
    std::string day;
};

// The one played last comes first. They last until the next poll.
[[nodiscard]] std::vector<const v1::SavedRun*> saved_runs(const Context& context, const RunFilter& filter);

struct RunWords {
    std::string kind;      // "With Mira, Corvin"
    std::string progress;  // "King's Road, Normal · wave 12"
};
[[nodiscard]] RunWords describe_saved_run(Context& context, const v1::SavedRun& run);

// Lists the runs over another screen, each with a button to continue it and one to give it up.
[[nodiscard]] std::unique_ptr<Screen> make_saved_runs_screen(Context& context, RunFilter filter);

// The button "saved_runs", which counts the runs and opens their list.
void draw_saved_runs_button(ui::Ui& ui, Context& context, const gfx::Rect& place, const RunFilter& filter,
                            gfx::Color color = ui::kBlue);

// Told whether the session has entered the match. If the server refused, the player has been told why.
using OnEntry = std::function<void(bool entered)>;

void continue_run(Context& context, const v1::SavedRun& run, const OnEntry& on_entry);

// Asks first, if a saved run holds the new one's place. `kind` is not that of a party, whose runs begin in a lobby.
void start_run(Context& context, const v1::MatchOptions& options, v1::SavedRun::Kind kind, const OnEntry& on_entry);

// Of a daily challenge: "3 h 20 min left".
[[nodiscard]] std::string time_left_words(const ui::Dictionary& words, std::chrono::seconds left);

// YYYY-MM-DD, by the server's clock.
[[nodiscard]] std::string day_of_challenge(const v1::Leaderboard& daily_board);

}  // namespace leyline::client
