#include "client/modes/arcanum/world/sounds.hpp"

#include "client/audio/cue.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

using audio::Cue;

std::optional<Cue> cue_of(pb::Sound sound) {
    switch (sound) {
        case pb::SOUND_ARROW: return Cue::Arrow;
        case pb::SOUND_FIRE_BOLT: return Cue::FireBolt;
        case pb::SOUND_ICE_BOLT: return Cue::IceBolt;
        case pb::SOUND_LIGHTNING: return Cue::Lightning;
        case pb::SOUND_HOLY_PULSE: return Cue::HolyPulse;
        case pb::SOUND_BONE_BLOW: return Cue::BoneBlow;
        case pb::SOUND_STAFF_BOLT: return Cue::StaffBolt;
        case pb::SOUND_EXPLOSION: return Cue::Explosion;
        case pb::SOUND_HOWLING_WIND: return Cue::HowlingWind;
        case pb::SOUND_ZIP: return Cue::Zip;
        case pb::SOUND_SLOWING_CLOCK: return Cue::SlowingClock;
        case pb::SOUND_STEAM: return Cue::Steam;
        case pb::SOUND_CLANG: return Cue::EnemyBlow;
        case pb::SOUND_GRUNT: return Cue::Death;
        case pb::SOUND_GREAT_FALL: return Cue::BossFalls;
        case pb::SOUND_BREAKING_ICE: return Cue::Shatter;
        default: return std::nullopt;
    }
}

template <typename Kind>
std::optional<Cue> cue_of(const Kind* kind, std::optional<Cue> without_one) {
    return kind != nullptr ? cue_of(appearance_of(*kind).look.sound()) : without_one;
}

const pb::TowerKind* kind_of_tower(const View& view, EntityId id) {
    const Tower* tower = with_id(view.towers, id);
    return tower != nullptr ? tower->kind : nullptr;
}

std::optional<Cue> cue_of(const View& view, const Event& event) {
    switch (event.kind) {
        case pb::EVENT_KIND_ATTACK: return cue_of(find_id(view.content().towers(), event.subject), Cue::StaffBolt);
        case pb::EVENT_KIND_SPELL: return cue_of(find_id(view.content().spells(), event.subject), std::nullopt);
        case pb::EVENT_KIND_DEATH: return cue_of(find_id(view.content().enemies(), event.subject), Cue::Death);
        case pb::EVENT_KIND_PULSE: return cue_of(kind_of_tower(view, event.source), Cue::Freeze);
        case pb::EVENT_KIND_SHATTER: return Cue::Shatter;
        case pb::EVENT_KIND_STEAM: return Cue::Steam;
        case pb::EVENT_KIND_HEX_BURST: return Cue::HexBurst;
        case pb::EVENT_KIND_FREEZE: return Cue::Freeze;
        case pb::EVENT_KIND_EXECUTE: return Cue::Execute;
        case pb::EVENT_KIND_RAISE: return Cue::Raise;
        case pb::EVENT_KIND_BLOW: return Cue::EnemyBlow;
        case pb::EVENT_KIND_LEAK: return Cue::Leak;
        case pb::EVENT_KIND_BREATH: return Cue::Breath;
        case pb::EVENT_KIND_SEAL: return Cue::Seal;
        case pb::EVENT_KIND_RING: return Cue::DeathRing;
        case pb::EVENT_KIND_BOSS_PHASE: return Cue::BossPhase;
        case pb::EVENT_KIND_ESSENCE: return Cue::Essence;
        case pb::EVENT_KIND_WAVE_STARTED: return Cue::WaveBegins;
        case pb::EVENT_KIND_WAVE_CLEARED: return Cue::WaveCleared;
        case pb::EVENT_KIND_GATE_OPENED: return Cue::GateOpens;
        case pb::EVENT_KIND_BUILT: return Cue::Build;
        case pb::EVENT_KIND_UPGRADED: return Cue::Upgrade;
        case pb::EVENT_KIND_INSCRIBED: return Cue::Inscribe;
        case pb::EVENT_KIND_SOLD: return Cue::Dismantle;
        case pb::EVENT_KIND_WALL_FELL: return Cue::WallFalls;
        case pb::EVENT_KIND_HERO_SLAIN: return Cue::HeroFalls;
        case pb::EVENT_KIND_HERO_RETURNED: return Cue::HeroReturns;
        case pb::EVENT_KIND_LEVEL_GAINED: return Cue::LevelGained;
        case pb::EVENT_KIND_VICTORY: return Cue::Victory;
        case pb::EVENT_KIND_DEFEAT: return Cue::Defeat;
        default: return std::nullopt;
    }
}

// News of the whole field has no place, and comes from the middle.
float pan_of(MapSize map, Point place) {
    constexpr double kWidestPan = 0.7;
    if (place == Point{}) return 0;
    return static_cast<float>(kWidestPan * (2 * (place.x + place.y) / (map.width + map.height) - 1));
}

audio::Ambience ambience_of(pb::Ambience ambience) {
    switch (ambience) {
        case pb::AMBIENCE_FIELDS: return audio::Ambience::Fields;
        case pb::AMBIENCE_WOODS: return audio::Ambience::Woods;
        case pb::AMBIENCE_MOUNTAINS: return audio::Ambience::Pass;
        case pb::AMBIENCE_FORTRESS: return audio::Ambience::Keep;
        case pb::AMBIENCE_VALLEY: return audio::Ambience::Valley;
        default: return audio::Ambience::None;
    }
}

audio::Music music_of(const View& view) {
    const Standing& standing = view.standing;
    if (standing.stage == pb::STAGE_PREPARING) return audio::Music::Menu;
    if (standing.stage == pb::STAGE_VICTORY || standing.stage == pb::STAGE_OVER)
        return standing.stars > 0 ? audio::Music::Ending : audio::Music::None;
    const bool boss = std::ranges::any_of(view.enemies, [](const EnemySeen& each) { return each.traits.kind->boss(); });
    return boss ? audio::Music::Boss : audio::Music::Battle;
}

bool has_just_come(const View& view, const EnemySeen& enemy) {
    return enemy.anchor.progress_at(view.previous_tick) <= 0 && enemy.anchor.progress_at(view.tick) > 0;
}

}  // namespace

audio::Soundscape soundscape_of(const View& view) {
    return {music_of(view), ambience_of(biome_look(view.content(), *view.setting.map).ambience())};
}

void sound_events(const View& view, audio::Sounds& sounds) {
    for (const Event& event : view.events) {
        if (const auto cue = cue_of(view, event))
            sounds.play(*cue,
                        pan_of(view.setting.field.size, event.kind == pb::EVENT_KIND_ATTACK ? event.from : event.at));
    }
    for (const EnemySeen& enemy : view.enemies) {
        if (enemy.traits.kind->boss() && has_just_come(view, enemy)) sounds.play(Cue::BossArrives);
    }
}

}  // namespace leyline::arcanum::front
