#include <SFML/Window/Clipboard.hpp>

#include "client/ui/screen_keyboard.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

struct Editor {
    std::u32string letters;
    Memory& memory;

    // Returns whether there was a selection.
    bool erase_selection() {
        if (!std::exchange(memory.all_selected, false)) return false;
        letters.clear();
        memory.caret = 0;
        return true;
    }

    void insert(std::u32string text, std::size_t most_letters) {
        std::erase_if(text, [](char32_t letter) { return letter < ' ' || (letter >= 0x7f && letter < 0xa0); });
        if (text.empty()) return;
        erase_selection();
        text.resize(std::min(text.size(), most_letters - std::min(most_letters, letters.size())));
        letters.insert(memory.caret, text);
        memory.caret += text.size();
    }

    void move_to(std::size_t place) {
        memory.caret = std::min(place, letters.size());
        memory.all_selected = false;
    }

    void take_shortcuts(Ui& ui, const TextField& look) {
        if (ui.take_shortcut('a')) memory.all_selected = true;
        if (ui.take_shortcut('v')) {
            const sf::String pasted = sf::Clipboard::getString();
            insert({pasted.begin(), pasted.end()}, look.most_letters);
        }
        const bool cuts = ui.take_shortcut('x');
        if (!(cuts || ui.take_shortcut('c')) || !memory.all_selected || look.password) return;
        sf::Clipboard::setString(sf::String::fromUtf32(letters.begin(), letters.end()));
        if (cuts) erase_selection();
    }

    void take_keys(Ui& ui, char32_t tapped, std::size_t most_letters) {
        insert(ui.input().typed + tapped, most_letters);
        const bool erases = tapped == kTappedBackspace || ui.take_key(Key::Backspace);
        if (erases && !erase_selection() && memory.caret > 0) letters.erase(--memory.caret, 1);
        if (ui.take_key(Key::Delete) && !erase_selection()) letters.erase(memory.caret, 1);
        if (ui.take_key(Key::Left)) move_to(std::max<std::size_t>(memory.caret, 1) - 1);
        if (ui.take_key(Key::Right)) move_to(memory.caret + 1);
        if (ui.take_key(Key::Home)) move_to(0);
        if (ui.take_key(Key::End)) move_to(letters.size());
    }
};

}  // namespace

bool text_field(Ui& ui, std::string_view id, const gfx::Rect& rect, const TextField& look, std::string& text) {
    const Response response = ui.interact(id, rect, {.kind = Traits::Kind::Text});
    gfx::Batch& batch = ui.batch();
    draw_plate(ui, rect, gfx::rgb(0x1c2240), response.focused ? 0.7F : response.glow * 0.4F);
    gfx::Rect room = rect;
    const char32_t tapped = screen_keyboard(ui, id, gfx::cut_right(room, 34, -8));
    room = gfx::inset(room, 10, 4);
    Memory& memory = ui.memory(id);
    Editor editor{gfx::decode_utf8(text), memory};
    memory.caret = std::min(memory.caret, editor.letters.size());
    if (response.focused) {
        editor.take_shortcuts(ui, look);
        editor.take_keys(ui, tapped, look.most_letters);
        text = gfx::encode_utf8(editor.letters);
    } else {
        editor.move_to(editor.letters.size());
    }

    const std::u32string shown = look.password ? std::u32string(editor.letters.size(), U'•') : editor.letters;
    gfx::TextStyle style{.size = 19};
    const std::string typed = gfx::encode_utf8(shown);
    const float width = ui.typesetter().measure(typed, style).x;
    const auto x_of = [&](std::size_t caret) { return ui.typesetter().caret_x(typed, style, caret); };
    float& scroll = memory.position;
    if (response.held) {
        const float x = ui.input().pointer.at.x - room.left + scroll;
        editor.move_to(0);
        for (std::size_t caret = 1; caret <= shown.size(); ++caret) {
            if (std::abs(x_of(caret) - x) <= std::abs(x_of(memory.caret) - x)) memory.caret = caret;
        }
    }
    const float caret_x = x_of(memory.caret);
    scroll = std::clamp(std::min(scroll, width - room.width + 2), caret_x - room.width + 2, caret_x);
    scroll = response.focused ? std::max(scroll, 0.F) : 0;

    ui.set_clip(gfx::inset(room, -2));
    const gfx::Vec start{room.left - scroll, gfx::centre(room).y};
    if (memory.all_selected) batch.fill({start.x, room.top + 2, width, room.height - 4}, kBlue);
    if (shown.empty()) style.color = gfx::faded(kMuted, 0.7F);
    const std::string& line = ui.report().texts.emplace_back(shown.empty() ? look.placeholder : typed);
    if (shown.empty() && ui.typesetter().measure(line, style).x > room.width) ui.report().overflows.push_back(line);
    ui.typesetter().draw(batch, line, start, style);
    if (response.focused && std::fmod(ui.time(), 1.F) < 0.6F) {
        batch.fill(gfx::around(start + gfx::Vec{caret_x, 0}, {1.5F, 20}), kPaleGold);
    }
    ui.set_clip({});
    return response.focused && (tapped == kTappedEnter || ui.hotkey(Key::Enter));
}

}  // namespace leyline::ui
