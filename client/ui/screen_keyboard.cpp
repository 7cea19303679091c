#include "client/ui/screen_keyboard.hpp"

#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

struct Alphabet {
    const char* name;
    std::array<std::u32string_view, 4> small;
    std::array<std::u32string_view, 4> capital;
};

constexpr std::array kAlphabets{Alphabet{"abc",
                                         {U"1234567890-_", U"qwertyuiop[]", U"asdfghjkl:'", U"zxcvbnm,./"},
                                         {U"!@#$%^&*()+=", U"QWERTYUIOP{}", U"ASDFGHJKL;\"~", U"ZXCVBNM<>?\\|"}},
                                Alphabet{"абв",
                                         {U"ё1234567890-", U"йцукенгшщзхъ", U"фывапролджэ", U"ячсмитьбю,."},
                                         {U"Ё1234567890-", U"ЙЦУКЕНГШЩЗХЪ", U"ФЫВАПРОЛДЖЭ", U"ЯЧСМИТЬБЮ!?"}}};
constexpr float kKeyboardColumns = 12;
constexpr float kKeyboardRows = 5;

bool tap_key(Ui& ui, std::string_view name, const gfx::Rect& cell, const gfx::Sprite* icon = nullptr,
             bool lit = false) {
    const gfx::Rect face = gfx::inset(cell, 3);
    const Response response = ui.interact(fmt::format("keyboard.{}", name), cell, {.kind = Traits::Kind::Tap});
    draw_plate(ui, face, lit || response.held ? gfx::rgb(0x9a6224) : kBlue, response.glow);
    if (icon != nullptr) {
        ui.batch().fit(*icon, gfx::inset(face, 5));
    } else {
        ui.typesetter().draw(ui.batch(), name, gfx::centre(face), {.size = 20, .align = gfx::Align::Centre});
    }
    return response.clicked;
}

void draw_foot_keys(Ui& ui, gfx::Rect row, ScreenKeyboard& keyboard) {
    const float key_width = row.width / kKeyboardColumns;
    const float wide = 1.6F * key_width;
    const std::size_t other = (keyboard.alphabet + 1) % kAlphabets.size();
    if (tap_key(ui, kAlphabets[other].name, gfx::cut_left(row, wide))) keyboard.alphabet = other;
    if (tap_key(ui, "Aa", gfx::cut_left(row, wide), nullptr, keyboard.capital)) keyboard.capital = !keyboard.capital;
    if (tap_key(ui, "close", gfx::cut_right(row, key_width), &ui.sprite("close"))) keyboard.open = false;
    if (tap_key(ui, "enter", gfx::cut_right(row, wide), &ui.sprite("check"))) keyboard.tapped = kTappedEnter;
    if (tap_key(ui, "erase", gfx::cut_right(row, wide), &ui.sprite("back"))) keyboard.tapped = kTappedBackspace;
    if (tap_key(ui, " ", row)) keyboard.tapped = U' ';
}

// At the foot of the screen, or at its head if there is more room. Its keys get lower rather than hide the field.
void draw_keyboard(Ui& ui, const gfx::Rect& field, ScreenKeyboard& keyboard) {
    constexpr float kMargins = 22;
    constexpr float kFullHeight = 36 * kKeyboardRows + kMargins;
    const float below = gfx::bottom(ui.canvas()) - gfx::bottom(field);
    const bool at_foot = below >= std::min(kFullHeight, field.top);
    const float key_height =
        (std::clamp(at_foot ? below : field.top, 0.7F * kFullHeight, kFullHeight) - kMargins) / kKeyboardRows;
    const gfx::Vec size{fitted(ui, {46 * kKeyboardColumns + 16, 0}).x, kKeyboardRows * key_height + 16};
    gfx::Rect rest{{gfx::centre(ui.canvas()).x - size.x / 2, at_foot ? gfx::bottom(ui.canvas()) - size.y - 6 : 6},
                   size};
    draw_panel(ui, rest, Skin::Navy, 0);
    ui.interact("keyboard", rest, {.kind = Traits::Kind::Tap, .enabled = false});
    rest = gfx::inset(rest, 8);
    const float key_width = rest.width / kKeyboardColumns;

    const Alphabet& alphabet = kAlphabets.at(keyboard.alphabet);
    for (const std::u32string_view letters : keyboard.capital ? alphabet.capital : alphabet.small) {
        gfx::Rect row = gfx::cut_top(rest, key_height);
        gfx::cut_left(row, (row.width - key_width * static_cast<float>(letters.size())) / 2);
        for (const char32_t letter : letters) {
            if (!tap_key(ui, gfx::encode_utf8(std::u32string(1, letter)), gfx::cut_left(row, key_width))) continue;
            keyboard.tapped = letter;
            keyboard.capital = false;
        }
    }
    draw_foot_keys(ui, rest, keyboard);
}

void draw_keyboard_icon(Ui& ui, gfx::Vec middle, gfx::Color color) {
    for (const float y : {-4.5F, -0.5F}) {
        for (const float x : {-6.F, -2.F, 2.F, 6.F})
            ui.batch().fill(gfx::around(middle + gfx::Vec{x, y}, {3, 3}), color);
    }
    ui.batch().fill(gfx::around(middle + gfx::Vec{0, 4}, {11, 3}), color);
}

}  // namespace

char32_t screen_keyboard(Ui& ui, std::string_view field_id, const gfx::Rect& button) {
    ScreenKeyboard& keyboard = ui.memory(field_id).keyboard;
    const Response response = ui.interact(fmt::format("{}.keyboard", field_id), button, {.kind = Traits::Kind::Tap});
    draw_keyboard_icon(ui, gfx::centre(button), gfx::mix(kMuted, kPaleGold, keyboard.open ? 1 : response.glow));
    if (response.clicked) {
        keyboard.open = !keyboard.open;
        ui.focus(field_id);
    }
    keyboard.open = keyboard.open && ui.focused() == field_id;
    if (keyboard.open) {
        ui.draw_on_top([&ui, &keyboard, button] { draw_keyboard(ui, button, keyboard); });
    }
    return std::exchange(keyboard.tapped, 0);
}

}  // namespace leyline::ui
