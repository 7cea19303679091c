#include "shared/modes/arcanum/model/codec.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "shared/modes/arcanum/view/wire_rows.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::size_t kMostShots = 2000;

int bounded(std::uint32_t number) { return state::read_count(number, "a number in a snapshot"); }

void remember_places(View& view) {
    for (EnemySeen& enemy : view.enemies) enemy.was = view.pose(enemy, view.tick).at;
    for (SkeletonSeen& skeleton : view.skeletons) skeleton.was = skeleton.at;
    for (PlayerSeen& player : view.players) player.hero.was = player.hero.at;
    std::erase_if(view.shots, [&view](const ShotSeen& shot) { return view.flown(shot, view.tick) > 1; });
}

void read_board(const pb::Snapshot& message, View& view) {
    const Codec codec{view};
    state::read_delta(codec, message, static_cast<Board&>(view), [&](std::vector<defence::Path>& routes) {
        for (const pb::Route& route : message.routes()) codec.read(route, routes.emplace_back());
    });
    require_sound(view.ready(), "a keyframe's setting");
    check_board(view);
}

void read_skeleton(const pb::SkeletonSeen& update, View& view) {
    const auto [skeleton, added] = state::find_or_add(view.skeletons, {update.id()});
    state::read_fields(Codec{view}, update, skeleton);
    if (added) skeleton.was = skeleton.at;
}

void read_enemy(const pb::EnemyUpdate& update, View& view) {
    const auto [enemy, added] = state::find_or_add(view.enemies, {update.id()});
    state::read_delta(Codec{view}, update, enemy);
    check_enemy(view, enemy.traits, enemy.anchor.route);
    if (added) enemy.was = view.routes[enemy.anchor.route].point(enemy.anchor.progress_at(view.previous_tick));
}

void read_player(const pb::PlayerUpdate& update, View& view) {
    require_sound(update.seat() <= view.players.size(), "a seat");
    const bool added = update.seat() == view.players.size();
    PlayerSeen& player = added ? view.players.emplace_back() : view.players[update.seat()];
    state::read_delta(Codec{view}, update, player);
    if (added) player.hero.was = player.hero.at;
    check_mastery(*view.catalog, player.mastery);
}

// The catalog's own copy of an id, which lives as long as the view.
std::string_view known_id(const View& view, std::string_view id) {
    if (id.empty()) return {};
    const pb::Content& content = view.content();
    if (const auto* enemy = find_id(content.enemies(), id)) return enemy->id();
    if (const auto* tower = find_id(content.towers(), id)) return tower->id();
    if (const auto* rune = find_id(content.runes(), id)) return rune->id();
    if (const auto* spell = find_id(content.spells(), id)) return spell->id();
    if (const auto* specialisation = find_specialisation(content, id)) return specialisation->id();
    if (const auto* device = find_id(view.setting.map->devices(), id)) return device->id();
    if (const auto* event = find_id(view.setting.map->events(), id)) return event->id();
    if (const auto* achievement = find_id(content.achievements(), id)) return achievement->id();
    return {};
}

pb::DamageType known_damage_type(std::uint32_t number) {
    const int type = bounded(number);
    return pb::DamageType_IsValid(type) ? static_cast<pb::DamageType>(type) : pb::DAMAGE_TYPE_ARCANE;
}

Event row_event(const View& view, pb::EventKind kind, std::uint32_t head) {
    return {.kind = kind,
            .tick = view.tick - Ticks{bounded(head / kRowAge)},
            .damage_type = known_damage_type(head & kRowDamageTypeMask)};
}

// An event about something that came and went between two snapshots has no place, and is dropped.
void add_event(View& view, Event event, std::optional<Point> from = {}, std::optional<Point> at = {}) {
    if (!from) from = view.locate(event.source, event.tick);
    if (!at) at = view.locate(event.target, event.tick);
    if (!at && event.target != EntityId{}) return;
    event.at = at.value_or(from.value_or(Point{}));
    event.from = from.value_or(event.at);
    view.events.push_back(event);
}

void read_rows(const pb::Snapshot& message, View& view) {
    for (int i = 0; i + kRowLength <= message.attacks_size(); i += kRowLength) {
        Event attack = row_event(view, pb::EVENT_KIND_ATTACK, message.attacks(i));
        attack.echo = (message.attacks(i) & kRowEcho) != 0;
        attack.source = {message.attacks(i + 1)};
        attack.target = {message.attacks(i + 2)};
        const SkeletonSeen* skeleton = with_id(view.skeletons, attack.source);
        const Tower* tower = with_id(view.towers, skeleton != nullptr ? skeleton->totem : attack.source);
        if (tower != nullptr) attack.subject = tower->kind->id();
        add_event(view, attack);
    }
    for (int i = 0; i + kRowLength <= message.hits_size(); i += kRowLength) {
        Event hit = row_event(view, pb::EVENT_KIND_HIT, message.hits(i));
        hit.derived = (message.hits(i) & kRowDerived) != 0;
        hit.shatters = (message.hits(i) & kRowShatters) != 0;
        hit.target = {message.hits(i + 1)};
        hit.amount = message.hits(i + 2) / kRowDamageScale;
        add_event(view, hit);
    }
}

void read_event(const pb::Event& message, View& view) {
    if (!pb::EventKind_IsValid(message.kind())) return;  // from a later version
    add_event(view,
              {.kind = message.kind(),
               .tick = view.tick - Ticks{bounded(message.age())},
               .source = {message.source()},
               .target = {message.target()},
               .amount = static_cast<double>(message.amount()),
               .radius = message.radius() / 100.0,
               .damage_type = known_damage_type(message.damage_type()),
               .subject = known_id(view, message.subject())},
              message.has_from() ? std::optional{to_point(message.from())} : std::nullopt,
              message.has_at() ? std::optional{to_point(message.at())} : std::nullopt);
}

bool fights_hand_to_hand(const View& view, EntityId id) {
    return with_id(view.skeletons, id) != nullptr || std::ranges::any_of(view.players, [&](const PlayerSeen& player) {
               return player.hero.id == id && view.catalog->hero(player.mastery.hero).kind->melee();
           });
}

void follow_shots(View& view) {
    for (Event launch : view.events) {
        if (launch.kind != pb::EVENT_KIND_ATTACK && launch.kind != pb::EVENT_KIND_RETARGET) continue;
        const Tower* tower = with_id(view.towers, launch.source);
        const bool flies =
            tower != nullptr ? tower->role() == pb::ROLE_SHOT : !fights_hand_to_hand(view, launch.source);
        if (tower != nullptr) launch.subject = tower->kind->id();
        if (flies && view.shots.size() < kMostShots) view.shots.push_back({launch, launch.at});
    }
    for (ShotSeen& shot : view.shots) shot.aim = view.locate(shot.launch.target, view.tick).value_or(shot.aim);
}

void remove_gone(const pb::Snapshot& message, View& view) {
    const auto remove = [&message](auto& things) { state::remove_gone(message.gone(), things); };
    state::for_each_list<state::Role::Sent, Board>(view, remove);
    remove(view.enemies);
    remove(view.skeletons);
}

}  // namespace

void View::apply(const v1::Snapshot& snapshot) {
    if (!snapshot.keyframe() && !ready()) return;
    pb::Snapshot message;
    require_sound(message.ParseFromString(snapshot.payload()), "a snapshot");
    const Ticks now{bounded(snapshot.tick())};
    if (snapshot.keyframe()) {
        *this = View{catalog};
        tick = now;
    }
    remember_places(*this);
    previous_tick = std::exchange(tick, now);

    try {
        read_board(message, *this);
        for (const pb::SkeletonSeen& update : message.skeletons()) read_skeleton(update, *this);
        for (const pb::EnemyUpdate& update : message.enemies()) read_enemy(update, *this);
        for (const pb::PlayerUpdate& update : message.players()) read_player(update, *this);
    } catch (const std::runtime_error&) {
        *this = View{catalog};  // half of a bad snapshot is not safe to draw
        throw;
    }

    events.clear();
    read_rows(message, *this);
    for (const pb::Event& event : message.events()) read_event(event, *this);
    std::ranges::stable_sort(events, {}, &Event::tick);
    follow_shots(*this);
    remove_gone(message, *this);
}

}  // namespace leyline::arcanum
