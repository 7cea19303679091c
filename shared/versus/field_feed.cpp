#include "shared/versus/field_feed.hpp"

#include "leyline/v1/versus.pb.h"

namespace leyline::versus {
namespace {

// A client that turns to a field reads it from its last keyframe.
constexpr Ticks kKeyframeEvery = std::chrono::seconds{30};

// A whole tournament still gets through in the epilogue.
constexpr std::size_t kMostBytesAtOnce = 8 << 10;

}  // namespace

void FieldFeed::record(Match& match, std::uint32_t secrets_shown, int speed, bool last) {
    const std::size_t wanted_from = std::ranges::min(cursors_, {}, &Cursor::to).to;
    for (; dropped_ < wanted_from; ++dropped_) entries_.pop_front();

    delta_.clear();
    if (std::exchange(ended_, last)) return;
    speed_ = last ? 0 : speed;
    match.write_delta(delta_);
    entries_.push_back({secrets_shown, encode(match, false, delta_)});

    // The fields take turns, so that no one message has all their keyframes.
    const Ticks shifted = match.pace().tick + kKeyframeEvery * static_cast<int>(field_.value) / int{kMostRacers};
    const std::pair occasion{secrets_shown, shifted - shifted % kKeyframeEvery};
    if (std::exchange(keyframe_for_, occasion) != occasion) entries_.push_back({secrets_shown, keyframe_of(match)});
}

void FieldFeed::release(std::size_t audience, std::uint32_t secrets_allowed) {
    Cursor& cursor = cursors_[audience];
    cursor.from = cursor.to;
    for (std::size_t bytes = 0; cursor.to < dropped_ + entries_.size(); ++cursor.to) {
        const Entry& entry = entries_[cursor.to - dropped_];
        if (entry.secrets_shown > secrets_allowed || bytes > kMostBytesAtOnce) break;
        bytes += entry.bytes.size();
    }
}

void FieldFeed::append_released(std::size_t audience, std::string& out) const {
    const Cursor& cursor = cursors_[audience];
    for (std::size_t number = cursor.from; number < cursor.to; ++number) out += entries_[number - dropped_].bytes;
}

void FieldFeed::append_keyframe(std::size_t audience, const Match& match, std::string& out) const {
    if (keyframe_for_ && cursors_[audience].to == dropped_ + entries_.size()) out += keyframe_of(match);
}

std::string FieldFeed::keyframe_of(const Match& match) const {
    std::string payload;
    match.write_keyframe(payload);
    return encode(match, true, payload);
}

std::string FieldFeed::encode(const Match& match, bool keyframe, const std::string& payload) const {
    thread_local v1::VersusSnapshot message;
    v1::VersusSnapshot::OfField& part = message.fields().empty() ? *message.add_fields() : *message.mutable_fields(0);
    part.set_field(field_.value);
    v1::Snapshot& snapshot = *part.mutable_snapshot();
    snapshot.set_tick(match.pace().tick.count());
    snapshot.set_speed(speed_);
    snapshot.set_keyframe(keyframe);
    snapshot.set_payload(payload);
    return message.SerializeAsString();
}

}  // namespace leyline::versus
