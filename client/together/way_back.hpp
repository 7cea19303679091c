#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "client/screens/context.hpp"
#include "leyline/v1/whereabouts.pb.h"

namespace leyline::client {

// Where the player is, or was when the session closed. It leaves out the server.
[[nodiscard]] v1::Whereabouts place_on_server(const Context& context);

// Takes a player who is signed in again back to their match or lobby, and lays its screen over the hub.
class WayBack {
public:
    enum class After { Crash, LostConnection };

    // `on_end` is told why there is no way back, or else that the screen is on its way.
    WayBack(Context& context, v1::Whereabouts place, After after, Session::OnReply on_end);
    WayBack(const WayBack&) = delete;
    WayBack& operator=(const WayBack&) = delete;

    void update(float seconds);

private:
    using MakeScreen = std::function<std::unique_ptr<Screen>()>;

    void set_out();
    void take_seat();
    void enter_lobby();
    void watch();
    [[nodiscard]] Session::OnReply showing(MakeScreen make_screen,
                                           std::function<void(const v1::Rejection&)> if_refused = {});
    void try_later_or_end(const v1::Rejection& refusal);

    Context* context_;
    v1::Whereabouts place_;
    After after_;
    Session::OnReply on_end_;
    int tries_left_;
    std::optional<std::chrono::duration<float>> wait_{std::in_place, 0.F};
    std::shared_ptr<const void> lifetime_ = std::make_shared<char>();
};

// Why a place is not there to go back to.
[[nodiscard]] std::string lapse_words(const ui::Dictionary& words, const v1::Whereabouts& place,
                                      const v1::Rejection& refusal);

}  // namespace leyline::client
