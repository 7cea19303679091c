#include "client/net/session.hpp"

#include "client/net/remote_match.hpp"
#include "client/net/replay_writer.hpp"
#include "leyline/version.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kNoticesKept = 16;
constexpr double kSlowestClock = 0.001;

}  // namespace

Session::Session(Network& network, Endpoint endpoint)
    : connection_(Connection::open(
          network, std::move(endpoint),
          {[this](std::string_view frame) { receive(frame); }, [this](v1::Rejection why) { close(std::move(why)); }})) {
    party_channel_ =
        std::make_shared<PartyChannel>([link = std::weak_ptr{connection_}](const v1::ClientMessage& message) {
            if (const auto connection = link.lock()) connection->send(wire::to_frame(message));
        });
    v1::ClientMessage message;
    v1::Hello& hello = *message.mutable_hello();
    hello.set_protocol_version(wire::kProtocolVersion);
    hello.set_client(std::string{"leyline "} + kVersion);
    for (const auto& [mode, rules] : stock_rules()) hello.add_content_hashes(rules->pack().hash());
    connection_->send(wire::to_frame(message));
}

Session::~Session() { connection_->close(); }

std::shared_ptr<const Rules> Session::rules(std::string_view mode) const {
    const auto found = rules_.find(mode);
    return found != rules_.end() ? found->second : nullptr;
}

const v1::SavedRun* Session::saved_run(std::string_view mode) const {
    for (const v1::SavedRun& run : profile_.saved_runs()) {
        if (run.mode() == mode) return &run;
    }
    return nullptr;
}

std::uint64_t Session::bytes_received() const { return connection_->bytes_received(); }
std::shared_ptr<MatchLink> Session::match() const { return match_; }

void Session::request(OnReply on_reply, const std::function<void(v1::ClientMessage&)>& fill) {
    if (!on_reply) on_reply = [](const Verdict& /*verdict*/) {};
    if (state_ == State::Closed) return on_reply(failure_);
    v1::ClientMessage message;
    fill(message);
    if (message.has_sign_in()) message.mutable_sign_in()->set_server_password(server_password_);
    if (message.has_sign_in()) message.mutable_sign_in()->set_invite(invite_);
    seat_asked_for_ = seat_asked_for_ || message.has_start_match() || message.has_resume_match() ||
                      message.has_join_lobby() || message.has_quick_match() || message.set_ready().ready();
    message.set_request(++last_request_);
    if (requests_.empty()) connection_->send(wire::to_frame(message));
    requests_.emplace_back(std::move(message), std::move(on_reply));
}

void Session::receive(std::string_view frame) {
    v1::ServerMessage message;
    if (!message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
        return distrust("the server sent something that is not a Leyline message");
    }
    try {
        if (message.has_welcome()) accept_welcome(message.welcome());
        if (message.has_match_joined()) {
            match_ = std::make_shared<RemoteMatch>(connection_, party_channel_, message.match_joined(),
                                                   rules_for(message.match_joined().content()));
            if (on_match_joined_) on_match_joined_(message.match_joined());
        }
    } catch (const std::exception& error) {
        return distrust(std::string{"the server's content cannot be used: "} + error.what());
    }

    record(message);
    follow_visit(message);
    if (moderation_.receive(message)) return;
    switch (message.kind_case()) {
        case v1::ServerMessage::kGoodbye: return close(message.goodbye());
        case v1::ServerMessage::kReply: return finish_request(message.reply());
        case v1::ServerMessage::kPing: {
            round_trip_ = std::chrono::milliseconds{message.ping().round_trip_ms()};
            v1::ClientMessage answer;
            answer.mutable_pong()->set_id(message.ping().id());
            return connection_->send(wire::to_frame(answer));
        }
        case v1::ServerMessage::kSignedIn:
            state_ = State::SignedIn;
            profile_ = message.signed_in().profile();
            token_ = message.signed_in().token();
            if (token_.empty() && !requests_.empty()) token_ = requests_.front().first.sign_in().token();
            return;
        case v1::ServerMessage::kProfileUpdate: profile_ = message.profile_update().profile(); break;
        case v1::ServerMessage::kListing: listing_ = message.listing(); return;
        case v1::ServerMessage::kLeaderboard: leaderboard_ = message.leaderboard(); return;
        case v1::ServerMessage::kHistory: history_ = message.history(); return;
        case v1::ServerMessage::kMediaPart: media_part_ = std::move(*message.mutable_media_part()); return;
        case v1::ServerMessage::kExportPart: export_part_ = std::move(*message.mutable_export_part()); return;
        case v1::ServerMessage::kStorageState: storage_failure_ = message.storage_state().failure(); return;
        case v1::ServerMessage::kNotice:
            if (notices_.size() < kNoticesKept) notices_.push_back(message.notice());
            return;
        default: party_channel_->receive(message);
    }
    if (match_ && match_->flooded()) return distrust("the server sends more than can be shown");
    if (const auto match = match_) match->receive(message);
}

void Session::record(const v1::ServerMessage& message) {
    try {
        if (message.has_match_joined() && name_replay_) {
            const Rules& played = *match_->rules();
            replay_ = std::make_unique<ReplayWriter>(name_replay_(match_->joined(), played.pack()), match_->joined(),
                                                     played.pack());
        }
        if (!replay_) return;
        replay_->record(message);
        if (!replay_->trouble().empty()) throw std::runtime_error(replay_->trouble());
        if (message.has_match_ended()) replay_.reset();
    } catch (const std::exception& error) {
        replay_.reset();
        recording_trouble_ = error.what();
    }
}

void Session::finish_request(const v1::Reply& reply) {
    if (requests_.empty() || requests_.front().first.request() != reply.request()) return;
    const OnReply on_reply = std::move(requests_.front().second);
    if (const v1::ClientMessage& asked = requests_.front().first; asked.has_leave_match()) {
        const v1::Party& party = party_channel_->party();
        const bool stays_in_party = asked.leave_match().abandon() && party.started() && !party.code().empty();
        if (!stays_in_party) party_channel_->clear();
    }
    requests_.pop_front();
    if (!requests_.empty()) connection_->send(wire::to_frame(requests_.front().first));
    on_reply(reply.has_rejection() ? Verdict{reply.rejection()} : std::nullopt);
}

void Session::accept_welcome(const v1::Welcome& welcome) {
    for (const v1::ContentPack& pack : welcome.content()) {
        // A newer server may offer modes that this client has never heard of.
        if (find_mode(pack.mode()) != nullptr) rules_[pack.mode()] = rules_for(pack);
    }
    welcome_ = welcome;
    state_ = State::Welcomed;
    if (welcome.clock_rate() >= kSlowestClock) connection_->set_clock_rate(welcome.clock_rate());
}

std::shared_ptr<const Rules> Session::rules_for(const v1::ContentPack& pack) const {
    if (!pack.content().empty()) return unpack_rules(mode_named(pack.mode()), pack.content());
    const auto welcomed = rules(pack.mode());
    return welcomed ? welcomed : stock_rules().at(pack.mode());
}

void Session::distrust(const std::string& cause) { close(local_failure("bad_server", cause)); }

void Session::close(v1::Rejection why) {
    connection_->close();
    replay_.reset();
    state_ = State::Closed;
    failure_ = std::move(why);

    // Any of these callbacks may destroy the session, and the rest must then stay silent.
    const v1::Rejection failure = failure_;
    const std::weak_ptr<const void> alive = lifetime_;
    for (const auto& [message, on_reply] : std::exchange(requests_, {})) {
        if (!alive.expired()) on_reply(failure);
    }
}

}  // namespace leyline::client
