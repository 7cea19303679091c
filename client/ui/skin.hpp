#pragma once

#include "client/gfx/batch.hpp"
#include "client/ui/ui.hpp"

// The look that widgets are made of. Nothing here takes input.
namespace leyline::ui {

// Text on parchment.
inline constexpr gfx::Color kSepia = gfx::rgb(0x3a2216);
inline constexpr gfx::Color kRubric = gfx::rgb(0x5a1e16);
inline constexpr gfx::Color kDeepTeal = gfx::rgb(0x0f4658);
inline constexpr gfx::Color kDeepRed = gfx::rgb(0x8c1f1a);

// Text on navy.
inline constexpr gfx::Color kPaleGold = gfx::rgb(0xffe2a0);
inline constexpr gfx::Color kMuted = gfx::rgb(0xa9aec8);
inline constexpr gfx::Color kGood = gfx::rgb(0x9be08a);
inline constexpr gfx::Color kBad = gfx::rgb(0xff8f7a);

// Faces of buttons.
inline constexpr gfx::Color kBlue = gfx::rgb(0x3d4b82);
inline constexpr gfx::Color kGreen = gfx::rgb(0x357a52);
inline constexpr gfx::Color kRed = gfx::rgb(0x8f3230);
inline constexpr gfx::Color kGrey = gfx::rgb(0x4b4c5e);

// Stretches a sprite that was drawn about a square from (0, 0), keeping its corners and what overhangs the square.
void nine_slice(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& rect, gfx::Color tint = {},
                gfx::Blend blend = gfx::Blend::Normal);

// `curls` is the size of the filigree in the corners: about 0.5 for a strip, 1 for a large panel, 0 for none.
void draw_panel(Ui& ui, const gfx::Rect& rect, Skin skin, float curls);

// A gold-rimmed plate, as under a button's label.
void draw_plate(Ui& ui, const gfx::Rect& rect, gfx::Color face, float glow = 0);

// A round gold-rimmed medal. A portrait should be square; it is cut to the circle.
void draw_medal(Ui& ui, gfx::Vec centre, float radius, gfx::Color face, const gfx::Sprite* portrait = nullptr,
                gfx::Color portrait_tint = {});

// A small dark tag with a key's name, a level or a count.
void draw_badge(Ui& ui, gfx::Vec centre, std::string_view text);

// A rule with a diamond in the middle, across the middle of `rect`.
void draw_divider(Ui& ui, const gfx::Rect& rect);

// Red ribbon ends behind both sides of `rect`. Draw the panel over them.
void draw_ribbons(Ui& ui, const gfx::Rect& rect);

}  // namespace leyline::ui
