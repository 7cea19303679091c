#include "client/hosting/hosting.hpp"
#include "client/net/connection.hpp"
#include "client/screens/nearby_screen.hpp"
#include "client/together/hosting_screens.hpp"

namespace leyline::client {
namespace {

wire::Invite sample_invite(std::string host, std::string code) {
    return {{std::move(host)}, std::move(code), std::string(64, 'a')};
}

std::unique_ptr<Screen> stage_nearby_games(Context& context) {
    return make_staged_nearby_screen(context, {{"Isolde", 1, sample_invite("192.168.1.23", "K7QX2M")},
                                               {"The Fen", 12, sample_invite("192.168.1.2", "")},
                                               {"Ярополк", 3, sample_invite("192.168.1.140", "W4HNB9")}});
}

std::unique_ptr<Screen> stage_hosting(Context& context) {
    if (const Verdict failure = context.hosting.open()) throw std::runtime_error(failure->detail());
    return make_hosting_screen(context, RouterStatus{RouterStatus::State::BehindAnotherRouter, {"192.168.0.14"}});
}

std::unique_ptr<Screen> stage_failed_invite(Context& context) {
    return make_staged_invited_screen(context, sample_invite("192.168.1.23", "K7QX2M"),
                                      local_failure("cannot_connect", ""));
}

}  // namespace

std::vector<Scene> hosting_scenes() {
    return {{"nearby", stage_nearby_games}, {"hosting", stage_hosting}, {"invited", stage_failed_invite}};
}

}  // namespace leyline::client
