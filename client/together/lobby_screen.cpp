#include "client/together/chat_panel.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

struct LobbyLayout {
    LobbyLayout(gfx::Rect rest, bool compact) {
        if (compact) {
            gfx::Rect head = gfx::cut_top(rest, 44, 6);
            code = gfx::inset(gfx::cut_right(head, 170, 10), 0, 1);
            title = gfx::cut_top(head, 24);
            invitation = head;
            note = gfx::cut_bottom(rest, 40, 6);
            ready = gfx::inset(gfx::cut_right(note, 220, 10), 0, 1);
            seats = gfx::cut_left(rest, rest.width / 2, 8);
        } else {
            seats = gfx::cut_left(rest, 440, 16);
            title = gfx::cut_top(seats, 30);
            invitation = gfx::cut_top(seats, 22, 4);
            code = gfx::inset(gfx::cut_top(seats, 52, 12), 100, 0);
            ready = gfx::cut_bottom(seats, 46, 8);
            note = gfx::cut_bottom(seats, 42, 10);
        }
        chat = rest;
    }

    gfx::Rect title;
    gfx::Rect invitation;
    gfx::Rect code;
    gfx::Rect seats;
    gfx::Rect note;
    gfx::Rect ready;
    gfx::Rect chat;
};

class LobbyScreen final : public TitledScreen {
public:
    explicit LobbyScreen(Context& context) : TitledScreen(context, "lobby") {}

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        const std::shared_ptr<MatchLink> match = context().session().match();
        if (match == seen_match_ || !match) return;
        seen_match_ = match;
        if (const ClientMode* mode = client_mode_named(context(), match->joined().options().mode())) {
            context().screens.replace(mode->match_screen(context(), match));
        }
    }

private:
    void go_back() override {
        if (!waiting())
            context().session().leave_match(
                false, guarded([this](const Verdict& /*left anyway*/) { TitledScreen::go_back(); }));
    }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        const v1::Party& party = context().session().party_channel().party();
        if (party.members().empty()) return;
        const LobbyLayout layout{inside, ui.compact()};
        ui::label(ui, layout.title, name_match(context(), party.options()), ui.heading(22));
        ui::label(ui, layout.invitation, words()(party.listed() ? "lobby.code_listed" : "lobby.code_private"),
                  ui.body(16, gfx::Align::Centre));
        ui::draw_plate(ui, layout.code, gfx::rgb(0x2c3458));
        ui::label(ui, gfx::inset(layout.code, 8, 0), party.code(),
                  {gfx::Font::Number, 34, ui::kPaleGold, gfx::Align::Centre});
        ui.fact("code", party.code());
        ui.fact("members", party.members_size());

        draw_ready_button(ui, layout.ready, party);
        ui::centred_paragraph(ui, layout.note, words()("lobby.hint"), ui.body(16, gfx::Align::Centre));
        draw_seats(ui, section(ui, layout.seats, words()("lobby.seats")), party);

        gfx::Rect chat = section(ui, layout.chat, words()("party.chat"));
        panel_.draw_chat_field(ui, gfx::cut_bottom(chat, 36, 8));
        panel_.draw_chat(ui, gfx::inset(chat, 6, 0), false);
    }

    void draw_seats(ui::Ui& ui, const gfx::Rect& rest, const v1::Party& party) const {
        const float height =
            std::clamp(rest.height / static_cast<float>(std::max(1U, party.max_players())), 44.F, 54.F);
        ui::list(ui, "lobby.members", rest, party.max_players(), height, [&](std::size_t index, gfx::Rect row) {
            const auto seat = static_cast<int>(index);
            row = striped(ui, index, row);
            const gfx::Vec medal = gfx::centre(gfx::cut_left(row, 44, 8));
            if (seat >= party.members_size()) {
                ui::draw_medal(ui, medal, 17, gfx::kInk);
                ui::label(ui, row, words()("lobby.free"), {gfx::Font::Body, 17, ui::kMuted});
                return;
            }
            const v1::Party::Member& member = party.members(seat);
            ui::draw_medal(ui, medal, 17, member.ready() ? ui::kGreen : ui::kBlue);
            ui.batch().fit(ui.sprite(member.ready() ? "check" : "person"), gfx::around(medal, {24, 24}));
            panel_.draw_member(ui, gfx::cut_top(row, row.height * 0.56F), member, 19);
            const std::string state = words()(member.ready() ? "lobby.is_ready" : "lobby.is_not_ready");
            ui::label(ui, row, seat == 0 ? words()("lobby.host", {{"state", state}}) : state,
                      {gfx::Font::Body, 14, member.ready() ? ui::kGood : ui::kMuted});
        });
    }

    void draw_ready_button(ui::Ui& ui, const gfx::Rect& rect, const v1::Party& party) {
        const auto own =
            std::ranges::find(party.members(), context().profile().player_id(), &v1::Party::Member::player_id);
        const bool ready = own != party.members().end() && own->ready();
        const char* label = ready ? "lobby.not_ready" : party.members_size() == 1 ? "lobby.start_alone" : "lobby.ready";
        const ui::Button look{.label = words()(label),
                              .color = ready ? ui::kBlue : ui::kGreen,
                              .enabled = !waiting(),
                              .second_press = ui::SecondPress::Never};
        if (ui::button(ui, "lobby.ready", rect, look)) context().session().set_ready(!ready, then());
    }

    ChatPanel panel_{context()};
    std::shared_ptr<MatchLink> seen_match_ = context().session().match();
};

}  // namespace

std::unique_ptr<Screen> make_lobby_screen(Context& context) { return std::make_unique<LobbyScreen>(context); }

}  // namespace leyline::client
