#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <thread>

#include "shared/platform/local_channel.hpp"

// admin.sock in the data folder, which only its owner can open. A connection carries one question and one answer.
namespace leyline::server::admin {

class AdminSocket {
public:
    // `answer` is called on the socket's own thread, for one question at a time. The caller must hold the data folder.
    AdminSocket(const std::filesystem::path& data, std::function<std::string(const std::string&)> answer);

    // Finishes the question in hand.
    ~AdminSocket();

private:
    void serve();

    std::function<std::string(const std::string&)> answer_;
    platform::LocalListener listener_;
    std::thread thread_;
};

// Nothing if no server listens there. Throws std::runtime_error for any other failure.
[[nodiscard]] std::optional<std::string> ask_server(const std::filesystem::path& data, const std::string& question);

}  // namespace leyline::server::admin
