#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/net/endpoint.hpp"
#include "client/net/match_link.hpp"
#include "client/net/moderation_state.hpp"
#include "client/net/network.hpp"
#include "client/net/party_channel.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::client {

class Connection;
class RemoteMatch;
class ReplayWriter;
class Visit;

// A conversation with one server. Nothing happens, and no callback runs, outside Network::poll and Network::run_for.
// Callbacks die with the session, and may destroy it. A closed session answers a request at once.
class Session {
public:
    enum class State { Connecting, Welcomed, SignedIn, Closed };

    using OnReply = std::function<void(const Verdict&)>;

    // Requests wait their turn, so they may be made at any time.
    Session(Network& network, Endpoint endpoint);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] State state() const { return state_; }

    // Why it is closed. Besides the server's reasons, the name may be "cannot_connect", "connection_lost",
    // "certificate_changed", "certificate_expired", "certificate_not_yet_valid" or "bad_server". Requests that were
    // waiting get the same as their answer.
    [[nodiscard]] const v1::Rejection& failure() const { return failure_; }

    [[nodiscard]] const v1::Welcome& welcome() const { return welcome_; }

    // Null if the server does not offer the mode.
    [[nodiscard]] std::shared_ptr<const Rules> rules(std::string_view mode) const;

    // As last confirmed by the server.
    [[nodiscard]] const v1::Profile& profile() const { return profile_; }
    [[nodiscard]] const v1::SavedRun* saved_run(std::string_view mode) const;

    // Signs this account in next time.
    [[nodiscard]] const std::string& token() const { return token_; }

    [[nodiscard]] std::chrono::milliseconds round_trip() const { return round_trip_; }
    [[nodiscard]] std::uint64_t bytes_received() const;

    // The match last joined; null before the first. It is set when start_match, resume_match or watch succeeds,
    // and when a lobby starts.
    [[nodiscard]] std::shared_ptr<MatchLink> match() const;

    // The lobby or the match that this session is in.
    [[nodiscard]] PartyChannel& party_channel() const { return *party_channel_; }

    // The answers to the fetch requests below, and what the operator has said since the last call.
    [[nodiscard]] const v1::Listing& listing() const { return listing_; }
    [[nodiscard]] const v1::Leaderboard& leaderboard() const { return leaderboard_; }
    [[nodiscard]] const v1::History& history() const { return history_; }
    [[nodiscard]] std::string take_media_part() { return std::exchange(media_part_, {}); }
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

    [[nodiscard]] ModerationState& moderation() { return moderation_; }
    [[nodiscard]] std::string take_export() { return std::exchange(export_, {}); }

    // Why the server cannot save just now; empty while it can.
    [[nodiscard]] const std::string& storage_failure() const { return storage_failure_; }

    // Why a recording has stopped since the last call; empty if none has.
    [[nodiscard]] std::string take_recording_trouble() { return std::exchange(recording_trouble_, {}); }

    // Records each match from now on, to the file that this names. See ReplayWriter for one that is there already.
    using NameReplay = std::function<std::filesystem::path(const v1::MatchJoined&, const v1::ContentPack&)>;
    void record_to(NameReplay name_file) { name_replay_ = std::move(name_file); }

    // Told before the request that led to the match is answered.
    void on_match_joined(std::function<void(const v1::MatchJoined&)> listener) {
        on_match_joined_ = std::move(listener);
    }

    // For a server that has a password of its own. Set it before signing in.
    void set_server_password(std::string password) { server_password_ = std::move(password); }

    // A party's code, for a player's own server. Set it before signing in.
    void set_invite(std::string code) { invite_ = std::move(code); }

    void sign_in_as_guest(OnReply on_reply);
    void sign_in_with_token(const std::string& token, OnReply on_reply);
    void sign_in_with_password(const std::string& name, const std::string& password, bool create, OnReply on_reply);
    void claim_account(const std::string& name, const std::string& password, OnReply on_reply);

    // Signs the account out everywhere else; token() is then a new one.
    void revoke_tokens(OnReply on_reply);

    // This too makes token() a new one.
    void change_password(const std::string& old_password, const std::string& new_password, OnReply on_reply);
    // Answered once take_export() has the whole file.
    void export_account(OnReply on_reply);
    // The server closes the session after its reply.
    void delete_account(const std::string& password, OnReply on_reply);

    void report_player(const v1::ReportPlayer& report, OnReply on_reply);
    void fetch_reports(OnReply on_reply);
    void moderate(const v1::Moderate& order, OnReply on_reply);

    // Starting a match abandons the saved run whose place it takes: see SavedRun.Kind.
    void start_match(const v1::MatchOptions& options, OnReply on_reply);
    // Enters a lobby of strangers that begins by itself.
    void find_quick_match(const v1::MatchOptions& options, OnReply on_reply);
    // The first takes up the mode's saved run that was played last, and the second the one that it names.
    void resume_match(const std::string& mode, OnReply on_reply);
    void resume_run(const std::string& mode, const std::string& run_id, OnReply on_reply);
    void resume_as_asked(const v1::ResumeMatch& resume, OnReply on_reply);
    // Gives up a saved run without entering it. The profile is up to date when the reply comes.
    void abandon_run(const std::string& run_id, OnReply on_reply);
    // Also leaves a lobby, and stops watching.
    void leave_match(bool abandon, OnReply on_reply);

    void create_lobby(const v1::CreateLobby& lobby, OnReply on_reply);
    void join_lobby(const std::string& code, OnReply on_reply);
    // The first waits for those whose seats are held.
    void set_ready(bool ready, OnReply on_reply);
    void start_without_absent(OnReply on_reply);
    void change_lobby(const v1::CreateLobby& lobby, OnReply on_reply);
    void kick_member(const std::string& player_id, OnReply on_reply);
    void pass_lead(const std::string& player_id, OnReply on_reply);
    // Between the party's matches: gives up the seat that it holds.
    void leave_party(OnReply on_reply);
    void watch(const std::string& code, OnReply on_reply);
    void say(const std::string& text, OnReply on_reply);

    void fetch_listing(OnReply on_reply);
    void fetch_leaderboard(const std::string& mode, const std::string& board, OnReply on_reply);
    void fetch_history(OnReply on_reply);
    void fetch_media(const std::string& hash, std::uint32_t offset, OnReply on_reply);

    // Sends the mode's serialised ProgressRequest. The profile is up to date when the reply comes.
    void ask_profile_change(const std::string& mode, std::string payload, OnReply on_reply);

    // Asked of a host. `token` is that of an earlier visit, or empty.
    void sign_in_as_visitor(const v1::Profile& own, const std::string& token, OnReply on_reply);
    void refresh_visit(const v1::Profile& own, OnReply on_reply);
    void confirm_earnings(std::uint64_t up_to, OnReply on_reply);
    [[nodiscard]] v1::Earnings take_earnings() { return std::exchange(earnings_, {}); }

    // Asked of the visitor's own server.
    void note_seat(const v1::NoteSeat& note, OnReply on_reply);
    void bring_home(const v1::BringHome& earnings, OnReply on_reply);
    [[nodiscard]] v1::BroughtHome take_brought_home() { return std::exchange(brought_home_, {}); }

    // While it is set, the profile's balances and progress, its changes and a match's payments are the visit's.
    void set_visit(Visit* visit) { visit_ = visit; }
    void show_own_profile(const v1::Profile& own);
    void show_own_payments(const std::string& run_id, const v1::BroughtHome& brought);

    // Closes the session as "bad_server", when what the server sent has turned out to be nonsense.
    void distrust(const std::string& cause);

    // Closes it for any other reason of the client's own.
    void close(v1::Rejection why);

private:
    void request(OnReply on_reply, const std::function<void(v1::ClientMessage&)>& fill);
    void receive(std::string_view frame);
    void fetch_export_from(std::size_t offset, OnReply on_reply);
    void record(const v1::ServerMessage& message);
    void follow_visit(v1::ServerMessage& message);
    void finish_request(const v1::Reply& reply);
    void accept_welcome(const v1::Welcome& welcome);
    [[nodiscard]] std::shared_ptr<const Rules> rules_for(const v1::ContentPack& pack) const;

    std::shared_ptr<const void> lifetime_ = std::make_shared<char>();
    std::shared_ptr<Connection> connection_;
    State state_ = State::Connecting;
    v1::Rejection failure_;
    v1::Welcome welcome_;
    RulesByMode rules_;
    v1::Profile profile_;
    std::string token_;
    std::chrono::milliseconds round_trip_{};
    std::shared_ptr<RemoteMatch> match_;
    std::shared_ptr<PartyChannel> party_channel_;
    NameReplay name_replay_;
    std::unique_ptr<ReplayWriter> replay_;
    std::string server_password_;
    std::string invite_;
    Visit* visit_ = nullptr;
    bool seat_asked_for_ = false;  // since the last that was given
    v1::Earnings earnings_;
    v1::BroughtHome brought_home_;
    v1::Listing listing_;
    v1::Leaderboard leaderboard_;
    v1::History history_;
    std::string media_part_;
    ModerationState moderation_;
    v1::ExportPart export_part_;
    std::string export_;
    std::function<void(const v1::MatchJoined&)> on_match_joined_;
    std::vector<std::string> notices_;
    std::string storage_failure_;
    std::string recording_trouble_;
    std::uint32_t last_request_ = 0;
    std::deque<std::pair<v1::ClientMessage, OnReply>> requests_;  // the first is with the server
};

}  // namespace leyline::client
