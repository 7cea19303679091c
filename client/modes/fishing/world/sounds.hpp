#pragma once

#include "client/audio/sounds.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// What an outing sounds like. A fight can be followed by ear: the reel, the drag and the line each have a voice.
class MatchSounds {
public:
    explicit MatchSounds(audio::Sounds& sounds) : sounds_(&sounds) {}

    void sound_event(const pb::Event& event, const pb::Content& content);
    void update(const Moment& moment, float seconds);

private:
    void begin_activity(const Moment& moment);
    void follow_fight(const Moment& moment, float seconds);

    audio::Sounds* sounds_;
    float float_pan_ = 0;
    float until_click_ = 0;
    float until_creak_ = 0;
    float until_thief_ = 0;

    // As last seen.
    std::optional<pb::Activity> activity_;
    bool pulling_ = false;
    bool diving_ = false;
    int lightning_ = -1;
};

}  // namespace leyline::fishing::front
