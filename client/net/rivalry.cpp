#include "client/net/rivalry.hpp"

#include <deque>

#include "client/net/interpolator.hpp"
#include "client/net/replay_link.hpp"

namespace leyline::client {

// It never ends: the screen around the field's sees to that.
class FieldLink final : public MatchLink {
public:
    FieldLink(std::shared_ptr<MatchLink> whole, bool own) : MatchLink(whole->rules()), whole_(std::move(whole)) {
        joined_ = whole_->joined();
        joined_.set_spectator(!own);
    }

    void send(std::string command, OnResult on_result) override {
        if (!joined_.spectator()) whole_->send(std::move(command), std::move(on_result));
    }

    [[nodiscard]] PartyChannel* party_channel() override {
        return joined_.spectator() ? nullptr : whole_->party_channel();
    }

    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override {
        std::vector<ArrivedSnapshot> due;
        for (; !waiting_.empty() && (!paced_ || waiting_.front().at <= now); waiting_.pop_front())
            due.push_back(std::move(waiting_.front()));
        return due;
    }

    // A paced snapshot is due as long after the one before as it was played after it.
    void push(ArrivedSnapshot arrived, bool paced) {
        const Ticks tick{arrived.snapshot.tick()};
        if (paced && last_ && tick >= last_->first) {
            const Ticks gap = std::min<Ticks>(tick - last_->first, std::chrono::seconds{1});
            arrived.at = std::max(arrived.at,
                                  last_->second + ceil<Clock::duration>(gap) / std::max(1U, arrived.snapshot.speed()));
        }
        last_ = {tick, arrived.at};
        paced_ = paced;
        waiting_.push_back(std::move(arrived));
    }

private:
    std::shared_ptr<MatchLink> whole_;
    std::deque<ArrivedSnapshot> waiting_;
    std::optional<std::pair<Ticks, Clock::time_point>> last_;
    bool paced_ = false;
};

Rivalry::Rivalry(std::shared_ptr<MatchLink> whole) : whole_(std::move(whole)), splitter_(own_field()) {
    if (own_field()) own_ = std::make_shared<FieldLink>(whole_, true);
}

std::optional<Seat> Rivalry::own_seat() const {
    return whole_->joined().spectator() ? std::nullopt : std::optional{Seat{whole_->joined().versus_seat()}};
}

std::optional<versus::FieldIndex> Rivalry::own_field() const {
    const std::optional<Seat> seat = own_seat();
    return seat ? std::optional{versus::placing_of(whole_->joined().options().versus(), *seat).field} : std::nullopt;
}

std::shared_ptr<MatchLink> Rivalry::own_link() const { return own_; }

versus::FieldIndex Rivalry::first_to_show() const {
    const auto* replay = dynamic_cast<const ReplayLink*>(whole_.get());
    return replay != nullptr ? replay->field_shown() : own_field().value_or(versus::FieldIndex{});
}

void Rivalry::update(Clock::time_point now) {
    const bool recorded = dynamic_cast<const ReplayLink*>(whole_.get()) != nullptr;
    for (const ArrivedSnapshot& arrived : whole_->take_snapshots(now)) {
        tick_ = Ticks{arrived.snapshot.tick()};
        if (arrived.snapshot.speed() > 0) speed_ = static_cast<int>(std::min(arrived.snapshot.speed(), 100U));
        splitter_.read(arrived.snapshot, [&](versus::FieldIndex field, v1::Snapshot snapshot, bool repeats) {
            if (!recorded) pass_on(field, {std::move(snapshot), arrived.at}, repeats);
        });
    }
    if (const std::optional<Seat> seat = own_seat();
        seat && ready() && std::cmp_greater_equal(seat->value, standings().seats_size()))
        throw BadSnapshot{"the standings lack this seat"};
}

void Rivalry::pass_on(versus::FieldIndex field, ArrivedSnapshot arrived, bool repeats) {
    // Ten times as many as an honest server sends between two keyframes.
    constexpr std::size_t kMostKept = 6000;
    if (field == own_field()) return own_->push(std::move(arrived), false);
    std::vector<v1::Snapshot>& kept = since_keyframe_.at(field.value);
    const bool keyframe = arrived.snapshot.keyframe();
    if (keyframe || kept.size() == kMostKept) kept.clear();
    if (keyframe || !kept.empty()) kept.push_back(arrived.snapshot);
    if (watched_ && field == watched_field_ && !repeats)
        watched_->push(std::move(arrived), is_shown_at_own_pace(field));
}

bool Rivalry::holds_back(versus::FieldIndex field) const {
    return dynamic_cast<const ReplayLink*>(whole_.get()) == nullptr &&
           std::cmp_less(field.value, standings().fields_size()) &&
           standings().fields(static_cast<int>(field.value)).ahead();
}

// Where there are rounds, what was held back is over when it comes, and the present matters more.
bool Rivalry::is_shown_at_own_pace(versus::FieldIndex field) const {
    return holds_back(field) && standings().round() == 0 && standings().round_at() == 0;
}

std::shared_ptr<MatchLink> Rivalry::look_at(versus::FieldIndex field, Clock::time_point now) {
    if (auto* replay = dynamic_cast<ReplayLink*>(whole_.get())) return replay->show_field(field);
    watched_.reset();
    if (field.value >= since_keyframe_.size() || since_keyframe_.at(field.value).empty()) return nullptr;
    const std::vector<v1::Snapshot>& kept = since_keyframe_.at(field.value);
    const bool paced = is_shown_at_own_pace(field);
    watched_ = std::make_shared<FieldLink>(whole_, false);
    watched_field_ = field;
    for (const v1::Snapshot& snapshot : kept)
        watched_->push({snapshot, now, !paced && &snapshot != &kept.back()}, paced);
    return watched_;
}

}  // namespace leyline::client
