#include "client/apps/leyline/invite_inbox.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace leyline::client {
namespace {

constexpr const char* kInboxName = "invites.sock";
constexpr std::chrono::seconds kInboxPatience{5};

}  // namespace

InviteInbox::InviteInbox(const std::filesystem::path& data)
    : listener_(data / kInboxName), thread_([this] { serve(); }) {}

InviteInbox::~InviteInbox() {
    listener_.stop();
    thread_.join();
}

std::optional<wire::Invite> InviteInbox::take() {
    const std::lock_guard lock{mutex_};
    return std::exchange(latest_, std::nullopt);
}

void InviteInbox::serve() {
    const auto keep = [this](const std::string& text) {
        const std::lock_guard lock{mutex_};
        latest_ = wire::parse_invite(text);
        return std::string{};
    };
    while (true) {
        try {
            if (!listener_.answer_one(keep, kInboxPatience)) return;
        } catch (const std::exception& error) {
            spdlog::warn("an invite was not taken: {}", error.what());
            // The cause may last, as when no file can be opened.
            std::this_thread::sleep_for(std::chrono::milliseconds{200});
        }
    }
}

bool hand_to_running_game(const std::filesystem::path& data, const wire::Invite& invite) {
    return exists(data / kInboxName) && platform::ask_locally(data / kInboxName, to_string(invite), kInboxPatience);
}

}  // namespace leyline::client
