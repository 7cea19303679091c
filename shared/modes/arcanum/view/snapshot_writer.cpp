#include "shared/modes/arcanum/view/snapshot_writer.hpp"

#include "shared/modes/arcanum/model/codec.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/wire_rows.hpp"

namespace leyline::arcanum {
namespace {

std::uint32_t wire_amount(double amount) {
    return static_cast<std::uint32_t>(std::lround(std::clamp(amount, 0.0, 1e9)));
}

// Unless the board may have been `rebuilt`, its setting and its towers are not looked at.
void write_board(const Codec& codec, const Board& board, bool rebuilt, Board& told, pb::Snapshot& out) {
    state::write_delta(
        codec, out, told, board, false,
        [&](Setting& known, const Setting& setting) {
            if (rebuilt && state::renew(known, setting)) state::write_fields(codec, *out.mutable_setting(), setting);
        },
        [&](std::vector<Tower>& known, const std::vector<Tower>& towers) {
            if (rebuilt) state::write_list_delta(codec, *out.mutable_towers(), *out.mutable_gone(), known, towers);
        },
        [&](std::vector<defence::Path>& known, const std::vector<defence::Path>& routes) {
            for (; known.size() < routes.size(); known.emplace_back())
                Codec::write(*out.add_routes(), routes[known.size()]);
        });
}

void write_enemy(const Codec& codec, const EnemySeen& enemy, EnemySeen& told, pb::Snapshot& out) {
    state::add_delta(codec, *out.mutable_enemies(), told, enemy, told.id != enemy.id);
}

void write_player(const Codec& codec, const PlayerSeen& player, std::uint32_t seat, VisibleWorld& told,
                  pb::Snapshot& out) {
    const bool first = seat == told.players.size();
    PlayerSeen& known = first ? told.players.emplace_back() : told.players[seat];
    if (auto* update = state::add_delta(codec, *out.mutable_players(), known, player, first)) update->set_seat(seat);
}

void write_event(const Event& event, Ticks now, pb::Snapshot& out) {
    const auto age = static_cast<std::uint32_t>((now - event.tick).count());
    const std::uint32_t head = age * kRowAge + event.damage_type;
    if (event.kind == pb::EVENT_KIND_HIT) {
        out.add_hits(head + (event.derived ? kRowDerived : 0) + (event.shatters ? kRowShatters : 0));
        out.add_hits(event.target.value);
        out.add_hits(wire_amount(event.amount * kRowDamageScale));
    } else if (event.kind == pb::EVENT_KIND_ATTACK) {
        out.add_attacks(head + (event.echo ? kRowEcho : 0));
        out.add_attacks(event.source.value);
        out.add_attacks(event.target.value);
    } else {
        pb::Event& message = *out.add_events();
        message.set_kind(event.kind);
        message.set_age(age);
        message.set_source(event.source.value);
        message.set_target(event.target.value);
        if (event.from != Point{}) put(*message.mutable_from(), event.from);
        if (event.at != Point{}) put(*message.mutable_at(), event.at);
        message.set_amount(wire_amount(event.amount));
        message.set_radius(wire_amount(event.radius * 100));
        message.set_damage_type(event.damage_type);
        if (!event.subject.empty()) message.mutable_subject()->assign(event.subject);
    }
}

}  // namespace

void SnapshotWriter::write_delta(World& world, std::string& out) {
    // All matches of a thread share these buffers.
    thread_local pb::Snapshot shared_message;
    thread_local PlayerSeen player;
    pb::Snapshot& message = shared_message;
    message.Clear();

    const Codec codec{world};
    write_board(codec, world, std::exchange(world.rebuilt, false), told_, message);
    auto& gone = *message.mutable_gone();
    state::follow_list(told_.skeletons, world.skeletons, gone, [&](SkeletonSeen& told, const Skeleton& skeleton) {
        if (state::renew(told, visible_part(skeleton))) state::write_fields(codec, *message.add_skeletons(), told);
    });
    told_.enemies.reserve(world.enemies.capacity());  // which grows by less than the usual double
    state::follow_list(told_.enemies, world.enemies, gone, [&](EnemySeen& told, Enemy& enemy) {
        if (!enemy.unsent && told.id == enemy.id) return;
        // One that does more than walk may change in any tick.
        enemy.unsent = !enemy.only_walks();
        write_enemy(codec, visible_part(enemy), told, message);
    });
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        copy_visible(world.players[seat], player);
        write_player(codec, player, seat, told_, message);
    }
    for (const Event& event : world.events) write_event(event, world.tick, message);
    world.events.clear();
    message.SerializeToString(&out);
}

void SnapshotWriter::prefetch() const {
    prefetch_all(told_.enemies);
    prefetch_all(told_.skeletons);
    prefetch_all(told_.corpses);
    prefetch_all(told_.players);
}

void SnapshotWriter::write_keyframe(const VisibleWorld& world, std::string& out) {
    const Codec codec{world};
    pb::Snapshot message;
    VisibleWorld told;
    write_board(codec, world, true, told, message);
    state::write_list(codec, *message.mutable_skeletons(), world.skeletons);
    for (const EnemySeen& enemy : world.enemies) write_enemy(codec, enemy, told.enemies.emplace_back(), message);
    for (std::uint32_t seat = 0; const PlayerSeen& player : world.players)
        write_player(codec, player, seat++, told, message);
    message.SerializeToString(&out);
}

}  // namespace leyline::arcanum
