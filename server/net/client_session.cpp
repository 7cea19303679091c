// The conversation itself: greeting, routing, pings and parting. The session_*.cpp files do what is asked.
#include "server/net/client_session.hpp"

#include <spdlog/spdlog.h>

#include <limits>

#include "leyline/version.hpp"
#include "server/metrics/metrics.hpp"
#include "server/net/limits.hpp"
#include "shared/core/text.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {
namespace {

TokenBucket message_allowance(const Realm& realm) {
    const double per_second = realm.options.now()->limits.commands_per_second * realm.clock.rate();
    return {per_second, per_second * limits::kSecondsOfMessagesInABurst};
}

std::uint32_t wire_seconds(std::chrono::seconds time) {
    return static_cast<std::uint32_t>(std::min<std::int64_t>(time.count(), std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace

ClientSession::ClientSession(Realm& realm, Mailbox& home, std::weak_ptr<Transport> transport, const wire::Address& peer)
    : realm_(&realm),
      home_(&home),
      transport_(std::move(transport)),
      allowance_(message_allowance(realm)),
      player_{.peer = to_string(peer), .address = parse_ip(peer.host)} {}

void ClientSession::receive(std::string_view frame) {
    if (stage_ == Stage::Gone) return;
    v1::ClientMessage message;
    if (!message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
        return say_goodbye(reject(v1::Rejection::MALFORMED_MESSAGE, "the frame is not a leyline.v1.ClientMessage"));
    }
    // What a newer client adds must not be stored, or passed on to others.
    message.DiscardUnknownFields();
    if (stage_ == Stage::Greeting) return greet(message);
    if (message.has_pong()) return take_pong(message.pong());

    const bool within_rate = allowance_.take(Steady::now());
    if (message.has_command()) return take_command(message.command(), within_rate);
    if (!message.has_pointer()) return take_request(message, within_rate);
    if (within_rate) point(message.pointer());
}

void ClientSession::every_second() {
    const auto now = Steady::now();
    if (stage_ < Stage::SignedIn && !current_request_ && now - connected_at_ > limits::kSignInTime) {
        return say_goodbye(reject(v1::Rejection::TIMED_OUT, "the client did not sign in in time"));
    }
    if (pinged_at_ && now - *pinged_at_ > limits::kPongTime) {
        return say_goodbye(reject(v1::Rejection::TIMED_OUT, "the client stopped answering pings"));
    }
    if (now - exported_at_ > limits::kExportTime) export_.reset();
    if (stage_ == Stage::Greeting) return;
    const auto rules = realm_->content.rules.find(player_.mode);
    const bool lag_matters = rules != realm_->content.rules.end() && rules->second->mode().follows_real_time();
    if (seconds_greeted_++ % limits::kSecondsBetweenPings == 0 || lag_matters) ping();
}

void ClientSession::say_goodbye(const v1::Rejection& why) {
    if (stage_ == Stage::Gone) return;
    spdlog::info("{}: sent away: {}", player_.peer, printable(why.detail()));
    metrics::count_rejection(why.name());
    v1::ServerMessage message;
    *message.mutable_goodbye() = why;
    send(message);
    disconnected();
    if (const auto transport = transport_.lock()) transport->close_when_sent();
}

void ClientSession::disconnected() {
    stage_ = Stage::Gone;
    if (room_) room_->tell(&Room::drop);
    room_.reset();
    if (lease_) realm_->online.remove(*lease_);
    lease_.reset();
}

void ClientSession::deliver(std::string_view frame) {
    if (stage_ == Stage::Gone) return;
    if (const auto transport = transport_.lock()) transport->send(frame);
}

void ClientSession::answer(const Verdict& verdict) {
    if_unseated_.reset();
    finish_request(verdict);
}

void ClientSession::unseat(const Verdict& refusal) {
    room_.reset();
    player_.mode.clear();
    show_online();
    if (if_unseated_) answer(refusal ? refusal : Verdict{*if_unseated_});
}

void ClientSession::greet(const v1::ClientMessage& message) {
    if (!message.has_hello()) {
        return say_goodbye(reject(v1::Rejection::MALFORMED_MESSAGE, "the first message must be a Hello"));
    }
    const v1::Hello& hello = message.hello();
    if (hello.protocol_version() != wire::kProtocolVersion) {
        return say_goodbye(reject(v1::Rejection::WRONG_PROTOCOL_VERSION,
                                  fmt::format("the client speaks protocol version {}, and this server version {}",
                                              hello.protocol_version(), wire::kProtocolVersion)));
    }
    spdlog::debug("{}: hello from {}", player_.peer, printable(hello.client(), 60));

    v1::ServerMessage answer;
    v1::Welcome& welcome = *answer.mutable_welcome();
    welcome.set_protocol_version(wire::kProtocolVersion);
    welcome.set_server(fmt::format("leyline-server {}", kVersion));
    welcome.set_realm_id(realm_->id);
    welcome.set_testing(realm_->testing);
    welcome.set_clock_rate(realm_->clock.rate());
    const auto options = realm_->options.now();
    welcome.set_name(options->name);
    welcome.set_greeting(options->greeting);
    welcome.set_takes_visitors(options->invited_only);
    welcome.set_no_guests(!options->guests || options->allow_list);
    welcome.set_no_registration(!options->registration || options->allow_list);
    welcome.set_needs_password(!options->server_password.empty());
    welcome.set_chat_kept_seconds(wire_seconds(options->kept.chat));
    welcome.set_reports_kept_seconds(wire_seconds(options->kept.reports));
    welcome.set_addresses_kept_seconds(wire_seconds(options->kept.addresses));
    for (const auto& [mode, rules] : realm_->content.rules) {
        v1::ContentPack& pack = *welcome.add_content() = rules->pack();
        if (std::ranges::count(hello.content_hashes(), pack.hash()) > 0) pack.clear_content();
    }
    for (const GameContent::Media& media : realm_->content.media) *welcome.add_media() = media.summary;
    stage_ = Stage::SigningIn;
    send(answer);
}

void ClientSession::take_command(const v1::Command& command, bool within_rate) {
    if (room_ && within_rate) return room_->tell(&Room::command, command);
    v1::ServerMessage message;
    message.mutable_command_result()->set_number(command.number());
    *message.mutable_command_result()->mutable_rejection() =
        reject(within_rate ? v1::Rejection::NOT_IN_MATCH : v1::Rejection::TOO_MANY_REQUESTS);
    metrics::count_rejection(message.command_result().rejection().name());
    send(message);
}

void ClientSession::ping() {
    if (pinged_at_) return;
    pinged_at_ = Steady::now();
    v1::ServerMessage message;
    message.mutable_ping()->set_id(++ping_id_);
    message.mutable_ping()->set_round_trip_ms(static_cast<std::uint32_t>(player_.round_trip.count()));
    send(message);
}

void ClientSession::take_pong(const v1::Pong& pong) {
    if (!pinged_at_ || pong.id() != ping_id_) return;
    player_.round_trip = realm_->clock.felt(Steady::now() - *std::exchange(pinged_at_, std::nullopt));
    if (room_) room_->tell(&Room::note_round_trip, player_.round_trip);
    show_online();
}

void ClientSession::show_online() {
    if (stage_ == Stage::SignedIn) realm_->online.update(shared_from_this(), player_);
}

void ClientSession::on_home_thread(std::function<void()> task) {
    home_->post([self = shared_from_this(), task = std::move(task)] { task(); });
}

void ClientSession::send(const v1::ServerMessage& message) { deliver(wire::to_frame(message)); }

void ClientSession::send_reply(std::uint32_t request, const Verdict& verdict) {
    v1::ServerMessage message;
    message.mutable_reply()->set_request(request);
    if (verdict) {
        metrics::count_rejection(verdict->name());
        *message.mutable_reply()->mutable_rejection() = *verdict;
    }
    send(message);
}

void ClientSession::finish_request(const Verdict& verdict) {
    send_reply(std::exchange(current_request_, std::nullopt).value_or(0), verdict);
    if (verdict && stage_ == Stage::SigningIn) {
        spdlog::info("{}: sign-in refused: {}", player_.peer, verdict->name());
        if (++sign_ins_tried_ >= limits::kFailedSignIns) {
            say_goodbye(reject(v1::Rejection::TOO_MANY_REQUESTS, "too many failed sign-ins"));
        }
    }
}

}  // namespace leyline::server
