#include "shared/modes/tanabata/model/codec.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata {
namespace {

int bounded(std::uint32_t number) { return state::read_count(number, "a number in a snapshot"); }

void read_enemy(View& view, const pb::Enemy& in) {
    const auto [enemy, added] = state::find_or_add(view.enemies, {in.id()});
    state::read_delta(Codec{view}, in, enemy);
    if (!added) return;
    require_sound(enemy.kind != nullptr && view.standing.wave > 0, "an enemy's kind");
    enemy.figures =
        enemy_figures(*view.setting.map, *view.setting.difficulty, wave_of(view, view.standing.wave), *enemy.kind);
    enemy.earlier = enemy.anchor;
}

// Empty if it concerns something that came and went between two snapshots, or is of a kind that is newer than this.
std::optional<EventSeen> read_event(const View& view, const std::vector<Tower>& removed, const pb::Event& in) {
    if (!pb::EventKind_IsValid(in.kind())) return std::nullopt;
    EventSeen event{{.tick = view.tick - Ticks{bounded(in.age())}}};
    state::read_fields(Codec{view}, in, static_cast<Event&>(event));
    if (event.source != EntityId{}) {
        const Tower* tower = with_id(view.towers, event.source);
        if (tower == nullptr) tower = with_id(removed, event.source);
        if (tower == nullptr) return std::nullopt;
        event.tower = tower->kind;
        event.at = event.from = centre(tower->hex);
    }
    if (const EnemySeen* enemy = with_id(view.enemies, event.target)) {
        event.enemy = enemy->kind;
        event.at = view.pose(*enemy, event.tick).at;
        if (event.kind == pb::EVENT_KIND_BLINKED || event.kind == pb::EVENT_KIND_KNOCKED_BACK) {
            event.from = view.route_of(*enemy->kind).path.point(bounded(event.amount));
        }
    } else if (const Tower* tower = with_id(view.towers, event.target)) {
        event.at = centre(tower->hex);
    } else if (event.kind == pb::EVENT_KIND_LEAKED || event.kind == pb::EVENT_KIND_ESSENCE) {
        event.at = centre(view.setting.exit());
    } else if (event.target != EntityId{}) {
        return std::nullopt;
    }
    const bool from_enemy = event.kind == pb::EVENT_KIND_SHARD || event.kind == pb::EVENT_KIND_CHAIN;
    const EnemySeen* struck = from_enemy ? with_id(view.enemies, {event.amount}) : nullptr;
    if (struck != nullptr) event.from = view.pose(*struck, event.tick).at;
    return event;
}

void launch_shot(View& view, const EventSeen& event) {
    const EnemySeen* target = with_id(view.enemies, event.target);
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
    std::erase_if(view.shots, [&view](const ShotSeen& shot) {
        return shot.landed || with_id(view.enemies, shot.target) == nullptr;
    });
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
        const EnemySeen& target = *with_id(view.enemies, shot.target);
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
        if (const Tower* tower = with_id(view.towers, {id})) removed.push_back(*tower);
    }
    read_board(Codec{view}, in, view);
    for (EnemySeen& enemy : view.enemies) enemy.earlier = enemy.anchor;
    for (const pb::Enemy& enemy : in.enemies()) read_enemy(view, enemy);

    view.events.clear();
    for (const pb::Event& each : in.events()) {
        if (const auto event = read_event(view, removed, each)) view.events.push_back(*event);
    }
    follow_shots(view);
    state::remove_gone(in.enemies_gone(), view.enemies);
}

}  // namespace

void View::apply(const v1::Snapshot& snapshot) {
    if (!snapshot.keyframe() && !ready()) return;
    pb::Snapshot in;
    require_sound(in.ParseFromString(snapshot.payload()) && in.has_setting() == snapshot.keyframe(), "a snapshot");
    try {
        if (snapshot.keyframe()) *this = View{catalog};
        tick = Ticks{bounded(snapshot.tick())};
        read_snapshot(*this, in);
    } catch (const std::runtime_error&) {
        *this = View{catalog};  // half a snapshot would not be safe to draw
        throw;
    }
}

}  // namespace leyline::tanabata
