#include "shared/modes/tanabata/view/view.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/view/wire.hpp"

namespace leyline::tanabata {
namespace {

void read_enemy(View& view, const pb::Enemy& in) {
    EnemySeen& enemy = upsert(view.enemies, EntityId{in.id()});
    if (in.has_anchor()) enemy.anchor = read_anchor(in.anchor());
    if (enemy.kind == nullptr) {
        enemy.kind = &read_enemy_kind(view, in.kind());
        enemy.figures = enemy_figures(*view.setting.map, *view.setting.difficulty,
                                      view.catalog->wave(view.standing.wave), *enemy.kind);
        enemy.earlier = enemy.anchor;
    }
    enemy.health = read_count(in.health());
    if (!in.has_condition()) return;
    const pb::Enemy::Condition& condition = in.condition();
    enemy.condition = {
        .statuses = condition.statuses(),
        .jade_stacks = read_count(condition.jade_stacks()),
        .reactive_stacks = read_count(condition.reactive_stacks()),
        .layers = read_count(condition.layers()),
        .physical_armor = condition.physical_armor(),
        .magical_armor = condition.magical_armor(),
    };
}

// Empty if it concerns something that came and went between two snapshots, or is of a kind that is newer than this.
std::optional<EventSeen> read_event(const View& view, const std::vector<Tower>& removed, const pb::Event& in) {
    if (!pb::EventKind_IsValid(in.kind())) return std::nullopt;
    EventSeen event{
        {in.kind(), view.tick - read_moment(in.age()), {in.source()}, {in.target()}, in.amount(), {in.projectile()}}};
    if (event.source != EntityId{}) {
        const Tower* tower = by_id(view.towers, event.source);
        if (tower == nullptr) tower = by_id(removed, event.source);
        if (tower == nullptr) return std::nullopt;
        event.tower = tower->kind;
        event.at = event.from = centre(tower->hex);
    }
    if (const EnemySeen* enemy = by_id(view.enemies, event.target)) {
        event.enemy = enemy->kind;
        event.at = view.pose(*enemy, event.tick).at;
        if (event.kind == pb::EVENT_KIND_BLINKED) {
            event.from = view.route_of(*enemy->kind).path.point(read_count(event.amount));
        }
    } else if (const Tower* tower = by_id(view.towers, event.target)) {
        event.at = centre(tower->hex);
    } else if (event.kind == pb::EVENT_KIND_LEAKED || event.kind == pb::EVENT_KIND_ESSENCE) {
        event.at = centre(view.setting.exit());
    } else if (event.target != EntityId{}) {
        return std::nullopt;
    }
    const EnemySeen* struck = event.kind == pb::EVENT_KIND_SHARD ? by_id(view.enemies, {event.amount}) : nullptr;
    if (struck != nullptr) event.from = view.pose(*struck, event.tick).at;
    return event;
}

void launch_shot(View& view, const EventSeen& event) {
    const EnemySeen* target = by_id(view.enemies, event.target);
    if (target == nullptr || event.tower == nullptr) return;
    const bool shard = event.kind == pb::EVENT_KIND_SHARD;
    const double stride = stride_of(view.content().combat(), *event.tower, shard);
    const Point heading = lead(event.from, stride, view.route_of(*target->kind), target->anchor, event.tick);
    const Ticks before = event.tick - Ticks{1};
    view.shots.push_back({event.projectile, event.source, event.tower, event.target,
                          Flight{event.from, heading, event.tick, stride, shard}, event.from, before, before});
}

void land_shot(View& view, const EventSeen& event) {
    const auto shot = std::ranges::find(view.shots, event.projectile, &ShotSeen::id);
    if (shot == view.shots.end()) return;
    shot->flight.at = event.at;
    shot->until = event.tick;
    shot->landed = true;
}

void follow_shots(View& view) {
    std::erase_if(view.shots,
                  [&view](const ShotSeen& shot) { return shot.landed || by_id(view.enemies, shot.target) == nullptr; });
    for (ShotSeen& shot : view.shots) {
        shot.was = shot.flight.at;
        shot.since = shot.until;
    }
    for (const EventSeen& event : view.events) {
        if (event.kind == pb::EVENT_KIND_SHOT || event.kind == pb::EVENT_KIND_SHARD) {
            launch_shot(view, event);
        } else if (event.projectile != ProjectileId{}) {
            land_shot(view, event);
        }
    }
    const pb::Combat& combat = view.content().combat();
    for (ShotSeen& shot : view.shots) {
        const EnemySeen& target = *by_id(view.enemies, shot.target);
        while (!shot.landed && shot.until < view.tick) {
            ++shot.until;
            fly(shot.flight, combat, view.pose(target, shot.until).at, shot.until);
            shot.landed = to_seconds(shot.until - shot.flight.launched) >= combat.projectile_lifetime();
        }
    }
}

void read_snapshot(View& view, const pb::Snapshot& in) {
    std::vector<Tower> removed;
    for (const std::uint32_t id : in.towers_gone()) {
        if (const Tower* tower = by_id(view.towers, {id})) removed.push_back(*tower);
    }
    read_board(in, view);
    for (EnemySeen& enemy : view.enemies) enemy.earlier = enemy.anchor;
    for (const pb::Enemy& enemy : in.enemies()) read_enemy(view, enemy);

    view.events.clear();
    for (const pb::Event& each : in.events()) {
        if (const auto event = read_event(view, removed, each)) view.events.push_back(*event);
    }
    follow_shots(view);
    for (const std::uint32_t id : in.enemies_gone()) {
        std::erase_if(view.enemies, [id](const EnemySeen& enemy) { return enemy.id.value == id; });
    }
}

}  // namespace

void View::apply(const v1::Snapshot& snapshot) {
    if (!snapshot.keyframe() && !ready()) return;
    pb::Snapshot in;
    insist(in.ParseFromString(snapshot.payload()) && in.has_setting() == snapshot.keyframe(), "a snapshot");
    try {
        if (snapshot.keyframe()) *this = View{catalog};
        tick = read_moment(snapshot.tick());
        read_snapshot(*this, in);
    } catch (const std::runtime_error&) {
        *this = View{catalog};  // half a snapshot would not be safe to draw
        throw;
    }
}

Pose View::pose(const EnemySeen& enemy, FractionalTicks time) const {
    const combat::Path& path = route_of(*enemy.kind).path;
    const combat::Progress progress = enemy.progress_at(time);
    return {path.point(progress), path.heading(progress)};
}

std::optional<Pose> View::pose(const ShotSeen& shot, FractionalTicks time) {
    if (time < shot.since || (shot.landed && time > shot.until)) return std::nullopt;
    const double share = shot.until > shot.since ? (time - shot.since) / (shot.until - shot.since) : 1;
    return Pose{lerp(shot.was, shot.flight.at, std::min(share, 1.0)), shot.flight.heading};
}

Silence View::silence(const Tower& tower) const {
    const Network* network = network_of(*this, tower);
    if (tower.kind->role != Role::Attack) return Silence::None;
    if (network == nullptr || network->mines.empty()) return Silence::NoMiner;
    const Reserves reserves = reserves_of(*this, *network);
    if (reserves.sources == 0) return Silence::Depleted;
    if (reserves.usable < tower_figures(*this, tower).price) return Silence::TooLittleOre;
    if (tower.disarmed) return Silence::Disarmed;

    std::uint32_t taunter = std::numeric_limits<std::uint32_t>::max();
    for (const EnemySeen& enemy : enemies) {
        const std::uint32_t steps = steps_between(tower.hex, route_of(*enemy.kind).hex_at(enemy.progress_at(tick)));
        if (enemy.condition.is(Status::Aggro)) taunter = std::min(taunter, steps);
    }
    const bool taunted = taunter <= content().abilities().aggro_radius() && taunter > tower.kind->spec.range();
    return taunted && tower.kind->aims() ? Silence::Taunted : Silence::None;
}

}  // namespace leyline::tanabata
