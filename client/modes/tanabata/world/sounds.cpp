#include "client/modes/tanabata/world/sounds.hpp"

#include <algorithm>

#include "client/audio/cue.hpp"
#include "client/modes/tanabata/world/frame.hpp"

namespace leyline::tanabata::front {
namespace {

using audio::Cue;

// Where a win waits for a vote, the phase begins a second time when the vote ends the run.
bool won_just_now(const View& view) {
    const pb::Map& map = *view.setting.map;
    return view.standing.endless_offered || view.standing.endless || !map.endless() || map.lesson() ||
           view.setting.daily;
}

std::optional<Cue> phase_cue(const View& view, pb::Phase phase) {
    switch (phase) {
        case pb::PHASE_WAVE: return in_boss_wave(view) ? Cue::BossArrives : Cue::WaveBegins;
        case pb::PHASE_BUILD: return view.standing.wave > 0 ? std::optional{Cue::WaveCleared} : std::nullopt;
        case pb::PHASE_WON: return won_just_now(view) ? std::optional{Cue::Victory} : std::nullopt;
        case pb::PHASE_LOST: return Cue::Defeat;
        default: return std::nullopt;
    }
}

std::optional<Cue> cue_of(const View& view, const EventSeen& event) {
    switch (event.kind) {
        case pb::EVENT_KIND_PHASE_BEGAN: return phase_cue(view, static_cast<pb::Phase>(event.amount));
        case pb::EVENT_KIND_KILLED: return in_boss_wave(view) ? Cue::BossFalls : Cue::SpiritFades;
        case pb::EVENT_KIND_PLACED: return Cue::Build;
        case pb::EVENT_KIND_REMOVED: return Cue::Dismantle;
        case pb::EVENT_KIND_KEPT: return Cue::Keep;
        case pb::EVENT_KIND_CRAFTED: return Cue::Craft;
        case pb::EVENT_KIND_SHOT: return Cue::GemShot;
        case pb::EVENT_KIND_SHARD: return Cue::GemShard;
        case pb::EVENT_KIND_LASER: return Cue::GemLaser;
        case pb::EVENT_KIND_PULSE: return Cue::GemPulse;
        case pb::EVENT_KIND_BASHED: return Cue::Bash;
        case pb::EVENT_KIND_REFLECTED: return Cue::Deflect;
        case pb::EVENT_KIND_BLINKED: return Cue::SpiritBlinks;
        case pb::EVENT_KIND_LEAKED: return Cue::Leak;
        case pb::EVENT_KIND_DEPLETED: return Cue::OreSpent;
        case pb::EVENT_KIND_LEVEL_UP: return Cue::LevelGained;
        case pb::EVENT_KIND_ESSENCE: return Cue::Essence;
        case pb::EVENT_KIND_LINE: return Cue::GemLance;
        case pb::EVENT_KIND_CHAIN: return Cue::GemCrackle;
        case pb::EVENT_KIND_EXECUTED: return Cue::Execute;
        case pb::EVENT_KIND_SPLASH: return Cue::GemBoom;
        case pb::EVENT_KIND_EXPOSED: return Cue::GemSplash;
        case pb::EVENT_KIND_KNOCKED_BACK: return Cue::KnockBack;
        case pb::EVENT_KIND_ORE_RETURNED: return Cue::GemClink;
        case pb::EVENT_KIND_GREW: return Cue::GemPulse;
        case pb::EVENT_KIND_EXPLODED: return Cue::FireworkBursts;
        case pb::EVENT_KIND_CRITICAL: return Cue::CriticalHit;
        case pb::EVENT_KIND_SILENCED: return Cue::Hush;
        case pb::EVENT_KIND_GUARDED: return Cue::ThunderboltWarded;
        case pb::EVENT_KIND_THUNDERBOLT: return Cue::Thunderbolt;
        case pb::EVENT_KIND_FLOOD: return Cue::MinesFlood;
        case pb::EVENT_KIND_HEALED: return Cue::HealthRegained;
        case pb::EVENT_KIND_REROLLED: return Cue::Reroll;
        case pb::EVENT_KIND_DOWNGRADED: return Cue::Downgrade;
        case pb::EVENT_KIND_UNDONE: return Cue::Undo;
        case pb::EVENT_KIND_ENDLESS_BEGAN: return Cue::EndlessBegins;
        case pb::EVENT_KIND_BUILT_OVER: return Cue::Dismantle;
        default: return std::nullopt;
    }
}

struct Note {
    std::optional<Cue> cue;
    int semitones = 0;
};

std::optional<Cue> chosen_cue(pb::Sound sound, std::optional<Cue> usual) {
    switch (sound) {
        case pb::SOUND_SILENT: return std::nullopt;
        case pb::SOUND_CHIME: return Cue::GemShot;
        case pb::SOUND_TINKLE: return Cue::GemShard;
        case pb::SOUND_ZAP: return Cue::GemLaser;
        case pb::SOUND_HUM: return Cue::GemPulse;
        case pb::SOUND_THUD: return Cue::Bash;
        case pb::SOUND_PING: return Cue::Deflect;
        case pb::SOUND_SIGH: return Cue::SpiritFades;
        case pb::SOUND_SWOOP: return Cue::SpiritBlinks;
        case pb::SOUND_CRACKLE: return Cue::GemCrackle;
        case pb::SOUND_THUNDER: return Cue::GemDrums;
        case pb::SOUND_BOOM: return Cue::GemBoom;
        case pb::SOUND_BELL: return Cue::GemBell;
        case pb::SOUND_HORN: return Cue::GemHorn;
        case pb::SOUND_CHIRP: return Cue::GemChirp;
        case pb::SOUND_CLINK: return Cue::GemClink;
        case pb::SOUND_RUSTLE: return Cue::GemRustle;
        case pb::SOUND_SPLASH: return Cue::GemSplash;
        case pb::SOUND_ROAR: return Cue::BossRoar;
        default: return usual;
    }
}

// An attack and a death sound as the look of the tower or the enemy says.
Note note_of(const View& view, const EventSeen& event) {
    const std::optional<Cue> usual = cue_of(view, event);
    const auto by = [usual](const auto& look) { return Note{chosen_cue(look.sound(), usual), look.note()}; };
    const bool attacks = event.kind == pb::EVENT_KIND_SHOT || event.kind == pb::EVENT_KIND_LASER ||
                         event.kind == pb::EVENT_KIND_LINE || event.kind == pb::EVENT_KIND_PULSE;
    if (attacks && event.tower != nullptr) return by(event.tower->spec.look());
    if (event.kind == pb::EVENT_KIND_KILLED && event.enemy != nullptr) return by(event.enemy->look());
    // What roars as it dies also roars as it comes.
    if (event.kind == pb::EVENT_KIND_SPAWNED && event.enemy != nullptr && event.enemy->look().sound() == pb::SOUND_ROAR)
        return by(event.enemy->look());
    return {usual};
}

audio::Music music_of(const View& view) {
    switch (view.standing.phase) {
        case pb::PHASE_BUILD:
        case pb::PHASE_SELECTION: return audio::Music::Festival;
        case pb::PHASE_WAVE: return in_boss_wave(view) ? audio::Music::Boss : audio::Music::Battle;
        case pb::PHASE_WON: return audio::Music::Ending;
        default: return audio::Music::None;
    }
}

}  // namespace

audio::Soundscape soundscape_of(const View& view) { return {music_of(view), audio::Ambience::FestivalNight}; }

void sound_events(const View& view, audio::Sounds& sounds) {
    constexpr float kPanForAHex = 0.05F;
    for (const EventSeen& event : view.events) {
        const auto [cue, semitones] = note_of(view, event);
        if (!cue) continue;
        sounds.play(*cue, std::clamp(static_cast<float>(event.at.x) * kPanForAHex, -0.7F, 0.7F),
                    static_cast<float>(semitones));
    }
}

}  // namespace leyline::tanabata::front
