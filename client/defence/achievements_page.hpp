#pragma once

#include <functional>

#include "client/gfx/atlas.hpp"
#include "client/ui/mode_words.hpp"
#include "client/ui/ui.hpp"
#include "shared/defence/achievements.hpp"

namespace leyline::client {

struct AchievementsPage {
    const Achievements& achievements;
    const ui::ModeWords& words;
    const gfx::Atlas& sheet;
    Figures standing;  // the figures of a profile; a feat of one run shows no progress
    std::function<bool(const std::string& id)> is_earned;
};
void draw_achievements(ui::Ui& ui, std::string_view id, const gfx::Rect& rect, const AchievementsPage& page);

[[nodiscard]] std::string name_achievement(const ui::ModeWords& words, const std::string& id);

}  // namespace leyline::client
