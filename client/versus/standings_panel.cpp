#include "client/versus/standings_panel.hpp"

#include <fmt/format.h>

#include "client/together/titled_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

std::string time_until(const VersusHud& hud, std::uint32_t tick) {
    const Ticks left = std::max(Ticks{}, Ticks{tick} - hud.rivalry.tick()) / hud.rivalry.speed();
    return clock_text(ceil<std::chrono::seconds>(left));
}

std::string clock_words(const VersusHud& hud) {
    const v1::Standings& standings = hud.standings();
    if (standings.decided()) return hud.words("versus.over");
    if (standings.round_at() != 0)
        return hud.words("versus.round_in",
                         {{"wave", standings.round() + 1}, {"time", time_until(hud, standings.round_at())}});
    if (standings.ends_at() != 0)
        return hud.words("versus.time_left", {{"time", time_until(hud, standings.ends_at())}});
    return hud.words("versus.round", {{"wave", standings.round()}});
}

void draw_state(const VersusHud& hud, Seat index, gfx::Rect& line, float size) {
    const v1::Standings::Seat& seat = hud.seat(index);
    const v1::Standings::Field& field = hud.field_of(index);
    const auto write = [&](const std::string& text, gfx::Color color) {
        const gfx::TextStyle style{gfx::Font::Number, size - 2, color, gfx::Align::Right};
        ui::label(hud.ui, gfx::cut_right(line, hud.ui.typesetter().measure(text, style).x + 2, 4), text, style);
    };
    if (seat.has_grace_seconds())
        return write(clock_text(std::chrono::seconds{std::min(seat.grace_seconds(), 3600U)}), ui::kBad);
    const auto mark = [&](const char* icon) {
        hud.ui.batch().fit(hud.ui.sprite(icon), gfx::inset(gfx::cut_right(line, size, 4), 0, 3));
    };
    if (seat.left()) return mark("close");
    if (seat.place() != 0) return;
    if (seat.asks_pause()) mark("pause");
    if (!seat.bot() && seat.asks_speed() != hud.standings().speed())
        write(fmt::format("×{}", seat.asks_speed()), gfx::kFrost);
    if (field.lead() > 0) write(fmt::format("+{}", field.lead()), gfx::kFrost);
    if (field.ready()) mark("check");
}

ui::Tooltip row_tip(const VersusHud& hud, Seat index) {
    const v1::Standings::Seat& seat = hud.seat(index);
    const bool own = hud.rivalry.own_field() == versus::FieldIndex{seat.field()};
    ui::Tooltip tip{.title = hud.name_of(index), .text = hud.words(own ? "versus.see_own" : "versus.see_rival")};
    if (hud.field_of(index).ahead()) tip.note = hud.words("versus.held_back");
    if (const std::uint32_t lead = hud.field_of(index).lead(); lead > 0)
        tip.note = hud.words("versus.lead", {{"count", lead}});
    if (seat.has_grace_seconds()) tip.note = hud.words("versus.away");
    if (seat.left()) tip.note = hud.words("versus.left");
    return tip;
}

}  // namespace

std::string VersusHud::name_of(Seat index) const {
    if (!seat(index).bot()) return isolated(printable(seat(index).name(), 100));
    const auto earlier = std::count_if(standings().seats().begin(), standings().seats().begin() + index.value,
                                       [](const v1::Standings::Seat& each) { return each.bot(); });
    const bool known = v1::Versus::Bots_IsValid(terms.bots()) && terms.bots() != v1::Versus::BOTS_NONE;
    return words("versus.bot." + (known ? short_name(terms.bots()) : "fair"), {{"number", earlier + 1}});
}

std::string VersusHud::name_of(versus::FieldIndex field) const {
    std::string names;
    for (Seat index; std::cmp_less(index.value, standings().seats_size()); ++index.value) {
        if (seat(index).field() == field.value) names += (names.empty() ? "" : " + ") + name_of(index);
    }
    return names;
}

std::uint32_t VersusHud::rank_of(Seat index) const {
    if (seat(index).place() != 0) return seat(index).place();
    const auto leads = [&](const v1::Standings::Field& other) {
        return other.place() == 0 && other.score() > field_of(index).score();
    };
    return 1 + static_cast<std::uint32_t>(std::ranges::count_if(standings().fields(), leads));
}

std::vector<Seat> VersusHud::order() const {
    std::vector<Seat> seats;
    for (Seat index; std::cmp_less(index.value, standings().seats_size()); ++index.value) seats.push_back(index);
    std::ranges::stable_sort(seats, {}, [this](Seat index) { return std::pair{rank_of(index), seat(index).field()}; });
    return seats;
}

void VersusHud::draw_seat(Seat index, gfx::Rect line, float size) const {
    const bool beaten = seat(index).place() > 1;
    const gfx::Color plain = beaten ? ui::kMuted : gfx::kParchment;
    ui::label(ui, gfx::cut_left(line, size * 0.8F, 5), std::to_string(rank_of(index)),
              {gfx::Font::Number, size, beaten ? ui::kMuted : ui::kPaleGold, gfx::Align::Right});
    const std::string score = words.number(static_cast<double>(field_of(index).score()));
    const gfx::TextStyle figures{gfx::Font::Number, size, plain, gfx::Align::Right};
    ui::label(ui, gfx::cut_right(line, std::max(size * 1.2F, ui.typesetter().measure(score, figures).x + 2), 2), score,
              figures);
    ui.batch().fit(score_icon, gfx::inset(gfx::cut_right(line, size, 5), 0, 2), beaten ? ui::kMuted : gfx::kWhite);
    draw_state(*this, index, line, size);
    // No name can pass for a bot's, or a bot for a person.
    ui.batch().fit(ui.sprite(seat(index).bot() ? "gear" : "person"), gfx::inset(gfx::cut_left(line, size - 2, 4), 0, 3),
                   plain);
    ui::label(ui, line, name_of(index),
              {gfx::Font::Body, size - 1, rivalry.own_seat() == index ? ui::kPaleGold : plain});
}

std::optional<versus::FieldIndex> StandingsPanel::draw(const VersusHud& hud, gfx::Rect place,
                                                       versus::FieldIndex shown) {
    ui::Ui& ui = hud.ui;
    std::vector<Seat> seats = hud.order();
    const bool can_fold = hud.standings().fields_size() > 2;
    const bool folded = can_fold && folded_.value_or(ui.compact());
    if (folded) {
        const versus::FieldIndex own = hud.rivalry.own_field().value_or(shown);
        const auto is_other = [&](Seat index) { return hud.seat(index).field() != own.value; };
        const auto best_other = std::ranges::find_if(seats, is_other);
        const std::optional<Seat> rival = best_other != seats.end() ? std::optional{*best_other} : std::nullopt;
        std::erase_if(seats, [&](Seat index) { return is_other(index) && index != rival; });
    }
    const float height = ui.compact() ? 20 : 24;
    const float size = ui.compact() ? 15 : 17;
    place.height = 16 + height * static_cast<float>(seats.size() + 1);
    place_ = place;
    ui::panel(ui, place, ui::Skin::Navy, 0);
    gfx::Rect rest = gfx::inset(place, 7);

    gfx::Rect head = gfx::cut_top(rest, height, 2);
    if (can_fold) {
        if (ui::round_button(ui, "standings.fold", gfx::centre(gfx::cut_right(head, height)), height / 2 - 3,
                             {.icon = &ui.sprite(folded ? "plus" : "minus")}))
            folded_ = !folded;
        ui::tooltip(ui, {.text = hud.words(folded ? "versus.unfold" : "versus.fold")});
    }
    ui::label(ui, head, clock_words(hud), ui.heading(size));

    std::optional<versus::FieldIndex> clicked;
    for (const Seat index : seats) {
        const gfx::Rect line = gfx::cut_top(rest, height);
        const versus::FieldIndex field{hud.seat(index).field()};
        const ui::Response response = ui.interact(fmt::format("standings.{}", index.value), line);
        if (ui.wants_tooltip()) ui::tooltip_at(ui, place, row_tip(hud, index));
        if (response.clicked) clicked = field;
        ui.batch().fill(line, gfx::faded(gfx::kGold, (field == shown ? 0.2F : 0.F) + 0.14F * response.glow));
        hud.draw_seat(index, gfx::inset(line, 2, 0), size);
    }
    return clicked;
}

}  // namespace leyline::client
