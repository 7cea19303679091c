#pragma once

#include "client/modes/tanabata/forecast.hpp"
#include "client/modes/tanabata/hud_layout.hpp"
#include "client/modes/tanabata/keys.hpp"
#include "client/modes/tanabata/lessons.hpp"
#include "client/modes/tanabata/reference.hpp"
#include "client/modes/tanabata/world/camera.hpp"
#include "client/net/interpolator.hpp"
#include "client/screens/context.hpp"

namespace leyline::tanabata {

// What a click on the board does, besides what the phase makes of it.
enum class Tool { None, Remove, Craft, Ping };

enum class Popup { None, Book, Reference, Menu, AskRemove, AskEndPhase, AskSkip, AskAbandon, Results };

struct Debug {
    bool open = false;
    std::optional<pb::DebugTower> placing;
    bool profiler = false;
    std::array<float, 120> frame_seconds{};  // the newest last
};

// Where the player goes from a match. Both are carried out by its screen.
struct Leave {
    bool abandon = false;
};
using Departure = std::variant<Leave, v1::MatchOptions>;

// The placements or keeps that ending the phase now would give up.
[[nodiscard]] int unused_in_phase(const View& view);

// What the parts of the battle screen share, and the actions that more than one of them offers.
struct Play {
    Play(client::Context& shell, std::shared_ptr<client::MatchLink> match);

    [[nodiscard]] const View& view() const { return playback.newest(); }
    [[nodiscard]] Seat seat() const { return Seat{link->joined().seat()}; }
    [[nodiscard]] bool in(pb::Phase phase) const { return view().standing.phase == phase; }

    // The one under way or just over. A run can end before its first.
    [[nodiscard]] int shown_wave() const { return std::max(1, view().standing.wave); }

    // Neither a spectator nor a replay.
    [[nodiscard]] bool seated() const { return !link->joined().spectator() && seat().value < view().players.size(); }
    [[nodiscard]] bool solo() const { return seated() && view().players.size() == 1; }
    [[nodiscard]] std::string player_name(Seat player) const;

    // The server judges it, and a refusal is put into words.
    void send(const pb::Command& command);

    // Says why, if the rules would refuse it.
    [[nodiscard]] bool allowed(const pb::Command& command);

    void advance();
    void remove(Hex hex);
    void choose_recipe(const Recipe& chosen);

    // Returns whether anything was armed.
    bool disarm();

    // Alone, time stands still behind the menu, the reference and a question.
    void open(Popup which);
    void close_popup();

    client::Context& context;
    std::shared_ptr<client::MatchLink> link;
    Wording say;
    world::Looks looks;
    client::Interpolator<View> playback;
    world::Camera camera;
    HudLayout layout;
    client::Clock::time_point now;

    Tool tool = Tool::None;
    const Recipe* recipe = nullptr;  // with Tool::Craft
    std::vector<Hex> group;

    Popup popup = Popup::None;
    std::optional<Reference> reference;
    pb::Command in_question;  // with AskRemove, AskEndPhase and AskSkip
    bool paused_for_popup = false;

    Debug debug;
    Deeds deeds;
    std::optional<Hint> hint;
    std::vector<Hex> losing_power;  // if SELECTION ended now
    bool defenceless = false;       // likewise: no tower would fire
    std::optional<Hex> pointed;     // by a widget, in the frame before
    std::optional<Departure> departure;
    bool departing = false;
};

}  // namespace leyline::tanabata
