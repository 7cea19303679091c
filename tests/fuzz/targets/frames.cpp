// What a server reads before it knows who is there: a proxy's header, frames, and names.
#include "shared/wire/frames.hpp"

#include "leyline/v1/session.pb.h"
#include "server/accounts/names.hpp"
#include "server/net/proxy_header.hpp"
#include "server/rooms/directory.hpp"
#include "server/text/unicode.hpp"
#include "shared/core/text.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

constexpr std::size_t kFrameLimit = 512;

std::vector<std::string> cut_frames(std::string_view stream, std::size_t piece) {
    std::vector<std::string> frames;
    wire::FrameReader reader{kFrameLimit};
    try {
        for (std::size_t at = 0; at < stream.size(); at += piece) {
            reader.feed(stream.substr(at, piece));
            while (const auto frame = reader.next()) frames.emplace_back(*frame);
        }
    } catch (const wire::FrameTooLarge&) {
        frames.emplace_back("too large");
    }
    return frames;
}

void try_party_requests(const v1::ClientMessage& message) {
    const server::GameClock clock{1};
    server::Directory directory{clock};
    server::Roster roster{.code = directory.reserve_code({"run"}, message.change_lobby().code())};
    if (!directory.find(roster.code)) throw std::logic_error("a party has a code that cannot be typed");
    roster.welcome({"leader"}, "leader");
    roster.make_leader({message.pass_lead().player_id()});
    roster.code = directory.kick(roster, {message.kick_member().player_id()});
    directory.put_aside(roster);
    std::ignore = directory.judge_entry(message.join_lobby().code(), {"leader"});
    std::ignore = directory.release_seat(message.leave_party().code(), {"leader"});
}

void read_stream(std::string_view bytes) {
    const Input input{bytes};
    const std::vector<std::string> frames = cut_frames(input.rest, input.choice + 1);
    if (frames != cut_frames(input.rest, bytes.size())) throw std::logic_error("frames depend on how the bytes arrive");
    for (const std::string& frame : frames) {
        v1::ClientMessage message;
        if (!message.ParseFromString(frame)) continue;
        std::ignore = server::parse_name(message.sign_in().password().name());
        std::ignore = printable(message.say().text(), 200);
        std::ignore = server::composed(message.change_password().new_password() + message.delete_account().password());
        try_party_requests(message);
    }
    std::ignore = printable(input.rest, input.choice);
    try {
        std::ignore = server::parse_proxy_header(input.rest);
    } catch (const std::invalid_argument&) {
        return;
    }
}

std::vector<std::string> stream_seeds() {
    std::string stream;
    v1::ClientMessage message;
    message.mutable_hello()->set_protocol_version(wire::kProtocolVersion);
    wire::append_frame(stream, message);
    message.mutable_sign_in()->mutable_password()->set_name("Ёжик Щука");
    wire::append_frame(stream, message);
    message.mutable_say()->set_text("Well met");
    wire::append_frame(stream, message);
    message.mutable_change_password()->set_new_password("пароль");
    wire::append_frame(stream, message);
    message.mutable_export_account()->set_offset(1);
    wire::append_frame(stream, message);
    message.mutable_delete_account()->set_password("secret");
    wire::append_frame(stream, message);
    message.mutable_change_lobby()->set_code("ABC234");
    wire::append_frame(stream, message);
    message.mutable_kick_member()->set_player_id("a player");
    wire::append_frame(stream, message);
    message.mutable_pass_lead()->set_player_id("a player");
    wire::append_frame(stream, message);
    message.mutable_leave_party()->set_code("abc-234");
    wire::append_frame(stream, message);
    const std::string proxy_header{"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\x7f\0\0\x01\x7f\0\0\x01\x1d\x24\x1d\x24", 28};
    return {make_input(2, {stream}), make_input(0, {proxy_header})};
}

}  // namespace

Target frames_target() { return {"frames", read_stream, stream_seeds}; }

}  // namespace leyline::fuzz
