#include "shared/modes/arcanum/board_fields.hpp"
#include "shared/modes/arcanum/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/wire_rows.hpp"

namespace leyline::arcanum {
namespace {

std::uint32_t wire_amount(double amount) {
    return static_cast<std::uint32_t>(std::lround(std::clamp(amount, 0.0, 1e9)));
}

// Calls write(old, thing) for each thing there is now, with a null `old` if it is new, and lists those that went.
template <typename Thing, typename Write>
void compare_lists(const std::vector<Thing>& before, const std::vector<Thing>& now, pb::Snapshot& out, Write write) {
    auto old = before.begin();
    for (const Thing& thing : now) {
        for (; old != before.end() && old->id < thing.id; ++old) out.add_gone(old->id.value);
        write(old != before.end() && old->id == thing.id ? &*old++ : nullptr, thing);
    }
    for (; old != before.end(); ++old) out.add_gone(old->id.value);
}

template <typename Thing, typename Messages>
void write_things(const std::vector<Thing>& before, const std::vector<Thing>& now, Messages& messages,
                  pb::Snapshot& out) {
    compare_lists(before, now, out, [&messages](const Thing* old, const Thing& thing) {
        if (old == nullptr || *old != thing) write_message(*messages.Add(), thing);
    });
}

void write_enemy(const EnemySeen* old, const EnemySeen& enemy, pb::Snapshot& out) {
    pb::EnemyUpdate* started = nullptr;
    const auto update = [&]() -> pb::EnemyUpdate& {
        if (started == nullptr) (started = out.add_enemies())->set_id(enemy.id.value);
        return *started;
    };
    if (old == nullptr || old->health != enemy.health) update().set_health(enemy.health);
    if (enemy.statuses != (old != nullptr ? old->statuses : 0)) update().set_statuses(enemy.statuses);
    if (old == nullptr || old->traits != enemy.traits) write_message(*update().mutable_traits(), enemy.traits);
    if (old == nullptr || old->anchor != enemy.anchor) {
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

void write_player(std::uint32_t seat, const PlayerSeen* old, const PlayerSeen& player, pb::Snapshot& out) {
    const bool purse = old == nullptr || old->purse != player.purse;
    const bool hero = old == nullptr || old->hero != player.hero;
    const bool mastery = old == nullptr || old->mastery != player.mastery;
    const bool presence = old == nullptr || old->presence != player.presence;
    if (!purse && !hero && !mastery && !presence) return;
    pb::PlayerUpdate& update = *out.add_players();
    update.set_seat(seat);
    if (purse) {
        update.mutable_purse()->set_gold(player.purse.gold);
        update.mutable_purse()->set_mana(player.purse.mana);
    }
    if (hero) write_message(*update.mutable_hero(), player.hero);
    if (presence) write_message(*update.mutable_presence(), player.presence);
    if (mastery) write_message(*update.mutable_mastery(), player.mastery);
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

void write_snapshot(const View& before, const View& now, std::span<const Event> events, std::string& out) {
    thread_local pb::Snapshot message;  // all matches of a thread share its buffers
    message.Clear();

    if (before.setting != now.setting) write_message(*message.mutable_setting(), now.setting);
    if (before.standing != now.standing) write_message(*message.mutable_standing(), now.standing);
    if (before.slain != now.slain) message.set_slain(now.slain);
    for (std::size_t i = before.routes.size(); i < now.routes.size(); ++i) {
        write_field(FieldOut{message, "routes"}, now.routes[i]);
    }
    write_things(before.towers, now.towers, *message.mutable_towers(), message);
    write_things(before.walls, now.walls, *message.mutable_walls(), message);
    write_things(before.rubble, now.rubble, *message.mutable_rubble(), message);
    write_things(before.corpses, now.corpses, *message.mutable_corpses(), message);
    write_things(before.zones, now.zones, *message.mutable_zones(), message);
    compare_lists(before.skeletons, now.skeletons, message, [](const SkeletonSeen* old, const SkeletonSeen& skeleton) {
        if (old == nullptr || *old != skeleton) write_skeleton(skeleton, *message.add_skeletons());
    });
    compare_lists(before.enemies, now.enemies, message,
                  [](const EnemySeen* old, const EnemySeen& enemy) { write_enemy(old, enemy, message); });
    for (std::uint32_t seat = 0; seat < now.players.size(); ++seat) {
        write_player(seat, seat < before.players.size() ? &before.players[seat] : nullptr, now.players[seat], message);
    }
    for (const Event& event : events) write_event(event, now.tick, message);
    message.SerializeToString(&out);
}

}  // namespace leyline::arcanum
