#include "client/platform/window_input.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <SFML/System/Utf.hpp>
#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <optional>

#include "shared/core/text.hpp"

// Last, because their macros take everyday words.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace leyline::platform {
namespace {

using Events = std::vector<Event>;

Key physical_key(XKeyEvent& event) {
    constexpr unsigned kFirstKeycode = 8;
    if (const Key key = key_at_scancode(event.keycode - kFirstKeycode); key != Key::Unknown) return key;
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
    std::u32string text;
    sf::Utf8::toUtf32(bytes.begin(), bytes.begin() + size, std::back_inserter(text));
    std::erase_if(text, [](char32_t letter) { return letter < ' ' || letter == 0x7f; });
    return text;
}

void push_pointer(Events& events, int x, int y) { events.emplace_back(PointerMoved{sf::Vector2f{sf::Vector2i{x, y}}}); }

void push_button(Events& events, const XButtonEvent& event) {
    const bool down = event.type == ButtonPress;
    push_pointer(events, event.x, event.y);
    if (event.button == Button1) events.emplace_back(ButtonChanged{MouseButton::Left, down, time_of(event.time)});
    if (event.button == Button2) events.emplace_back(ButtonChanged{MouseButton::Middle, down, time_of(event.time)});
    if (event.button == Button3) events.emplace_back(ButtonChanged{MouseButton::Right, down, time_of(event.time)});
    if (event.button == Button4 && down) events.emplace_back(WheelTurned{1});
    if (event.button == Button5 && down) events.emplace_back(WheelTurned{-1});
}

void push_key(Events& events, XKeyEvent& event, XIC context) {
    const bool down = event.type == KeyPress;
    const bool control = (event.state & ControlMask) != 0;
    events.emplace_back(KeyChanged{.key = physical_key(event),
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

// X has no one setting for it, and the game grows with its window.
float display_scale() { return 1; }

struct WindowInput::State {
    Display* display = XOpenDisplay(nullptr);
    Window window = 0;
    XIM method = nullptr;
    XIC context = nullptr;
    bool minimised = false;
    std::optional<std::chrono::steady_clock::time_point> grabbed_at;  // the keyboard, by another program

    // Besides the grab's own events, X tells the window under the pointer of the opposite change, which means nothing.
    void follow_focus(Events& events, bool gained, int mode) {
        if (mode == (gained ? NotifyGrab : NotifyUngrab)) return;
        if (mode == NotifyGrab) {
            grabbed_at = std::chrono::steady_clock::now();
            return;
        }
        grabbed_at.reset();
        events.emplace_back(FocusChanged{gained});
    }

    ~State() {
        if (context != nullptr) XDestroyIC(context);
        if (method != nullptr) XCloseIM(method);
        if (display != nullptr) XCloseDisplay(display);
    }
};

WindowInput::WindowInput(sf::Window& window) : state_(std::make_unique<State>()) {
    if (state_->display == nullptr || !window.setActive())
        throw std::runtime_error("cannot open a window on the display");
    const Window handle = state_->window = window.getSystemHandle();

    // X gives a window's button presses to one connection only, so SFML's lets go of them.
    XSelectInput(glXGetCurrentDisplay(), handle, StructureNotifyMask | VisibilityChangeMask | PropertyChangeMask);
    XSync(glXGetCurrentDisplay(), False);
    XSelectInput(state_->display, handle,
                 KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask |
                     LeaveWindowMask | FocusChangeMask | StructureNotifyMask);
    XkbSetDetectableAutoRepeat(state_->display, True, nullptr);

    // Xlib's own input method knows dead keys and every alphabet, but only in a UTF-8 locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    XSetLocaleModifiers("@im=none");
    state_->method = XOpenIM(state_->display, nullptr, nullptr, nullptr);
    if (state_->method != nullptr) {
        state_->context = XCreateIC(state_->method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow,
                                    handle, nullptr);
    }
    XSync(state_->display, False);
}

WindowInput::~WindowInput() = default;

bool WindowInput::minimised() const { return state_->minimised; }

std::vector<Event> WindowInput::take_events() {
    Events events;
    while (XPending(state_->display) > 0) {
        XEvent event;
        XNextEvent(state_->display, &event);
        if (XFilterEvent(&event, None) != 0) continue;
        switch (event.type) {
            case MotionNotify: push_pointer(events, event.xmotion.x, event.xmotion.y); break;
            case LeaveNotify: push_pointer(events, event.xcrossing.x, event.xcrossing.y); break;
            case ButtonPress:
            case ButtonRelease: push_button(events, event.xbutton); break;
            case KeyPress:
            case KeyRelease: push_key(events, event.xkey, state_->context); break;
            case FocusIn:
            case FocusOut: state_->follow_focus(events, event.type == FocusIn, event.xfocus.mode); break;
            case MappingNotify: XRefreshKeyboardMapping(&event.xmapping); break;
            case MapNotify: state_->minimised = false; break;
            case UnmapNotify: state_->minimised = true; break;
            default: break;
        }
    }
    // A desktop takes the keyboard for a moment at each of its own shortcuts, such as a volume key. A locker keeps it.
    constexpr std::chrono::milliseconds kLongestShortcut{300};
    if (state_->grabbed_at && std::chrono::steady_clock::now() - *state_->grabbed_at > kLongestShortcut) {
        state_->grabbed_at.reset();
        events.emplace_back(FocusChanged{false});
    }
    return events;
}

bool WindowInput::ask_for_fullscreen(bool fullscreen) {
    const Window root = DefaultRootWindow(state_->display);
    XWindowAttributes attributes{};
    XGetWindowAttributes(state_->display, root, &attributes);
    if ((attributes.all_event_masks & SubstructureRedirectMask) == 0) return false;

    XEvent request{};
    request.xclient = {.type = ClientMessage,
                       .window = state_->window,
                       .message_type = XInternAtom(state_->display, "_NET_WM_STATE", False),
                       .format = 32};
    request.xclient.data.l[0] = fullscreen ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(XInternAtom(state_->display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(state_->display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
    XFlush(state_->display);
    return true;
}

void WindowInput::wait(std::chrono::milliseconds longest) {
    if (XPending(state_->display) > 0 || longest.count() <= 0) return;
    pollfd socket{.fd = ConnectionNumber(state_->display), .events = POLLIN};
    poll(&socket, 1, static_cast<int>(longest.count()));
}

}  // namespace leyline::platform
