#include "client/screens/shown_packs.hpp"

#include "client/screens/context.hpp"
#include "client/screens/current_server.hpp"
#include "client/ui/widgets.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

void ShownPacks::update(float seconds) {
    const CurrentServer& server = context_->server;
    if (std::exchange(sessions_seen_, server.sessions_entered()) != server.sessions_entered()) follow_server();
    seconds_fetching_ = downloads_.empty() ? 0 : seconds_fetching_ + seconds;
    if (!downloads_.empty()) follow_download();
    // Not where the button is, since a frame's sprites must stay while it is drawn.
    if (std::exchange(skipped_, false)) {
        downloads_.clear();
        show();
    }

    const bool in_hub = context_->screens.top().name() == "hub";
    const bool back_in_hub = !std::exchange(was_in_hub_, in_hub) && in_hub;
    if (back_in_hub) of_run_.Clear();
    if (back_in_hub || installed_ != context_->packs.in_use()) show();
}

void ShownPacks::follow_server() {
    downloads_.clear();
    bytes_to_fetch_ = 0;
    of_server_ = context_->session().welcome().media();
    std::size_t announced = 0;
    for (const v1::PackMedia& media : of_server_) announced += media.size();
    if (std::cmp_greater(of_server_.size(), pack_limits::kPacks) || announced > pack_limits::kBytesOfAllMedia) {
        warn(of_server_[0], "the server's packs are past the limits");
        of_server_.Clear();
    }
    show();
    for (const v1::PackMedia& media : of_server_) {
        if (load_if_kept(media)) continue;
        downloads_.emplace_back(media);
        bytes_to_fetch_ += media.size();
    }
    show();
}

void ShownPacks::follow_download() {
    MediaDownload& download = downloads_.front();
    download.update(context_->session());
    if (download.failure()) {
        if (context_->session().state() != Session::State::Closed) warn(download.media(), download.failure()->detail());
    } else if (!download.done()) {
        return;
    } else if (load(download.media(), download.zip())) {
        cache_.keep(download.zip());
    }
    downloads_.pop_front();
    if (downloads_.empty()) show();
}

void ShownPacks::add_those_of_a_run(const MediaList& media) {
    of_run_.Clear();
    for (const v1::PackMedia& each : media) {
        if (std::cmp_less(of_run_.size(), pack_limits::kPacks) && load_if_kept(each)) *of_run_.Add() = each;
    }
    show();
}

bool ShownPacks::load_if_kept(const v1::PackMedia& media) {
    if (loaded_.contains(media.hash())) return true;
    if (const auto zip = cache_.find(media.hash())) return load(media, *zip);
    for (const GameContent::Media& own : context_->packs.content()->media) {
        if (own.summary.hash() != media.hash()) continue;
        // A saved run or a replay will want it after the pack has changed or gone.
        cache_.keep(own.zip);
        return load(media, own.zip);
    }
    return false;
}

bool ShownPacks::load(const v1::PackMedia& media, const std::string& zip) try {
    auto pack = std::make_shared<const Pack>(read_zipped_pack(zip, printable(media.name(), 60), all_mode_ids()));
    std::size_t bytes = pack->media_bytes();
    for (const auto& [hash, other] : loaded_) bytes += other->media_bytes();
    // Room for the server's packs and for a run's.
    if (bytes > 2 * pack_limits::kBytesOfAllMedia) throw std::runtime_error("the server's packs are past the limits");
    loaded_[media.hash()] = std::move(pack);
    return true;
} catch (const std::runtime_error& error) {
    warn(media, error.what());
    return false;
}

void ShownPacks::warn(const v1::PackMedia& media, const std::string& cause) const {
    context_->toasts.warn(
        context_->words("packs.not_fetched", {{"name", printable(media.name(), 60)}, {"detail", printable(cause)}}));
}

void ShownPacks::show() {
    Packs shown;
    for (const MediaList* list : {&of_server_, &of_run_}) {
        for (const v1::PackMedia& media : *list) {
            const auto pack = loaded_.find(media.hash());
            if (pack == loaded_.end()) continue;
            std::erase(shown, pack->second);
            shown.push_back(pack->second);
        }
    }
    std::erase_if(loaded_, [&shown](const auto& entry) { return std::ranges::count(shown, entry.second) == 0; });
    if (shown == shown_ && installed_ == context_->packs.in_use()) return;
    installed_ = context_->packs.in_use();
    context_->words.use_packs(shown, installed_);
    if (std::exchange(shown_, shown) != shown) context_->assets.use_packs(shown);
}

void ShownPacks::draw(ui::Ui& ui) {
    constexpr float kSecondsUnremarked = 0.2F;
    if (downloads_.empty() || seconds_fetching_ < kSecondsUnremarked) return;
    const ui::Dictionary& words = context_->words;
    std::size_t left = 0;
    for (const MediaDownload& download : downloads_) left += download.media().size() - download.zip().size();
    const std::string name = printable(downloads_.front().media().name(), 60);
    const auto megabytes = [&words](std::size_t bytes) { return words.number(static_cast<double>(bytes) / 1e6, 1); };
    ui::modal(ui, "fetching", {480, 230}, words("packs.fetching"), [&](gfx::Rect rest) {
        const gfx::Rect foot = gfx::cut_bottom(rest, 40, 12);
        ui::label(ui, gfx::cut_top(rest, 30, 8), name, ui.heading(19));
        ui::bar(
            ui, gfx::cut_top(rest, 24),
            1 - static_cast<float>(left) / static_cast<float>(std::max<std::size_t>(1, bytes_to_fetch_)), ui::kGreen,
            words("packs.fetched", {{"done", megabytes(bytes_to_fetch_ - left)}, {"all", megabytes(bytes_to_fetch_)}}));
        const ui::Button skip{.label = words("packs.go_without"), .hotkey = ui::Key::Escape};
        if (ui::button(ui, "fetching.skip", gfx::around(gfx::centre(foot), {300, foot.height}), skip)) skipped_ = true;
    });
}

}  // namespace leyline::client
