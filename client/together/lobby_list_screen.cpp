// Where players find each other: the public matches, codes, who is online, and hosting.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/current_server.hpp"
#include "client/screens/invites.hpp"
#include "client/screens/nearby_screen.hpp"
#include "client/screens/saved_runs.hpp"
#include "client/together/hosting_screens.hpp"
#include "client/together/invite_panel.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/wire/fingerprint.hpp"

namespace leyline::client {
namespace {

class LobbyListScreen final : public TitledScreen {
public:
    explicit LobbyListScreen(Context& context) : TitledScreen(context, "gathering") {}

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        if (&context().screens.top() != this || refreshing_ || time.now < refresh_at_) return;
        refreshing_ = true;
        refresh_at_ = time.now + std::chrono::seconds{2};
        context().session().fetch_listing(guarded([this](const Verdict& /*verdict*/) { refreshing_ = false; }));
    }

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        gfx::Rect main = inside;
        gfx::Rect side = gfx::cut_right(main, 300, 14);
        const gfx::Rect server = gfx::cut_top(side, 292, 12);
        const std::string matches = words()("gathering.matches");
        const std::string whose =
            words()(context().server.remote() ? "gathering.other_server" : "gathering.own_server");
        const std::string online =
            words()("gathering.online", {{"count", context().session().listing().online_count()}});
        const auto draw_matches = [&](gfx::Rect rest) {
            draw_invite_row(ui, ui.compact() ? gfx::cut_top(rest, 38, 6) : gfx::cut_top(rest, 46, 12));
            draw_code_row(ui, ui.compact() ? gfx::cut_bottom(rest, 34, 8) : gfx::cut_bottom(rest, 40, 12));
            if (const RunFilter parties{.kind = v1::SavedRun::KIND_PARTY}; !saved_runs(context(), parties).empty())
                draw_saved_parties(ui, gfx::cut_top(rest, ui.compact() ? 30 : 36, 8), parties);
            draw_parties(ui, section(ui, rest, matches));
        };
        draw_panes(ui, inside,
                   {{matches, main, draw_matches},
                    {whose, server, [&](const gfx::Rect& rect) { draw_server(ui, section(ui, rect, whose)); }},
                    {online, side, [&](const gfx::Rect& rect) { draw_online(ui, section(ui, rect, online)); }}});
    }

    void draw_saved_parties(ui::Ui& ui, gfx::Rect row, const RunFilter& parties) {
        draw_saved_runs_button(ui, context(), gfx::cut_left(row, 170, 14), parties);
        ui::label(ui, row, words()("gathering.saved"), ui.body(17));
    }

    void draw_create_button(ui::Ui& ui, const gfx::Rect& place) {
        const ui::Button create{.label = words()("new_lobby.title"), .icon = &ui.sprite("plus")};
        if (ui::button(ui, "gathering.create", place, create)) context().screens.push(make_new_lobby_screen(context()));
    }

    void draw_code_row(ui::Ui& ui, gfx::Rect row) {
        if (!ui.narrow()) draw_create_button(ui, gfx::cut_left(row, 170, 14));
        const bool usable = !code_.empty() && !waiting();
        const gfx::Rect watch = gfx::cut_right(row, 100, 8);
        const gfx::Rect join = gfx::cut_right(row, 100, 8);
        const bool entered = ui::text_field(ui, "gathering.code", row, {words()("gathering.code"), false, 12}, code_);
        if (ui::button(ui, "gathering.join", join, {.label = words()("gathering.join"), .enabled = usable}) ||
            (entered && usable)) {
            enter(code_, false);
        }
        if (ui::button(ui, "gathering.watch", watch, {.label = words()("gathering.watch"), .enabled = usable}))
            enter(code_, true);
    }

    void draw_parties(ui::Ui& ui, const gfx::Rect& rect) {
        const auto& parties = context().session().listing().parties();
        if (parties.empty()) return draw_nothing(ui, rect, "gathering.no_matches");
        ui::list(ui, "gathering.parties", rect, parties.size(), 52, [&](std::size_t index, gfx::Rect row) {
            const v1::Party& party = parties[static_cast<int>(index)];
            row = striped(ui, index, row);
            const bool has_room = std::cmp_less(party.members_size(), party.max_players());
            const ui::Button look{.label = words()(party.started() ? "gathering.watch" : "gathering.join"),
                                  .color = party.started() ? ui::kBlue : ui::kGreen,
                                  .enabled = !waiting() && (party.started() || has_room) &&
                                             client_mode_named(context(), party.options().mode()) != nullptr};
            if (ui::button(ui, fmt::format("gathering.party.{}", index), gfx::inset(gfx::cut_right(row, 104, 10), 0, 7),
                           look)) {
                enter(party.code(), party.started());
            }
            ui::label(ui, gfx::cut_right(row, 56), fmt::format("{}/{}", party.members_size(), party.max_players()),
                      ui.number(18, gfx::Align::Right));
            std::vector<std::string_view> names;
            for (const auto& member : party.members()) names.emplace_back(member.name());
            ui::label(ui, gfx::cut_top(row, 24), name_match(context(), party.options()),
                      ui.heading(17, gfx::Align::Left));
            ui::label(ui, row, fmt::to_string(fmt::join(names, ", ")), ui.body(15));
        });
    }

    void draw_online(ui::Ui& ui, const gfx::Rect& rect) const {
        const auto& online = context().session().listing().online();
        ui::list(ui, "gathering.online", rect, online.size(), 26, [&](std::size_t index, gfx::Rect row) {
            const auto& player = online[static_cast<int>(index)];
            row = striped(ui, index, row);
            ui::label(ui, gfx::cut_right(row, 56), words()("party.ping", {{"ms", player.round_trip_ms()}}),
                      {gfx::Font::Body, 14, ui::kMuted, gfx::Align::Right});
            if (const ClientMode* mode = client_mode_named(context(), player.mode())) {
                ui::label(ui, gfx::cut_right(row, 76), mode->hub_card(context()).title,
                          {gfx::Font::Body, 14, gfx::kFrost});
            }
            ui::label(ui, row, player.name(), ui.body(16));
        });
    }

    void draw_server(ui::Ui& ui, gfx::Rect rest) {
        const auto& remote = context().server.remote();
        rest = gfx::around(gfx::centre(rest), {std::min(rest.width, 420.F), std::min(rest.height, 246.F)});
        if (ui::button(ui, "gathering.servers", gfx::cut_bottom(rest, 32, 6), {.label = words()("gathering.servers")}))
            context().screens.push(make_nearby_screen(context()));
        if (!remote) {
            if (ui::button(ui, "gathering.hosting", gfx::cut_bottom(rest, 32, 6), {.label = words()("hosting.title")}))
                context().screens.push(make_hosting_screen(context()));
            ui::centred_paragraph(ui, rest, describe_reach(context()) + ' ' + words()("gathering.own_hint"),
                                  ui.body(16, gfx::Align::Centre));
            return;
        }
        ui::label(ui, gfx::cut_top(rest, 22), to_string(remote->address), ui.number(18, gfx::Align::Centre));
        ui::label(ui, gfx::cut_top(rest, 20), words()("gathering.fingerprint"),
                  {gfx::Font::Body, 14, ui::kMuted, gfx::Align::Centre});
        ui::paragraph(ui, gfx::cut_top(rest, 38), wire::in_groups(context().server.fingerprint()),
                      {gfx::Font::Body, 13, gfx::kFrost, gfx::Align::Centre});
        ui::centred_paragraph(
            ui, rest, words()(context().server.visiting() != nullptr ? "gathering.visiting" : "gathering.own_profile"),
            ui.body(15, gfx::Align::Centre));
    }

    void draw_invite_row(ui::Ui& ui, gfx::Rect row) {
        const ui::Button invite{.label = words()("gathering.invite"),
                                .color = ui::kGreen,
                                .icon = &ui.sprite("person"),
                                .enabled = !waiting()};
        if (ui::button(ui, "gathering.invite", gfx::cut_left(row, 230, 14), invite)) invite_to_new_lobby();
        if (ui.narrow()) {
            ui::tooltip(ui, {.text = words()("gathering.invite_hint")});
            return draw_create_button(ui, row);
        }
        ui.set_skin(ui::Skin::Parchment);
        ui::centred_paragraph(ui, row, words()("gathering.invite_hint"), ui.body(16));
    }

    // On the first map of the first game that takes a party. The lobby can change both.
    void invite_to_new_lobby() {
        for (const ClientMode* mode : context().offered_modes()) {
            const ModeDescription description = mode->describe(context());
            if (context().session().rules(mode->id)->mode().max_players() < 2 || description.offers.empty()) continue;
            v1::CreateLobby lobby;
            *lobby.mutable_options() = description.offers.front().options;
            context().session().create_lobby(lobby, then([this] {
                                                 invite_friends(context());
                                                 context().screens.push(make_lobby_screen(context()));
                                             }));
            return;
        }
    }

    void enter(const std::string& code, bool to_watch) {
        Session& session = context().session();
        if (to_watch) {
            session.watch(code, then([this] {
                              context().screens.push(make_spectator_screen(context(), context().session().match()));
                          }));
        } else {
            session.join_lobby(code, then([this] { context().screens.push(make_lobby_screen(context())); }));
        }
    }

    std::string code_;
    bool refreshing_ = false;
    Clock::time_point refresh_at_;
};

}  // namespace

std::unique_ptr<Screen> make_lobby_list_screen(Context& context) { return std::make_unique<LobbyListScreen>(context); }

}  // namespace leyline::client
