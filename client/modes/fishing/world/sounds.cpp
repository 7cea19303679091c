#include "client/modes/fishing/world/sounds.hpp"

#include "client/audio/cue.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {
namespace {

using audio::Cue;

constexpr float kBoatPan = -0.2F;

// Counts down, and starts again when it has run out.
bool comes_round(float& seconds_left, float period, float seconds) {
    seconds_left -= seconds;
    if (seconds_left > 0) return false;
    seconds_left = std::max(0.F, seconds_left + period);
    return true;
}

audio::Ambience ambience_of(pb::WaterLook::Ambience ambience) {
    switch (ambience) {
        case pb::WaterLook::AMBIENCE_LAPPING: return audio::Ambience::LakeByDay;
        case pb::WaterLook::AMBIENCE_FROGS: return audio::Ambience::LakeByNight;
        case pb::WaterLook::AMBIENCE_CAMPFIRE: return audio::Ambience::Valley;
        case pb::WaterLook::AMBIENCE_FIELDS: return audio::Ambience::Fields;
        case pb::WaterLook::AMBIENCE_WOODS: return audio::Ambience::Woods;
        case pb::WaterLook::AMBIENCE_ICE: return audio::Ambience::Pass;
        case pb::WaterLook::AMBIENCE_DRONE: return audio::Ambience::Keep;
        case pb::WaterLook::AMBIENCE_CHIMES: return audio::Ambience::FestivalNight;
        default: return audio::Ambience::None;
    }
}

audio::Music music_of(pb::WaterLook::Music music) {
    switch (music) {
        case pb::WaterLook::MUSIC_MENU: return audio::Music::Menu;
        case pb::WaterLook::MUSIC_BATTLE: return audio::Music::Battle;
        case pb::WaterLook::MUSIC_ENDING: return audio::Music::Ending;
        case pb::WaterLook::MUSIC_FESTIVAL: return audio::Music::Festival;
        default: return audio::Music::None;
    }
}

}  // namespace

void MatchSounds::sound_event(const pb::Event& event) {
    switch (event.kind()) {
        case pb::Event::KIND_SPLASHED: return sounds_->play(Cue::Splash, float_pan_);
        case pb::Event::KIND_RECALLED: return sounds_->play(Cue::Cast, kBoatPan, -5);
        case pb::Event::KIND_HOOKED: return sounds_->play(Cue::Hooked, kBoatPan);
        case pb::Event::KIND_HOOKED_WEAKLY: return sounds_->play(Cue::Hooked, kBoatPan, -4);
        case pb::Event::KIND_SNAPPED: return sounds_->play(Cue::Snap, kBoatPan);
        case pb::Event::KIND_MISSED:
        case pb::Event::KIND_RAN_OUT:
        case pb::Event::KIND_ESCAPED: return sounds_->play(Cue::GotAway, float_pan_);
        case pb::Event::KIND_STAGE_WON: return sounds_->play(Cue::BossPhase, float_pan_);
        case pb::Event::KIND_LANDED: return sounds_->play(Cue::Landed, kBoatPan);
        default: return;  // a reward's message has its own sound
    }
}

void MatchSounds::update(const Moment& moment, float seconds) {
    const bool boss = moment.view.status.boss() && moment.view.in_fight();
    const bool night = moment.daylight.time_of_day == TimeOfDay::Night;
    const pb::WaterLook look = look_of(stock_content(), *moment.water.entry);
    sounds_->soundscape = {boss ? audio::Music::Boss : music_of(look.music()),
                           ambience_of(night ? look.night_ambience() : look.day_ambience())};
    float_pan_ = std::lerp(kBoatPan, 0.7F, moment.float_position);
    if (const auto before = std::exchange(activity_, moment.activity()); before && before != activity_)
        begin_activity(moment);
    if (!std::exchange(pulling_, moment.pulling()) && pulling_) sounds_->play(Cue::Thrash, float_pan_);
    if (!std::exchange(diving_, moment.diving()) && diving_) sounds_->play(Cue::Dive, float_pan_);
    if (moment.is(pb::ACTIVITY_REEL)) follow_fight(moment, seconds);
}

void MatchSounds::begin_activity(const Moment& moment) {
    if (moment.is(pb::ACTIVITY_CAST)) sounds_->play(Cue::Cast, kBoatPan);
    if (moment.is(pb::ACTIVITY_APPROACH)) sounds_->play(Cue::Nibble, float_pan_);
    if (moment.is(pb::ACTIVITY_BITE)) sounds_->play(Cue::Bite, float_pan_);
}

void MatchSounds::follow_fight(const Moment& moment, float seconds) {
    constexpr float kWorryingTension = 0.7F;
    // The reel turns more slowly under a load.
    const float click_period = moment.slipping() ? 0.1F : 0.07F + 0.08F * moment.tension;
    if (moment.holding && comes_round(until_click_, click_period, seconds))
        sounds_->play(moment.slipping() ? Cue::DragSlips : Cue::Reel, kBoatPan, 4 * moment.tension);
    if (moment.tension > kWorryingTension && comes_round(until_creak_, 0.28F, seconds))
        sounds_->play(Cue::LineStrains, 0, 30 * (moment.tension - kWorryingTension));
}

}  // namespace leyline::fishing::front
