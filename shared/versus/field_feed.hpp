#pragma once

#include <deque>

#include "shared/versus/seating.hpp"

namespace leyline::versus {

// One field's snapshots, each kept until every audience may see it (V11).
class FieldFeed {
public:
    FieldFeed(FieldIndex field, std::size_t audiences) : field_(field), cursors_(audiences) {}

    // Takes the match's next delta. After the `last`, it takes no more.
    void record(Match& match, std::uint32_t secrets_shown, int speed, bool last);

    // Call once for each audience after `record`.
    void release(std::size_t audience, std::uint32_t secrets_allowed);

    // These append a serialised VersusSnapshot. An audience that is held back gets no keyframe.
    void append_released(std::size_t audience, std::string& out) const;
    void append_keyframe(std::size_t audience, const Match& match, std::string& out) const;

    [[nodiscard]] const std::string& delta() const { return delta_; }

private:
    struct Entry {
        std::uint32_t secrets_shown = 0;
        std::string bytes;
    };

    // Entries are numbered from the first that was ever recorded.
    struct Cursor {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    [[nodiscard]] std::string encode(const Match& match, bool keyframe, const std::string& payload) const;
    [[nodiscard]] std::string keyframe_of(const Match& match) const;

    FieldIndex field_;
    std::string delta_;
    int speed_ = 0;
    bool ended_ = false;
    std::optional<std::pair<std::uint32_t, Ticks>> keyframe_for_;  // the secrets shown, and the period
    std::deque<Entry> entries_;
    std::size_t dropped_ = 0;
    std::vector<Cursor> cursors_;
};

}  // namespace leyline::versus
