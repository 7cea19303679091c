#include "tests/e2e/clients/realm.hpp"

#include <csignal>
#include <sstream>

namespace leyline::test {

void Realm::reload(const std::string& answer) {
    const std::size_t said_before = server->err().size();
    server->signal(SIGHUP);
    ASSERT_TRUE(eventually([&] { return server->err().find(answer, said_before) != std::string::npos; }))
        << server->err();
}

void Realm::crash() {
    server->signal(SIGKILL);
    ASSERT_EQ(server->wait(), 128 + SIGKILL) << server->err();
}

double Realm::metric(const std::string& name) const {
    std::istringstream page{http_get(admin({"status"})["metrics"].get<std::string>() + "/metrics")};
    std::optional<double> sum;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with(name + " ") || line.starts_with(name + "{"))
            sum = sum.value_or(0) + std::stod(line.substr(line.rfind(' ')));
    }
    if (!sum) throw std::runtime_error("there is no metric " + name);
    return *sum;
}

Words Realm::admin_command(const Words& arguments) const {
    Words command{program("leyline-admin"), "--data", data};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

json Realm::admin(Words arguments) const {
    arguments.emplace_back("--json");
    const Finished finished = run(admin_command(arguments));
    if (finished.exit_code != 0) throw std::runtime_error(finished.err);
    return json::parse(finished.out);
}

std::string Realm::refusal(const Words& arguments, int exit_code) const {
    const Finished finished = run(admin_command(arguments));
    EXPECT_EQ(finished.exit_code, exit_code) << finished.out << finished.err;
    return finished.err;
}

Words Realm::bot_command(const Words& arguments) const {
    Words command{program("leyline-bot"), "--connect", server->address(), "--json"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

json Realm::play(const std::string& name, Words arguments) const {
    arguments.insert(arguments.end(), {"--name", name, "--password", "secret"});
    const Finished finished = run(bot_command(arguments), {}, std::chrono::minutes{5});
    if (finished.exit_code != 0) throw std::runtime_error(finished.err);
    return json::parse(finished.out);
}

std::unique_ptr<TestClient> Realm::sign_in(const std::string& name) const {
    auto player = std::make_unique<TestClient>(*server);
    const std::string answer = player->ask(&Session::sign_in_with_password, name, "secret", true);
    if (answer != "ok") throw std::runtime_error(answer);
    return player;
}

std::string Realm::try_password(const std::string& name, const std::string& password) const {
    return TestClient{*server}.ask(&Session::sign_in_with_password, name, password, false);
}

void live_a_life(const Realm& realm) {
    // A bot over a fast clock may lose, or hook nothing, so each goes on until it has left its mark.
    const auto play_until = [&realm](const std::string& mark, const Words& arguments) {
        for (int tries = 0; realm.query("SELECT EXISTS (SELECT 1 FROM " + mark + ")") == "0"; ++tries) {
            if (tries == 30) throw std::runtime_error("no row in " + mark);
            realm.play("Alice", arguments);
        }
    };
    play_until("v_runs WHERE outcome = 'lost'", {"--mode", "arcanum", "--bot", "idle"});
    play_until("v_runs WHERE outcome = 'won'", {"--mode", "arcanum"});
    play_until("v_catches WHERE ranked", {"--mode", "fishing", "--seconds", "2"});
    play_until("v_runs WHERE mode = 'tanabata' AND resumable AND board NOT NULL",
               {"--mode", "tanabata", "--seconds", "1"});
    play_until("v_runs WHERE mode = 'arcanum' AND resumable", {"--mode", "arcanum", "--seconds", "0.2"});
    realm.admin({"grant", "Alice", "essence", "7"});
}

std::string http_get(const std::string& url) {
    return run({"curl", "--silent", "--noproxy", "*", "--write-out", "%{http_code}", url}).out;
}

std::string tool(const std::string& name) {
    const std::filesystem::path tools = source_folder() / "build/tools";
    for (const std::filesystem::path& folder : {tools / "usr/bin", tools / "usr/sbin", {"/usr/sbin"}}) {
        if (exists(folder / name)) return folder / name;
    }
    return name;
}

}  // namespace leyline::test
