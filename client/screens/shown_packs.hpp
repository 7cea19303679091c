#pragma once

#include <deque>
#include <map>
#include <optional>

#include "client/net/installed_packs.hpp"
#include "client/net/media_cache.hpp"
#include "client/net/media_download.hpp"
#include "client/ui/ui.hpp"

namespace leyline::client {

struct Context;

// Keeps the dictionary and the sheets in step with the present server's packs, and fetches what the player lacks.
class ShownPacks {
public:
    using MediaList = google::protobuf::RepeatedPtrField<v1::PackMedia>;

    ShownPacks(Context& context, MediaCache cache) : context_(&context), cache_(std::move(cache)) {}

    void update(float seconds);

    // A fetch advances by a part a frame, so frames should not rest meanwhile.
    [[nodiscard]] bool fetching() const { return !downloads_.empty(); }

    // The progress of a fetch, over every screen.
    void draw(ui::Ui& ui);

    // Also shows the packs that a run or a replay began under, as far as the player has them, until the hub returns.
    void add_those_of_a_run(const MediaList& media);

private:
    void follow_server();
    void follow_download();
    [[nodiscard]] bool load_if_kept(const v1::PackMedia& media);
    [[nodiscard]] bool load(const v1::PackMedia& media, const std::string& zip);
    void warn(const v1::PackMedia& media, const std::string& cause) const;
    void show();

    Context* context_;
    MediaCache cache_;
    std::size_t sessions_seen_ = 0;
    Packs installed_;
    MediaList of_server_;
    MediaList of_run_;
    bool was_in_hub_ = true;
    std::map<std::string, std::shared_ptr<const Pack>> loaded_;  // by hash
    Packs shown_;
    std::deque<MediaDownload> downloads_;
    std::size_t bytes_to_fetch_ = 0;
    float seconds_fetching_ = 0;
    bool skipped_ = false;
};

}  // namespace leyline::client
