#include "server/admin/admin_socket.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <array>

namespace leyline::server::admin {
namespace {

constexpr const char* kSocketName = "admin.sock";
constexpr std::size_t kLargestMessageBytes = std::size_t{4} << 30;
constexpr timeval kServerPatience{.tv_sec = 5};
constexpr timeval kAdminPatience{.tv_sec = 120};

int new_socket() { return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0); }

// A socket's path may have only 107 bytes, so it is reached through a descriptor of its folder.
int at_socket_path(const std::filesystem::path& data, const Descriptor& socket,
                   int (*call)(int, const sockaddr*, socklen_t)) {
    const Descriptor folder{open(data.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC), "cannot open " + data.string()};
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format_to(std::begin(address.sun_path), "/proc/self/fd/{}/{}", folder.number(), kSocketName);
    return call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

void set_patience(const Descriptor& socket, const timeval& patience) {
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
        if (message.size() > kLargestMessageBytes) throw std::runtime_error("the message is too large");
    }
    return message;
}

}  // namespace

AdminSocket::AdminSocket(const std::filesystem::path& data, std::function<std::string(const std::string&)> answer)
    : path_(data / kSocketName), answer_(std::move(answer)), socket_(new_socket(), "cannot make a socket") {
    const std::string failure = "cannot listen on " + path_.string();
    unlink(path_.c_str());
    check_call(at_socket_path(data, socket_, bind), failure);
    // Before listening, so nobody can connect while the mode is still the umask's.
    check_call(chmod(path_.c_str(), 0600), failure);
    check_call(listen(socket_.number(), SOMAXCONN), failure);
    thread_ = std::thread{[this] { serve(); }};
}

AdminSocket::~AdminSocket() {
    unlink(path_.c_str());
    shutdown(socket_.number(), SHUT_RDWR);
    thread_.join();
}

void AdminSocket::serve() const {
    while (true) {
        const int accepted = accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC);
        if (accepted < 0 && errno == EINVAL) return;
        try {
            const Descriptor admin{accepted, "cannot accept"};
            set_patience(admin, kServerPatience);
            send_whole(admin, answer_(receive_whole(admin)));
        } catch (const std::exception& error) {
            spdlog::warn("admin socket: {}", error.what());
            if (accepted < 0) std::this_thread::sleep_for(std::chrono::milliseconds{500});
        }
    }
}

std::optional<std::string> ask_server(const std::filesystem::path& data, const std::string& question) {
    const Descriptor server{new_socket(), "cannot make a socket"};
    set_patience(server, kAdminPatience);
    const int connected = at_socket_path(data, server, connect);
    if (connected < 0 && (errno == ENOENT || errno == ECONNREFUSED)) return std::nullopt;
    check_call(connected, "cannot reach " + (data / kSocketName).string());
    send_whole(server, question);
    return receive_whole(server);
}

}  // namespace leyline::server::admin
