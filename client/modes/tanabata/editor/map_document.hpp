#pragma once

#include <memory>
#include <utility>

#include "client/editor/map_document.hpp"
#include "client/modes/tanabata/editor/edited_ground.hpp"
#include "client/modes/tanabata/editor/edited_waves.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] std::shared_ptr<const Catalog> stock_catalog();

class MapDocument final : public editor::MapDocument {
public:
    explicit MapDocument(pb::Map map) : map_(std::move(map)) {}
    MapDocument(const MapDocument&) = delete;
    MapDocument& operator=(const MapDocument&) = delete;

    [[nodiscard]] pb::Map& entry() override { return map_; }
    void check_shape() const override;
    [[nodiscard]] EditedGround& ground() override { return ground_; }
    [[nodiscard]] EditedWaves& waves() override { return waves_; }
    [[nodiscard]] std::vector<editor::Dial> map_dials(const ui::Dictionary& words) override;
    [[nodiscard]] std::vector<editor::Mistake> mistakes(const ui::Dictionary& words) const override;

private:
    std::shared_ptr<const Catalog> catalog_ = stock_catalog();
    pb::Map map_;
    EditedGround ground_{map_};
    EditedWaves waves_{map_, catalog_->content()};
};

// A bare terrace with its two gates and one wave.
[[nodiscard]] pb::Map blank_map();

// With a board and waves of its own, and no longer a lesson. Throws ContentError if no board can be made for it.
[[nodiscard]] pb::Map detached_map(const std::shared_ptr<const Catalog>& catalog, const pb::Map& map);

}  // namespace leyline::tanabata::front
