#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "client/net/session.hpp"

namespace leyline::client {

// Fetches one pack's words and pictures, a part at a time. Destroying it stops that.
class MediaDownload {
public:
    explicit MediaDownload(v1::PackMedia media) : progress_(std::make_shared<Progress>(std::move(media))) {}

    // Asks for the next part unless one is on its way. Always give it the same session.
    void update(Session& session);

    [[nodiscard]] const v1::PackMedia& media() const { return progress_->media; }
    [[nodiscard]] const std::string& zip() const { return progress_->zip; }  // so far

    // The zip is whole, and is the one that the server announced.
    [[nodiscard]] bool done() const { return progress_->done; }
    [[nodiscard]] const Verdict& failure() const { return progress_->failure; }

private:
    struct Progress {
        explicit Progress(v1::PackMedia wanted) : media(std::move(wanted)) {}
        void take(const Verdict& verdict, const std::string& part);

        v1::PackMedia media;
        std::string zip;
        bool asking = false;
        bool done = false;
        int refusals_in_a_row = 0;
        std::chrono::steady_clock::time_point not_before;
        Verdict failure;
    };

    std::shared_ptr<Progress> progress_;
};

}  // namespace leyline::client
