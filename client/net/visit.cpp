#include "client/net/visit.hpp"

#include "client/net/back_off.hpp"

namespace leyline::client {
namespace {

constexpr std::chrono::milliseconds kPauseAfterRefusal{500};
constexpr std::chrono::milliseconds kPauseAfterEarnings{50};

// A seat goes on earning for a while after its player has left the match, and then no update tells of it.
constexpr std::chrono::seconds kTimeBetweenAsking{10};

// These keep what goes home within a frame, and what waits for it within a few megabytes.
constexpr std::size_t kMostEarningsBytes = 128 << 10;
constexpr std::size_t kMostSeatBytes = 1 << 10;
constexpr int kCommandsInANote = 32;
constexpr std::size_t kMostNotesWaiting = 1000;

}  // namespace

bool Visit::Turn::ready(const Session& session) const {
    return !waiting && session.state() == Session::State::SignedIn && Clock::now() >= not_before;
}

Visit::Visit(std::shared_ptr<Session> host, Host identity, std::shared_ptr<Session> home)
    : host_(std::move(host)), identity_(std::move(identity)), home_(std::move(home)) {
    host_->set_visit(this);
    host_->show_own_profile(home_->profile());
}

Visit::~Visit() { host_->set_visit(nullptr); }

void Visit::poll() {
    if (home_turn_.ready(*home_) && !for_home_.empty()) talk_to_home();
    if (host_turn_.ready(*host_) && !bringing_) talk_to_host();
}

void Visit::replace_home(std::shared_ptr<Session> home) {
    home_ = std::move(home);
    home_turn_ = {};
}

bool Visit::settled() const {
    return for_home_.empty() && !host_turn_.waiting && safe_up_to_ == 0 && !may_have_earned_ && !host_is_behind_;
}

void Visit::note_seat(const v1::MatchJoined& joined, const Mode& mode) {
    v1::NoteSeat note;
    note.set_run_id(joined.run_id());
    *note.mutable_options() = joined.options();
    note.mutable_options()->set_mode(std::string{mode.id()});
    seat_.reset();
    if (note.ByteSizeLong() > kMostSeatBytes) return;
    note.set_host(identity_.key);
    note.set_address(identity_.address);
    for_home_.emplace_back(note);
    seat_ = std::move(note);
}

void Visit::note_command(const std::string& command) {
    if (!seat_ || for_home_.size() >= kMostNotesWaiting) return;
    const bool last_is_unsent = for_home_.size() > (home_turn_.waiting ? 1U : 0U);
    auto* note = last_is_unsent ? std::get_if<v1::NoteSeat>(&for_home_.back()) : nullptr;
    if (note == nullptr || note->run_id() != seat_->run_id() || note->commands_size() >= kCommandsInANote) {
        note = &std::get<v1::NoteSeat>(for_home_.emplace_back(*seat_));
    }
    note->add_commands(command);
}

void Visit::ask_at_home(const std::string& mode, std::string payload, Session::OnReply on_reply) {
    home_->ask_profile_change(
        mode, std::move(payload),
        [this, alive = std::weak_ptr{lifetime_}, on_reply = std::move(on_reply)](const Verdict& verdict) {
            if (alive.expired()) return;
            if (!verdict) follow_own_profile();
            if (on_reply) on_reply(verdict);
        });
}

Session::OnReply Visit::begin(Turn& turn, Session::OnReply on_reply) {
    turn.waiting = true;
    return [&turn, alive = std::weak_ptr{lifetime_}, on_reply = std::move(on_reply)](const Verdict& verdict) {
        if (alive.expired()) return;
        turn.waiting = false;
        if (verdict) turn.not_before = Clock::now() + kPauseAfterRefusal;
        on_reply(verdict);
    };
}

void Visit::talk_to_home() {
    auto on_reply = begin(home_turn_, [this](const Verdict& verdict) { take_answer_from_home(verdict); });
    if (const auto* note = std::get_if<v1::NoteSeat>(&for_home_.front()))
        return home_->note_seat(*note, std::move(on_reply));
    home_->bring_home(std::get<v1::BringHome>(for_home_.front()), std::move(on_reply));
}

void Visit::take_answer_from_home(const Verdict& verdict) {
    if (verdict && verdict->reason() != v1::Rejection::INVALID_EARNINGS) {
        const bool lasts = verdict->reason() == v1::Rejection::STORAGE_FAILED || !may_pass(*verdict);
        if (lasts && home_->state() != Session::State::Closed && !std::exchange(home_refuses_, true))
            trouble_ = verdict;
        return;
    }
    home_refuses_ = false;
    const auto done = std::move(for_home_.front());
    for_home_.pop_front();
    // Last, since closing the session may end the visit.
    if (verdict) return host_->distrust(verdict->detail());
    if (const auto* brought = std::get_if<v1::BringHome>(&done)) finish_bringing(brought->earnings());
}

void Visit::finish_bringing(const v1::Earnings& earnings) {
    const v1::BroughtHome brought = home_->take_brought_home();
    bringing_ = false;
    safe_up_to_ = earnings.items().rbegin()->id();
    follow_own_profile();
    host_->show_own_payments(earnings.run_id(), brought);
    // Or a host could keep the player's own server busy with claims that bring nothing.
    host_turn_.not_before = Clock::now() + (brought.trimmed() > 0 ? kPauseAfterRefusal : kPauseAfterEarnings);
    if (brought.trimmed() > 0 && std::exchange(trimmed_run_, earnings.run_id()) != earnings.run_id()) trimmed_ = true;
}

void Visit::talk_to_host() {
    if (safe_up_to_ > 0 || may_have_earned_ || Clock::now() - asked_at_ > kTimeBetweenAsking) {
        may_have_earned_ = false;
        asked_at_ = Clock::now();
        return host_->confirm_earnings(safe_up_to_, begin(host_turn_, [this](const Verdict& verdict) {
                                           if (verdict) return expect_earnings();
                                           safe_up_to_ = 0;
                                           take_earnings();
                                       }));
    }
    // A match keeps the profile that it began with, so there is no hurry until it ends.
    const std::shared_ptr<MatchLink> match = host_->match();
    if (!host_is_behind_ || (match && !match->ended()) || home_->state() != Session::State::SignedIn) return;
    host_is_behind_ = false;
    host_->refresh_visit(home_->profile(), begin(host_turn_, [this](const Verdict& verdict) {
                             if (verdict && may_pass(*verdict)) host_is_behind_ = true;
                         }));
}

void Visit::take_earnings() {
    v1::BringHome request;
    request.set_host(identity_.key);
    *request.mutable_earnings() = host_->take_earnings();
    if (request.earnings().items().empty()) return;
    if (request.ByteSizeLong() > kMostEarningsBytes)
        return host_->distrust("it sent more earnings at once than it may");
    bringing_ = true;
    for_home_.emplace_back(std::move(request));
}

void Visit::follow_own_profile() {
    host_->show_own_profile(home_->profile());
    host_is_behind_ = true;
}

}  // namespace leyline::client
