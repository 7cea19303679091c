#include "shared/platform/local_channel.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <random>

#include "shared/platform/files.hpp"
#include "shared/platform/windows/win32.hpp"

namespace leyline::platform {
namespace {

constexpr std::string_view kPipePrefix = R"(\\.\pipe\leyline-)";
constexpr DWORD kPipeBufferBytes = 1 << 16;

DWORD in_milliseconds(std::chrono::milliseconds time) { return static_cast<DWORD>(time.count()); }

// A pipe has no half to close, so each message follows its length.
class PipeEnd {
public:
    PipeEnd(HANDLE pipe, std::chrono::seconds patience) : pipe_(pipe), patience_(patience) {}

    void send(std::string message) const {
        std::uint64_t size = message.size();
        transfer(Way::Out, reinterpret_cast<char*>(&size), sizeof size);
        transfer(Way::Out, message.data(), message.size());
    }

    [[nodiscard]] std::string receive() const {
        std::uint64_t size = 0;
        transfer(Way::In, reinterpret_cast<char*>(&size), sizeof size);
        if (size > kLargestLocalMessageBytes) throw std::runtime_error("the message is too large");
        std::string message(size, '\0');
        transfer(Way::In, message.data(), message.size());
        return message;
    }

private:
    enum class Way { In, Out };

    void transfer(Way way, char* bytes, std::size_t count) const {
        for (DWORD moved = 0; count > 0; bytes += moved, count -= moved) {
            OVERLAPPED job{.hEvent = done_.get()};
            const auto size = static_cast<DWORD>(std::min<std::size_t>(count, kPipeBufferBytes));
            const BOOL at_once = way == Way::In ? ReadFile(pipe_, bytes, size, nullptr, &job)
                                                : WriteFile(pipe_, bytes, size, nullptr, &job);
            if (at_once == 0 && GetLastError() != ERROR_IO_PENDING) fail_with_last_error("the admin pipe has failed");
            if (WaitForSingleObject(done_.get(), in_milliseconds(patience_)) != WAIT_OBJECT_0) CancelIo(pipe_);
            if (GetOverlappedResult(pipe_, &job, &moved, TRUE) == 0)
                fail_with_last_error("nothing came through the admin pipe");
        }
    }

    HANDLE pipe_;
    std::chrono::seconds patience_;
    Handle done_{CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event"};
};

}  // namespace

struct LocalListener::State {
    std::filesystem::path path;
    std::string name = fmt::format("{}{:08x}{:08x}", kPipePrefix, std::random_device{}(), GetCurrentProcessId());
    Handle pipe{
        CreateNamedPipeA(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBufferBytes, kPipeBufferBytes, 0, owner_only()),
        "cannot listen on " + path.string()};
    Handle connected{CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event"};
    Handle stopped{CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event"};
};

LocalListener::LocalListener(const std::filesystem::path& path) : state_(new State{path}) {
    write_file(path, state_->name, Readers::OwnerOnly);
}

LocalListener::~LocalListener() = default;

void LocalListener::stop() {
    DeleteFileW(state_->path.c_str());
    SetEvent(state_->stopped.get());
}

bool LocalListener::answer_one(const std::function<std::string(const std::string&)>& answer,
                               std::chrono::seconds patience) {
    HANDLE pipe = state_->pipe.get();
    OVERLAPPED job{.hEvent = state_->connected.get()};
    if (ConnectNamedPipe(pipe, &job) == 0 && GetLastError() == ERROR_IO_PENDING) {
        const std::array events{state_->connected.get(), state_->stopped.get()};
        if (WaitForMultipleObjects(events.size(), events.data(), FALSE, INFINITE) != WAIT_OBJECT_0) CancelIo(pipe);
        if (DWORD unused = 0; GetOverlappedResult(pipe, &job, &unused, TRUE) == 0) return false;
    }
    const std::unique_ptr<void, decltype(&DisconnectNamedPipe)> hang_up{pipe, DisconnectNamedPipe};
    const PipeEnd asker{pipe, patience};
    asker.send(answer(asker.receive()));
    // Hanging up would throw away what the asker has not yet read, so it says when it has.
    std::ignore = asker.receive();
    return true;
}

std::optional<std::string> ask_locally(const std::filesystem::path& path, const std::string& question,
                                       std::chrono::seconds patience) {
    std::string name;
    std::ifstream{path} >> name;
    if (!name.starts_with(kPipePrefix)) return std::nullopt;
    HANDLE opened = nullptr;
    do {
        opened = CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                             FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION, nullptr);
    } while (opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY &&
             WaitNamedPipeA(name.c_str(), in_milliseconds(patience)) != 0);
    if (opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return std::nullopt;
    const Handle pipe{opened, "cannot reach " + path.string()};
    // After a crash the name is left in the file, and anybody could take it.
    if (!belongs_to_this_user(pipe.get())) throw std::runtime_error(path.string() + " names another user's pipe");
    const PipeEnd server{pipe.get(), patience};
    server.send(question);
    std::string answer = server.receive();
    server.send({});
    return answer;
}

}  // namespace leyline::platform
