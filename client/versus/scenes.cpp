#include "client/net/staged_match.hpp"
#include "client/versus/versus_screen.hpp"

namespace leyline::client {
namespace {

struct Staging {
    std::size_t mode = 0;  // its place among the client's
    v1::Versus::Kind kind = v1::Versus::KIND_RACE;
    std::uint32_t seats = 2;
    std::chrono::seconds after{};
};

Scene staged_versus(std::string name, const Staging& staging, float warm_up_seconds = 1) {
    const auto open = [staging](Context& context) {
        v1::MatchOptions options = options_for(context.modes[staging.mode]->id);
        const std::shared_ptr<const Rules> rules = context.session().rules(options.mode());
        options.set_map(rules->versus_terms(staging.kind).value().maps.at(0));
        options.mutable_versus()->set_kind(staging.kind);
        options.mutable_versus()->set_seats(staging.seats);
        options.mutable_versus()->set_bots(v1::Versus::BOTS_FAIR);
        std::vector<std::string> names{context.profile().name(), "Isolde", "Ярополк"};
        names.resize(std::min<std::size_t>(names.size(), staging.seats));
        const auto link = std::make_shared<StagedVersus>(rules, options, Seed{1}, names);
        link->wind_forward([&](const versus::Contest& contest) { return contest.tick() >= staging.after; });
        return make_versus_screen(context, link);
    };
    return {std::move(name), open, warm_up_seconds};
}

}  // namespace

std::vector<Scene> versus_scenes() {
    using namespace std::chrono_literals;
    return {staged_versus("versus-arcanum", {.seats = 8, .after = 150s}),
            staged_versus("versus-duel", {.kind = v1::Versus::KIND_DUEL, .seats = 4, .after = 200s}),
            staged_versus("versus-tanabata", {.mode = 1, .seats = 4, .after = 200s}),
            staged_versus("versus-fishing", {.mode = 2, .seats = 6, .after = 200s}),
            staged_versus("versus-result", {.mode = 2, .seats = 6, .after = 1h}, 4)};
}

}  // namespace leyline::client
