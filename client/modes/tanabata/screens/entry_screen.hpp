#pragma once

#include "client/modes/tanabata/hud/reference.hpp"
#include "client/screens/context.hpp"
#include "leyline/v1/together.pb.h"

namespace leyline::tanabata::front {

// The next run's terms, the saved run, the daily challenge and the lessons.
[[nodiscard]] std::unique_ptr<client::Screen> make_entry_screen(client::Context& context);

// The same, open on a chapter of the reference.
[[nodiscard]] std::unique_ptr<client::Screen> make_entry_screen(client::Context& context, Chapter chapter);

// The same, open on a page of its own, with this daily challenge in place of the server's.
enum class EntryPage { Front, Boards, Modifiers, Openings, Achievements, Records, Daily };
[[nodiscard]] std::unique_ptr<client::Screen> make_entry_screen(client::Context& context, EntryPage page,
                                                                v1::Leaderboard daily);

// Of one that a player starts alone.
[[nodiscard]] v1::SavedRun::Kind kind_of_run(const pb::Content& content, const v1::MatchOptions& options);

// The lesson, or the map and the difficulty. The first map goes without saying. Either id may be empty or unknown.
[[nodiscard]] std::string name_place(const Wording& words, const pb::Content& content, const std::string& map,
                                     const std::string& difficulty);

// Such as "Normal, wave 12".
[[nodiscard]] std::string describe_run(const Wording& words, const pb::Content& content, const v1::SavedRun& run);

}  // namespace leyline::tanabata::front
