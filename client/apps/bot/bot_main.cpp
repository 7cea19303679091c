#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "client/apps/bot/bot_crowd.hpp"
#include "client/net/known_servers.hpp"
#include "shared/cli/program.hpp"
#include "shared/discovery/browser.hpp"
#include "shared/versus/seating.hpp"

namespace {

using namespace leyline;

// Test servers come and go on loopback with a new certificate each, and nobody can stand between.
client::Endpoint endpoint_for(const wire::Address& address, const std::string& server_name) {
    if (address.host == "127.0.0.1" || address.host == "::1" || address.host == "localhost") {
        return {address, server_name, [](const client::ServerCertificate& /*any*/) { return std::string{}; }};
    }
    return client::KnownServers{}.endpoint({address, server_name});
}

client::Endpoint endpoint_for(const wire::Invite& invite) {
    return {invite.address, "", [wanted = invite.fingerprint](const client::ServerCertificate& shown) {
                return std::string{shown.fingerprint == wanted ? "" : "its certificate is not the invite's"};
            }};
}

int discover(std::chrono::duration<double> patience, bool as_json) {
    discovery::Browser browser;
    std::vector<discovery::Game> games;
    for (const auto until = client::Clock::now() + patience; client::Clock::now() < until;) {
        games = browser.poll(client::Clock::now());
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    nlohmann::ordered_json servers = nlohmann::ordered_json::array();
    for (const discovery::Game& game : games) {
        const std::string address = to_string(game.invite.address);
        if (!as_json) fmt::print("{:<21} {:>4}  {}\n", address, game.players, game.name);
        servers.push_back(
            {{"name", game.name}, {"address", address}, {"players", game.players}, {"invite", to_string(game.invite)}});
    }
    if (as_json) cli::print_report({{"servers", servers}}, true);
    if (!as_json && games.empty()) fmt::print(stderr, "no game answered on the local network\n");
    return 0;
}

// Tried here first, since starting a match would replace the account's saved run.
void check_plan(const client::CrowdOrders& orders) {
    if (orders.plan.options.mode().empty()) throw CLI::RequiredError("--mode");
    const Mode& mode = mode_named(orders.plan.options.mode());
    std::ignore = load_rules(mode)->make_bot({.name = orders.plan.bot});
    if (const std::uint32_t most = versus::most_players(mode, orders.plan.options); orders.players > most) {
        throw std::invalid_argument(fmt::format("--players: {} takes at most {}", mode.id(), most));
    }
}

int play(client::CrowdOrders orders, bool as_json) {
    if (orders.party_code.empty()) check_plan(orders);
    client::BotCrowd crowd{std::move(orders)};
    const Verdict failure = crowd.play();
    if (crowd.began()) cli::print_report(crowd.report(), as_json);
    if (failure) throw std::runtime_error(failure->detail());
    return 0;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a mistake in the flags' own set-up throws
    client::CrowdOrders orders{.plan = {.seed = {1}}};
    v1::MatchOptions& options = orders.plan.options;
    std::string address;
    std::string server_name;
    std::string invite;
    double seconds = 0;
    int lag_ms = 0;
    bool discovers = false;
    bool as_json = false;

    CLI::App app{"Plays Leyline through a real server, seeing only what a player sees.", "leyline-bot"};
    auto* connect = app.add_option("--connect", address)->type_name("HOST:PORT");
    auto* invited = app.add_option("--invite", invite, "Join this party, and play what its leader chooses")
                        ->type_name("INVITE")
                        ->excludes(connect);
    app.add_flag("--discover", discovers, "List the games on the local network, after 2 seconds or --seconds")
        ->excludes(connect, invited);
    app.add_option("--server-name", server_name, "The name to ask for in TLS [the host]");
    app.add_option("--mode", *options.mutable_mode());
    app.add_option("--map,--water", *options.mutable_map());
    app.add_option("--difficulty", *options.mutable_difficulty());
    app.add_option("--scenario", *options.mutable_scenario(), "Needs a testing server");
    app.add_option("--tuning", *options.mutable_tuning());
    cli::add_variant_flags(app, options);
    app.add_flag_callback("--daily", [&options] { options.set_daily(true); }, "Play today's challenge");
    app.add_option("--bot", orders.plan.bot, "[the mode's best]");
    app.add_option("--seed", orders.plan.seed.value, "Of the bot's own choices [1]");
    auto* password = app.add_option("--password", orders.password)->envname("LEYLINE_PASSWORD");
    auto* name = app.add_option("--name", orders.name, "An account, made if it is new [a guest]")->needs(password);
    app.add_option("--server-password", orders.server_password, "If the server has one")
        ->envname("LEYLINE_SERVER_PASSWORD");
    app.add_option("--matches", orders.matches, "Played at once, each on its own account [1]")
        ->check(CLI::Range(1, 100'000));
    auto* timed =
        app.add_option("--seconds", seconds, "Leave this long after all matches run")->check(CLI::PositiveNumber);
    app.add_option("--lag-ms", lag_ms, "Added round trip, in game time")->check(CLI::Range(0, 10'000));
    auto* players = app.add_option("--players", orders.players, "In each match, which is then public [1]")
                        ->check(CLI::Range(1, 64));
    const std::map<std::string, v1::Versus::Kind> kinds{{"race", v1::Versus::KIND_RACE},
                                                        {"duel", v1::Versus::KIND_DUEL}};
    const std::map<std::string, v1::Versus::Bots> strengths{
        {"weak", v1::Versus::BOTS_WEAK}, {"fair", v1::Versus::BOTS_FAIR}, {"strong", v1::Versus::BOTS_STRONG}};
    std::string kind;
    std::string strength = "fair";
    std::uint32_t seats = 0;
    auto* as_rivals = app.add_option("--versus", kind, "The players are rivals")->check(CLI::IsMember(kinds));
    app.add_option("--seats", seats, "The server's bots take those that the players leave [as many as play, or 2]")
        ->check(CLI::Range(2, 8))
        ->needs(as_rivals);
    app.add_option("--fill", strength, "The strength of those bots [fair]")
        ->check(CLI::IsMember(strengths))
        ->needs(as_rivals);
    app.add_flag("--quick", orders.plan.quick, "Each player asks for a quick match")->needs(as_rivals);
    app.add_flag("--resume", orders.plan.resume, "Continue the account's saved run")
        ->needs(name)
        ->excludes(players, invited);
    app.add_option("--record", orders.record, "Write a replay of the first match")->type_name("FILE");
    app.add_flag("--json", as_json, "Print one JSON object");

    return cli::run(app, argc, argv, [&] {
        if (discovers) return discover(std::chrono::duration<double>{*timed ? seconds : 2}, as_json);
        if (*invited) {
            const wire::Invite parsed = wire::parse_invite(invite);
            orders.server = endpoint_for(parsed);
            orders.party_code = parsed.code;
        } else {
            if (!*connect) throw CLI::RequiredError("--connect");
            orders.server = endpoint_for(wire::parse_address(address), server_name);
        }
        if (*as_rivals) {
            v1::Versus& rivals = *options.mutable_versus();
            rivals.set_kind(kinds.at(kind));
            rivals.set_seats(seats > 0 ? seats : std::max(2U, static_cast<std::uint32_t>(orders.players)));
            rivals.set_bots(strengths.at(strength));
        }
        orders.server.added_round_trip = std::chrono::milliseconds{lag_ms};
        orders.plan.lag = round<Ticks>(orders.server.added_round_trip);
        if (*timed) orders.play_for = std::chrono::duration<double>{seconds};
        orders.plan.timed = orders.play_for.has_value();
        return play(std::move(orders), as_json);
    });
}
