#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

// A channel between processes of one user, named by a path: a Unix socket, or a file that names a pipe. A connection
// carries one question and one answer. These throw std::runtime_error.
namespace leyline::platform {

inline constexpr std::size_t kLargestLocalMessageBytes = std::size_t{4} << 30;

class LocalListener {
public:
    explicit LocalListener(const std::filesystem::path& path);
    ~LocalListener();

    // Waits for a question and answers it. Returns false once stop() has been called.
    bool answer_one(const std::function<std::string(const std::string&)>& answer, std::chrono::seconds patience);

    // From any thread. The question in hand is still answered.
    void stop();

private:
    struct State;

    std::unique_ptr<State> state_;
};

// Nothing if nobody listens there.
[[nodiscard]] std::optional<std::string> ask_locally(const std::filesystem::path& path, const std::string& question,
                                                     std::chrono::seconds patience);

}  // namespace leyline::platform
