#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>

#include "leyline/v1/replay.pb.h"
#include "leyline/v1/session.pb.h"
#include "shared/wire/frames.hpp"

struct ZSTD_DCtx_s;

namespace leyline::client {

inline constexpr std::string_view kReplayMagic = "LEYLINE\x1a";
inline constexpr std::uint32_t kReplayFormatVersion = 1;
inline constexpr std::size_t kMaxReplayStreamBytes = 256 << 20;  // before compression

// A replay file, decompressed only as far as it is asked for. It throws std::runtime_error with the cause.
class ReplayFrames {
public:
    explicit ReplayFrames(const std::filesystem::path& path);

    [[nodiscard]] const v1::ReplayHeader& header() const { return header_; }

    // False at the end, or where the file is cut off or damaged.
    [[nodiscard]] bool read(v1::ServerMessage& message);

private:
    [[nodiscard]] bool read_frame(google::protobuf::Message& message);
    bool inflate_more();

    std::ifstream file_;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> decompressor_;
    std::string packed_ = std::string(16 << 10, '\0');
    std::string plain_ = std::string(16 << 10, '\0');
    std::size_t packed_size_ = 0;
    std::size_t packed_used_ = 0;
    std::size_t stream_bytes_ = 0;
    std::size_t most_bytes_;
    wire::FrameReader frames_{wire::kMaxServerFrameBytes};
    v1::ReplayHeader header_;
};

// Whether a recording with this header is of the same run, from the same seat.
[[nodiscard]] bool continues(const v1::ReplayHeader& recorded, const v1::MatchJoined& joined,
                             const v1::ContentPack& content);

}  // namespace leyline::client
