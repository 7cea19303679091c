#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <thread>

#include "shared/platform/local_channel.hpp"
#include "shared/wire/invite.hpp"

namespace leyline::client {

// Takes the invites that a second start of the game hands over, as when a link is clicked.
class InviteInbox {
public:
    // Only for the game that has this data folder open. Throws std::runtime_error with the cause.
    explicit InviteInbox(const std::filesystem::path& data);
    ~InviteInbox();

    // The latest, once.
    [[nodiscard]] std::optional<wire::Invite> take();

private:
    void serve();

    std::mutex mutex_;
    std::optional<wire::Invite> latest_;
    platform::LocalListener listener_;
    std::thread thread_;
};

// Returns false if no game is running on that data folder. Throws std::runtime_error if one does not answer.
[[nodiscard]] bool hand_to_running_game(const std::filesystem::path& data, const wire::Invite& invite);

}  // namespace leyline::client
