#include "client/modes/arcanum/world/sounds.hpp"

#include "client/audio/cue.hpp"
#include "client/modes/arcanum/world/bodies.hpp"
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
        case pb::SOUND_RIFLE_BOW: return Cue::GreatBow;
        case pb::SOUND_VOLLEY: return Cue::Volley;
        case pb::SOUND_BEAM: return Cue::Beam;
        case pb::SOUND_MORTAR: return Cue::Mortar;
        case pb::SOUND_COLD_PULSE: return Cue::ColdPulse;
        case pb::SOUND_THUNDER: return Cue::Thunder;
        case pb::SOUND_ARC: return Cue::Arc;
        case pb::SOUND_SWORD: return Cue::Sword;
        case pb::SOUND_SHIELD_BASH: return Cue::Slam;
        case pb::SOUND_HORN: return Cue::LongCall;
        case pb::SOUND_GALLOP: return Cue::Gallop;
        case pb::SOUND_GROWTH: return Cue::Growth;
        case pb::SOUND_HOWL: return Cue::Howl;
        case pb::SOUND_CHIME: return Cue::Chime;
        case pb::SOUND_WATER: return Cue::Flood;
        case pb::SOUND_RUMBLE: return Cue::Rockfall;
        case pb::SOUND_ANVIL: return Cue::Hammer;
        case pb::SOUND_SQUELCH: return Cue::Squelch;
        case pb::SOUND_SCREECH: return Cue::Screech;
        case pb::SOUND_SPLINTER: return Cue::Splinter;
        case pb::SOUND_ROAR: return Cue::Roar;
        case pb::SOUND_DRUM: return Cue::Drum;
        case pb::SOUND_COINS: return Cue::Coins;
        default: return std::nullopt;
    }
}

template <typename Kind>
std::optional<Cue> cue_of(const Kind* kind, std::optional<Cue> without_one) {
    return kind != nullptr ? cue_of(appearance_of(*kind).look.sound()) : without_one;
}

std::optional<Cue> cue_of(const Tower& tower) {
    if (tower.specialisation == nullptr) return cue_of(appearance_of(*tower.kind).look.sound());
    return cue_of(appearance_of(*tower.kind, *tower.specialisation).look.sound());
}

std::optional<Cue> cue_of_attack(const View& view, const Event& event) {
    if (const Tower* tower = tower_behind(view, event.source)) return cue_of(*tower);
    if (const auto seat = seat_of_hero(view, event.source))
        return cue_of(view.catalog->hero(view.players[seat->value].mastery.hero).kind, Cue::StaffBolt);
    return cue_of(find_id(view.content().towers(), event.subject), Cue::BoneBlow);
}

// Of the lasting spells, only ice is heard at each pulse.
std::optional<Cue> cue_of_pulse(const View& view, const Event& event) {
    if (const Tower* tower = with_id(view.towers, event.source)) return cue_of(*tower);
    const pb::Spell* spell = find_id(view.content().spells(), event.subject);
    const pb::Cover cover = spell != nullptr ? appearance_of(*spell).look.cover() : pb::COVER_UNSPECIFIED;
    return cover == pb::COVER_UNSPECIFIED || cover == pb::COVER_BLIZZARD ? std::optional{Cue::Freeze} : std::nullopt;
}

// An empty one if it has gone.
pb::EnemyLook look_of_enemy(const View& view, EntityId id) {
    const EnemySeen* enemy = with_id(view.enemies, id);
    return enemy != nullptr ? appearance_of(*enemy->traits.kind).look : pb::EnemyLook{};
}

std::optional<Cue> cue_of_ability(const pb::EnemyLook& look, std::optional<Cue> usual) {
    return look.ability_sound() != pb::SOUND_UNSPECIFIED ? cue_of(look.ability_sound()) : usual;
}

std::optional<Cue> cue_of_detonation(const View& view, const Event& event) {
    const pb::EnemyKind* kind = find_id(view.content().enemies(), event.subject);
    return kind != nullptr ? cue_of_ability(appearance_of(*kind).look, Cue::Detonation) : Cue::Detonation;
}

Cue cue_of_aimed_blow(const pb::EnemyLook& look) {
    if (look.effect() == pb::IMPACT_SPLATTER) return Cue::VenomSpit;
    return look.effect() == pb::IMPACT_DUST ? Cue::GroundSlam : Cue::Breath;
}

std::optional<Cue> cue_of_hazard(const View& view, const Event& event) {
    const pb::Map& map = *view.setting.map;
    if (event.kind == pb::EVENT_KIND_DEVICE_USED) return cue_of(find_id(map.devices(), event.subject), std::nullopt);
    if (event.kind == pb::EVENT_KIND_HAZARD_WARNED)
        return find_id(map.events(), event.subject) != nullptr ? std::optional{Cue::Omen} : std::nullopt;
    const pb::MapEffect* effect = effect_named(map, event.subject);
    return effect != nullptr ? cue_of(effect->look().sound()) : std::nullopt;
}

std::optional<Cue> cue_of(const View& view, const Event& event) {
    switch (event.kind) {
        case pb::EVENT_KIND_ATTACK: return cue_of_attack(view, event);
        case pb::EVENT_KIND_SPELL: return cue_of(find_id(view.content().spells(), event.subject), std::nullopt);
        case pb::EVENT_KIND_DEATH: return cue_of(find_id(view.content().enemies(), event.subject), Cue::Death);
        case pb::EVENT_KIND_PULSE: return cue_of_pulse(view, event);
        case pb::EVENT_KIND_SHATTER: return Cue::Shatter;
        case pb::EVENT_KIND_STEAM: return Cue::Steam;
        case pb::EVENT_KIND_HEX_BURST: return Cue::HexBurst;
        case pb::EVENT_KIND_FREEZE: return Cue::Freeze;
        case pb::EVENT_KIND_EXECUTE: return Cue::Execute;
        case pb::EVENT_KIND_RAISE: return Cue::Raise;
        case pb::EVENT_KIND_BLOW: return Cue::EnemyBlow;
        case pb::EVENT_KIND_LEAK: return Cue::Leak;
        case pb::EVENT_KIND_BREATH: return cue_of_aimed_blow(look_of_enemy(view, event.source));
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
        case pb::EVENT_KIND_SPECIALISED: return Cue::Specialise;
        case pb::EVENT_KIND_UNDONE: return Cue::Dismantle;
        case pb::EVENT_KIND_RALLIED: return Cue::Drum;
        case pb::EVENT_KIND_BLOCKED: return event.amount > 0 ? Cue::Blocked : Cue::Slam;
        case pb::EVENT_KIND_ABSORBED: return Cue::Steam;
        case pb::EVENT_KIND_ADAPTED:
        case pb::EVENT_KIND_REVEALED: return Cue::Chime;
        case pb::EVENT_KIND_LEAP: return cue_of_ability(look_of_enemy(view, event.target), Cue::Spring);
        case pb::EVENT_KIND_BURROWED:
        case pb::EVENT_KIND_SURFACED: return cue_of_ability(look_of_enemy(view, event.target), Cue::Rockfall);
        case pb::EVENT_KIND_MEND:
        case pb::EVENT_KIND_SILENCED: return cue_of_ability(look_of_enemy(view, event.source), Cue::Chime);
        case pb::EVENT_KIND_HASTE: return cue_of_ability(look_of_enemy(view, event.source), Cue::Drum);
        case pb::EVENT_KIND_LEY_DRAINED: return cue_of_ability(look_of_enemy(view, event.source), Cue::Beam);
        case pb::EVENT_KIND_STOLEN: return cue_of_ability(look_of_enemy(view, event.source), Cue::Coins);
        case pb::EVENT_KIND_BROOD: return cue_of_ability(look_of_enemy(view, event.source), std::nullopt);
        case pb::EVENT_KIND_DETONATED: return cue_of_detonation(view, event);
        case pb::EVENT_KIND_LOOT_DROPPED:
        case pb::EVENT_KIND_TITHE: return Cue::Coins;
        case pb::EVENT_KIND_CORPSE_BURST: return Cue::Squelch;
        case pb::EVENT_KIND_DEVICE_USED:
        case pb::EVENT_KIND_HAZARD_WARNED:
        case pb::EVENT_KIND_HAZARD_BEGAN: return cue_of_hazard(view, event);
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
        case pb::AMBIENCE_STEPPE: return audio::Ambience::Steppe;
        case pb::AMBIENCE_SWAMP: return audio::Ambience::Bog;
        case pb::AMBIENCE_CAVERN: return audio::Ambience::Cavern;
        case pb::AMBIENCE_COAST: return audio::Ambience::Cliffs;
        case pb::AMBIENCE_DESERT: return audio::Ambience::Desert;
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
