#include "shared/modes/tanabata/sim/snapshot_writer.hpp"

#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/modes/tanabata/view/wire.hpp"

namespace leyline::tanabata {
namespace {

void write_enemy(const EnemySeen& enemy, const EnemySeen* before, pb::Enemy& out) {
    out.set_id(enemy.id.value);
    out.set_health(enemy.health);
    if (before == nullptr) out.set_kind(enemy.kind->id());
    if (before == nullptr || before->anchor != enemy.anchor) put(*out.mutable_anchor(), enemy.anchor);
    if (before != nullptr && before->condition == enemy.condition) return;
    pb::Enemy::Condition& condition = *out.mutable_condition();
    condition.set_statuses(enemy.condition.statuses);
    condition.set_jade_stacks(enemy.condition.jade_stacks);
    condition.set_reactive_stacks(enemy.condition.reactive_stacks);
    condition.set_layers(enemy.condition.layers);
    condition.set_physical_armor(enemy.condition.physical_armor);
    condition.set_magical_armor(enemy.condition.magical_armor);
}

void write_event(const Event& event, Ticks now, pb::Event& out) {
    out.set_kind(event.kind);
    out.set_age((now - event.tick).count());
    out.set_source(event.source.value);
    out.set_target(event.target.value);
    out.set_amount(event.amount);
    out.set_projectile(event.projectile.value);
}

}  // namespace

EnemySeen observe(const World& world, const Enemy& enemy) {
    const auto bit = [](Status status, bool holds) { return holds ? static_cast<std::uint32_t>(status) : 0U; };
    const auto armor = [&](pb::DamageType type) {
        return static_cast<int>(std::lround(std::clamp(armor_of(world, enemy, type), -1e9, 1e9)));
    };
    const Burden& burden = enemy.burden;
    const Condition condition{
        .statuses = bit(Status::Slowed, burden.slow_factor < 1) | bit(Status::Poisoned, burden.poisoned) |
                    bit(Status::Bashed, burden.bashed) |
                    bit(Status::Shredded, burden.physical_shred + burden.magical_shred > 0) |
                    bit(Status::Rushing, enemy.rush_until != Ticks{}) | bit(Status::Aggro, taunts(world, enemy)) |
                    bit(Status::BeingHealed, healers_near(world, enemy) > 0),
        .jade_stacks = burden.jade_stacks,
        .reactive_stacks = enemy.reactive_stacks,
        .layers = enemy.layers,
        .physical_armor = armor(pb::DAMAGE_TYPE_PHYSICAL),
        .magical_armor = armor(pb::DAMAGE_TYPE_MAGICAL),
    };
    return {enemy.id, enemy.kind, static_cast<int>(std::ceil(enemy.health)), enemy.anchor, condition, enemy.figures};
}

void SnapshotWriter::write_delta(World& world, std::string& out) {
    message_.Clear();
    write_board_changes(world, told_, message_);

    enemies_.clear();
    for (const Enemy& enemy : world.enemies) enemies_.push_back(observe(world, enemy));
    compare_by_id(
        enemies_, told_enemies_,
        [this](const EnemySeen& now, const EnemySeen* before) { write_enemy(now, before, *message_.add_enemies()); },
        [this](const EnemySeen& enemy) { message_.add_enemies_gone(enemy.id.value); });
    std::swap(enemies_, told_enemies_);

    for (const Event& event : world.events) write_event(event, world.tick, *message_.add_events());
    world.events.clear();
    message_.SerializeToString(&out);
}

void SnapshotWriter::write_keyframe(const World& world, std::string& out) {
    pb::Snapshot keyframe;
    write_whole_board(world, keyframe);
    for (const Enemy& enemy : world.enemies) write_enemy(observe(world, enemy), nullptr, *keyframe.add_enemies());
    keyframe.SerializeToString(&out);
}

}  // namespace leyline::tanabata
