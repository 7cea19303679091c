#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/ui/skin.hpp"
#include "client/ui/ui.hpp"

// Each widget draws itself and returns what the player did to it in this frame.
namespace leyline::ui {

// Swallows clicks, and sets the colour of Ui::body and its kin. Returns the room inside the frame.
gfx::Rect panel(Ui& ui, const gfx::Rect& rect, Skin skin = Skin::Parchment, float curls = 0.8F);

// One line, half way down `rect`. It shrinks a little to fit, and past that is cut short.
void label(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style);

// Wrapped, from the top of `rect`, and shrunk a little if it is too tall. Returns its height.
float paragraph(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style);
void centred_paragraph(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style);  // half way down
[[nodiscard]] float paragraph_height(Ui& ui, float width, std::string_view text, gfx::TextStyle style);

// An icon and a text side by side, aligned together: a price or a balance.
void icon_label(Ui& ui, const gfx::Rect& rect, const gfx::Sprite* icon, std::string_view text, gfx::TextStyle style);

void bar(Ui& ui, const gfx::Rect& rect, float share, gfx::Color color, std::string_view text = {});

struct Button {
    std::string label;
    gfx::Color color = kBlue;
    const gfx::Sprite* icon = nullptr;        // before the label, unless the label needs its room
    std::string price;                        // after the label
    const gfx::Sprite* price_icon = nullptr;  // a coin if null
    bool enabled = true;
    bool selected = false;
    Key hotkey = Key::Unknown;
    SecondPress second_press = SecondPress::IfUnchanged;  // but with a price, never
    bool icon_only = false;                               // the label is then its tooltip
};
bool button(Ui& ui, std::string_view id, const gfx::Rect& rect, const Button& look);

struct RoundButton {
    const gfx::Sprite* icon = nullptr;      // fitted inside the rim
    const gfx::Sprite* portrait = nullptr;  // fills the circle
    gfx::Color color = kBlue;
    std::string text;    // over the middle
    float cooldown = 0;  // the share that is still dark
    bool enabled = true;
    bool selected = false;
    Key hotkey = Key::Unknown;
    SecondPress second_press = SecondPress::IfUnchanged;
};
bool round_button(Ui& ui, std::string_view id, gfx::Vec centre, float radius, const RoundButton& look);

// A picture over a caption, as in a shop. A double click counts as one.
struct Card {
    const gfx::Sprite* picture = nullptr;
    std::string caption;
    const gfx::Sprite* caption_icon = nullptr;
    bool dimmed = false;  // looks out of reach, but can still be clicked
    bool enabled = true;
    bool selected = false;
    Key hotkey = Key::Unknown;
};
bool card(Ui& ui, std::string_view id, const gfx::Rect& rect, const Card& look);

// These three return whether they changed the value. A tab's id is "<id>.<index>". Tabs without room become a stepper.
bool toggle(Ui& ui, std::string_view id, const gfx::Rect& rect, std::string_view text, bool& value);
bool tabs(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::vector<std::string>& names,
          std::size_t& chosen);

// Shows one of the names between two arrows, "<id>.previous" and "<id>.next". Returns whether it changed the choice.
bool stepper(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::vector<std::string>& names,
             std::size_t& chosen);

// Once clicked, it shows the prompt until a key that can be bound is pressed, and returns that. Esc gives up.
[[nodiscard]] std::optional<Key> key_catcher(Ui& ui, std::string_view id, const gfx::Rect& rect, std::string_view text,
                                             std::string_view prompt);

struct Range {
    float low = 0;
    float high = 1;
    float step = 0.05F;
};
bool slider(Ui& ui, std::string_view id, const gfx::Rect& rect, const Range& range, float& value);

struct TextField {
    std::string placeholder;
    bool password = false;
    std::size_t most_letters = 256;
};
// Returns whether Enter was pressed in it.
bool text_field(Ui& ui, std::string_view id, const gfx::Rect& rect, const TextField& look, std::string& text);

// Gives the contents all of `rect`, or `height` if that is more. Then they scroll: by wheel, by a drag, by the bar
// "<id>.bar", by PageUp and PageDown, and to follow the keyboard focus.
void scroll(Ui& ui, std::string_view id, const gfx::Rect& rect, float height,
            const std::function<void(gfx::Rect whole)>& contents);

// The same for contents that only cut from the top of `rest`, which is endless: they are as high as what they cut.
void flow(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::function<void(gfx::Rect& rest)>& contents);

// The same for equal rows, of which only those in sight are drawn.
void list(Ui& ui, std::string_view id, const gfx::Rect& rect, std::size_t rows, float row_height,
          const std::function<void(std::size_t row, gfx::Rect rect)>& draw_row);

// `size`, or as much of it as the canvas holds.
[[nodiscard]] gfx::Vec fitted(const Ui& ui, gfx::Vec size);

// A titled parchment over a dimmed screen. It takes all input for as long as it is drawn, so draw it last.
// It is no larger than the canvas, so a tall one should scroll its body.
void modal(Ui& ui, std::string_view id, gfx::Vec size, std::string_view title,
           const std::function<void(gfx::Rect inside)>& contents);

struct Question {
    std::string title;
    std::string text;
    std::string yes;
    std::string no;
    bool dangerous = false;
};
// A modal that returns the answer in the frame in which it is given. Its buttons are "<id>.yes" and "<id>.no" (Esc).
[[nodiscard]] std::optional<bool> confirm(Ui& ui, std::string_view id, const Question& question);

struct Tooltip {
    struct Row {
        std::string name;
        std::string value;
        gfx::Color color = gfx::kParchment;
    };

    std::string title;
    std::string text;
    std::vector<Row> rows;
    std::string note;  // last and in colour: a hint, or why the thing is out of reach
    gfx::Color note_color = gfx::kFrost;
};
// Explains the widget before it, when that is wanted. Ui::wants_tooltip tells beforehand.
void tooltip(Ui& ui, Tooltip tip);

// Shows it now, beside anything.
void tooltip_at(Ui& ui, const gfx::Rect& subject, Tooltip tip);

// Lets something that is only drawn have a tooltip.
void hover_area(Ui& ui, std::string_view id, const gfx::Rect& rect);

}  // namespace leyline::ui
