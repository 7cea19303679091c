#include "client/together/screens.hpp"

#include "client/net/replay_link.hpp"
#include "client/net/replay_writer.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/saved_runs.hpp"
#include "client/together/party.hpp"
#include "client/together/rejoin.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/match/bot_match.hpp"

namespace leyline::client {
namespace {

using Request = std::function<void(Session&, Session::OnReply)>;

// A scene's clock does not wait for its server, so what it shows is asked for beforehand.
void ask_and_wait(Context& context, const Request& ask) {
    std::optional<Verdict> answer;
    ask(context.session(), [&answer](const Verdict& verdict) { answer.emplace(verdict); });
    while (!answer) context.server.poll(std::chrono::milliseconds{20});
    if (*answer) throw std::runtime_error((*answer)->detail());
}

v1::MatchOptions first_offer(Context& context) { return context.modes.front()->describe(context).offers.at(0).options; }

std::unique_ptr<Screen> stage_lobby(Context& context) {
    v1::CreateLobby lobby;
    *lobby.mutable_options() = first_offer(context);
    lobby.set_listed(true);
    ask_and_wait(context, [&](Session& session, auto done) { session.create_lobby(lobby, std::move(done)); });
    ask_and_wait(context,
                 [&](Session& session, auto done) { session.say(context.words("lobby.sample"), std::move(done)); });
    return make_lobby_screen(context);
}

// A scene has one connection, so the others are only told of.
std::unique_ptr<Screen> stage_party(Context& context) {
    std::unique_ptr<Screen> lobby = stage_lobby(context);
    PartyChannel& channel = context.session().party_channel();
    v1::ServerMessage message;
    v1::Party& party = *message.mutable_party() = channel.party();
    for (const char* name : {"Isolde", "Ярополк"}) {
        v1::Party::Member& member = *party.add_members();
        member.set_player_id(name);
        member.set_name(name);
        member.set_seat(party.members_size() - 1);
        member.set_ready(member.seat() == 1);
        member.set_away(!member.ready());
    }
    // Outside a room, the server tells nothing that would replace it.
    ask_and_wait(context, [](Session& session, auto done) { session.leave_match(false, std::move(done)); });
    channel.receive(message);
    return lobby;
}

std::unique_ptr<Screen> stage_change_of_lobby(Context& context) {
    stage_lobby(context);
    return make_change_lobby_screen(context);
}

std::unique_ptr<Screen> stage_rejoin(Context& context) {
    v1::Whereabouts place;
    place.set_role(v1::Whereabouts::ROLE_PLAYING);
    place.mutable_own();
    *place.mutable_party()->mutable_options() = first_offer(context);
    return make_rejoin_screen(context, std::move(place));
}

std::unique_ptr<Screen> stage_chat(Context& context) {
    stage_lobby(context);
    ask_and_wait(context, [](Session& session, auto done) { session.set_ready(true, std::move(done)); });
    while (!context.session().match()) context.server.poll(std::chrono::milliseconds{20});
    // Its first snapshots must be there before the scene's clock runs.
    for (const auto until = Clock::now() + std::chrono::milliseconds{400}; Clock::now() < until;) {
        context.server.poll(std::chrono::milliseconds{20});
    }
    return context.modes.front()->match_screen(context, context.session().match());
}

void stage_saved_runs(Context& context) {
    v1::Profile& profile = context.staged_profile.emplace(context.session().profile());
    const auto add = [&](std::size_t mode, v1::SavedRun::Kind kind) -> v1::SavedRun& {
        const v1::MatchOptions options = context.modes[mode]->describe(context).offers.at(0).options;
        v1::SavedRun& run = *profile.add_saved_runs();
        run.set_mode(options.mode());
        run.set_map(options.map());
        run.set_difficulty(options.difficulty());
        run.set_kind(kind);
        run.set_wave(3 * profile.saved_runs_size());
        return run;
    };
    add(0, v1::SavedRun::KIND_DAILY).set_day("2026-07-07");
    add(0, v1::SavedRun::KIND_SOLO);
    v1::SavedRun& party = add(1, v1::SavedRun::KIND_PARTY);
    for (const char* name : {"Isolde", "Ярополк"}) party.add_partners(name);
    add(0, v1::SavedRun::KIND_PARTY);
}

std::unique_ptr<Screen> stage_leaderboard(Context& context) {
    v1::Leaderboard board;
    for (const char* name : {"Isolde", "Ярополк", "Hoshiko", "Bramble", "Ёжик Щука", "Corvin", "Maelis", "Тихон"}) {
        v1::Leaderboard::Row& row = *board.add_rows();
        row.set_rank(board.rows_size());
        row.set_name(name);
        row.set_score(21 - board.rows_size());
        row.set_tiebreak(board.rows_size() == 1 ? 17 : 0);
        row.set_ticks(70'000 - 3'100 * board.rows_size());
    }
    board.set_board("daily:2026-07-07");
    board.set_seconds_left(12'000);
    stage_saved_runs(context);
    return make_staged_leaderboards_screen(context, std::move(board));
}

void play_and_leave(Context& context) {
    ask_and_wait(context,
                 [&](Session& session, auto done) { session.start_match(first_offer(context), std::move(done)); });
    ask_and_wait(context, [](Session& session, auto done) { session.leave_match(false, std::move(done)); });
}

Scene after_a_match(std::string name, const std::function<std::unique_ptr<Screen>(Context&)>& open) {
    return {std::move(name), [open](Context& context) {
                play_and_leave(context);
                ask_and_wait(context, &Session::fetch_history);
                ask_and_wait(context, &Session::fetch_listing);
                return open(context);
            }};
}

std::shared_ptr<const Replay> record_a_bot(Context& context, Ticks length) {
    v1::MatchSetup setup;
    setup.set_seed(1);
    *setup.mutable_options() = first_offer(context);
    v1::MatchJoined joined;
    *joined.mutable_options() = setup.options();
    const std::shared_ptr<const Rules> rules = context.session().rules(setup.options().mode());
    const std::filesystem::path file = context.server.replays().make_room_for(setup.options().mode());
    {
        ReplayWriter writer{file, joined, rules->pack()};
        BotMatch played{*rules, setup, "competent"};
        for (v1::ServerMessage message; !played.finished() && played.match().pace().tick < length;) {
            *message.mutable_snapshot() = played.advance();
            writer.record(message);
        }
    }
    return std::make_shared<const Replay>(file);
}

std::unique_ptr<Screen> stage_replay(Context& context) {
    return make_replay_screen(context, record_a_bot(context, std::chrono::seconds{320}), std::chrono::seconds{225});
}

// A scene has one connection, so the match that it watches is a recorded one.
std::unique_ptr<Screen> stage_watching(Context& context) {
    const std::shared_ptr<const Replay> replay = record_a_bot(context, std::chrono::seconds{320});
    return make_spectator_screen(context, std::make_shared<ReplayLink>(replay, std::chrono::seconds{265}));
}

}  // namespace

std::vector<HubLink> together_links() {
    return {{"gathering.title", "person", make_lobby_list_screen},
            {"versus.title", "swords", make_versus_choice_screen},
            {"leaderboards.title", "star", make_leaderboards_screen},
            {"replays.title", "play", make_replays_screen},
            {"profile.title", "book", make_profile_screen}};
}

std::vector<Scene> together_scenes() {
    return {
        after_a_match("gathering",
                      [](Context& context) {
                          stage_saved_runs(context);
                          return make_lobby_list_screen(context);
                      }),
        {"saved-runs",
         [](Context& context) {
             stage_saved_runs(context);
             return make_saved_runs_screen(context, {});
         }},
        {"new-lobby", make_new_lobby_screen},
        {"versus", make_versus_choice_screen},
        {"lobby", stage_lobby},
        {"lobby-party", stage_party},
        {"change-lobby", stage_change_of_lobby},
        {"rejoin", stage_rejoin},
        {"connection-lost",
         [](Context& context) { return make_connection_lost_screen(context, reject(v1::Rejection::SERVER_STOPPING)); }},
        {"chat", stage_chat},
        {"leaderboards", stage_leaderboard},
        after_a_match("replays", make_replays_screen),
        {"replay", stage_replay},
        {"watching", stage_watching},
        after_a_match("profile", make_profile_screen)};
}

}  // namespace leyline::client
