#pragma once

#include <cstdint>

namespace leyline::audio {

// Each has its recipe in the effects_*.cpp of its group.
enum class Cue : std::uint8_t {
    // The interface
    Click,
    Back,
    Tick,
    Wipe,
    Refusal,
    Reward,
    Notice,

    // Both defences
    WaveBegins,
    WaveCleared,
    BossArrives,
    BossFalls,
    Leak,
    Victory,
    Defeat,
    Build,
    Dismantle,
    LevelGained,
    Essence,

    // Arcanum
    Arrow,
    FireBolt,
    IceBolt,
    Lightning,
    HolyPulse,
    Raise,
    BoneBlow,
    StaffBolt,
    Explosion,
    HowlingWind,
    Zip,
    SlowingClock,
    Shatter,
    Steam,
    HexBurst,
    Freeze,
    Execute,
    EnemyBlow,
    Death,
    Breath,
    Seal,
    DeathRing,
    BossPhase,
    GateOpens,
    Upgrade,
    Inscribe,
    WallFalls,
    HeroFalls,
    HeroReturns,

    // Tanabata
    GemShot,
    GemShard,
    GemLaser,
    GemPulse,
    Bash,
    Deflect,
    SpiritFades,
    SpiritBlinks,
    Keep,
    Craft,
    OreSpent,

    // Fishing
    Cast,
    Splash,
    Nibble,
    Bite,
    Hooked,
    Reel,
    DragSlips,
    LineStrains,
    Thrash,
    Dive,
    Snap,
    GotAway,
    Landed,
};

inline constexpr int kCues = static_cast<int>(Cue::Landed) + 1;

}  // namespace leyline::audio
