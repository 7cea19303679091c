#include "shared/modes/arcanum/sim/snapshot_writer.hpp"

#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/view/board_fields.hpp"
#include "shared/modes/arcanum/view/wire_rows.hpp"

namespace leyline::arcanum {
namespace {

std::uint32_t wire_amount(double amount) {
    return static_cast<std::uint32_t>(std::lround(std::clamp(amount, 0.0, 1e9)));
}

// Lists those that went, and calls tell(told, thing) for each thing there is now. A new one's `told` is blank.
// Ids only grow, so those that are new come last.
template <typename Told, typename Things, typename Tell>
void follow(std::vector<Told>& told, Things& now, pb::Snapshot& out, Tell tell) {
    std::size_t known = 0;
    std::size_t kept = 0;
    for (auto& thing : now) {
        for (; known < told.size() && told[known].id != thing.id; ++known) out.add_gone(told[known].id.value);
        if (known < told.size()) {
            if (kept != known) told[kept] = told[known];
            ++known;
        } else if (kept < told.size()) {
            told[kept] = Told{};
        } else {
            told.emplace_back();
            ++known;
        }
        tell(told[kept++], thing);
    }
    for (; known < told.size(); ++known) out.add_gone(told[known].id.value);
    told.resize(kept);
}

// Says whether that was a change.
template <typename Value>
bool renew(Value& told, const Value& now) {
    if (told == now) return false;
    told = now;
    return true;
}

template <typename Thing, typename Messages>
void write_things(std::vector<Thing>& told, const std::vector<Thing>& now, Messages& messages, pb::Snapshot& out) {
    follow(told, now, out, [&messages](Thing& known, const Thing& thing) {
        if (renew(known, thing)) write_message(*messages.Add(), thing);
    });
}

void write_enemy(EnemyTold& told, const EnemySeen& enemy, pb::Snapshot& out) {
    pb::EnemyUpdate* started = nullptr;
    const auto update = [&]() -> pb::EnemyUpdate& {
        if (started == nullptr) (started = out.add_enemies())->set_id(enemy.id.value);
        return *started;
    };
    told.id = enemy.id;
    if (renew(told.health, enemy.health)) update().set_health(enemy.health);
    if (renew(told.statuses, enemy.statuses)) update().set_statuses(enemy.statuses);
    if (renew(told.phase, enemy.traits.phase)) write_message(*update().mutable_traits(), enemy.traits);
    if (renew(told.anchor, enemy.anchor)) {
        pb::Anchor& anchor = *update().mutable_anchor();
        anchor.set_route(enemy.anchor.route);
        anchor.set_tick(enemy.anchor.tick.count());
        anchor.set_progress(enemy.anchor.progress);
        anchor.set_speed(enemy.anchor.speed);
    }
}

void write_skeleton(const SkeletonSeen& skeleton, pb::SkeletonSeen& out) {
    out.set_id(skeleton.id.value);
    out.set_totem(skeleton.totem.value);
    put(*out.mutable_at(), skeleton.at);
    out.set_health(skeleton.health);
    out.set_max_health(skeleton.max_health);
    out.set_target(skeleton.target.value);
}

void write_purse(const Purse& purse, pb::Purse& out) {
    out.set_gold(purse.gold);
    out.set_mana(purse.mana);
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
    thread_local pb::Snapshot shared_by_all_matches;
    pb::Snapshot& message = shared_by_all_matches;
    message.Clear();

    write_board(world, message);
    follow(skeletons_, world.skeletons, message, [&message](SkeletonSeen& told, const Skeleton& skeleton) {
        if (renew(told, observe(skeleton))) write_skeleton(told, *message.add_skeletons());
    });
    write_enemies(world, message);
    write_players(world, message);
    for (const Event& event : world.events) write_event(event, world.tick, message);
    world.events.clear();
    message.SerializeToString(&out);
}

void SnapshotWriter::write_board(World& world, pb::Snapshot& out) {
    if (std::exchange(world.rebuilt, false)) {
        if (renew(setting_, world.setting)) write_message(*out.mutable_setting(), setting_);
        write_things(towers_, world.towers, *out.mutable_towers(), out);
    }
    if (renew(standing_, world.standing)) write_message(*out.mutable_standing(), standing_);
    if (renew(slain_, world.slain)) out.set_slain(slain_);
    for (; routes_ < world.routes.size(); ++routes_) write_field(FieldOut{out, "routes"}, world.routes[routes_]);
    write_things(walls_, world.walls, *out.mutable_walls(), out);
    write_things(rubble_, world.rubble, *out.mutable_rubble(), out);
    write_things(corpses_, world.corpses, *out.mutable_corpses(), out);
    write_things(zones_, world.zones, *out.mutable_zones(), out);
}

void SnapshotWriter::write_enemies(World& world, pb::Snapshot& out) {
    follow(enemies_, world.enemies, out, [&out](EnemyTold& told, Enemy& enemy) {
        if (!enemy.newsworthy && told.id == enemy.id) return;
        // One that does not stroll may change in any tick.
        enemy.newsworthy = !enemy.strolls();
        write_enemy(told, observe(enemy), out);
    });
}

void SnapshotWriter::write_players(const World& world, pb::Snapshot& out) {
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        const bool first = seat == players_.size();
        PlayerSeen& told = first ? players_.emplace_back() : players_[seat];
        const Player& player = world.players[seat];
        const bool purse = renew(told.purse, purse_of(player)) || first;
        const bool hero = renew(told.hero, observe(player.hero)) || first;
        const bool mastery = renew(told.mastery, player.mastery) || first;
        const bool presence = renew(told.presence, player.presence) || first;
        if (!purse && !hero && !mastery && !presence) continue;
        pb::PlayerUpdate& update = *out.add_players();
        update.set_seat(seat);
        if (purse) write_purse(told.purse, *update.mutable_purse());
        if (hero) write_message(*update.mutable_hero(), told.hero);
        if (presence) write_message(*update.mutable_presence(), told.presence);
        if (mastery) write_message(*update.mutable_mastery(), told.mastery);
    }
}

void SnapshotWriter::prefetch() const {
    prefetch_all(enemies_);
    prefetch_all(skeletons_);
    prefetch_all(corpses_);
    prefetch_all(players_);
}

void SnapshotWriter::write_keyframe(const View& view, std::string& out) {
    pb::Snapshot message;
    write_message(*message.mutable_setting(), view.setting);
    if (view.standing != Standing{}) write_message(*message.mutable_standing(), view.standing);
    if (view.slain != 0) message.set_slain(view.slain);
    write_field(FieldOut{message, "routes"}, view.routes);
    write_field(FieldOut{message, "towers"}, view.towers);
    write_field(FieldOut{message, "walls"}, view.walls);
    write_field(FieldOut{message, "rubble"}, view.rubble);
    write_field(FieldOut{message, "corpses"}, view.corpses);
    write_field(FieldOut{message, "zones"}, view.zones);
    for (const SkeletonSeen& skeleton : view.skeletons) write_skeleton(skeleton, *message.add_skeletons());
    for (const EnemySeen& enemy : view.enemies) {
        EnemyTold nothing;
        write_enemy(nothing, enemy, message);
    }
    for (std::uint32_t seat = 0; const PlayerSeen& player : view.players) {
        pb::PlayerUpdate& update = *message.add_players();
        update.set_seat(seat++);
        write_purse(player.purse, *update.mutable_purse());
        write_message(*update.mutable_hero(), player.hero);
        write_message(*update.mutable_presence(), player.presence);
        write_message(*update.mutable_mastery(), player.mastery);
    }
    message.SerializeToString(&out);
}

}  // namespace leyline::arcanum
