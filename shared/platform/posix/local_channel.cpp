#include "shared/platform/local_channel.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <array>

#include "shared/platform/posix/descriptor.hpp"

namespace leyline::platform {
namespace {

int new_socket() { return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0); }

// A socket's path may have only 107 bytes, so it is reached through a descriptor of its folder.
int at_socket_path(const std::filesystem::path& path, const Descriptor& socket,
                   int (*call)(int, const sockaddr*, socklen_t)) {
    const Descriptor folder{open((path.parent_path() / ".").c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC),
                            "cannot open " + path.parent_path().string()};
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format_to(std::begin(address.sun_path), "/proc/self/fd/{}/{}", folder.number(), path.filename().string());
    return call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

void set_patience(const Descriptor& socket, std::chrono::seconds longest) {
    const timeval patience{.tv_sec = longest.count()};
    for (const int way : {SO_RCVTIMEO, SO_SNDTIMEO}) {
        setsockopt(socket.number(), SOL_SOCKET, way, &patience, sizeof patience);
    }
}

void send_whole(const Descriptor& socket, std::string_view message) {
    while (!message.empty()) {
        const ssize_t sent = TEMP_FAILURE_RETRY(send(socket.number(), message.data(), message.size(), MSG_NOSIGNAL));
        check_call(sent, "cannot write to the admin socket");
        message.remove_prefix(sent);
    }
    shutdown(socket.number(), SHUT_WR);
}

std::string receive_whole(const Descriptor& socket) {
    std::string message;
    std::array<char, 65536> chunk{};
    while (const ssize_t count = TEMP_FAILURE_RETRY(recv(socket.number(), chunk.data(), chunk.size(), 0))) {
        if (count < 0 && errno == EAGAIN) throw std::runtime_error("nothing came through the admin socket in time");
        check_call(count, "cannot read from the admin socket");
        message.append(chunk.data(), count);
        if (message.size() > kLargestLocalMessageBytes) throw std::runtime_error("the message is too large");
    }
    return message;
}

}  // namespace

struct LocalListener::State {
    std::filesystem::path path;
    Descriptor socket{new_socket(), "cannot make a socket"};
};

LocalListener::LocalListener(const std::filesystem::path& path) : state_(new State{path}) {
    const std::string failure = "cannot listen on " + path.string();
    unlink(path.c_str());
    check_call(at_socket_path(path, state_->socket, bind), failure);
    // Before listening, so nobody can connect while the mode is still the umask's.
    check_call(chmod(path.c_str(), 0600), failure);
    check_call(listen(state_->socket.number(), SOMAXCONN), failure);
}

LocalListener::~LocalListener() = default;

void LocalListener::stop() {
    unlink(state_->path.c_str());
    shutdown(state_->socket.number(), SHUT_RDWR);
}

bool LocalListener::answer_one(const std::function<std::string(const std::string&)>& answer,
                               std::chrono::seconds patience) {
    const int accepted = accept4(state_->socket.number(), nullptr, nullptr, SOCK_CLOEXEC);
    if (accepted < 0 && errno == EINVAL) return false;
    const Descriptor asker{accepted, "cannot accept"};
    set_patience(asker, patience);
    send_whole(asker, answer(receive_whole(asker)));
    return true;
}

std::optional<std::string> ask_locally(const std::filesystem::path& path, const std::string& question,
                                       std::chrono::seconds patience) {
    const Descriptor server{new_socket(), "cannot make a socket"};
    set_patience(server, patience);
    const int connected = at_socket_path(path, server, connect);
    if (connected < 0 && (errno == ENOENT || errno == ECONNREFUSED)) return std::nullopt;
    check_call(connected, "cannot reach " + path.string());
    send_whole(server, question);
    return receive_whole(server);
}

}  // namespace leyline::platform
