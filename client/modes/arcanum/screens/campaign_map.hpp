#pragma once

#include <span>

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "client/modes/arcanum/screens/campaign_layout.hpp"

namespace leyline::arcanum::front {

// The painted realm with the campaign's places on it, all of which lie left of the last `panel_width` of the screen.
struct CampaignMap {
    const Wording& words;
    const Pictures& pictures;
    const pb::Content& content;
    const pb::Progress& progress;
    std::span<const MapSite> sites;
    float panel_width = 0;

    // Returns the place that was clicked, if any.
    [[nodiscard]] const pb::Map* draw(ui::Ui& ui, std::size_t page, const pb::Map* chosen) const;
};

}  // namespace leyline::arcanum::front
