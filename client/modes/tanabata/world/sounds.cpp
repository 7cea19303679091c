#include "client/modes/tanabata/world/sounds.hpp"

#include <algorithm>
#include <array>

#include "client/audio/cue.hpp"
#include "client/modes/tanabata/world/frame.hpp"
#include "shared/core/hash.hpp"

namespace leyline::tanabata::front {
namespace {

using audio::Cue;

std::optional<Cue> phase_cue(const View& view, pb::Phase phase) {
    switch (phase) {
        case pb::PHASE_WAVE: return in_boss_wave(view) ? Cue::BossArrives : Cue::WaveBegins;
        case pb::PHASE_BUILD: return view.standing.wave > 0 ? std::optional{Cue::WaveCleared} : std::nullopt;
        case pb::PHASE_WON: return Cue::Victory;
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
        default: return std::nullopt;
    }
}

// Each family or crafted gem rings on a note of its own. The scale has no semitones, so that any of them agree.
float semitones_of(const View& view, const TowerKind& kind) {
    constexpr std::array kScale{-12.F, -9.F, -7.F, -5.F, -2.F, 0.F, 3.F, 5.F, 7.F, 10.F, 12.F, 15.F};
    const auto& families = view.content().families();
    const auto family = std::ranges::find_if(families, [&](const pb::Family& each) { return &each == kind.family; });
    return kScale[(family != families.end() ? family - families.begin() : fnv1a(kind.id())) % kScale.size()];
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
        const auto cue = cue_of(view, event);
        if (!cue) continue;
        const bool rings = event.tower != nullptr && (cue == Cue::GemShot || cue == Cue::GemLaser);
        sounds.play(*cue, std::clamp(static_cast<float>(event.at.x) * kPanForAHex, -0.7F, 0.7F),
                    rings ? semitones_of(view, *event.tower) : 0);
    }
}

}  // namespace leyline::tanabata::front
