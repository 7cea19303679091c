#include "client/net/field_splitter.hpp"

#include "client/net/interpolator.hpp"

namespace leyline::client {
namespace {

bool is_sound(const v1::Standings& standings) {
    const auto has_field = [&](const v1::Standings::Seat& seat) {
        return std::cmp_less(seat.field(), standings.fields_size());
    };
    return std::cmp_less_equal(standings.seats_size(), versus::kMostRacers) &&
           standings.fields_size() <= standings.seats_size() && std::ranges::all_of(standings.seats(), has_field);
}

}  // namespace

void FieldSplitter::read(const v1::Snapshot& snapshot, const OnSnapshot& on_snapshot) {
    v1::VersusSnapshot message;
    if (!message.ParseFromString(snapshot.versus()) || !is_sound(message.standings()))
        throw BadSnapshot{"the standings are damaged"};
    if (message.has_standings()) standings_ = std::move(*message.mutable_standings());
    if (snapshot.keyframe()) followed_ = {};

    if (own_ && std::cmp_less(own_->value, standings_.fields_size())) {
        const v1::Standings::Field& field = standings_.fields(static_cast<int>(own_->value));
        v1::Snapshot own;
        own.set_tick(field.place() == 0 ? snapshot.tick() : field.stopped_at());
        own.set_speed(field.place() == 0 ? snapshot.speed() : 0);
        own.set_keyframe(snapshot.keyframe());
        own.set_payload(snapshot.payload());
        on_snapshot(*own_, std::move(own), false);
    }
    for (v1::VersusSnapshot::OfField& part : *message.mutable_fields()) {
        if (std::cmp_greater_equal(part.field(), standings_.fields_size())) throw BadSnapshot{"a field is unknown"};
        bool& followed = followed_.at(part.field());
        const bool keyframe = part.snapshot().keyframe();
        if (!keyframe && !followed) continue;
        on_snapshot({part.field()}, std::move(*part.mutable_snapshot()), std::exchange(followed, true) && keyframe);
    }
}

}  // namespace leyline::client
