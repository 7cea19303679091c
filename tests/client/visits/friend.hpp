#pragma once

#include <gmock/gmock.h>

#include <csignal>
#include <sstream>

#include "client/screens/current_server.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {

using client::Session;

// Somebody with a game of their own: its server, and its client without the window. A run of Arcanum there is one wave
// that does no harm, so it wins itself with three stars.
class Friend {
public:
    explicit Friend(int star_essence = 5) {
        write_file(folder_ / "pack/arcanum/short.json",
                   R"({"difficulties": [{"id": "normal", "rules": {"last_wave": 1, "enemy_count": 0.1}}],
                       "economy": {"star_essence": )" +
                       std::to_string(star_essence) + "}}");
        launch();
    }

    // As after a crash: nothing is left of the last time but the files.
    void launch() {
        game.reset();
        server.reset();
        const auto own_server = std::filesystem::canonical("/proc/self/exe").parent_path() / "own-server";
        server.emplace(std::vector<std::string>{own_server, folder_ / "data", address_, folder_ / "pack"});
        if (!eventually([this] { return server->out().ends_with('\n') || !server->running(); }) || !server->running())
            throw std::runtime_error("the server did not start: " + server->err());
        std::istringstream{server->out()} >> address_ >> fingerprint_ >> token_;
        game.emplace([this](auto... /*any*/) { return client::SoloAccess{endpoint(), token_}; },
                     client::KnownServers{folder_ / "servers.json"},
                     client::ReplayFolder{folder_ / "replays", 1 << 20});
        if (await([this](Session::OnReply done) { game->go_solo(std::move(done)); }) != "ok")
            throw std::runtime_error("the owner was not let in");
    }

    void crash() {
        server->signal(SIGKILL);
        server->wait();
        game.reset();
    }

    [[nodiscard]] client::Endpoint endpoint() const {
        return {wire::parse_address(address_), "", [](const auto& /*certificate*/) { return std::string{}; }};
    }

    [[nodiscard]] Session& session() { return game->session(); }
    [[nodiscard]] std::string query(const std::string& text) const { return sql(folder_ / "data/leyline.db", text); }

    void until(const std::function<bool()>& holds) {
        const auto deadline = client::Clock::now() + kPatience;
        while (!holds()) {
            if (client::Clock::now() > deadline) throw std::runtime_error("waited in vain");
            game->poll(std::chrono::milliseconds{5});
        }
    }

    // "ok", or the name of the rejection.
    std::string await(const std::function<void(Session::OnReply)>& act) {
        std::string answer;
        act([&answer](const Verdict& verdict) { answer = verdict ? verdict->name() : "ok"; });
        until([&answer] { return !answer.empty(); });
        return answer;
    }

    template <typename Request, typename... Arguments>
    std::string ask(Request request, const Arguments&... arguments) {
        return await([&](Session::OnReply done) { (session().*request)(arguments..., std::move(done)); });
    }

    std::string visit(const wire::Invite& invite) {
        return await([&](Session::OnReply done) { game->visit(invite, std::move(done)); });
    }

    void settle() {
        until([this] { return game->visiting()->settled(); });
    }

    wire::Invite invite() {
        v1::CreateLobby lobby;
        lobby.mutable_options()->set_mode("arcanum");
        EXPECT_EQ(ask(&Session::create_lobby, lobby), "ok");
        return {wire::parse_address(address_), session().party_channel().party().code(), fingerprint_};
    }

    void call_wave() {
        bool answered = false;
        session().match()->send(arcanum::call_wave_command(1).SerializeAsString(),
                                [&answered](const v1::CommandResult& /*result*/) { answered = true; });
        until([&answered] { return answered; });
    }

    std::optional<Process> server;
    std::optional<client::CurrentServer> game;

private:
    TempFolder folder_;
    std::string address_ = "127.0.0.1:0";
    std::string fingerprint_;
    std::string token_;
};

inline const std::string kStarsPaid = "SELECT ifnull(sum(amount), 0) FROM v_ledger WHERE reason LIKE 'star:%'";

}  // namespace leyline::test
