#pragma once

#include "client/defence/speed_requests.hpp"
#include "client/screens/context.hpp"
#include "client/together/party.hpp"

namespace leyline::client {

// The screen of a battle, with the ways out of it. While one is under way, the others do nothing.
class BattleScreen : public Screen {
public:
    [[nodiscard]] bool is_menu() const override { return false; }
    void update(const FrameTime& time) final;

protected:
    BattleScreen(Context& context, std::shared_ptr<MatchLink> link) : context_(context), link_(std::move(link)) {}

    virtual void advance(const FrameTime& time) = 0;

    [[nodiscard]] bool leaving() const { return leaving_; }

    // Gives up the seat, if it is still held, and closes the screen. The run is saved unless it is abandoned.
    void leave(bool abandon) { depart(abandon, std::nullopt); }

    // Gives up the run, but not the party, if there is one.
    void abandon();

    // The party's lobby takes the place of this screen. A seat that is still held is given up.
    void go_to_party(PartyStep step) { depart(true, step); }

    // Tells of those that have changed since the last call.
    void announce_speed_requests(const std::vector<SpeedRequest>& requests);

    // Starts another match of this mode, whose screen takes the place of this one.
    void start_next(const v1::MatchOptions& options, v1::SavedRun::Kind kind);

    Context& context_;

private:
    void depart(bool abandon, std::optional<PartyStep> step);
    void show_next(std::optional<PartyStep> step);

    std::map<Seat, int> speeds_asked_;
    std::shared_ptr<MatchLink> link_;
    bool leaving_ = false;
    bool closes_ = false;  // at the next update, since a replay's screen is first updated before it is on the stack
};

}  // namespace leyline::client
