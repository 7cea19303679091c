#include "client/net/media_download.hpp"

#include "client/net/connection.hpp"
#include "shared/core/hash.hpp"

namespace leyline::client {

void MediaDownload::update(Session& session) {
    Progress& progress = *progress_;
    if (progress.asking || progress.done || progress.failure) return;
    if (std::chrono::steady_clock::now() < progress.not_before) return;
    progress.asking = true;
    session.fetch_media(progress.media.hash(), static_cast<std::uint32_t>(progress.zip.size()),
                        [weak = std::weak_ptr{progress_}, &session](const Verdict& verdict) {
                            const std::string part = session.take_media_part();
                            if (const auto alive = weak.lock()) alive->take(verdict, part);
                        });
}

void MediaDownload::Progress::take(const Verdict& verdict, const std::string& part) {
    constexpr int kMostRefusals = 5;
    asking = false;
    if (verdict && verdict->reason() == v1::Rejection::TOO_MANY_REQUESTS && ++refusals_in_a_row < kMostRefusals) {
        not_before = std::chrono::steady_clock::now() + std::chrono::seconds{1};
        return;
    }
    failure = verdict;
    if (failure) return;
    refusals_in_a_row = 0;
    zip += part;
    if (!part.empty() && zip.size() < media.size()) return;
    done = zip.size() == media.size() && digest(zip) == media.hash();
    if (!done) failure = local_failure("bad_server", "it is not what the server announced");
}

}  // namespace leyline::client
