#include "client/net/replay_writer.hpp"

#include <zstd.h>

#include <array>
#include <chrono>
#include <cstring>

#include "shared/core/files.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::client {
namespace {

constexpr int kMessagesBetweenFlushes = 60;
constexpr std::size_t kBytesCopiedAtOnce = 1 << 20;

std::string cannot_write(const std::filesystem::path& path) {
    return "cannot write " + path.string() + ": " + std::strerror(errno);
}

// Null unless the file is a recording of this run.
std::unique_ptr<ReplayFrames> earlier_part(const std::filesystem::path& file, const v1::MatchJoined& joined,
                                           const v1::ContentPack& content) {
    try {
        auto frames = is_regular_file(file) ? std::make_unique<ReplayFrames>(file) : nullptr;
        return frames && continues(frames->header(), joined, content) ? std::move(frames) : nullptr;
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

}  // namespace

ReplayWriter::ReplayWriter(std::filesystem::path file, const v1::MatchJoined& joined, const v1::ContentPack& content)
    : path_(std::move(file)), compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    if (std::unique_ptr<ReplayFrames> earlier = earlier_part(path_, joined, content)) {
        continue_from(std::move(earlier));
        return;
    }
    v1::ReplayHeader header;
    header.set_format_version(kReplayFormatVersion);
    header.set_run_id(joined.run_id());
    *header.mutable_options() = joined.options();
    header.set_seat(joined.seat());
    if (joined.options().has_versus() && !joined.spectator()) header.set_versus_seat(joined.versus_seat());
    header.set_recorded_at_unix_seconds(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()));
    *header.mutable_content() = content;
    *header.mutable_media() = joined.media();
    begin(path_, header);
    if (!trouble_.empty()) throw std::runtime_error(trouble_);
}

void ReplayWriter::begin(const std::filesystem::path& file, const v1::ReplayHeader& header) {
    file_.open(file, std::ios::binary);
    file_ << kReplayMagic;
    wire::append_frame(unwritten_, header);
    flush(false);
}

// Nothing can be added to a stream that a crash has cut off. So it is packed anew, beside the file until that is done.
void ReplayWriter::continue_from(std::unique_ptr<ReplayFrames> earlier) {
    const std::filesystem::path target = link_target(path_);
    std::filesystem::path draft = target;
    draft += kReplayDraftSuffix;
    try {
        begin(draft, earlier->header());
        permissions(draft, status(target).permissions());
        for (v1::ServerMessage message; trouble_.empty() && earlier->read(message);) {
            wire::append_frame(unwritten_, message);
            if (unwritten_.size() > kBytesCopiedAtOnce) flush(false);
        }
        flush(false);
        if (!trouble_.empty()) throw std::runtime_error(trouble_);
        // Windows renames nothing that is open.
        earlier.reset();
        file_.close();
        rename(draft, target);
    } catch (const std::runtime_error&) {
        file_.close();
        std::error_code nothing_left;
        remove(draft, nothing_left);
        throw;
    }
    file_.open(target, std::ios::binary | std::ios::app);
}

ReplayWriter::~ReplayWriter() { flush(true); }

void ReplayWriter::record(const v1::ServerMessage& message) {
    if (!trouble_.empty() || !(message.has_snapshot() || message.has_match_ended())) return;
    wire::append_frame(unwritten_, message);
    if (messages_++ % kMessagesBetweenFlushes == 0 || message.has_match_ended()) flush(false);
}

void ReplayWriter::flush(bool last) {
    stream_bytes_ += unwritten_.size();
    if (stream_bytes_ > kMaxReplayStreamBytes) trouble_ = "the match is too long for a replay";
    if (!trouble_.empty()) return;

    ZSTD_inBuffer in{unwritten_.data(), unwritten_.size(), 0};
    std::array<char, 8192> chunk{};
    std::size_t remaining = 0;
    do {
        ZSTD_outBuffer out{chunk.data(), chunk.size(), 0};
        remaining = ZSTD_compressStream2(compressor_.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_flush);
        file_.write(chunk.data(), static_cast<std::streamsize>(out.pos));
    } while (remaining > 0 && ZSTD_isError(remaining) == 0);
    unwritten_.clear();
    if (!file_.flush() || remaining > 0) trouble_ = cannot_write(path_);
}

}  // namespace leyline::client
