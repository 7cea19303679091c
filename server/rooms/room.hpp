#pragma once

#include "server/rooms/live_match.hpp"
#include "server/rooms/roster.hpp"

namespace leyline::server {

struct RoomPlan {
    enum class Opening {
        Alone,      // the first visitor starts a new run at once, and nobody else can come in
        Lobby,      // players gather, and start when all are ready
        NextLobby,  // the same for the party with this code, which is between rooms
        Resume,     // the run is loaded
        Quick,      // strangers gather, and start when it is full or `wait` is over
    };

    Opening opening = Opening::Alone;
    RunPlan run;
    std::uint32_t max_players = 1;
    bool server_full = false;  // only a room that is already open may be entered
    std::string code;          // asked for
    std::chrono::milliseconds wait{};
};

// The people around one run, from its lobby to its end: who may come in, who is ready, and what they say to each other.
// It lives on one worker's thread. Those who are not members are passed over. When it closes, its party waits in the
// directory for the next room. room_lobby.cpp has what happens before the match.
class Room {
public:
    Room(const WorkerContext& worker, RunId id, RoomPlan plan, unsigned phase);
    ~Room();
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    void admit(Visitor visitor);

    // Call in the frames whose number, added to its phase, is a multiple of kFramesPerSnapshot.
    void take_turn();
    void take_turns_a_frame_later();

    void command(const Viewer& from, const v1::Command& command);
    void note_round_trip(const Viewer& from, std::chrono::milliseconds round_trip);
    void say(const Viewer& from, const v1::ChatLine& line);
    void point(const Viewer& from, v1::Pointer pointer);

    // Whoever abandons a match stays in the party, to play the next. Whoever is dropped has their seat held.
    void leave(const Viewer& from, bool abandon);
    void drop(const Viewer& from);

    void set_ready(const Viewer& from, const v1::SetReady& request);
    void change_plan(const Viewer& from, const RoomPlan& plan);
    void kick(const Viewer& from, const PlayerId& player);
    void pass_lead(const Viewer& from, const PlayerId& player);

    void release_seat(const PlayerId& player);
    void vacate(Seat seat);
    void shut_down();

    // Runs the action, and if that throws sends everybody away, so that nobody waits for an answer that never comes.
    template <typename Action>
    void guarded(Action&& action) {
        try {
            std::forward<Action>(action)();
        } catch (const std::exception& error) {
            fail(error);
        }
    }

    [[nodiscard]] bool closed() const { return !loading_ && (match_ ? match_->closed() : members_.empty()); }

    [[nodiscard]] bool in_match() const { return match_.has_value(); }
    [[nodiscard]] std::size_t players() const { return std::ranges::count_if(members_, &Member::plays); }

    // Those who came to resume while the run was being saved, and need a new room.
    [[nodiscard]] std::vector<Visitor> take_latecomers() { return std::exchange(waiting_, {}); }
    [[nodiscard]] const RunId& id() const { return id_; }
    [[nodiscard]] const RoomPlan& plan() const { return plan_; }

private:
    [[nodiscard]] Member* find(const Viewer& viewer);
    [[nodiscard]] const Member* find(const PlayerId& player) const;
    [[nodiscard]] bool gathering() const { return !match_ && !loading_; }
    void open_party();
    void close_party();
    void welcome(const Member& member);
    void depart(const Viewer& from, bool abandon);
    // Null, and the request is refused, unless the viewer leads this lobby and `subject` is another of its members.
    [[nodiscard]] const Member* leader_asking(const Viewer& from, const std::optional<PlayerId>& subject = {});
    void seat_anew();
    [[nodiscard]] Verdict join_lobby(Visitor visitor);
    [[nodiscard]] Verdict join_match(Visitor visitor);
    void start_when_ready();
    void start_quick_match_if_due();
    [[nodiscard]] bool is_quick() const { return plan_.opening == RoomPlan::Opening::Quick; }
    [[nodiscard]] Answer<LiveRun> begin_loading();
    void fail(const std::exception& error);
    void open_match(LiveRun run);
    void fail_to_open(const v1::Rejection& why);
    void leave_lobby(const Viewer& viewer);
    [[nodiscard]] v1::Party describe() const;
    void announce();

    const WorkerContext& worker_;
    RunId id_;
    Phase phase_;
    RoomPlan plan_;
    Roster roster_;
    Members members_;
    std::vector<Visitor> waiting_;
    bool loading_ = false;
    bool stopping_ = false;
    std::chrono::milliseconds opened_at_{};  // of a quick match
    std::vector<Seat> vacated_while_loading_;
    std::optional<LiveMatch> match_;
    std::string last_announced_;
};

}  // namespace leyline::server
