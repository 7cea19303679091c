#include "client/platform/window_input.hpp"

#include <SFML/System/Utf.hpp>
#include <algorithm>
#include <array>
#include <utility>

#include "client/platform/windows/session_end.hpp"
#include "shared/platform/windows/win32.hpp"

namespace leyline::platform {
namespace {

constexpr const wchar_t* kStateProperty = L"leyline.input";

EventTime message_time() { return EventTime{static_cast<std::uint32_t>(GetMessageTime())}; }
bool is_held(int virtual_key) { return GetKeyState(virtual_key) < 0; }

Key physical_key(WPARAM virtual_key, LPARAM details) {
    const unsigned scancode = HIWORD(details) & 0xff;
    if ((HIWORD(details) & KF_EXTENDED) == 0) {
        if (const Key key = key_at_scancode(scancode); key != Key::Unknown) return key;
        // Whether Num Lock is on or off.
        constexpr std::array kNumpadDigits{82U, 79U, 80U, 81U, 75U, 76U, 77U, 71U, 72U, 73U};
        if (const auto* digit = std::ranges::find(kNumpadDigits, scancode); digit != kNumpadDigits.end())
            return static_cast<Key>(Key::Numpad0 + (digit - kNumpadDigits.begin()));
        if (scancode == 83) return kNumpadPoint;
    }
    if (virtual_key >= VK_F1 && virtual_key <= VK_F12) return static_cast<Key>(Key::F1 + (virtual_key - VK_F1));
    switch (virtual_key) {
        case VK_ESCAPE: return Key::Escape;
        case VK_RETURN: return Key::Enter;
        case VK_SPACE: return Key::Space;
        case VK_TAB: return Key::Tab;
        case VK_BACK: return Key::Backspace;
        case VK_DELETE: return Key::Delete;
        case VK_LEFT: return Key::Left;
        case VK_RIGHT: return Key::Right;
        case VK_UP: return Key::Up;
        case VK_DOWN: return Key::Down;
        case VK_HOME: return Key::Home;
        case VK_END: return Key::End;
        case VK_PRIOR: return Key::PageUp;
        case VK_NEXT: return Key::PageDown;
        case VK_ADD: return Key::Add;
        case VK_SUBTRACT: return Key::Subtract;
        case VK_MULTIPLY: return Key::Multiply;
        case VK_DIVIDE: return Key::Divide;
        case VK_INSERT: return Key::Insert;
        case VK_SHIFT: return Key::LShift;
        default: return Key::Unknown;
    }
}

KeyChanged key_change(WPARAM virtual_key, LPARAM details) {
    // AltGr arrives as Control and Alt.
    const bool control = is_held(VK_CONTROL) && !is_held(VK_MENU);
    // Every layout gives its letter keys Latin virtual keys, whatever they type.
    const bool letter = virtual_key >= 'A' && virtual_key <= 'Z';
    return {.key = physical_key(virtual_key, details),
            .down = (HIWORD(details) & KF_UP) == 0,
            .shift = is_held(VK_SHIFT),
            .control = control,
            .shortcut = control && letter ? static_cast<char>(virtual_key - 'A' + 'a') : '\0',
            .time = message_time()};
}

}  // namespace

std::shared_ptr<void> hold_display() { return nullptr; }

float display_scale() { return static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI; }

struct WindowInput::State {
    HWND window = nullptr;
    WNDPROC sfml_procedure = nullptr;
    std::vector<Event> events;
    std::u16string unfinished_letter;
    LONG_PTR windowed_style = 0;
    WINDOWPLACEMENT windowed_place{.length = sizeof(WINDOWPLACEMENT)};

    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM first, LPARAM second) {
        State& state = *static_cast<State*>(GetPropW(window, kStateProperty));
        state.note(message, first, second);
        return CallWindowProcW(state.sfml_procedure, window, message, first, second);
    }

    void note(UINT message, WPARAM first, LPARAM second) {
        switch (message) {
            case WM_MOUSEMOVE: return note_pointer(second);
            case WM_MOUSELEAVE: events.emplace_back(PointerMoved{{-1, -1}}); return;
            case WM_LBUTTONDOWN:
            case WM_LBUTTONUP: return note_button(MouseButton::Left, message == WM_LBUTTONDOWN, second);
            case WM_RBUTTONDOWN:
            case WM_RBUTTONUP: return note_button(MouseButton::Right, message == WM_RBUTTONDOWN, second);
            case WM_MBUTTONDOWN:
            case WM_MBUTTONUP: return note_button(MouseButton::Middle, message == WM_MBUTTONDOWN, second);
            case WM_MOUSEWHEEL:
                events.emplace_back(WheelTurned{static_cast<float>(GET_WHEEL_DELTA_WPARAM(first)) / WHEEL_DELTA});
                return;
            case WM_KEYDOWN:
            case WM_KEYUP:
            case WM_SYSKEYDOWN:
            case WM_SYSKEYUP: events.emplace_back(key_change(first, second)); return;
            case WM_CHAR: return note_typed(static_cast<char16_t>(first));
            case WM_SETFOCUS:
            case WM_KILLFOCUS: events.emplace_back(FocusChanged{message == WM_SETFOCUS}); return;
            case WM_ENDSESSION:
                if (first != 0) save_and_end_session();
                return;
            default: return;
        }
    }

    void note_pointer(LPARAM place) {
        const sf::Vector2i pixel{static_cast<SHORT>(LOWORD(place)), static_cast<SHORT>(HIWORD(place))};
        events.emplace_back(PointerMoved{sf::Vector2f{pixel}});
    }

    void note_button(MouseButton button, bool down, LPARAM place) {
        note_pointer(place);
        events.emplace_back(ButtonChanged{button, down, message_time()});
    }

    // A letter follows the press that typed it, unless an input method made it.
    void note_typed(char16_t unit) {
        unfinished_letter += unit;
        if (IS_HIGH_SURROGATE(unit)) return;
        sf::Uint32 letter = 0;
        sf::Utf16::decode(unfinished_letter.begin(), unfinished_letter.end(), letter);
        unfinished_letter.clear();
        if (letter < ' ' || letter == 0x7f) return;
        auto* press = events.empty() ? nullptr : std::get_if<KeyChanged>(&events.back());
        if (press == nullptr || !press->down)
            press = &std::get<KeyChanged>(events.emplace_back(KeyChanged{.down = true, .time = message_time()}));
        press->text += static_cast<char32_t>(letter);
    }
};

WindowInput::WindowInput(sf::Window& window) : state_(new State{window.getSystemHandle()}) {
    if (!window.setActive()) throw std::runtime_error("cannot open a window with OpenGL");
    SetPropW(state_->window, kStateProperty, state_.get());
    state_->sfml_procedure = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(state_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&State::procedure)));
    HICON icon = LoadIconW(GetModuleHandleW(nullptr), MAKEINTRESOURCEW(1));
    for (const WPARAM size : {ICON_SMALL, ICON_BIG})
        SendMessageW(state_->window, WM_SETICON, size, reinterpret_cast<LPARAM>(icon));
}

WindowInput::~WindowInput() {
    SetWindowLongPtrW(state_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(state_->sfml_procedure));
    RemovePropW(state_->window, kStateProperty);
}

std::vector<Event> WindowInput::take_events() { return std::exchange(state_->events, {}); }

void WindowInput::wait(std::chrono::milliseconds longest) {
    if (!state_->events.empty() || longest.count() <= 0) return;
    MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(longest.count()), QS_ALLINPUT, MWMO_INPUTAVAILABLE);
}

bool WindowInput::ask_for_fullscreen(bool fullscreen) {
    HWND window = state_->window;
    if (!fullscreen) {
        SetWindowLongPtrW(window, GWL_STYLE, state_->windowed_style);
        SetWindowPlacement(window, &state_->windowed_place);
        SetWindowPos(window, nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        return true;
    }
    MONITORINFO monitor{.cbSize = sizeof(MONITORINFO)};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    GetWindowPlacement(window, &state_->windowed_place);
    state_->windowed_style = GetWindowLongPtrW(window, GWL_STYLE);
    SetWindowLongPtrW(window, GWL_STYLE, state_->windowed_style & ~WS_OVERLAPPEDWINDOW);
    const RECT& whole = monitor.rcMonitor;
    SetWindowPos(window, HWND_TOP, whole.left, whole.top, whole.right - whole.left, whole.bottom - whole.top,
                 SWP_FRAMECHANGED);
    return true;
}

bool WindowInput::minimised() const { return IsIconic(state_->window) != 0; }

}  // namespace leyline::platform
