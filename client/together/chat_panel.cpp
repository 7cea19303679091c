#include "client/together/chat_panel.hpp"

#include <fmt/format.h>

#include <ranges>

#include "client/screens/current_server.hpp"
#include "client/together/moderation_screens.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLongestLine = 200;
constexpr float kChatWidth = 280;
constexpr std::chrono::duration<float> kLineLingers{12};

}  // namespace

void ChatPanel::draw_over_play(ui::Ui& ui, const Screen& play) {
    if (!context_->server.entered()) return;
    const std::shared_ptr<MatchLink> match = context_->session().match();
    const v1::Party& party = context_->session().party_channel().party();
    if (!match || match->ended() || party.code().empty()) return;
    const gfx::Rect button = play.chat_place(ui.canvas());
    if (const gfx::Rect selection = play.selection_place(); selection.intersects(button)) {
        const float left = gfx::right(selection) + 12;
        const float top = std::max(selection.top, 72.F);
        return draw_chat(
            ui, {left, top, std::min(kChatWidth, ui.canvas().width - left - 8), gfx::bottom(selection) - top}, true);
    }

    const ui::Dictionary& words = context_->words;
    const bool speaks = !match->joined().spectator();

    // Closed, the panel is one button, and hides little.
    const ui::Button look{
        .label = words(speaks ? "party.chat" : "lobby.seats"), .icon = &ui.sprite("person"), .selected = open_};
    if (ui::button(ui, "party.chat", button, look)) {
        open_ = !open_;
        if (open_ && speaks) ui.focus("party.line");
    }
    const bool lists_members = open_ || std::ranges::any_of(party.members(), &v1::Party::Member::away);
    gfx::Rect column{button.left, gfx::bottom(button) + 6, 236, 0};
    // A low canvas has no room under the button for more than a few lines.
    if (ui.compact() && lists_members) column = {gfx::right(button) + 8, 56, column.width, 0};
    if (column.left + kChatWidth > ui.canvas().width) column.left = button.left - 8 - kChatWidth;
    column.height = gfx::bottom(ui.canvas()) - (ui.compact() ? 56.F : 130.F) - column.top;
    if (open_ && speaks && draw_chat_field(ui, gfx::cut_top(column, 28, 6))) {
        open_ = false;
        ui.focus("");
    }
    if (lists_members) draw_members(ui, column, party);
    column.width = kChatWidth;
    draw_chat(ui, column, !open_);
}

void ChatPanel::draw_members(ui::Ui& ui, gfx::Rect& column, const v1::Party& party) const {
    constexpr float kRow = 22;
    const gfx::Rect frame = gfx::cut_top(column, kRow * static_cast<float>(party.members_size() + 1) + 12, 6);
    ui::panel(ui, frame, ui::Skin::Navy, 0);
    gfx::Rect rows = gfx::inset(frame, 9, 6);
    for (const v1::Party::Member& member : party.members()) draw_member(ui, gfx::cut_top(rows, kRow), member, 15);
    const std::string watching = context_->words("party.watching", {{"count", party.spectators()}});
    ui::label(ui, rows, party.spectators() > 0 ? fmt::format("{} · {}", party.code(), watching) : party.code(),
              {gfx::Font::Body, 14, ui::kMuted});
}

void ChatPanel::draw_member(ui::Ui& ui, gfx::Rect row, const v1::Party::Member& member, float text_size) const {
    PartyChannel& channel = context_->session().party_channel();
    const ui::Dictionary& words = context_->words;
    const bool own = member.player_id() == context_->profile().player_id();
    const bool muted = channel.muted(member.player_id());
    const gfx::Vec knob = gfx::centre(gfx::cut_right(row, text_size + 4, 4));
    if (!own) {
        const ui::RoundButton look{.icon = &ui.sprite(muted ? "close" : "minus"),
                                   .color = muted ? ui::kRed : ui::kBlue};
        if (ui::round_button(ui, fmt::format("party.mute.{}", member.seat()), knob, text_size / 2 + 1, look)) {
            channel.set_muted(member.player_id(), !muted);
        }
        ui::tooltip(ui, {.title = words(muted ? "party.unmute" : "party.mute")});
        draw_report_button(ui, *context_, fmt::format("party.report.{}", member.seat()),
                           gfx::cut_right(row, text_size + 4, 4), subject_named(member.player_id(), member.name()));
    }
    const std::string state =
        member.away() ? words("party.away") : words("party.ping", {{"ms", member.round_trip_ms()}});
    ui::label(ui, gfx::cut_right(row, text_size * 3.8F), state,
              {gfx::Font::Body, text_size - 2, member.away() ? ui::kBad : ui::kMuted, gfx::Align::Right});
    ui::label(ui, row, member.name(), {gfx::Font::Heading, text_size, own ? ui::kPaleGold : gfx::kParchment});
}

void ChatPanel::draw_chat(ui::Ui& ui, gfx::Rect rect, bool fading) const {
    struct Line {
        const v1::ChatLine* said;
        std::string text;
        float height;
        float opacity;
    };
    if (rect.height < 20) return;
    const auto shade = [&ui](const gfx::Rect& place) {
        ui.batch().fill(gfx::inset(place, -4, 0), gfx::faded(gfx::kInk, 0.55F));
    };
    if (!fading) {
        const gfx::Rect note = gfx::cut_top(rect, 18);
        shade(note);
        ui::label(ui, note, chat_retention_text(*context_), {gfx::Font::Body, 13, ui::kMuted});
    }
    // Lines that fade over play take no clicks.
    const float button_width = fading ? 0 : 18;
    const gfx::TextStyle style{gfx::Font::Body, 16, gfx::kParchment, gfx::Align::Left, 1.5F};
    std::vector<Line> newest_first;
    float room = rect.height;
    for (const PartyChannel::ReceivedLine& heard : context_->session().party_channel().chat() | std::views::reverse) {
        const float left = (kLineLingers - (Clock::now() - heard.at)) / std::chrono::seconds{1};
        std::string text = quoted_line(heard.line);
        const float height =
            std::min(rect.height, ui::paragraph_height(ui, rect.width - button_width, text, style) + 2);
        if ((fading && left <= 0) || height > room || height < 18) break;
        room -= height;
        newest_first.push_back({&heard.line, std::move(text), height, fading ? std::min(1.F, left) : 1});
    }
    for (const Line& line : newest_first | std::views::reverse) {
        ui.batch().set_opacity(line.opacity);
        gfx::Rect place = gfx::cut_top(rect, line.height);
        shade(place);
        const gfx::Rect button = gfx::cut_right(place, button_width);
        ui::paragraph(ui, place, line.text, style);
        if (fading || line.said->player_id() == context_->profile().player_id()) continue;
        draw_report_button(ui, *context_, fmt::format("party.report_line.{}", &line - newest_first.data()), button,
                           *line.said);
    }
    ui.batch().set_opacity(1);
}

bool ChatPanel::draw_chat_field(ui::Ui& ui, const gfx::Rect& rect) {
    const bool muted = context_->session().moderation().muted();
    const ui::TextField look{.placeholder = context_->words(muted ? "standing.muted" : "party.say"),
                             .most_letters = kLongestLine};
    if (!ui::text_field(ui, "party.line", rect, look, draft_)) return false;
    if (draft_.empty()) return true;
    context_->session().say(std::exchange(draft_, {}), [context = context_](const Verdict& refusal) {
        if (refusal) context->warn(*refusal);
    });
    return true;
}

}  // namespace leyline::client
