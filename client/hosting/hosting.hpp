#pragma once

#include "leyline/v1/match.pb.h"
#include "shared/match/match.hpp"

namespace leyline::client {

// Who can reach the player's own server. It runs on, and keeps its players, through every change.
class Hosting {
public:
    // Lets in whoever has an invite, on the same port as last time if that is free. Fails as "cannot_host". The
    // player must be on their own server.
    [[nodiscard]] Verdict open();
    void close();
    [[nodiscard]] bool is_open() const;
};

}  // namespace leyline::client
