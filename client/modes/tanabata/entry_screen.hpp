#pragma once

#include "client/modes/tanabata/reference.hpp"
#include "client/screens/context.hpp"

namespace leyline::tanabata {

// Difficulties, the saved run and the lessons. With a chapter, it opens on the reference.
[[nodiscard]] std::unique_ptr<client::Screen> make_entry_screen(client::Context& context,
                                                                std::optional<Chapter> chapter = {});

// An empty id takes the default.
[[nodiscard]] v1::MatchOptions options_for(const std::string& map, const std::string& difficulty);

// Of one that a player starts alone.
[[nodiscard]] v1::SavedRun::Kind kind_of_run(const pb::Content& content, const v1::MatchOptions& options);

// Such as "Normal, wave 12".
[[nodiscard]] std::string describe_run(const Wording& say, const pb::Content& content, const v1::SavedRun& run);

}  // namespace leyline::tanabata
