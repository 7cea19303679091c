#include "client/modes/tanabata/editor/map_view.hpp"

#include "client/modes/tanabata/editor/map_document.hpp"
#include "client/modes/tanabata/world/renderer.hpp"

namespace leyline::tanabata::front {
namespace {

class MapView final : public editor::MapView {
public:
    explicit MapView(client::Context& context) : context_(context) {
        for (const Hex hex : hex_disc({}, kBoardReach)) largest_.terrain[hex] = Terrain::Open;
        view_.setting.difficulty = find_id(view_.content().difficulties(), view_.content().default_difficulty());
    }

    void show(editor::MapDocument& document) override { lay_out(view_, dynamic_cast<MapDocument&>(document).entry()); }
    void update(float seconds) override { renderer_.update(seconds); }

    void draw(gfx::Batch& batch, const gfx::Rect& clear, bool with_grid) override {
        camera_.frame(largest_, clear);
        renderer_.draw(batch, view_, {}, camera_, {});
        if (with_grid) draw_empty_hexes(batch);
    }

    void pan(gfx::Vec by) override { camera_.pan(by); }
    void zoom_by(float factor, gfx::Vec pivot) override { camera_.zoom_by(factor, pivot); }

    [[nodiscard]] editor::Cell cell_under(gfx::Vec place) const override {
        return cell_of(camera_.ground_under(place));
    }
    [[nodiscard]] gfx::Vec place_of(editor::Cell cell) const override {
        return camera_.to_screen(centre(hex_of(cell)));
    }
    [[nodiscard]] std::vector<gfx::Vec> corners_of(editor::Cell cell) const override {
        std::vector<gfx::Vec> corners;
        for (std::size_t side = 0; side < kHexSides.size(); ++side) {
            const Point outward = centre(kHexSides[side] + kHexSides[(side + 1) % kHexSides.size()]) * (1.0 / 3);
            corners.push_back(camera_.to_screen(centre(hex_of(cell)) + outward));
        }
        return corners;
    }

    [[nodiscard]] const gfx::Sprite& brush_picture(std::size_t brush) const override {
        switch (kBrushSymbols.at(brush)) {
            case symbol::kOpen: return looks_["tile/0"];
            case symbol::kRock: return looks_["rock/0"];
            case symbol::kWall: return looks_["wall/0"];
            case symbol::kPoorestOre: return looks_["ore/0"];
            case symbol::kFirstCheckpoint: return looks_["checkpoint"];
            case symbol::kEntry: return looks_["entry"];
            case symbol::kExit: return looks_["exit"];
            default: return context_.assets.sheet("ui")["tile_sky"];
        }
    }

    [[nodiscard]] const gfx::Sprite* enemy_picture(const std::string& enemy) const override {
        const pb::EnemyKind* kind = find_id(view_.content().enemies(), enemy);
        return kind != nullptr ? &looks_.enemy(*kind) : nullptr;
    }

private:
    // Where the board may yet grow.
    void draw_empty_hexes(gfx::Batch& batch) const {
        const gfx::Sprite& rim = looks_["hex/rim"];
        for (const Hex hex : hex_disc({}, kBoardReach)) {
            if (view_.setting.terrain[hex] != Terrain::Void) continue;
            batch.draw(rim, {place_of(cell_of(hex)), both(camera_.scale()), 0, gfx::faded(kSkyBlue, 0.13F)});
        }
    }

    client::Context& context_;
    Looks looks_{context_.assets};
    Renderer renderer_{context_.assets, context_.settings};
    View view_{stock_catalog()};
    Setting largest_;  // the camera frames this, so that no stroke moves it
    Camera camera_;
};

}  // namespace

std::unique_ptr<editor::MapView> make_map_view(client::Context& context) { return std::make_unique<MapView>(context); }

}  // namespace leyline::tanabata::front
