#include "client/modes/tanabata/hud/theme.hpp"

#include <fmt/format.h>

namespace leyline::tanabata::front {
namespace {

float dialog_header_height(const ui::Ui& ui) { return ui.compact() ? 38 : 52; }

// Besides a panel's own.
gfx::Vec dialog_padding(const ui::Ui& ui) { return ui.compact() ? gfx::Vec{4, 4} : gfx::Vec{8, 6}; }

gfx::Rect inside_of(const ui::Ui& ui, const gfx::Rect& panel) {
    return gfx::inset(panel, panel_padding(ui).x, panel_padding(ui).y);
}

void draw_waves(ui::Ui& ui, const Looks& looks, gfx::Rect strip, float opacity) {
    const gfx::Sprite& waves = looks["hud/waves"];
    const int repeats = std::max(1, static_cast<int>(strip.width / waves.box.width));
    const float width = strip.width / static_cast<float>(repeats);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        ui.batch().stretch(waves, gfx::cut_left(strip, width), gfx::faded(gfx::kWhite, opacity));
    }
}

const gfx::Sprite& choice_picture(const gfx::Atlas& sheet, const std::string& own, const pb::ChoiceLook& look,
                                  std::string_view sign) {
    const gfx::Sprite* found = sheet.find(own);
    if (found == nullptr) found = sheet.find(look.picture());
    return found != nullptr ? *found : sheet[sign];
}

}  // namespace

const gfx::Sprite& picture_of(const gfx::Atlas& sheet, const pb::Modifier& modifier) {
    return choice_picture(sheet, "modifier/" + modifier.id(), modifier.look(), "icon/swords");
}

const gfx::Sprite& picture_of(const gfx::Atlas& sheet, const pb::Opening& opening) {
    return choice_picture(sheet, "opening/" + opening.id(), opening.look(), "icon/level");
}

gfx::Vec panel_padding(const ui::Ui& ui) { return ui.compact() ? gfx::Vec{10, 6} : gfx::Vec{13, 9}; }

gfx::Rect paint_lacquer(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect) {
    ui.batch().gradient(rect, gfx::faded(gfx::rgb(0x2e1c34), 0.96F), gfx::faded(gfx::rgb(0x150f20), 0.96F));
    draw_waves(ui, looks, {rect.left, gfx::bottom(rect) - 24, rect.width, 24}, 0.13F);
    ui::nine_slice(ui.batch(), looks["hud/frame"], rect);
    ui.set_skin(ui::Skin::Navy);
    return inside_of(ui, rect);
}

gfx::Rect lacquer_panel(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect) {
    ui.block(gfx::inset(rect, -2));
    return paint_lacquer(ui, looks, rect);
}

gfx::Rect paper_panel(ui::Ui& ui, const Looks& looks, const gfx::Rect& rect) {
    ui.block(gfx::inset(rect, -2));
    ui.batch().stretch(looks["hud/paper"], rect);
    ui::nine_slice(ui.batch(), looks["hud/frame"], rect);
    ui.set_skin(ui::Skin::Parchment);
    return inside_of(ui, rect);
}

void paper_dialog(ui::Ui& ui, const Looks& looks, std::string_view id, gfx::Vec size, std::string_view title,
                  const std::function<void(gfx::Rect inside)>& contents) {
    ui.layer(fmt::format("modal.{}", id), true, [&] {
        ui.batch().fill(ui.canvas(), gfx::faded(gfx::kInk, 0.4F));
        ui.block(ui.canvas());
        const gfx::Vec most =
            gfx::Vec{ui.canvas().width, ui.canvas().height} - (ui.compact() ? gfx::Vec{12, 12} : gfx::Vec{40, 36});
        gfx::Rect rest = gfx::around(gfx::centre(ui.canvas()), {std::min(size.x, most.x), std::min(size.y, most.y)});
        const gfx::Rect header = gfx::cut_top(rest, dialog_header_height(ui));
        for (const float side : {header.left - 16, gfx::right(header) + 16}) {
            const gfx::Vec hook{side, header.top + 4};
            ui.batch().glow(hook + gfx::Vec{0, 22}, {56, 56}, gfx::faded(kLamplight, 0.5F));
            ui.batch().draw(looks["paper_lantern/red"],
                            {.at = hook, .scale = {1.6F, 1.6F}, .degrees = 4 * std::sin(ui.time() * 1.3F + side)});
        }
        const gfx::Rect inside = paper_panel(ui, looks, rest);
        const gfx::Rect title_room = paint_lacquer(ui, looks, header);
        ui::label(ui, gfx::inset(title_room, 36, 0), title, ui.heading(ui.compact() ? 23 : 27));
        ui.set_skin(ui::Skin::Parchment);
        contents(gfx::inset(inside, dialog_padding(ui).x, dialog_padding(ui).y));
    });
}

bool close_button(ui::Ui& ui, std::string_view id, const gfx::Rect& dialog_inside) {
    const gfx::Vec at{gfx::right(dialog_inside) - 12,
                      dialog_inside.top - panel_padding(ui).y - dialog_padding(ui).y - dialog_header_height(ui) / 2};
    return ui::round_button(ui, id, at, ui.compact() ? 13 : 16,
                            {.icon = &ui.sprite("close"), .color = kVermilion, .hotkey = ui::Key::Escape});
}

Page turn_pages(ui::Ui& ui, std::string_view id, gfx::Rect& row, std::size_t cells, std::size_t most) {
    if (cells <= most) return {0, cells};
    const std::size_t size = most - 1;
    const std::size_t pages = (cells + size - 1) / size;
    float& kept = ui.memory(fmt::format("{}.page", id)).position;
    std::size_t page = static_cast<std::size_t>(kept) % pages;
    const ui::RoundButton look{.icon = &ui.sprite("play"), .color = kLacquer, .second_press = ui::SecondPress::Always};
    if (ui::round_button(ui, fmt::format("{}.more", id), gfx::centre(gfx::cut_right(row, 30, 4)), 13, look)) {
        page = (page + 1) % pages;
    }
    ui::tooltip(ui, {.text = fmt::format("{} / {}", page + 1, pages)});
    kept = static_cast<float>(page);
    return {page * size, size};
}

void paint_choice(ui::Ui& ui, const gfx::Rect& rect, bool chosen, float glow) {
    ui.batch().fill(rect, gfx::faded(chosen ? kWishGold : kFadedInk, (chosen ? 0.45F : 0.12F) + 0.14F * glow));
    if (chosen) ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), rect);
}

bool choice_row(ui::Ui& ui, const std::string& id, gfx::Rect rest, const gfx::Sprite& picture, const ui::Tooltip& texts,
                bool chosen) {
    const ui::Response response = ui.interact(id, rest);
    const bool small = rest.width < 260 || rest.height < 50;
    paint_choice(ui, rest, chosen, response.glow);
    rest = gfx::inset(rest, small ? 5 : 8, rest.height / 14);
    draw_portrait(ui, gfx::cut_left(rest, std::min(rest.height, small ? 40.F : 57.F), small ? 6 : 10), picture);
    rest = gfx::around(gfx::centre(rest), {rest.width, std::min(rest.height, small ? 42.F : 54.F)});
    gfx::Rect top = gfx::cut_top(rest, texts.text.empty() ? rest.height : rest.height * 0.54F);
    if (!texts.note.empty()) {
        const gfx::TextStyle style = in_color(ui.heading(15, gfx::Align::Right), texts.note_color);
        ui::label(ui, gfx::cut_right(top, ui.typesetter().measure(texts.note, style).x + 6), texts.note, style);
    }
    ui::label(ui, top, texts.title, ui.heading(small ? 17 : 20, gfx::Align::Left));
    if (!texts.text.empty()) ui::label(ui, rest, texts.text, ui.body(small ? 14 : 15));
    return response.clicked;
}

void draw_portrait(ui::Ui& ui, const gfx::Rect& rect, const gfx::Sprite& picture, gfx::Color tint) {
    const float radius = std::min(rect.width, rect.height) / 2;
    ui.batch().disc(gfx::centre(rect), {radius, radius}, gfx::rgb(0x2a2c5c));
    ui.batch().fit(picture, gfx::around(gfx::centre(rect), {2 * radius, 2 * radius}), tint);
}

}  // namespace leyline::tanabata::front
