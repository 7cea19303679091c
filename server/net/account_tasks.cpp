#include "server/net/account_tasks.hpp"

#include <spdlog/spdlog.h>

#include "server/net/limits.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

struct HeldFile {
    std::string bytes;
    std::shared_ptr<const void> counted;
};

v1::Rejection task_failure(const char* task, const Player& player, const std::exception& error) {
    spdlog::warn("the {} of {} failed: {}", task, printable(player.name), printable(error.what()));
    return reject(v1::Rejection::STORAGE_FAILED, error.what());
}

}  // namespace

void AccountTasks::export_account(const Player& player, const Answer<File>& answer) {
    const auto make = [this, player]() -> OrRejection<File> {
        if (files_held_.use_count() > limits::kExportsHeld) {
            return reject(v1::Rejection::SERVER_BUSY, "others are exporting their accounts");
        }
        try {
            const auto held = std::make_shared<const HeldFile>(HeldFile{handlers_.export_account(player), files_held_});
            return File{held, &held->bytes};
        } catch (const std::exception& error) {
            return task_failure("export", player, error);
        }
    };
    if (!thread_.post([make, answer] { answer(make()); })) answer(reject(v1::Rejection::SERVER_BUSY));
}

void AccountTasks::delete_account(const Player& player, const Answer<std::monostate>& answer) {
    const bool queued = thread_.post([this, player, answer] {
        bool closed = false;
        try {
            handlers_.delete_account(player, [&] {
                closed = true;
                answer(std::monostate{});
            });
        } catch (const std::exception& error) {
            const v1::Rejection failure = task_failure("deletion", player, error);
            if (!closed) answer(failure);
        }
    });
    if (!queued) answer(reject(v1::Rejection::SERVER_BUSY));
}

}  // namespace leyline::server
