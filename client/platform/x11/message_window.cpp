#include "client/platform/message_window.hpp"

#include <poll.h>

#include <SFML/Graphics/Rect.hpp>
#include <memory>
#include <vector>

// Last, because their macros take everyday words.
#include <X11/Xft/Xft.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace leyline::platform {
namespace {

// Closing the display frees all that this makes.
class MessageWindow {
public:
    MessageWindow(Display* display, XftFont* font, Message message)
        : display_(display), font_(font), message_(std::move(message)), unit_(font->height), lines_(wrapped()) {
        const int screen = DefaultScreen(display_);
        const int width = (kTextUnits + 2) * unit_;
        const int height = (static_cast<int>(lines_.size()) + 7) * unit_;
        const int button_width = width_of(message_.button) + 2 * unit_;
        button_ = {width - unit_ - button_width, height - 3 * unit_, button_width, 2 * unit_};
        window_ = XCreateSimpleWindow(
            display_, RootWindow(display_, screen), (DisplayWidth(display_, screen) - width) / 2,
            (DisplayHeight(display_, screen) - height) / 2, width, height, 0, 0, WhitePixel(display_, screen));
        // With the cause, for a task bar and a screen reader.
        const std::string caption = message_.title + ": " + message_.text;
        XSizeHints fixed{.flags = PMinSize | PMaxSize,
                         .min_width = width,
                         .min_height = height,
                         .max_width = width,
                         .max_height = height};
        Xutf8SetWMProperties(display_, window_, caption.c_str(), nullptr, nullptr, 0, &fixed, nullptr, nullptr);
        XChangeProperty(display_, window_, atom("_NET_WM_NAME"), atom("UTF8_STRING"), 8, PropModeReplace,
                        bytes_of(caption), static_cast<int>(caption.size()));
        XSetWMProtocols(display_, window_, &close_request_, 1);
        XSelectInput(display_, window_, ExposureMask | KeyPressMask | ButtonPressMask | ButtonReleaseMask);
        pen_ = XftDrawCreate(display_, window_, DefaultVisual(display_, screen), DefaultColormap(display_, screen));
        XMapRaised(display_, window_);
    }

    ~MessageWindow() { XftDrawDestroy(pen_); }
    MessageWindow(const MessageWindow&) = delete;
    MessageWindow& operator=(const MessageWindow&) = delete;

    // Returns false once the player has closed it.
    bool pump() {
        while (XPending(display_) > 0) {
            XEvent event;
            XNextEvent(display_, &event);
            if (event.type == Expose) draw();
            if (closes(event)) return false;
        }
        pollfd socket{.fd = ConnectionNumber(display_), .events = POLLIN};
        poll(&socket, 1, 100);
        return true;
    }

private:
    static constexpr int kTextUnits = 28;

    static const FcChar8* bytes_of(std::string_view text) { return reinterpret_cast<const FcChar8*>(text.data()); }
    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display_, name, False); }

    [[nodiscard]] int width_of(std::string_view text) const {
        XGlyphInfo extent{};
        XftTextExtentsUtf8(display_, font_, bytes_of(text), static_cast<int>(text.size()), &extent);
        return extent.xOff;
    }

    // At spaces, or anywhere in a path that is longer than a line.
    [[nodiscard]] std::vector<std::string> wrapped() const {
        std::vector<std::string> lines(1);
        for (const char byte : message_.text) {
            const bool starts_letter = (byte & 0xc0) != 0x80;
            if (starts_letter && width_of(lines.back()) > (kTextUnits - 1) * unit_) {
                const std::size_t space = lines.back().rfind(' ');
                std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
                lines.back().resize(lines.back().size() - carried.size());
                lines.push_back(std::move(carried));
            }
            lines.back() += byte;
        }
        return lines;
    }

    [[nodiscard]] bool closes(XEvent& event) const {
        if (event.type == ClientMessage) return static_cast<Atom>(event.xclient.data.l[0]) == close_request_;
        if (event.type == KeyPress) {
            const KeySym key = XLookupKeysym(&event.xkey, 0);
            return key == XK_Escape || key == XK_Return;
        }
        const XButtonEvent& click = event.xbutton;
        return event.type == ButtonRelease && click.button == Button1 && button_.contains(click.x, click.y);
    }

    void draw() const {
        const XftColor ink{.color = {0x2000, 0x2000, 0x2000, 0xffff}};
        const XftColor red{.color = {0x8c00, 0x1f00, 0x1a00, 0xffff}};
        const XftColor grey{.color = {0xdd00, 0xdd00, 0xdd00, 0xffff}};
        const auto write = [this](const XftColor& color, int x, int top, std::string_view text) {
            XftDrawStringUtf8(pen_, &color, font_, x, top + font_->ascent, bytes_of(text),
                              static_cast<int>(text.size()));
        };
        XClearWindow(display_, window_);
        write(red, unit_, unit_, message_.title);
        int top = 2 * unit_;
        for (const std::string& line : lines_) write(ink, unit_, top += unit_, line);
        XftDrawRect(pen_, &grey, button_.left, button_.top, button_.width, button_.height);
        write(ink, button_.left + unit_, button_.top + unit_ / 2, message_.button);
    }

    Display* display_;
    XftFont* font_;
    Message message_;
    int unit_;  // a line's height
    std::vector<std::string> lines_;
    sf::IntRect button_;
    Window window_ = 0;
    Atom close_request_ = atom("WM_DELETE_WINDOW");
    XftDraw* pen_ = nullptr;
};

}  // namespace

void show_message(const Message& message, const std::function<bool()>& enough) {
    const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    XftFont* font = display ? XftFontOpenName(display.get(), DefaultScreen(display.get()), "sans-12:lang=ru") : nullptr;
    if (font == nullptr) return;
    for (MessageWindow window{display.get(), font, message}; !enough() && window.pump();) {
    }
}

}  // namespace leyline::platform
