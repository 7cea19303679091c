#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/gfx/assets.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/double_press.hpp"
#include "client/ui/input.hpp"

namespace leyline::ui {

enum class Skin { Navy, Parchment };

// What the pointer and the keyboard are doing to one widget.
struct Response {
    bool hovered = false;
    bool held = false;  // pressed here and not yet let go, wherever the pointer is now
    bool clicked = false;
    bool focused = false;
    float glow = 0;  // eases towards 1 while hovered or focused
};

struct Traits {
    enum class Kind {
        Inert,  // only shows a tooltip
        Button,
        Sideways,  // keeps Left and Right for itself
        Upright,   // keeps Up and Down
        Text,      // keeps all typing
        Catcher,   // keeps every key
        Tap,       // for the pointer alone: it neither takes the focus nor ends it
    };

    Kind kind = Kind::Button;
    bool enabled = true;
    Key hotkey = Key::Unknown;
    SecondPress second_press = SecondPress::IfUnchanged;
    std::size_t face = 0;  // differs whenever the widget says that it will do something else
};

// A widget as last drawn.
struct Area {
    std::string id;  // empty for a blank panel
    gfx::Rect rect;
    gfx::Rect shown;  // the part that is not scrolled out of sight
    Traits traits;
    std::string scroller;  // the id of the innermost part that scrolls it, if any
};

struct ScreenKeyboard {
    bool open = false;
    bool capital = false;
    std::size_t alphabet = 0;
    char32_t tapped = 0;
};

// What a widget keeps between frames. It is dropped when the widget is no longer drawn.
struct Memory {
    float glow = 0;
    float position = 0;    // of a knob, a scrolled list or an opening dialog
    float extent = 0;      // the height of what scrolls
    std::string revealed;  // the focused widget that was last scrolled into view
    std::size_t caret = std::string::npos;
    bool all_selected = false;
    bool listening = false;  // for a key
    ScreenKeyboard keyboard;
    std::uint64_t frame = 0;
};

using Fact = std::variant<double, std::string, gfx::Vec>;

// What the last frame showed and did, for tests and for sound.
struct Report {
    std::vector<std::string> texts;
    std::vector<std::string> overflows;  // texts that did not fit their boxes
    std::map<std::string, Fact, std::less<>> facts;
    std::optional<Traits> clicked;
};

// What the player's settings ask of the widgets.
struct Preferences {
    const KeyBindings* keys = nullptr;
    std::span<const Control> play_controls;  // of the mode in play: their keys go before the menus' keys
    bool motion = true;
};

// The state behind the immediate-mode widgets of widgets.hpp: who has the pointer, and who has the keyboard.
//
// The pointer is tested against what the previous frame drew, so the topmost widget wins whatever the order of calls.
class Ui {
public:
    explicit Ui(gfx::Assets& assets) : assets_(&assets) {}

    void set_preferences(const Preferences& preferences) { preferences_ = preferences; }
    void begin_frame(gfx::Batch& batch, const Input& input, float seconds);
    void end_frame();

    // Only the last layer of a frame takes input; all else is merely drawn. In a menu the arrow keys move the focus.
    // Elsewhere they and Enter are the screen's own, until Tab gives a widget the focus.
    void layer(std::string_view id, bool menu, const std::function<void()>& contents);
    // Whether another layer has come over this one in this frame, so that more of this one would be drawn across it.
    [[nodiscard]] bool covered() const { return layer_ != top_layer_; }

    // Its coordinates are those of the canvas.
    [[nodiscard]] gfx::Batch& batch() const { return *batch_; }
    [[nodiscard]] const gfx::Rect& canvas() const { return canvas_; }
    // Whether the canvas is smaller than kRoomyCanvas, so that layouts must save room.
    [[nodiscard]] bool compact() const { return is_compact(canvas_); }
    // Whether it is also under kNarrowWidth.
    [[nodiscard]] bool narrow() const { return is_narrow(canvas_); }
    [[nodiscard]] gfx::Typesetter& typesetter() const { return assets_->text(); }
    [[nodiscard]] const gfx::Sprite& sprite(std::string_view name) const { return assets_->sheet("ui")[name]; }
    [[nodiscard]] float frame_seconds() const { return seconds_; }

    // For what moves only for show: it stands still if the player has turned motion off.
    [[nodiscard]] float time() const { return motion() ? time_ : 0; }
    [[nodiscard]] bool motion() const { return preferences_.motion; }

    // Styles in a colour that suits the panel drawn last.
    [[nodiscard]] gfx::TextStyle body(float size = 17, gfx::Align align = gfx::Align::Left) const;
    [[nodiscard]] gfx::TextStyle heading(float size = 22, gfx::Align align = gfx::Align::Centre) const;
    [[nodiscard]] gfx::TextStyle number(float size = 18, gfx::Align align = gfx::Align::Left) const;
    void set_skin(Skin skin) { skin_ = skin; }

    // The pointer as far as no widget has taken it. A press that began on the world stays with the world.
    [[nodiscard]] Pointer world() const;

    // The world takes a double click for one click, except after a frame in which this is called.
    void allow_double_clicks_on_world() { world_second_press_ = SecondPress::Always; }

    // The key that the player has for it.
    [[nodiscard]] Key key(const Control& control) const;

    // True once for a press that nothing has taken yet. `repeating_key` is also true while the key repeats,
    // and for both halves of any double press.
    [[nodiscard]] bool hotkey(Key key, SecondPress second_press = SecondPress::Never);
    [[nodiscard]] bool repeating_key(Key key);
    [[nodiscard]] bool key_held(Key key) const;

    // Makes a widget of whatever is drawn in `rect`. Its id must be unique on the screen.
    Response interact(std::string_view id, const gfx::Rect& rect, const Traits& traits = {});

    // Keeps clicks from what lies beneath.
    void block(const gfx::Rect& rect);

    // Limits both drawing and input, within whatever scrolls around it.
    void set_clip(const std::optional<gfx::Rect>& clip);

    void focus(std::string_view id) { focus_ = id; }
    [[nodiscard]] const std::string& focused() const { return focus_; }
    [[nodiscard]] bool typing() const { return typing_; }

    // Whether the last widget has been hovered, long pressed or reached by keyboard, and so should explain itself.
    [[nodiscard]] bool wants_tooltip() const { return wants_tooltip_; }

    // Draws at the end of the frame, as a part of this layer, unless another layer comes over it.
    void draw_on_top(std::function<void()> draw) { on_top_ = std::move(draw); }

    // Draws over everything at the end of the frame.
    void show_tooltip(std::function<void()> draw);

    // Publishes something for tests to wait on. A point on the canvas is given to them in the window's pixels.
    void fact(std::string_view name, Fact value) {
        report_.facts.insert_or_assign(std::string{name}, std::move(value));
    }
    void fact(std::string_view name, std::integral auto value) { fact(name, Fact{static_cast<double>(value)}); }

    // For writing widgets.
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] bool live() const { return layer_ == live_layer_; }
    [[nodiscard]] bool take_key(Key key);
    // Control with this small Latin letter, wherever the player's layout has it.
    [[nodiscard]] bool take_shortcut(char letter);
    // Draws through a window that scrolls.
    void through(std::string_view scroller, const gfx::Rect& window, const std::function<void()>& contents);
    // How far the wheel has turned, and the pointer has dragged, over `rect`. The first to ask takes it.
    [[nodiscard]] float take_wheel(const gfx::Rect& rect);
    [[nodiscard]] float take_drag(std::string_view scroller, const gfx::Rect& rect);
    [[nodiscard]] Memory& memory(std::string_view id);
    [[nodiscard]] const std::vector<Area>& areas() const { return areas_; }
    [[nodiscard]] const gfx::Rect& last_widget() const { return last_widget_; }
    [[nodiscard]] Report& report() { return report_; }

private:
    [[nodiscard]] const Area* last_area(std::string_view id) const;
    [[nodiscard]] const Area* area_under_pointer() const;
    [[nodiscard]] bool hotkey_for(std::string_view id, Key key, const Traits& traits);
    void judge_click();
    void note_keystroke();
    void route_pointer();
    void carry_focus();
    void translate_menu_key();
    void route_keys();
    void step_focus(int step);
    void steer_focus(gfx::Vec heading);
    void add_area(Area area);
    void draw_focus_ring();

    gfx::Assets* assets_;
    Preferences preferences_;
    gfx::Batch* batch_ = nullptr;
    gfx::Rect canvas_;
    std::optional<gfx::Rect> clip_;
    std::optional<gfx::Rect> window_;  // of `scroller_`
    std::string scroller_;
    Input input_;
    float time_ = 0;
    float seconds_ = 0;
    std::uint64_t frame_ = 0;
    Skin skin_ = Skin::Navy;

    std::vector<Area> areas_;
    std::vector<Area> last_areas_;
    std::map<std::string, Memory, std::less<>> memories_;
    gfx::Rect last_widget_;
    Report report_;

    std::string layer_;       // being drawn
    std::string top_layer_;   // the last one begun in this frame
    std::string live_layer_;  // the top one of the frame before
    bool menu_ = false;

    std::string hovered_;
    std::string held_;
    std::string dragged_;                  // the scroller that has taken over the press
    std::optional<gfx::Vec> drag_origin_;  // of a press that may turn into a drag
    float hover_seconds_ = 0;
    float held_seconds_ = 0;
    bool long_pressed_ = false;
    Pointer world_;

    DoublePress clicks_;
    DoublePress keystrokes_;
    SecondPress world_second_press_ = SecondPress::Never;
    std::array<bool, 2> ignored_buttons_{};  // left and right, until they come up

    std::string focus_;
    std::map<std::string, std::string> parked_focus_;  // by the screen that was left
    bool focus_by_keyboard_ = false;
    bool typing_ = false;

    bool wants_tooltip_ = false;
    std::function<void()> on_top_;
    std::function<void()> tooltip_;
};

}  // namespace leyline::ui
