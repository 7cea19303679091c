#include "client/net/replay_frames.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <cstring>

#include "shared/core/size_limit.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::client {

ReplayFrames::ReplayFrames(const std::filesystem::path& path)
    : file_(path, std::ios::binary),
      decompressor_(ZSTD_createDCtx(), ZSTD_freeDCtx),
      most_bytes_(size_limit("LEYLINE_MAX_REPLAY_BYTES", kMaxReplayStreamBytes)) {
    if (!file_) throw std::runtime_error(std::strerror(errno));
    std::string magic(kReplayMagic.size(), '\0');
    file_.read(magic.data(), static_cast<std::streamsize>(magic.size()));
    if (magic != kReplayMagic) throw std::runtime_error("it is not a Leyline replay");
    if (!read_frame(header_)) throw std::runtime_error("it is damaged at its very start");
    if (header_.format_version() > kReplayFormatVersion || find_mode(header_.content().mode()) == nullptr) {
        throw std::runtime_error("it was recorded by a newer Leyline");
    }
}

bool ReplayFrames::read(v1::ServerMessage& message) { return read_frame(message); }

bool ReplayFrames::read_frame(google::protobuf::Message& message) {
    try {
        auto frame = frames_.next();
        while (!frame && inflate_more()) frame = frames_.next();
        return frame && message.ParseFromArray(frame->data(), static_cast<int>(frame->size()));
    } catch (const wire::FrameTooLarge&) {
        return false;
    }
}

bool ReplayFrames::inflate_more() {
    if (packed_used_ == packed_size_) {
        file_.read(packed_.data(), static_cast<std::streamsize>(packed_.size()));
        packed_size_ = static_cast<std::size_t>(file_.gcount());
        packed_used_ = 0;
    }
    ZSTD_inBuffer in{packed_.data(), packed_size_, packed_used_};
    ZSTD_outBuffer out{plain_.data(), plain_.size(), 0};
    const bool damaged = ZSTD_isError(ZSTD_decompressStream(decompressor_.get(), &out, &in)) != 0;
    packed_used_ = in.pos;
    stream_bytes_ += out.pos;
    if (stream_bytes_ > most_bytes_)
        throw std::runtime_error(fmt::format("it unpacks to more than {} bytes", most_bytes_));
    frames_.feed({plain_.data(), out.pos});
    return !damaged && (out.pos > 0 || packed_size_ > 0);
}

bool continues(const v1::ReplayHeader& recorded, const v1::MatchJoined& joined, const v1::ContentPack& content) {
    return !joined.run_id().empty() && recorded.run_id() == joined.run_id() && recorded.seat() == joined.seat() &&
           recorded.content().hash() == content.hash();
}

}  // namespace leyline::client
