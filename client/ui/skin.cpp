#include "client/ui/skin.hpp"

namespace leyline::ui {
namespace {

constexpr float kSliceCorner = 12;

gfx::Rect on_whole_pixels(const gfx::Batch& batch, const gfx::Rect& rect) {
    const auto snap = [scale = batch.pixel_scale()](float length) { return std::round(length * scale) / scale; };
    return {snap(rect.left), snap(rect.top), snap(rect.width), snap(rect.height)};
}

void draw_in_circle(gfx::Batch& batch, const gfx::Sprite& sprite, gfx::Vec centre, float radius, gfx::Color tint) {
    constexpr int kSlices = 24;
    const auto point = [&](gfx::Vec out) {
        return gfx::MeshPoint{centre + out * radius, gfx::Vec{0.5F, 0.5F} + out / 2.F, tint};
    };
    const auto rim = [&](int slice) { return point(gfx::direction(gfx::kTau * static_cast<float>(slice) / kSlices)); };
    for (int slice = 0; slice < kSlices; ++slice)
        batch.mesh(&sprite, std::array{point({}), rim(slice), rim(slice + 1)});
}

enum class Middle { Painted, Clear };

// A clear middle is left out, since it is the largest piece and costs as much as any other.
void draw_slices(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& rect, Middle middle,
                 gfx::Color tint = {}, gfx::Blend blend = gfx::Blend::Normal) {
    const float overhang = -sprite.box.left;
    const gfx::Rect outer = gfx::inset(on_whole_pixels(batch, rect), -overhang);
    const float edge = std::min({overhang + kSliceCorner, outer.width / 2, outer.height / 2});
    const std::array xs{outer.left, outer.left + edge, gfx::right(outer) - edge, gfx::right(outer)};
    const std::array ys{outer.top, outer.top + edge, gfx::bottom(outer) - edge, gfx::bottom(outer)};
    const float share = edge / sprite.box.width;
    const std::array cuts{0.F, share, 1 - share, 1.F};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            if (middle == Middle::Clear && row == 1 && column == 1) continue;
            const gfx::Rect piece{cuts[column], cuts[row], cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]};
            batch.stretch(sprite.part(piece), {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]},
                          tint, blend);
        }
    }
}

}  // namespace

void nine_slice(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& rect, gfx::Color tint,
                gfx::Blend blend) {
    draw_slices(batch, sprite, rect, Middle::Painted, tint, blend);
}

void draw_panel(Ui& ui, const gfx::Rect& rect, Skin skin, float curls) {
    gfx::Batch& batch = ui.batch();
    batch.stretch(ui.sprite(skin == Skin::Parchment ? "parchment" : "navy"), gfx::inset(rect, 1.5F));
    draw_slices(batch, ui.sprite("frame"), rect, Middle::Clear);
    ui.set_skin(skin);
    if (curls <= 0) return;
    for (const gfx::Vec side : {gfx::Vec{1, 1}, gfx::Vec{-1, 1}, gfx::Vec{1, -1}, gfx::Vec{-1, -1}}) {
        const gfx::Vec reach{side.x * (rect.width / 2 - 1), side.y * (rect.height / 2 - 1)};
        batch.draw(ui.sprite("curl"), {.at = gfx::centre(rect) - reach, .scale = side * curls});
    }
}

void draw_plate(Ui& ui, const gfx::Rect& rect, gfx::Color face, float glow) {
    gfx::Batch& batch = ui.batch();
    draw_slices(batch, ui.sprite("halo"), rect, Middle::Clear, gfx::faded(gfx::kGold, glow * 0.8F), gfx::Blend::Add);
    nine_slice(batch, ui.sprite("plate"), rect, gfx::mix(face, gfx::kWhite, glow * 0.14F));
    draw_slices(batch, ui.sprite("plate_rim"), rect, Middle::Clear);
}

void draw_medal(Ui& ui, gfx::Vec centre, float radius, gfx::Color face, const gfx::Sprite* portrait,
                gfx::Color portrait_tint) {
    gfx::Batch& batch = ui.batch();
    batch.stretch(ui.sprite("medal"), gfx::around(centre, {2 * radius, 2 * radius}), face);
    if (portrait != nullptr) draw_in_circle(batch, *portrait, centre, radius, portrait_tint);
    // Rims are drawn at three sizes, so that their gold stays about as thick.
    const auto [rim, drawn_radius] = radius < 21   ? std::pair{"rim_17", 17.F}
                                     : radius < 35 ? std::pair{"rim_26", 26.F}
                                                   : std::pair{"rim_46", 46.F};
    batch.draw(ui.sprite(rim), {.at = centre, .scale = gfx::Vec{radius, radius} / drawn_radius});
}

void draw_badge(Ui& ui, gfx::Vec centre, std::string_view text) {
    if (text.empty()) return;
    const gfx::TextStyle style{.font = gfx::Font::Number, .size = 14, .align = gfx::Align::Centre};
    const float width = std::max(18.F, ui.typesetter().measure(text, style).x + 8);
    nine_slice(ui.batch(), ui.sprite("badge"), gfx::around(centre, {width, 18}));
    ui.typesetter().draw(ui.batch(), text, centre, style);
}

void draw_divider(Ui& ui, const gfx::Rect& rect) {
    constexpr gfx::Color kBrass = gfx::rgb(0x9a7030);
    const gfx::Vec middle = gfx::centre(rect);
    for (const float side : {-1.F, 1.F}) {
        ui.batch().line(middle + gfx::Vec{side * 10, 0}, middle + gfx::Vec{side * rect.width / 2, 0}, 1, kBrass);
    }
    ui.batch().draw(ui.sprite("diamond"), {.at = middle, .tint = kBrass});
}

void draw_ribbons(Ui& ui, const gfx::Rect& rect) {
    for (const float side : {-1.F, 1.F}) {
        const gfx::Vec at = gfx::centre(rect) + gfx::Vec{side * rect.width / 2, 0};
        ui.batch().draw(ui.sprite("ribbon"), {.at = at, .scale = {side, 1}});
    }
}

}  // namespace leyline::ui
