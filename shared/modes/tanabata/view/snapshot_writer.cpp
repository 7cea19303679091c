#include "shared/modes/tanabata/view/snapshot_writer.hpp"

#include "shared/modes/tanabata/model/codec.hpp"

namespace leyline::tanabata {
namespace {

void write_enemy(const World& world, const Enemy& enemy, EnemySeen& told, pb::Snapshot& out) {
    state::add_delta(Codec{world}, *out.mutable_enemies(), told, visible_part(world, enemy), told.id != enemy.id);
}

}  // namespace

void SnapshotWriter::write_delta(World& world, std::string& out) {
    const Codec codec{world};
    message_.Clear();
    write_board_delta(codec, told_, message_);
    state::follow_list(told_enemies_, world.enemies, *message_.mutable_enemies_gone(),
                       [&](EnemySeen& told, const Enemy& enemy) { write_enemy(world, enemy, told, message_); });
    for (const Event& event : world.events) {
        pb::Event& written = *message_.add_events();
        state::write_fields(codec, written, event);
        written.set_age((world.tick - event.tick).count());
    }
    world.events.clear();
    message_.SerializeToString(&out);
}

void SnapshotWriter::write_keyframe(const World& world, std::string& out) {
    pb::Snapshot keyframe;
    write_board(Codec{world}, keyframe);
    for (const Enemy& enemy : world.enemies) {
        EnemySeen blank;
        write_enemy(world, enemy, blank, keyframe);
    }
    keyframe.SerializeToString(&out);
}

}  // namespace leyline::tanabata
