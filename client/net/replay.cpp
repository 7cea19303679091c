#include "client/net/replay.hpp"

#include <fmt/format.h>

#include "client/net/replay_frames.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::client {

Replay::Replay(const std::filesystem::path& file) try {
    ReplayFrames frames{file};
    header_ = frames.header();
    rules_ = unpack_rules(mode_named(header_.content().mode()), header_.content().content());

    for (v1::ServerMessage message; frames.read(message);) {
        if (message.has_match_ended()) summary_ = message.match_ended().summary();
        if (!message.has_snapshot()) continue;
        const Ticks at{message.snapshot().tick()};
        const bool follows = !places_.empty() && at >= last_tick();
        if (!follows && (!message.snapshot().keyframe() || at < Ticks{})) break;
        // After a crash of the server, a run goes on from a little earlier.
        while (!places_.empty() && last_tick() > at) places_.pop_back();
        summary_.reset();
        const std::size_t offset = snapshots_.size();
        message.snapshot().AppendToString(&snapshots_);
        places_.push_back({offset, snapshots_.size() - offset, at});
    }
    if (places_.empty()) throw std::runtime_error("it ends before its first picture");
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot play {}: {}", file.string(), error.what()));
}

v1::Snapshot Replay::snapshot(std::size_t index) const {
    v1::Snapshot snapshot;
    snapshot.ParseFromArray(&snapshots_[places_[index].offset], static_cast<int>(places_[index].length));
    return snapshot;
}

}  // namespace leyline::client
