#include "server/admin/admin_socket.hpp"

#include <spdlog/spdlog.h>

#include "shared/platform/process.hpp"

namespace leyline::server::admin {
namespace {

constexpr const char* kSocketName = "admin.sock";
constexpr std::chrono::seconds kServerPatience{5};
constexpr std::chrono::seconds kAdminPatience{120};
// An export takes several times its file's size. Returning memory holds up every thread's heap, so small verbs do not.
constexpr std::uint64_t kGrowthWorthReturning = 8 << 20;

}  // namespace

AdminSocket::AdminSocket(const std::filesystem::path& data, std::function<std::string(const std::string&)> answer)
    : answer_(std::move(answer)), listener_(data / kSocketName), thread_([this] { serve(); }) {}

AdminSocket::~AdminSocket() {
    listener_.stop();
    thread_.join();
}

void AdminSocket::serve() {
    platform::lower_thread_priority();
    std::uint64_t before = 0;  // read when the question comes, since players change it during the wait
    const auto measure_and_answer = [&](const std::string& question) {
        before = platform::resident_bytes();
        return answer_(question);
    };
    while (true) {
        try {
            if (!listener_.answer_one(measure_and_answer, kServerPatience)) return;
            if (platform::resident_bytes() > before + kGrowthWorthReturning) platform::return_free_memory();
        } catch (const std::exception& error) {
            spdlog::warn("admin socket: {}", error.what());
            // The cause may last, as when no file can be opened.
            std::this_thread::sleep_for(std::chrono::milliseconds{200});
        }
    }
}

std::optional<std::string> ask_server(const std::filesystem::path& data, const std::string& question) {
    return platform::ask_locally(data / kSocketName, question, kAdminPatience);
}

}  // namespace leyline::server::admin
