#include "client/modes/arcanum/editor/map_view.hpp"

#include <optional>

#include "client/editor/controls.hpp"
#include "client/modes/arcanum/editor/map_document.hpp"
#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/world/renderer.hpp"

namespace leyline::arcanum::front {
namespace {

class MapView final : public editor::MapView {
public:
    explicit MapView(client::Context& context) : context_(context) {}

    void show(editor::MapDocument& document) override {
        const pb::Map& map = dynamic_cast<MapDocument&>(document).entry();
        // A renderer takes a gate that becomes a road for one that has opened.
        if (!view_ || tiles_of(view_->setting.field, Ground::Gate) != tiles_of(field_of(map), Ground::Gate))
            renderer_.emplace(context_.assets, context_.settings);
        view_ = view_of_map(stock_catalog(), map);
    }

    void update(float seconds) override { renderer_->update(seconds); }

    void draw(gfx::Batch& batch, const gfx::Rect& clear, bool with_grid) override {
        camera_.frame_whole(view_->setting.field.size, batch.visible(), clear);
        renderer_->draw(batch, *view_, {}, camera_, {});
        if (with_grid) draw_grid(batch);
    }

    void pan(gfx::Vec by) override { camera_.pan(by); }
    void zoom_by(float factor, gfx::Vec pivot) override { camera_.zoom_by(factor, pivot); }

    [[nodiscard]] editor::Cell cell_under(gfx::Vec place) const override {
        return cell_of(tile_at(camera_.to_field(place)));
    }
    [[nodiscard]] gfx::Vec place_of(editor::Cell cell) const override {
        return camera_.to_screen(centre(tile_of(cell)));
    }
    [[nodiscard]] std::vector<gfx::Vec> corners_of(editor::Cell cell) const override {
        return {corner(cell.x, cell.y), corner(cell.x + 1, cell.y), corner(cell.x + 1, cell.y + 1),
                corner(cell.x, cell.y + 1)};
    }

    [[nodiscard]] const gfx::Sprite& brush_picture(std::size_t brush) const override {
        const gfx::Atlas& icons = context_.assets.sheet("ui");
        const gfx::Atlas& sheet = context_.assets.sheet(kSheet);
        switch (kBrushGrounds.at(brush)) {
            case Ground::Road: return icons["tile_road"];
            case Ground::Open: return icons["tile_grass"];
            case Ground::LeyLine: return icons["tile_ley"];
            case Ground::Plot: return sheet["pad"];
            case Ground::Blocked: return sheet["prop/oak/0"];
            case Ground::LeyWell: return sheet["well"];
            case Ground::Spawn: return sheet["portal"];
            case Ground::Citadel: return sheet["citadel"];
            case Ground::Gate: break;
        }
        return sheet["gate/sealed"];
    }

    [[nodiscard]] const gfx::Sprite* enemy_picture(const std::string& enemy) const override {
        const pb::EnemyKind* kind = find_id(view_->content().enemies(), enemy);
        return kind != nullptr ? &Pictures{context_.assets}.icon(*kind) : nullptr;
    }

private:
    // The north-western one of a tile.
    [[nodiscard]] gfx::Vec corner(int x, int y) const { return camera_.to_screen({x - 0.5, y - 0.5}); }

    void draw_grid(gfx::Batch& batch) const {
        const Field& field = view_->setting.field;
        // Trees grow on open ground too, so they do not tell where nobody can walk.
        for (const Tile tile : tiles_of(field, Ground::Blocked))
            editor::tint_cell(batch, *this, cell_of(tile), faded(gfx::kInk, 0.3F));
        const auto [width, height] = field.size;
        const auto rule = [&batch](gfx::Vec from, gfx::Vec to, bool edge) {
            batch.line(from, to, edge ? 1.8F : 1, edge ? faded(rgb(0xffe2a0), 0.7F) : faded(gfx::kParchment, 0.2F));
        };
        for (int x = 0; x <= width; ++x) rule(corner(x, 0), corner(x, height), x == 0 || x == width);
        for (int y = 0; y <= height; ++y) rule(corner(0, y), corner(width, y), y == 0 || y == height);
    }

    client::Context& context_;
    std::optional<View> view_;
    std::optional<Renderer> renderer_;
    Camera camera_;
};

}  // namespace

std::unique_ptr<editor::MapView> make_map_view(client::Context& context) { return std::make_unique<MapView>(context); }

}  // namespace leyline::arcanum::front
