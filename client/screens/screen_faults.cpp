#include "client/screens/screen_faults.hpp"

#include "client/net/connection.hpp"
#include "client/net/interpolator.hpp"

namespace leyline::client {

void update_screens(ScreenStack& screens, CurrentServer& current, const FrameTime& time) {
    try {
        screens.update(time);
    } catch (const std::runtime_error& error) {
        if (!current.remote()) throw;
        const bool servers_fault = dynamic_cast<const BadSnapshot*>(&error) != nullptr;
        current.session().close(local_failure(servers_fault ? "bad_server" : "client_fault", error.what()));
        screens.pop_to_first(Transition::Cut);
        screens.update(time);
    }
}

}  // namespace leyline::client
