#include "client/net/replay_writer.hpp"

#include <zstd.h>

#include <array>
#include <chrono>
#include <cstring>

#include "shared/wire/frames.hpp"

namespace leyline::client {
namespace {

constexpr int kMessagesBetweenFlushes = 60;

std::string cannot_write(const std::filesystem::path& path) {
    return "cannot write " + path.string() + ": " + std::strerror(errno);
}

}  // namespace

ReplayWriter::ReplayWriter(std::filesystem::path file, const v1::MatchJoined& joined, const v1::ContentPack& content)
    : path_(std::move(file)), file_(path_, std::ios::binary), compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    v1::ReplayHeader header;
    header.set_format_version(kReplayFormatVersion);
    header.set_run_id(joined.run_id());
    *header.mutable_options() = joined.options();
    header.set_seat(joined.seat());
    header.set_recorded_at_unix_seconds(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()));
    *header.mutable_content() = content;
    *header.mutable_media() = joined.media();

    file_ << kReplayMagic;
    wire::append_frame(unwritten_, header);
    flush(false);
    if (!trouble_.empty()) throw std::runtime_error(trouble_);
}

ReplayWriter::~ReplayWriter() { flush(true); }

void ReplayWriter::record(const v1::ServerMessage& message) {
    if (!trouble_.empty() || !(message.has_snapshot() || message.has_match_ended())) return;
    wire::append_frame(unwritten_, message);
    if (++messages_ % kMessagesBetweenFlushes == 0 || message.has_match_ended()) flush(false);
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
