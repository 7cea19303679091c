#include "client/net/replay.hpp"

#include <fmt/format.h>

#include "client/net/field_splitter.hpp"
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
        if (!append(message.snapshot())) break;
        summary_.reset();
    }
    if (places_.empty()) throw std::runtime_error("it ends before its first picture");
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot play {}: {}", file.string(), error.what()));
}

bool Replay::append(const v1::Snapshot& snapshot) {
    const Ticks at{snapshot.tick()};
    const bool follows = !places_.empty() && at >= last_tick();
    if (!follows && (!snapshot.keyframe() || at < Ticks{})) return false;
    // After a crash of the server, a run goes on from a little earlier.
    while (!places_.empty() && last_tick() > at) places_.pop_back();
    const std::size_t offset = snapshots_.size();
    snapshot.AppendToString(&snapshots_);
    places_.push_back({offset, snapshots_.size() - offset, at});
    return true;
}

std::optional<versus::FieldIndex> Replay::own_field() const {
    if (!header_.has_versus_seat()) return std::nullopt;
    return versus::placing_of(header_.options().versus(), {header_.versus_seat()}).field;
}

std::shared_ptr<const Replay> Replay::of_field(versus::FieldIndex field) const {
    Replay part;
    part.header_ = header_;
    part.rules_ = rules_;
    FieldSplitter splitter{own_field()};
    for (std::size_t index = 0; index < size(); ++index) {
        splitter.read(snapshot(index), [&](versus::FieldIndex of, const v1::Snapshot& its, bool repeats) {
            if (of == field && !repeats) part.append(its);
        });
    }
    return part.places_.empty() ? nullptr : std::make_shared<const Replay>(std::move(part));
}

v1::Snapshot Replay::snapshot(std::size_t index) const {
    v1::Snapshot snapshot;
    snapshot.ParseFromArray(&snapshots_[places_[index].offset], static_cast<int>(places_[index].length));
    return snapshot;
}

}  // namespace leyline::client
