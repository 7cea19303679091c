#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "server/net/limits.hpp"
#include "server/net/realm.hpp"
#include "server/net/token_bucket.hpp"
#include "server/visits/entry.hpp"

namespace leyline::server {

// A connection, as its session sees it.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void send(std::string_view bytes) = 0;
    virtual void close_when_sent() = 0;
};

// The server's side of docs/protocol.md, for one client. It lives on its connection's thread.
class ClientSession final : public Viewer, public std::enable_shared_from_this<ClientSession> {
public:
    ClientSession(Realm& realm, Mailbox& home, std::weak_ptr<Transport> transport, const wire::Address& peer);

    void receive(std::string_view frame);
    void every_second();
    void say_goodbye(const v1::Rejection& why);
    void disconnected();
    void rename(const std::string& name);
    void set_behind(bool behind) { behind_ = behind; }

    [[nodiscard]] Mailbox& home() const override { return *home_; }
    [[nodiscard]] bool behind() const override { return behind_; }
    void deliver(std::string_view frame) override;
    void answer(const Verdict& verdict) override;
    void unseat(const Verdict& refusal) override;
    void note_mode(const std::string& mode) override;

private:
    enum class Stage { Greeting, SigningIn, SignedIn, Gone };
    using Steady = GameClock::Steady;

    void greet(const v1::ClientMessage& message);
    void take_command(const v1::Command& command, bool within_rate);
    void take_request(const v1::ClientMessage& message, bool within_rate);
    [[nodiscard]] Verdict check_request(const v1::ClientMessage& message) const;
    void ping();
    void take_pong(const v1::Pong& pong);

    void sign_in(const v1::SignIn& credentials);
    void take_over_account(const Identity& identity);
    void finish_sign_in(Lease lease, const std::string& token);
    void claim_account(const v1::ClaimAccount& claim);
    void revoke_tokens();
    void hand_over_token(const std::string& token);
    void update_profile(std::function<OrRejection<std::vector<v1::Payment>>(SQLite::Database&)> change);
    void ask_mode(const v1::ProfileRequest& request);
    // Sends the message that the store has put together, and ends the request.
    [[nodiscard]] Answer<v1::ServerMessage> pass_on();
    void send_listing();
    void send_leaderboard(const v1::GetLeaderboard& request);
    void send_history();
    void send_media_part(const v1::FetchMedia& request);

    void start_match(const v1::MatchOptions& options);
    void find_quick_match(const v1::MatchOptions& wanted);
    void resume_match(const v1::ResumeMatch& request);
    void abandon_run(const RunId& run);
    void create_lobby(const v1::CreateLobby& lobby);
    void change_lobby(const v1::CreateLobby& lobby);
    void plan_lobby(const v1::CreateLobby& lobby, std::function<void(RoomPlan)> on_checked);
    void act_as_leader(const v1::ClientMessage& message);
    [[nodiscard]] std::string code_to_ask_for(const std::string& code);
    void enter_by_code(const std::string& code, Purpose purpose);
    void enter(const RunId& room, Purpose purpose, std::optional<RoomPlan> plan, v1::Profile profile);
    [[nodiscard]] v1::Profile own_id_and_name() const;
    void point(const v1::Pointer& pointer);
    void show_online();

    [[nodiscard]] CodeCheck check_code(const std::string& code);
    void sign_in_if_invited(const v1::SignIn& credentials);
    void sign_in_visitor(const v1::SignIn& credentials);
    [[nodiscard]] Verdict check_visit_request(const v1::ClientMessage& message);
    void refresh_visit(const v1::Visit& visit);
    void confirm_earnings(std::uint64_t up_to);
    void take_note(const v1::NoteSeat& note);
    void take_earnings(const v1::BringHome& request);

    void say(const std::string& text);
    void report_player(const v1::ReportPlayer& report);
    void send_reports();
    void moderate_player(const v1::Moderate& request);

    // What the player's standing, or a stop that is on its way, has against the request.
    [[nodiscard]] Verdict check_standing(const v1::ClientMessage& message) const;
    void tell_newcomer();
    [[nodiscard]] Verdict charge_quota(AddressQuota& quota, unsigned limit) const;
    void change_password(const v1::ChangePassword& request);
    void export_account(std::uint32_t offset);
    void send_export_part(std::uint32_t offset);
    void delete_account(const v1::DeleteAccount& request);

    // Turns `on_success` into an answer that any thread may give. A rejection ends the current request.
    template <typename Value>
    [[nodiscard]] Answer<Value> then(std::function<void(Value)> on_success);
    void on_home_thread(std::function<void()> task);

    void send(const v1::ServerMessage& message);
    void send_reply(std::uint32_t request, const Verdict& verdict);
    void finish_request(const Verdict& verdict);

    Realm* realm_;
    Mailbox* home_;
    std::weak_ptr<Transport> transport_;
    std::atomic<bool> behind_ = false;

    Stage stage_ = Stage::Greeting;
    Steady::time_point connected_at_ = Steady::now();
    TokenBucket allowance_;
    int sign_ins_tried_ = 0;
    std::size_t media_bytes_sent_ = 0;
    std::optional<std::uint32_t> current_request_;

    Lease lease_;
    OnlinePlayer player_;
    std::optional<RoomHandle> room_;
    // What the current request comes to if the room lets the session go before answering it.
    std::optional<Verdict> if_unseated_;
    TokenBucket chat_allowance_{limits::kGesturesPerSecond, limits::kGestureBurst};
    TokenBucket ping_allowance_{limits::kGesturesPerSecond, limits::kGestureBurst};
    TokenBucket lead_allowance_{limits::kGesturesPerSecond, limits::kGestureBurst};
    TokenBucket code_allowance_{limits::kGesturesPerSecond, limits::kGestureBurst};
    TokenBucket report_allowance_{limits::kGesturesPerSecond, limits::kGestureBurst};

    v1::Standing standing_at_sign_in_;
    AccountTasks::File export_;
    std::size_t export_sent_ = 0;
    Steady::time_point exported_at_;

    Entry entry_ = Entry::Invited;  // as everybody is on a dedicated server
    bool visiting_ = false;
    TokenBucket refresh_allowance_{limits::kVisitRefreshesPerSecond, limits::kVisitRefreshBurst};
    std::string noted_run_;

    unsigned seconds_greeted_ = 0;
    std::uint32_t ping_id_ = 0;
    std::optional<Steady::time_point> pinged_at_;
};

template <typename Value>
Answer<Value> ClientSession::then(std::function<void(Value)> on_success) {
    return [self = shared_from_this(), on_success = std::move(on_success)](OrRejection<Value> result) {
        const auto kept = std::make_shared<OrRejection<Value>>(std::move(result));
        self->on_home_thread([self, on_success, kept] {
            if (const Verdict rejection = rejection_in(*kept)) return self->finish_request(rejection);
            on_success(std::get<Value>(std::move(*kept)));
        });
    };
}

}  // namespace leyline::server
