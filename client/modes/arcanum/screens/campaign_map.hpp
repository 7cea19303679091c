#pragma once

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

// The painted realm with the campaign's places on it, all of which lie left of the last `panel_width` of the screen.
struct CampaignMap {
    const Wording& words;
    const Pictures& pictures;
    const pb::Content& content;
    const pb::Progress& progress;
    float panel_width = 0;

    // Returns the place that was clicked, if any.
    [[nodiscard]] const pb::Map* draw(ui::Ui& ui, const pb::Map* chosen) const;
};

// On all difficulties together.
[[nodiscard]] int stars_on(const pb::Progress& progress, const pb::Map& map);

}  // namespace leyline::arcanum::front
