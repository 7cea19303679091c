#include "client/modes/fishing/world/sounds.hpp"

#include <algorithm>
#include <optional>

#include "client/audio/cue.hpp"
#include "client/modes/fishing/world/weather.hpp"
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
        case pb::WaterLook::AMBIENCE_RAPIDS: return audio::Ambience::Torrent;
        case pb::WaterLook::AMBIENCE_RAPIDS_NIGHT: return audio::Ambience::TorrentByNight;
        case pb::WaterLook::AMBIENCE_SWAMP: return audio::Ambience::Swamp;
        case pb::WaterLook::AMBIENCE_SWAMP_NIGHT: return audio::Ambience::SwampByNight;
        case pb::WaterLook::AMBIENCE_COLD_SEA: return audio::Ambience::ColdSea;
        case pb::WaterLook::AMBIENCE_WHALES: return audio::Ambience::Whales;
        case pb::WaterLook::AMBIENCE_SURF: return audio::Ambience::Surf;
        case pb::WaterLook::AMBIENCE_SURF_NIGHT: return audio::Ambience::SurfByNight;
        default: return audio::Ambience::None;
    }
}

audio::Ambience ambience_of(pb::WeatherLook::Kind weather, bool snowy) {
    switch (weather) {
        case pb::WeatherLook::KIND_OVERCAST: return audio::Ambience::Breeze;
        case pb::WeatherLook::KIND_SHOWERS: return snowy ? audio::Ambience::Flurries : audio::Ambience::Showers;
        case pb::WeatherLook::KIND_HAZE: return audio::Ambience::Haze;
        case pb::WeatherLook::KIND_THUNDER: return snowy ? audio::Ambience::Flurries : audio::Ambience::Downpour;
        case pb::WeatherLook::KIND_FLURRIES: return audio::Ambience::Flurries;
        default: return audio::Ambience::None;
    }
}

std::optional<Cue> tell_of(const pb::Move* move) {
    if (move == nullptr) return std::nullopt;
    switch (look_of(*move).sound()) {
        case pb::MoveLook::SOUND_SIGH: return Cue::TellSigh;
        case pb::MoveLook::SOUND_WHIRR: return Cue::TellWhirr;
        case pb::MoveLook::SOUND_FLICKS: return Cue::TellFlicks;
        case pb::MoveLook::SOUND_THUD: return Cue::TellThud;
        case pb::MoveLook::SOUND_GROAN: return Cue::TellGroan;
        case pb::MoveLook::SOUND_BUBBLES: return Cue::TellBubbles;
        case pb::MoveLook::SOUND_SPLASH: return Cue::TellSplash;
        case pb::MoveLook::SOUND_RUSTLE: return Cue::TellRustle;
        case pb::MoveLook::SOUND_RATTLE: return Cue::TellRattle;
        case pb::MoveLook::SOUND_WHOOSH: return Cue::TellWhoosh;
        case pb::MoveLook::SOUND_BOOM: return Cue::TellBoom;
        case pb::MoveLook::SOUND_TICKING: return Cue::TellTicking;
        case pb::MoveLook::SOUND_ROAR: return Cue::TellRoar;
        case pb::MoveLook::SOUND_CREAK: return Cue::TellCreak;
        case pb::MoveLook::SOUND_CRACK: return Cue::TellCrack;
        default: return std::nullopt;
    }
}

audio::Music music_of(pb::WaterLook::Music music) {
    switch (music) {
        case pb::WaterLook::MUSIC_MENU: return audio::Music::Menu;
        case pb::WaterLook::MUSIC_BATTLE: return audio::Music::Battle;
        case pb::WaterLook::MUSIC_ENDING: return audio::Music::Ending;
        case pb::WaterLook::MUSIC_FESTIVAL: return audio::Music::Festival;
        case pb::WaterLook::MUSIC_PASTORAL: return audio::Music::Pastoral;
        case pb::WaterLook::MUSIC_HIGHLAND: return audio::Music::Highland;
        case pb::WaterLook::MUSIC_BLUES: return audio::Music::Blues;
        case pb::WaterLook::MUSIC_NORDIC: return audio::Music::Nordic;
        case pb::WaterLook::MUSIC_ISLAND: return audio::Music::Island;
        default: return audio::Music::None;
    }
}

}  // namespace

void MatchSounds::sound_event(const pb::Event& event, const pb::Content& content) {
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
        case pb::Event::KIND_MOVE_TOLD:
            if (const auto tell = tell_of(find_id(content.moves(), event.id()))) sounds_->play(*tell, float_pan_);
            return;
        case pb::Event::KIND_MOVE_ANSWERED: return sounds_->play(Cue::MoveAnswered, kBoatPan);
        case pb::Event::KIND_MOVE_FUMBLED: return sounds_->play(Cue::MoveFumbled, kBoatPan);
        case pb::Event::KIND_TIRED: return sounds_->play(Cue::FishTires, float_pan_);
        case pb::Event::KIND_CUT_OFF: return sounds_->play(Cue::Snap, float_pan_, -5);
        case pb::Event::KIND_STOLEN: return sounds_->play(Cue::Thrash, float_pan_, -7);
        case pb::Event::KIND_FIND_HOOKED: return sounds_->play(Cue::FindHooked, float_pan_);
        case pb::Event::KIND_BOSS_SIGHTED: return sounds_->play(Cue::BossSighted, 0.5F);
        case pb::Event::KIND_TRAVELLED: return sounds_->play(Cue::Oars);
        default: return;  // a reward's message has its own sound
    }
}

void MatchSounds::update(const Moment& moment, float seconds) {
    const bool boss = moment.view.status.boss() && moment.view.in_fight();
    const bool night = moment.daylight.time_of_day == TimeOfDay::Night;
    const pb::WaterLook look = look_of(stock_content(), *moment.water.entry);
    const audio::Music boss_music =
        look.boss_music() == pb::WaterLook::MUSIC_UNSPECIFIED ? audio::Music::Boss : music_of(look.boss_music());
    const bool snowy = std::count(look.with().begin(), look.with().end(), pb::WaterLook::EXTRA_SNOW) > 0;
    sounds_->soundscape = {boss ? boss_music : music_of(look.music()),
                           ambience_of(night ? look.night_ambience() : look.day_ambience()),
                           ambience_of(moment.weather().kind(), snowy)};
    const std::optional<Lightning> lightning = lightning_at(moment);
    if (lightning && lightning->age > 0.5F && std::exchange(lightning_, lightning->number) != lightning->number)
        sounds_->play(Cue::FarThunder, 0.3F);
    float_pan_ = std::lerp(kBoatPan, 0.7F, moment.float_position);
    if (const auto before = std::exchange(activity_, moment.activity()); before && before != activity_)
        begin_activity(moment);
    // Where moves are told, only those that break the surface splash, so as not to drown the tells.
    const bool splashing = moment.move() == nullptr
                               ? moment.pulling()
                               : moment.doing(pb::MoveLook::SIGN_LEAPING) || moment.doing(pb::MoveLook::SIGN_THRASHING);
    if (!std::exchange(pulling_, splashing) && pulling_) sounds_->play(Cue::Thrash, float_pan_);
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
    if ((moment.holding || moment.slipping()) && comes_round(until_click_, click_period, seconds))
        sounds_->play(moment.slipping() ? Cue::DragSlips : Cue::Reel, kBoatPan, 4 * moment.tension);
    constexpr std::uint32_t kWorryingThief = 65;
    if (moment.view.gauges.thief() > kWorryingThief && comes_round(until_thief_, 2.5F, seconds))
        sounds_->play(Cue::ThiefNears, 0.6F);
    if (moment.tension > kWorryingTension && comes_round(until_creak_, 0.28F, seconds))
        sounds_->play(Cue::LineStrains, 0, 30 * (moment.tension - kWorryingTension));
}

}  // namespace leyline::fishing::front
