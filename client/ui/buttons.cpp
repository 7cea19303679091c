#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr gfx::Color kDimmed = gfx::rgb(0x80808f);
constexpr float kButtonPadding = 8;

// Rather than have its label shrink further, a button gives up its icon, and tabs become a stepper.
constexpr float kGentleShrink = 0.8F;

gfx::TextStyle button_style(float height) {
    return {.font = gfx::Font::Heading,
            .size = std::clamp(std::round(height * 0.45F), 13.F, 22.F),
            .align = gfx::Align::Centre};
}

float label_width(Ui& ui, const std::string& text, float button_height) {
    return ui.typesetter().measure(text, button_style(button_height)).x;
}

// Equal if all the labels fit so, and else in proportion to them.
std::vector<gfx::Rect> tab_places(Ui& ui, gfx::Rect row, const std::vector<std::string>& labels, float gap) {
    const auto count = static_cast<float>(labels.size());
    const float room = row.width + gap - count * (gap + 2 * kButtonPadding);
    std::vector<float> widths;
    float all = 0;
    for (const std::string& text : labels) all += widths.emplace_back(label_width(ui, text, row.height));
    const bool equal = std::ranges::all_of(widths, [&](float width) { return width <= room / count; });

    std::vector<gfx::Rect> places;
    places.reserve(widths.size());
    for (const float width : widths) {
        const float share = all > room ? room * width / all : width + (room - all) / count;
        places.push_back(gfx::cut_left(row, (equal ? room / count : share) + 2 * kButtonPadding, gap));
    }
    return places;
}

// Script that circles a round button while it is hovered or chosen.
void draw_rune_glow(Ui& ui, gfx::Vec centre, float radius, float strength) {
    ui.batch().glow(centre, gfx::Vec{radius, radius} * 2.1F, gfx::faded(gfx::kGold, strength));
    ui.batch().draw(ui.sprite("rune_ring"), {.at = centre,
                                             .scale = gfx::Vec{1, 1} * ((radius + 9) / 36),
                                             .degrees = ui.time() * 25,
                                             .tint = gfx::faded(kPaleGold, strength),
                                             .blend = gfx::Blend::Add});
}

}  // namespace

bool button(Ui& ui, std::string_view id, const gfx::Rect& rect, const Button& look) {
    const Traits traits{.enabled = look.enabled,
                        .hotkey = look.hotkey,
                        .second_press = look.price.empty() ? look.second_press : SecondPress::Never,
                        .face = std::hash<std::string>{}(look.label)};
    const Response response = ui.interact(id, rect, traits);
    const gfx::Rect face = gfx::moved(rect, {0, response.held ? 1.F : 0.F});
    draw_plate(ui, face, look.enabled ? look.color : kGrey, look.selected ? 1 : response.glow);

    const gfx::TextStyle style = gfx::in_color(button_style(rect.height), look.enabled ? gfx::rgb(0xf8eed6) : kMuted);
    const std::string text = look.icon_only ? "" : look.label;
    const float text_width = label_width(ui, text, rect.height);
    const float icon_width = look.icon != nullptr ? style.size * 1.4F : 0;
    gfx::Rect room = gfx::inset(face, kButtonPadding, 0);
    if (!look.price.empty()) {
        const gfx::TextStyle figures{gfx::Font::Number, style.size + 1, look.enabled ? kPaleGold : kBad,
                                     gfx::Align::Right};
        const float price_width = ui.typesetter().measure(look.price, figures).x + figures.size * 1.4F;
        room = gfx::inset(room, std::max(0.F, room.width - price_width - text_width - icon_width - 5) / 2, 0);
        icon_label(ui, gfx::cut_right(room, price_width, 3),
                   look.price_icon != nullptr ? look.price_icon : &ui.sprite("coin"), look.price, figures);
    }
    const bool icon_fits = text.empty() || room.width - icon_width >= kGentleShrink * text_width;
    icon_label(ui, room, icon_fits ? look.icon : nullptr, text, style);
    if (look.icon_only) tooltip(ui, {.title = look.label});
    draw_badge(ui, gfx::corner(face) + gfx::Vec{3, 2}, key_badge(look.hotkey));
    return response.clicked;
}

bool round_button(Ui& ui, std::string_view id, gfx::Vec centre, float radius, const RoundButton& look) {
    const gfx::Vec span{2 * radius, 2 * radius};
    const Traits traits{.enabled = look.enabled, .hotkey = look.hotkey, .second_press = look.second_press};
    const Response response = ui.interact(id, gfx::inset(gfx::around(centre, span), -2), traits);
    if (response.held) centre.y += 1;
    const gfx::Color tint = look.enabled ? gfx::kWhite : kDimmed;
    const gfx::Color face = look.enabled ? gfx::mix(look.color, gfx::kWhite, response.glow * 0.15F) : kGrey;
    draw_rune_glow(ui, centre, radius, look.selected ? 1 : response.glow * 0.8F);
    draw_medal(ui, centre, radius, face, look.portrait, tint);
    if (look.icon != nullptr) ui.batch().fit(*look.icon, gfx::around(centre, span * 0.72F), tint);
    if (look.cooldown > 0) {
        ui.batch().pie(centre, radius - 2, 1 - std::min(look.cooldown, 1.F), 1, gfx::faded(gfx::kInk, 0.75F));
    }
    label(ui, gfx::around(centre, span * 0.9F), look.text,
          {.font = gfx::Font::Number, .size = radius * 0.85F, .align = gfx::Align::Centre, .outline = 1.5F});
    draw_badge(ui, centre + gfx::Vec{0, radius + 4}, key_badge(look.hotkey));
    return response.clicked;
}

bool card(Ui& ui, std::string_view id, const gfx::Rect& rect, const Card& look) {
    const Response response =
        ui.interact(id, rect, {.enabled = look.enabled, .hotkey = look.hotkey, .second_press = SecondPress::Never});
    gfx::Batch& batch = ui.batch();
    const float glow = look.selected ? 1 : response.glow * 0.6F;
    const bool bright = look.enabled && !look.dimmed;
    const gfx::Rect face = gfx::moved(rect, {0, -6 * glow});
    nine_slice(batch, ui.sprite("halo"), gfx::inset(face, -4), gfx::faded(kPaleGold, glow), gfx::Blend::Add);
    draw_panel(ui, face, Skin::Parchment, 0);

    gfx::Rect window = gfx::inset(face, 5);
    const gfx::Rect caption = gfx::cut_bottom(window, look.caption.empty() ? 0 : 22);
    batch.fill(window, gfx::rgb(0x1a2140));
    batch.glow(gfx::centre(window), {window.width / 2, window.height / 2},
               gfx::mix(gfx::rgb(0x3a4a7c), gfx::kGold, glow * 0.5F));
    if (look.picture != nullptr) {
        // A tall picture stands out over the top of the frame.
        const float rise = look.picture->box.height > look.picture->box.width * 1.15F ? 14 : 0;
        batch.fit(*look.picture, {window.left, window.top - rise, window.width, window.height + rise},
                  bright ? gfx::kWhite : kDimmed);
    }
    gfx::TextStyle style = ui.number(17, gfx::Align::Centre);
    if (!bright) style.color = kDeepRed;
    icon_label(ui, gfx::inset(caption, 1, 0), look.caption_icon, look.caption, style);
    draw_badge(ui, gfx::corner(face) + gfx::Vec{6, 5}, key_badge(look.hotkey));
    return response.clicked;
}

bool toggle(Ui& ui, std::string_view id, const gfx::Rect& rect, std::string_view text, bool& value) {
    const Response response = ui.interact(id, rect);
    if (response.clicked) value = !value;
    gfx::Rect rest = rect;
    const gfx::Rect box = gfx::around(gfx::centre(gfx::cut_right(rest, 28, 8)), {26, 26});
    label(ui, rest, text, ui.body(18));
    draw_plate(ui, box, value ? kGreen : gfx::rgb(0x2a2c44), response.glow);
    if (value) ui.batch().fit(ui.sprite("check"), gfx::inset(box, 1));
    return response.clicked;
}

bool tabs(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::vector<std::string>& names,
          std::size_t& chosen) {
    const std::vector<gfx::Rect> places = tab_places(ui, rect, names, 6);
    for (std::size_t tab = 0; tab < names.size() && chosen < names.size(); ++tab) {
        if (places[tab].width - 2 * kButtonPadding < kGentleShrink * label_width(ui, names[tab], rect.height))
            return stepper(ui, id, rect, names, chosen);
    }
    const std::size_t before = chosen;
    for (std::size_t tab = 0; tab < names.size(); ++tab) {
        const gfx::Rect& place = places[tab];
        const Button look{.label = names[tab], .color = tab == before ? gfx::rgb(0x9a6224) : gfx::rgb(0x2c3458)};
        if (button(ui, fmt::format("{}.{}", id, tab), place, look)) chosen = tab;
        if (tab == before) {
            ui.batch().draw(ui.sprite("stud"), {.at = {gfx::centre(place).x, gfx::bottom(place)}});
        }
    }
    return chosen != before;
}

bool slider(Ui& ui, std::string_view id, const gfx::Rect& rect, const Range& range, float& value) {
    const Response response = ui.interact(id, rect, {.kind = Traits::Kind::Sideways});
    const gfx::Rect track = gfx::around(gfx::centre(rect), {rect.width - 20, 11});
    float wanted = value;
    if (response.held) wanted = std::lerp(range.low, range.high, (ui.input().pointer.at.x - track.left) / track.width);
    if (response.focused && ui.take_key(Key::Left)) wanted -= range.step;
    if (response.focused && ui.take_key(Key::Right)) wanted += range.step;
    wanted = std::clamp(range.low + std::round((wanted - range.low) / range.step) * range.step, range.low, range.high);
    const bool changed = std::abs(wanted - value) > range.step / 2;
    if (changed) value = wanted;

    const float share = (value - range.low) / (range.high - range.low);
    bar(ui, track, share, gfx::kGold);
    draw_medal(ui, {track.left + track.width * share, gfx::centre(track).y}, 10,
               gfx::mix(kRed, gfx::kEmber, response.glow));
    return changed;
}

}  // namespace leyline::ui
