#pragma once

#include <memory>

#include "client/editor/map_document.hpp"
#include "client/modes/arcanum/editor/edited_ground.hpp"
#include "client/modes/arcanum/editor/edited_waves.hpp"

namespace leyline::arcanum::front {

class MapDocument final : public editor::MapDocument {
public:
    explicit MapDocument(pb::Map map);
    MapDocument(const MapDocument&) = delete;
    MapDocument& operator=(const MapDocument&) = delete;

    [[nodiscard]] pb::Map& entry() override { return map_; }
    void check_shape() const override;
    [[nodiscard]] EditedGround& ground() override { return ground_; }
    [[nodiscard]] EditedWaves& waves() override { return waves_; }
    [[nodiscard]] std::vector<editor::Dial> map_dials(const ui::Dictionary& words) override;
    [[nodiscard]] std::vector<editor::Mistake> mistakes(const ui::Dictionary& words) const override;

private:
    pb::Map map_;
    Board board_;  // without a field: only for the enemies' figures
    EditedGround ground_{map_};
    EditedWaves waves_{map_, board_};
};

[[nodiscard]] std::shared_ptr<const Catalog> stock_catalog();

// A meadow with a portal, the citadel and one wave.
[[nodiscard]] pb::Map blank_map();

// With the waves that it comes to as its own, and outside the campaign.
[[nodiscard]] pb::Map detached_map(const pb::Content& content, const pb::Map& map);

}  // namespace leyline::arcanum::front
