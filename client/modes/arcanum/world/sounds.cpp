#include "client/modes/arcanum/world/sounds.hpp"

#include "client/audio/cue.hpp"
#include "client/modes/arcanum/world/biome.hpp"

namespace leyline::arcanum::front {
namespace {

using audio::Cue;

// Content is told apart by what it does, so a mod's towers and spells sound like the likest stock ones.
Cue attack_cue(const View& view, const Event& event) {
    if (with_id(view.skeletons, event.source) != nullptr) return Cue::BoneBlow;
    const Tower* tower = with_id(view.towers, event.source);
    if (tower == nullptr) return Cue::StaffBolt;
    if (tower->kind->role() == pb::ROLE_SUMMON) return Cue::BoneBlow;
    switch (tower->kind->damage_type()) {
        case pb::DAMAGE_TYPE_PHYSICAL: return Cue::Arrow;
        case pb::DAMAGE_TYPE_FIRE: return Cue::FireBolt;
        case pb::DAMAGE_TYPE_ICE: return Cue::IceBolt;
        case pb::DAMAGE_TYPE_LIGHTNING: return Cue::Lightning;
        default: return Cue::StaffBolt;
    }
}

std::optional<Cue> spell_cue(const pb::Spell* spell) {
    if (spell == nullptr) return std::nullopt;
    if (spell->figures().enemy_rate() > 0) return Cue::TimeWarp;
    if (spell->figures().teleports()) return Cue::Blink;
    return spell->damage_type() == pb::DAMAGE_TYPE_ICE ? Cue::Blizzard : Cue::Fireball;
}

Cue death_cue(const pb::EnemyKind* kind) { return kind != nullptr && kind->boss() ? Cue::BossFalls : Cue::Death; }

std::optional<Cue> cue_of(const View& view, const Event& event) {
    switch (event.kind) {
        case pb::EVENT_KIND_ATTACK: return attack_cue(view, event);
        case pb::EVENT_KIND_SPELL: return spell_cue(find_id(view.content().spells(), event.subject));
        case pb::EVENT_KIND_DEATH: return death_cue(find_id(view.content().enemies(), event.subject));
        case pb::EVENT_KIND_PULSE: return with_id(view.towers, event.source) != nullptr ? Cue::HolyPulse : Cue::Freeze;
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
float pan_of(Point place) {
    constexpr double kWidestPan = 0.7;
    if (place == Point{}) return 0;
    return static_cast<float>(kWidestPan * (2 * (place.x + place.y) / (kMapWidth + kMapHeight) - 1));
}

audio::Ambience ambience_of(Weather weather) {
    switch (weather) {
        case Weather::Leaves: break;
        case Weather::Fireflies: return audio::Ambience::Woods;
        case Weather::Snow: return audio::Ambience::Pass;
        case Weather::Embers: return audio::Ambience::Keep;
    }
    return audio::Ambience::Fields;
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
    return {music_of(view), ambience_of(biome_of(*view.setting.map).weather)};
}

void sound_events(const View& view, audio::Sounds& sounds) {
    for (const Event& event : view.events) {
        if (const auto cue = cue_of(view, event))
            sounds.play(*cue, pan_of(event.kind == pb::EVENT_KIND_ATTACK ? event.from : event.at));
    }
    for (const EnemySeen& enemy : view.enemies) {
        if (enemy.traits.kind->boss() && has_just_come(view, enemy)) sounds.play(Cue::BossArrives);
    }
}

}  // namespace leyline::arcanum::front
