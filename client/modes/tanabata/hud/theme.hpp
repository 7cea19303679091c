#pragma once

#include "client/modes/tanabata/world/looks.hpp"
#include "client/ui/widgets.hpp"

// The festival's panels. Each swallows clicks, sets the colour of Ui::body and its kin, and returns the room inside.
namespace leyline::tanabata::front {

inline constexpr gfx::Color kVermilion = gfx::rgb(0xc43a26);
inline constexpr gfx::Color kLacquer = gfx::rgb(0x34243c);
inline constexpr gfx::Color kFadedInk = gfx::rgb(0x7a6450);
inline constexpr gfx::Color kPineInk = gfx::rgb(0x1c6a40);

// Between a panel's edge and the room inside.
[[nodiscard]] gfx::Vec panel_padding(const ui::Ui& ui);

// Lets clicks through.
gfx::Rect paint_lacquer(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect);

gfx::Rect lacquer_panel(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect);
gfx::Rect paper_panel(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect);

// A titled sheet of rice paper in the middle of the screen. It takes all input for as long as it is drawn.
void paper_dialog(ui::Ui& ui, const Looks& looks, std::string_view id, gfx::Vec size, std::string_view title,
                  const std::function<void(gfx::Rect inside)>& contents);

// A round button in a dialog's corner; Esc presses it too.
[[nodiscard]] bool close_button(ui::Ui& ui, std::string_view id, const gfx::Rect& dialog_inside);

// The cells of a row that are in sight.
struct Page {
    std::size_t first = 0;
    std::size_t size = 0;  // may reach past the last cell
};

// If there are more than `most` cells, it cuts the button "<id>.more" from the row, which turns the pages in a circle.
[[nodiscard]] Page turn_pages(ui::Ui& ui, std::string_view id, gfx::Rect& row, std::size_t cells, std::size_t most);

// The ground of one of several things to choose from, on paper.
void paint_choice(ui::Ui& ui, const gfx::Rect& rect, bool chosen, float glow);

// Such a thing with a picture, a title, a text under that and a note beside it. Returns whether it was clicked.
[[nodiscard]] bool choice_row(ui::Ui& ui, const std::string& id, gfx::Rect rest, const gfx::Sprite& picture,
                              const ui::Tooltip& texts, bool chosen);

// Its own, or else the one that its look names, or else a sign.
[[nodiscard]] const gfx::Sprite& picture_of(const gfx::Atlas& sheet, const pb::Modifier& modifier);
[[nodiscard]] const gfx::Sprite& picture_of(const gfx::Atlas& sheet, const pb::Opening& opening);

// A patch of night for a picture to stand out against.
void draw_portrait(ui::Ui& ui, const gfx::Rect& rect, const gfx::Sprite& picture, gfx::Color tint = {});

}  // namespace leyline::tanabata::front
