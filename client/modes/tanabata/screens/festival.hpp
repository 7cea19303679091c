#pragma once

#include "client/modes/tanabata/hud/wording.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "client/screens/context.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata::front {

// What the parts of the entry screen work with, for one frame.
struct Festival {
    ui::Ui& ui;
    client::Context& context;
    const Wording& words;
    const Looks& looks;
    const gfx::Atlas& sheet;
    const Catalog& catalog;
    const pb::Progress& progress;

    [[nodiscard]] const pb::Content& content() const { return catalog.content(); }
};

// As the server will judge it (T104). A scene's profile is shown with its locks.
[[nodiscard]] inline Access access_for(const client::Context& context, const pb::Content& content,
                                       const pb::Progress& progress, const Unlockable& thing) {
    return context.testing() && !context.staged_profile ? Access::Open : access_to(content, progress, thing);
}

// These dialogs return whether they should stay open.
[[nodiscard]] bool draw_achievements(const Festival& festival);
[[nodiscard]] bool draw_records(const Festival& festival);

// Today's board and modifiers, the time left and the player's rank. Returns whether the player asks to play.
[[nodiscard]] bool draw_daily(const Festival& festival, const gfx::Rect& place, const v1::Leaderboard* board,
                              bool begun, bool enabled);

// The map and the modifiers of a serialised DailyTerms.
[[nodiscard]] std::string name_daily(const Wording& words, const std::string& terms);

}  // namespace leyline::tanabata::front
