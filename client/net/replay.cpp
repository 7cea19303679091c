#include "client/net/replay.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <cstring>

#include "client/net/replay_writer.hpp"
#include "shared/core/size_limit.hpp"
#include "shared/modes/registry.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::client {
namespace {

// The frames of a replay file, decompressed only as far as they are asked for.
class ReplayFrames {
public:
    explicit ReplayFrames(const std::filesystem::path& path) : file_(path, std::ios::binary) {
        if (!file_) throw std::runtime_error(std::strerror(errno));
        std::string magic(kReplayMagic.size(), '\0');
        file_.read(magic.data(), static_cast<std::streamsize>(magic.size()));
        if (magic != kReplayMagic) throw std::runtime_error("it is not a Leyline replay");
    }

    // Empty at the end, or where the file is cut off or damaged.
    std::optional<std::string_view> next() {
        try {
            auto frame = frames_.next();
            while (!frame && inflate_more()) frame = frames_.next();
            return frame;
        } catch (const wire::FrameTooLarge&) {
            return std::nullopt;
        }
    }

    v1::ReplayHeader header() {
        v1::ReplayHeader header;
        const auto frame = next();
        if (!frame || !header.ParseFromArray(frame->data(), static_cast<int>(frame->size()))) {
            throw std::runtime_error("it is damaged at its very start");
        }
        if (header.format_version() > kReplayFormatVersion || find_mode(header.content().mode()) == nullptr) {
            throw std::runtime_error("it was recorded by a newer Leyline");
        }
        return header;
    }

private:
    bool inflate_more() {
        if (in_.pos == in_.size) {
            file_.read(packed_.data(), static_cast<std::streamsize>(packed_.size()));
            in_ = {packed_.data(), static_cast<std::size_t>(file_.gcount()), 0};
        }
        ZSTD_outBuffer out{plain_.data(), plain_.size(), 0};
        const bool damaged = ZSTD_isError(ZSTD_decompressStream(decompressor_.get(), &out, &in_)) != 0;
        stream_bytes_ += out.pos;
        if (stream_bytes_ > most_bytes_)
            throw std::runtime_error(fmt::format("it unpacks to more than {} bytes", most_bytes_));
        frames_.feed({plain_.data(), out.pos});
        return !damaged && (out.pos > 0 || in_.size > 0);
    }

    std::ifstream file_;
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> decompressor_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::string packed_ = std::string(16 << 10, '\0');
    std::string plain_ = std::string(16 << 10, '\0');
    ZSTD_inBuffer in_{};
    std::size_t stream_bytes_ = 0;
    std::size_t most_bytes_ = size_limit("LEYLINE_MAX_REPLAY_BYTES", kMaxReplayStreamBytes);
    wire::FrameReader frames_{wire::kMaxServerFrameBytes};
};

[[noreturn]] void fail_to_play(const std::filesystem::path& file, const std::exception& cause) {
    throw std::runtime_error(fmt::format("cannot play {}: {}", file.string(), cause.what()));
}

}  // namespace

Replay::Replay(const std::filesystem::path& file) try {
    ReplayFrames frames{file};
    header_ = frames.header();
    rules_ = unpack_rules(mode_named(header_.content().mode()), header_.content().content());

    v1::ServerMessage message;
    while (const auto frame = frames.next()) {
        if (!message.ParseFromArray(frame->data(), static_cast<int>(frame->size()))) break;
        if (message.has_match_ended()) summary_ = message.match_ended().summary();
        if (!message.has_snapshot()) continue;
        const Ticks at{message.snapshot().tick()};
        if (places_.empty() ? !message.snapshot().keyframe() || at < Ticks{} : at < last_tick()) break;
        const std::size_t offset = snapshots_.size();
        message.snapshot().AppendToString(&snapshots_);
        places_.push_back({offset, snapshots_.size() - offset, at});
    }
    if (places_.empty()) throw std::runtime_error("it ends before its first picture");
} catch (const std::exception& error) {
    fail_to_play(file, error);
}

v1::ReplayHeader Replay::read_header(const std::filesystem::path& file) try {
    return ReplayFrames{file}.header();
} catch (const std::exception& error) {
    fail_to_play(file, error);
}

v1::Snapshot Replay::snapshot(std::size_t index) const {
    v1::Snapshot snapshot;
    snapshot.ParseFromArray(&snapshots_[places_[index].offset], static_cast<int>(places_[index].length));
    return snapshot;
}

}  // namespace leyline::client
