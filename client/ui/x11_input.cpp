#include "client/ui/x11_input.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <clocale>
#include <cstdlib>

#include "client/gfx/text.hpp"
#include "shared/core/text.hpp"

// Last, because their macros take everyday words.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace leyline::ui {
namespace {

Key key_of_character(char character) {
    if (character >= 'a' && character <= 'z') return static_cast<Key>(Key::A + (character - 'a'));
    if (character >= '0' && character <= '9') return static_cast<Key>(Key::Num0 + (character - '0'));
    constexpr std::string_view kMarks = "-=[];'`,./\\";
    constexpr std::array kMarkKeys{Key::Hyphen, Key::Equal, Key::LBracket, Key::RBracket, Key::Semicolon, Key::Quote,
                                   Key::Tilde,  Key::Comma, Key::Period,   Key::Slash,    Key::Backslash};
    return kMarkKeys[kMarks.find(character)];
}

Key physical_key(XKeyEvent& event) {
    constexpr std::array<std::pair<unsigned, std::string_view>, 4> kRowsByFirstCode{
        {{10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'`"}, {51, "\\zxcvbnm,./"}}};
    for (const auto& [first, row] : kRowsByFirstCode) {
        if (event.keycode >= first && event.keycode < first + row.size()) {
            return key_of_character(row[event.keycode - first]);
        }
    }
    const KeySym symbol = XLookupKeysym(&event, 0);
    if (symbol >= XK_F1 && symbol <= XK_F12) return static_cast<Key>(Key::F1 + (symbol - XK_F1));
    // Whether Num Lock is on or off.
    constexpr auto kNumpadDigits = std::to_array<KeySym>({XK_KP_Insert, XK_KP_End, XK_KP_Down, XK_KP_Next, XK_KP_Left,
                                                          XK_KP_Begin, XK_KP_Right, XK_KP_Home, XK_KP_Up, XK_KP_Prior});
    if (const auto* digit = std::ranges::find(kNumpadDigits, symbol); digit != kNumpadDigits.end())
        return static_cast<Key>(Key::Numpad0 + (digit - kNumpadDigits.begin()));
    if (symbol >= XK_KP_0 && symbol <= XK_KP_9) return static_cast<Key>(Key::Numpad0 + (symbol - XK_KP_0));
    switch (symbol) {
        case XK_Escape: return Key::Escape;
        case XK_Return:
        case XK_KP_Enter: return Key::Enter;
        case XK_space: return Key::Space;
        case XK_Tab: return Key::Tab;
        case XK_BackSpace: return Key::Backspace;
        case XK_Delete: return Key::Delete;
        case XK_Left: return Key::Left;
        case XK_Right: return Key::Right;
        case XK_Up: return Key::Up;
        case XK_Down: return Key::Down;
        case XK_Home: return Key::Home;
        case XK_End: return Key::End;
        case XK_Page_Up: return Key::PageUp;
        case XK_Page_Down: return Key::PageDown;
        case XK_KP_Add: return Key::Add;
        case XK_KP_Subtract: return Key::Subtract;
        case XK_KP_Multiply: return Key::Multiply;
        case XK_KP_Divide: return Key::Divide;
        case XK_KP_Delete:
        case XK_KP_Decimal:
        case XK_KP_Separator: return kNumpadPoint;
        case XK_Insert: return Key::Insert;
        case XK_Shift_L:
        case XK_Shift_R: return Key::LShift;
        default: return Key::Unknown;
    }
}

// A key that types another alphabet has the letter of the player's Latin layout or, without one, that of a US keyboard.
char latin_letter(XKeyEvent& event) {
    for (unsigned step = 0; step < XkbNumKbdGroups; ++step) {
        const unsigned group = (XkbGroupForCoreState(event.state) + step) % XkbNumKbdGroups;
        KeySym symbol = NoSymbol;
        unsigned modifiers = 0;
        XkbLookupKeySym(event.display, static_cast<KeyCode>(event.keycode), XkbBuildCoreState(0, group), &modifiers,
                        &symbol);
        if (symbol >= XK_a && symbol <= XK_z) return static_cast<char>(symbol);
        if (symbol >= XK_space && symbol <= XK_ydiaeresis) return 0;
    }
    const Key key = physical_key(event);
    return static_cast<char>(key >= Key::A && key <= Key::Z ? 'a' + (key - Key::A) : 0);
}

EventTime time_of(Time stamp) { return EventTime{static_cast<std::uint32_t>(stamp)}; }

std::u32string text_of(XKeyEvent& event, XIC context) {
    if (context == nullptr) return {};
    std::array<char, 64> bytes{};
    Status status = 0;
    const int size = Xutf8LookupString(context, &event, bytes.data(), bytes.size(), nullptr, &status);
    if (status != XLookupChars && status != XLookupBoth) return {};
    std::u32string text = gfx::decode_utf8({bytes.data(), static_cast<std::size_t>(size)});
    std::erase_if(text, [](char32_t letter) { return letter < ' ' || letter == 0x7f; });
    return text;
}

void push_pointer(InputQueue& queue, int x, int y) { queue.push(PointerMoved{gfx::Vec{sf::Vector2i{x, y}}}); }

void push_button(InputQueue& queue, const XButtonEvent& event) {
    const bool down = event.type == ButtonPress;
    push_pointer(queue, event.x, event.y);
    if (event.button == Button1) queue.push(ButtonChanged{MouseButton::Left, down, time_of(event.time)});
    if (event.button == Button2) queue.push(ButtonChanged{MouseButton::Middle, down, time_of(event.time)});
    if (event.button == Button3) queue.push(ButtonChanged{MouseButton::Right, down, time_of(event.time)});
    if (event.button == Button4 && down) queue.push(WheelTurned{1});
    if (event.button == Button5 && down) queue.push(WheelTurned{-1});
}

void push_key(InputQueue& queue, XKeyEvent& event, XIC context) {
    const bool down = event.type == KeyPress;
    const bool control = (event.state & ControlMask) != 0;
    queue.push(KeyChanged{.key = physical_key(event),
                          .down = down,
                          .shift = (event.state & ShiftMask) != 0,
                          .control = control,
                          .text = down ? text_of(event, context) : U"",
                          .shortcut = control ? latin_letter(event) : '\0',
                          .time = time_of(event.time)});
}

}  // namespace

std::shared_ptr<void> hold_display() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0') throw std::runtime_error("there is no display: DISPLAY is not set");
    Display* display = XOpenDisplay(name);
    if (display == nullptr) throw std::runtime_error(fmt::format("cannot open the display {}", printable(name)));
    std::shared_ptr<void> held{display, &XCloseDisplay};
    if (int unused = 0; XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
        throw std::runtime_error(fmt::format("the display {} has no OpenGL", printable(name)));
    }
    return held;
}

struct X11Input::Connection {
    Display* display = XOpenDisplay(nullptr);
    Window window = 0;
    XIM method = nullptr;
    XIC context = nullptr;

    ~Connection() {
        if (context != nullptr) XDestroyIC(context);
        if (method != nullptr) XCloseIM(method);
        if (display != nullptr) XCloseDisplay(display);
    }
};

X11Input::X11Input(sf::Window& window) : x_(std::make_unique<Connection>()) {
    if (x_->display == nullptr || !window.setActive()) throw std::runtime_error("cannot open a window on the display");
    const Window handle = x_->window = window.getSystemHandle();

    // X gives a window's button presses to one connection only, so SFML's lets go of them.
    XSelectInput(glXGetCurrentDisplay(), handle, StructureNotifyMask | VisibilityChangeMask | PropertyChangeMask);
    XSync(glXGetCurrentDisplay(), False);
    XSelectInput(x_->display, handle,
                 KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask |
                     LeaveWindowMask | FocusChangeMask | StructureNotifyMask);
    XkbSetDetectableAutoRepeat(x_->display, True, nullptr);

    // Xlib's own input method knows dead keys and every alphabet, but only in a UTF-8 locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    XSetLocaleModifiers("@im=none");
    x_->method = XOpenIM(x_->display, nullptr, nullptr, nullptr);
    if (x_->method != nullptr) {
        x_->context =
            XCreateIC(x_->method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, handle, nullptr);
    }
    XSync(x_->display, False);
}

X11Input::~X11Input() = default;

void X11Input::pump(InputQueue& queue) {
    while (XPending(x_->display) > 0) {
        XEvent event;
        XNextEvent(x_->display, &event);
        if (XFilterEvent(&event, None) != 0) continue;
        switch (event.type) {
            case MotionNotify: push_pointer(queue, event.xmotion.x, event.xmotion.y); break;
            case LeaveNotify: push_pointer(queue, event.xcrossing.x, event.xcrossing.y); break;
            case ButtonPress:
            case ButtonRelease: push_button(queue, event.xbutton); break;
            case KeyPress:
            case KeyRelease: push_key(queue, event.xkey, x_->context); break;
            case FocusIn:
            case FocusOut: follow_focus(queue, event.type == FocusIn, event.xfocus.mode); break;
            case MappingNotify: XRefreshKeyboardMapping(&event.xmapping); break;
            case MapNotify: minimised_ = false; break;
            case UnmapNotify: minimised_ = true; break;
            default: break;
        }
    }
    // A desktop takes the keyboard for a moment at each of its own shortcuts, such as a volume key. A locker keeps it.
    constexpr std::chrono::milliseconds kLongestShortcut{300};
    if (grabbed_at_ && std::chrono::steady_clock::now() - *grabbed_at_ > kLongestShortcut) {
        grabbed_at_.reset();
        queue.push(FocusChanged{false});
    }
}

// Besides the grab's own events, X tells the window under the pointer of the opposite change, which means nothing.
void X11Input::follow_focus(InputQueue& queue, bool gained, int mode) {
    if (mode == (gained ? NotifyGrab : NotifyUngrab)) return;
    if (mode == NotifyGrab) {
        grabbed_at_ = std::chrono::steady_clock::now();
        return;
    }
    grabbed_at_.reset();
    queue.push(FocusChanged{gained});
}

bool X11Input::ask_for_fullscreen(bool fullscreen) {
    const Window root = DefaultRootWindow(x_->display);
    XWindowAttributes attributes{};
    XGetWindowAttributes(x_->display, root, &attributes);
    if ((attributes.all_event_masks & SubstructureRedirectMask) == 0) return false;

    XEvent request{};
    request.xclient = {.type = ClientMessage,
                       .window = x_->window,
                       .message_type = XInternAtom(x_->display, "_NET_WM_STATE", False),
                       .format = 32};
    request.xclient.data.l[0] = fullscreen ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(XInternAtom(x_->display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(x_->display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
    XFlush(x_->display);
    return true;
}

void X11Input::wait(std::chrono::milliseconds longest) {
    if (XPending(x_->display) > 0 || longest.count() <= 0) return;
    pollfd socket{.fd = ConnectionNumber(x_->display), .events = POLLIN};
    poll(&socket, 1, static_cast<int>(longest.count()));
}

}  // namespace leyline::ui
