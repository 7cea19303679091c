#include <fmt/format.h>

#include "client/net/back_off.hpp"
#include "client/together/chat_panel.hpp"
#include "client/together/invite_panel.hpp"
#include "client/together/party.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/core/text.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::client {
namespace {

struct LobbyLayout {
    LobbyLayout(gfx::Rect rest, bool compact, bool narrow) {
        title = compact ? gfx::cut_top(rest, 34, 4) : gfx::cut_top(rest, 46, 8);
        code = gfx::cut_right(title, compact ? 112 : 170, 8);
        change = gfx::inset(gfx::cut_right(title, compact ? 110 : 140, 8), 0, compact ? 1 : 4);
        invite = gfx::cut_top(rest, InvitePanel::kHeight, compact ? 4 : 10);
        if (compact) {
            note = gfx::cut_bottom(rest, 36, 6);
            ready = gfx::cut_right(note, narrow ? 256 : 330, 8);
            panes = rest;
            seats = gfx::cut_left(rest, rest.width * 0.54F, 8);
        } else {
            seats = gfx::cut_left(rest, 440, 16);
            ready = gfx::cut_bottom(seats, 46, 8);
            note = gfx::cut_bottom(seats, 42, 10);
        }
        chat = rest;
    }

    gfx::Rect title;
    gfx::Rect change;
    gfx::Rect code;
    gfx::Rect invite;
    gfx::Rect seats;
    gfx::Rect note;
    gfx::Rect ready;
    gfx::Rect chat;
    gfx::Rect panes;  // on a narrow canvas the seats and the chat take turns here
};

class LobbyScreen final : public TitledScreen {
public:
    // With a step, the session is not yet in the lobby.
    LobbyScreen(Context& context, std::optional<PartyStep> step)
        : TitledScreen(context, "lobby"), entered_(!step), step_(step.value_or(PartyStep::Lobby)) {}

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        if (closing_ || context().session().state() == Session::State::Closed) return;
        const std::shared_ptr<MatchLink> match = context().session().match();
        const bool begun = match && match != seen_match_;
        if (&context().screens.top() != this) {
            if ((begun || party().kicked()) && !context().screens.changing()) context().screens.pop(Transition::Cut);
        } else if (begun) {
            show_match(match);
        } else if (party().kicked()) {
            context().warn(reject(v1::Rejection::KICKED_FROM_PARTY));
            context().session().party_channel().clear();
            close();
        } else if (!entered_) {
            enter(time.now);
        } else if (!waiting()) {
            take_step();
        }
    }

private:
    [[nodiscard]] const v1::Party& party() const { return context().session().party_channel().party(); }

    // A quick match may have begun before its lobby is shown.
    [[nodiscard]] std::shared_ptr<MatchLink> ended_match() const {
        const std::shared_ptr<MatchLink> match = context().session().match();
        return match && party().quick() && !match->ended() ? nullptr : match;
    }

    void show_match(const std::shared_ptr<MatchLink>& match) {
        seen_match_ = match;
        if (std::unique_ptr<Screen> screen = context().match_screen(match)) {
            closing_ = true;
            context().screens.replace(std::move(screen));
        }
    }

    void close() {
        if (!std::exchange(closing_, true)) TitledScreen::go_back();
    }

    void enter(Clock::time_point now) {
        constexpr std::chrono::milliseconds kBetweenTries{2500};
        if (entering_ || now < next_try_) return;
        entering_ = true;
        next_try_ = now + kBetweenTries;
        context().session().join_lobby(party().code(), guarded([this](const Verdict& refusal) {
                                           entering_ = false;
                                           entered_ = !refusal;
                                           kept_out_ = refusal.has_value();
                                           if (refusal) give_up_unless_passing(*refusal);
                                       }));
    }

    void give_up_unless_passing(const v1::Rejection& refusal) {
        if (refusal.reason() == v1::Rejection::LOBBY_FULL || may_pass(refusal)) return;
        if (context().session().state() == Session::State::Closed) return;
        const bool gone = refusal.reason() == v1::Rejection::UNKNOWN_CODE;
        context().toasts.warn(gone ? words()("party.broken_up") : words()(refusal));
        context().session().party_channel().clear();
        close();
    }

    // A player is made ready only for what they asked for.
    void take_step() {
        const v1::MatchOptions& planned = party().options();
        const bool same = planned.SerializeAsString() == played_.SerializeAsString();
        if (step_ == PartyStep::NextMap && same) {
            if (leads(context(), party())) go_to_next_map();
            return;
        }
        const bool as_asked =
            step_ == PartyStep::Rematch ? same : planned.mode() == played_.mode() && planned.map() != played_.map();
        // Alone, being ready would begin a match that was meant for company.
        if (std::exchange(step_, PartyStep::Lobby) != PartyStep::Lobby && as_asked && party().members_size() > 1)
            context().session().set_ready(true, then());
    }

    void go_to_next_map() {
        step_ = PartyStep::Lobby;
        const std::optional<v1::MatchOptions> next = next_map(context(), played_);
        if (!next) return context().toasts.warn(words()("party.no_next_map"));
        v1::CreateLobby lobby = lobby_like(party());
        *lobby.mutable_options() = *next;
        context().session().change_lobby(lobby, then([this] { step_ = PartyStep::NextMap; }));
    }

    void go_back() override {
        if (waiting() || entering_) return;
        if (entered_)
            return context().session().leave_match(false, guarded([this](const Verdict& /*left anyway*/) { close(); }));
        context().session().leave_party(nullptr);
        close();
    }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (!entered_) {
            if (kept_out_)
                ui::centred_paragraph(ui, gfx::inset(inside, 60, 0), words()("party.kept_out"), ui.heading(20));
            return;
        }
        const v1::Party& shown = party();
        if (shown.members().empty()) return;
        const LobbyLayout layout{inside, ui.compact(), ui.narrow()};
        draw_head(ui, layout);
        if (!shown.quick()) invite_.draw(ui, layout.invite);
        ui.set_skin(ui::Skin::Parchment);
        shown.quick() ? draw_search(ui, layout) : draw_ready_buttons(ui, layout.ready);
        ui::centred_paragraph(ui, layout.note, note(), ui.body(ui.compact() ? 14 : 16, gfx::Align::Centre));
        draw_seats_and_chat(ui, layout);
        ask_before_kicking(ui);
    }

    void draw_seats_and_chat(ui::Ui& ui, const LobbyLayout& layout) {
        const std::string seats = words()("lobby.seats");
        const std::string chat = words()("party.chat");
        const auto show_seats = [&](const gfx::Rect& place) { draw_seats(ui, section(ui, place, seats)); };
        const auto show_chat = [&](const gfx::Rect& place) {
            gfx::Rect rest = section(ui, place, chat);
            panel_.draw_chat_field(ui, gfx::cut_bottom(rest, ui.compact() ? 30 : 36, 8));
            panel_.draw_chat(ui, gfx::inset(rest, 6, 0), false);
            chat_seen_at_ = Clock::now();
        };
        if (!ui.narrow()) {
            show_seats(layout.seats);
            return show_chat(layout.chat);
        }
        // The count tells of lines that come while the seats are shown.
        const auto lines =
            std::ranges::count_if(context().session().party_channel().chat(),
                                  [this](const PartyChannel::ReceivedLine& heard) { return heard.at > chat_seen_at_; });
        draw_panes(ui, layout.panes,
                   {{seats, {}, show_seats}, {lines > 0 ? fmt::format("{} ({})", chat, lines) : chat, {}, show_chat}});
    }

    void draw_search(ui::Ui& ui, const LobbyLayout& layout) {
        ui::label(ui, layout.invite, words()("versus.searching"), ui.heading(20));
        if (ui::button(ui, "lobby.cancel", layout.ready, {.label = words()("common.cancel"), .enabled = !waiting()}))
            go_back();
    }

    [[nodiscard]] bool may_lead() const { return leads(context(), party()) && !party().quick(); }

    // Empty outside a duel of four.
    [[nodiscard]] std::string side_words(std::size_t seat) const {
        const v1::Versus& terms = party().options().versus();
        if (versus::seats_on_a_field(terms) == 1) return "";
        const versus::FieldIndex side = versus::placing_of(terms, {static_cast<std::uint32_t>(seat)}).field;
        return " · " + words()("versus.side", {{"number", side.value + 1}});
    }

    void draw_head(ui::Ui& ui, const LobbyLayout& layout) {
        const v1::Party& shown = party();
        // Many modifiers make more of a name than two lines hold.
        const std::string name = name_match(context(), shown.options());
        v1::MatchOptions brief = shown.options();
        if (brief.modifiers_size() > 1) brief.clear_modifiers();
        const std::string title = shown.options().modifiers_size() > 1
                                      ? words()("party.with_modifiers", {{"match", name_match(context(), brief)},
                                                                         {"count", shown.options().modifiers_size()}})
                                      : name;
        ui::centred_paragraph(ui, layout.title, title, ui.heading(ui.compact() ? 15 : 21, gfx::Align::Left));
        ui::hover_area(ui, "lobby.plan", layout.title);
        if (title != name) ui::tooltip(ui, {.text = name});

        if (!shown.quick()) {
            ui::draw_plate(ui, layout.code, gfx::rgb(0x2c3458));
            ui::label(ui, gfx::inset(layout.code, 8, 0), shown.code(),
                      {gfx::Font::Number, ui.compact() ? 21.F : 32.F, ui::kPaleGold, gfx::Align::Centre});
            ui::hover_area(ui, "lobby.code", layout.code);
            ui::tooltip(ui, {.text = words()(shown.listed() ? "lobby.code_listed" : "lobby.code_private")});
        }
        ui.fact("code", shown.code());
        ui.fact("members", shown.members_size());
        ui.fact("mode", shown.options().mode());

        if (!may_lead()) return;
        if (ui::button(ui, "lobby.change", layout.change, {.label = words()("party.change"), .enabled = !waiting()})) {
            step_ = PartyStep::Lobby;
            context().session().set_ready(false, nullptr);
            context().screens.push(shown.options().has_versus() ? make_change_to_versus_screen(context())
                                                                : make_change_lobby_screen(context()));
        }
    }

    [[nodiscard]] bool awaits_somebody() const {
        return std::ranges::any_of(party().members(), &v1::Party::Member::away);
    }

    [[nodiscard]] std::string note() const {
        if (party().quick()) return words()("versus.search_note");
        if (step_ == PartyStep::NextMap) return words()("party.awaits_next_map");
        return words()(awaits_somebody() ? "party.seats_held" : "lobby.hint");
    }

    void draw_seats(ui::Ui& ui, const gfx::Rect& rest) {
        const std::uint32_t seats = party().max_players();
        const float height = std::clamp(rest.height / static_cast<float>(std::max(1U, seats)), 42.F, 54.F);
        ui::list(ui, "lobby.members", rest, seats, height, [&](std::size_t index, gfx::Rect row) {
            row = striped(ui, index, row);
            if (std::cmp_less(index, party().members_size()))
                return draw_seat(ui, row, party().members(static_cast<int>(index)));
            ui::draw_medal(ui, gfx::centre(gfx::cut_left(row, 40, 6)), 17, gfx::kInk);
            ui::label(ui, row,
                      words()(party().options().versus().bots() != v1::Versus::BOTS_NONE ? "versus.free_seat"
                                                                                         : "lobby.free") +
                          side_words(index),
                      {gfx::Font::Body, 17, ui::kMuted});
        });
    }

    void draw_seat(ui::Ui& ui, gfx::Rect row, const v1::Party::Member& member) {
        const gfx::Vec medal = gfx::centre(gfx::cut_left(row, 40, 6));
        const bool leader = member.player_id() == party().leader();
        const gfx::Color idle = member.away() ? ui::kGrey : ui::kBlue;
        ui::draw_medal(ui, medal, 17, member.ready() ? ui::kGreen : idle);
        ui.batch().fit(ui.sprite(member.ready() ? "check" : leader ? "star" : "person"), gfx::around(medal, {24, 24}));
        const float text_size = ui.compact() ? 16 : 19;
        gfx::Rect first_line = gfx::cut_top(row, row.height * 0.56F);
        if (may_lead()) {
            const gfx::Rect buttons = gfx::cut_right(first_line, 2 * (text_size + 8));
            if (!leader) draw_leaders_buttons(ui, buttons, member, text_size);
        }
        panel_.draw_member(ui, first_line, member, text_size);
        const char* key = member.ready() ? "lobby.is_ready" : "lobby.is_not_ready";
        if (party().quick()) key = "versus.waiting";
        const std::string state = words()(member.away() ? "party.seat_held" : key) + side_words(member.seat());
        ui::label(ui, row, leader && !party().quick() ? words()("lobby.host", {{"state", state}}) : state,
                  {gfx::Font::Body, 14, member.ready() ? ui::kGood : ui::kMuted});
    }

    void draw_leaders_buttons(ui::Ui& ui, gfx::Rect row, const v1::Party::Member& member, float text_size) {
        const auto offer = [&](const std::string& id, const char* icon, gfx::Color color, bool enabled) {
            const bool clicked = ui::round_button(
                ui, fmt::format("{}.{}", id, member.seat()), gfx::centre(gfx::cut_right(row, text_size + 4, 4)),
                text_size / 2 + 1,
                {.icon = &ui.sprite(icon), .color = color, .enabled = enabled, .second_press = ui::SecondPress::Never});
            ui::tooltip(ui, {.title = words()(id)});
            return clicked;
        };
        if (offer("party.kick", "close", ui::kRed, !waiting())) to_kick_ = member.player_id();
        if (offer("party.lead", "star", ui::kBlue, !waiting() && !member.away()))
            context().session().pass_lead(member.player_id(), then());
    }

    void ask_before_kicking(ui::Ui& ui) {
        const auto member = std::ranges::find(party().members(), to_kick_, &v1::Party::Member::player_id);
        if (member == party().members().end()) return to_kick_.clear();
        const std::optional<bool> answer =
            ui::confirm(ui, "kick",
                        {words()("party.kick"), words()("party.kick_text", {{"name", isolated(member->name())}}),
                         words()("party.kick_yes"), words()("common.cancel"), true});
        if (answer == true) context().session().kick_member(to_kick_, then());
        if (answer) to_kick_.clear();
    }

    void draw_ready_buttons(ui::Ui& ui, gfx::Rect rect) {
        const auto& members = party().members();
        const auto own = std::ranges::find(members, context().profile().player_id(), &v1::Party::Member::player_id);
        const bool ready = own != members.end() && own->ready();
        const auto offer = [&](const char* id, const gfx::Rect& place, const char* label, gfx::Color color) {
            const bool clicked = ui::button(ui, id, place,
                                            {.label = words()(label),
                                             .color = color,
                                             .enabled = !waiting(),
                                             .second_press = ui::SecondPress::Never});
            if (clicked) step_ = PartyStep::Lobby;
            return clicked;
        };
        if (awaits_somebody() &&
            offer("lobby.without", gfx::cut_left(rect, rect.width / 2 - 4, 8), "party.start_without", ui::kBlue))
            context().session().start_without_absent(then());
        const char* label = ready                                                    ? "lobby.not_ready"
                            : members.size() == 1 && !party().options().has_versus() ? "lobby.start_alone"
                                                                                     : "lobby.ready";
        if (offer("lobby.ready", rect, label, ready ? ui::kBlue : ui::kGreen))
            context().session().set_ready(!ready, then());
    }

    ChatPanel panel_{context()};
    InvitePanel invite_{context()};
    std::shared_ptr<MatchLink> seen_match_ = ended_match();
    bool entered_;
    bool entering_ = false;
    bool kept_out_ = false;
    bool closing_ = false;
    Clock::time_point next_try_;
    Clock::time_point chat_seen_at_;
    PartyStep step_;
    v1::MatchOptions played_ = party().options();
    std::string to_kick_;  // the player whom the leader is being asked about
};

}  // namespace

std::unique_ptr<Screen> make_lobby_screen(Context& context) {
    return std::make_unique<LobbyScreen>(context, std::nullopt);
}

std::unique_ptr<Screen> make_party_screen(Context& context, PartyStep step) {
    return std::make_unique<LobbyScreen>(context, step);
}

}  // namespace leyline::client
