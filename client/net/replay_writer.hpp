#pragma once

#include <filesystem>
#include <fstream>
#include <memory>

#include "client/net/replay_frames.hpp"

struct ZSTD_CCtx_s;

namespace leyline::client {

inline constexpr std::string_view kReplayDraftSuffix = ".draft";

// Records a match as it is seen. What is written is playable every few seconds, so a crash costs only the last few.
class ReplayWriter {
public:
    // A recording of the same run is continued, and any other file is overwritten. Throws std::runtime_error if the
    // file cannot be made.
    ReplayWriter(std::filesystem::path file, const v1::MatchJoined& joined, const v1::ContentPack& content);
    ~ReplayWriter();
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;

    // Passes over what is private or not about the match. It never throws: a full disk must not end the game.
    void record(const v1::ServerMessage& message);

    // Why the recording has stopped early; empty if it has not.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    void begin(const std::filesystem::path& file, const v1::ReplayHeader& header);
    void continue_from(std::unique_ptr<ReplayFrames> earlier);
    void flush(bool last);

    std::filesystem::path path_;
    std::ofstream file_;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> compressor_;
    std::string unwritten_;
    std::size_t stream_bytes_ = 0;
    int messages_ = 0;
    std::string trouble_;
};

}  // namespace leyline::client
