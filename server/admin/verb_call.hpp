#pragma once

#include <memory>

#include "server/admin/target.hpp"
#include "server/moderation/sanctions.hpp"

namespace leyline::server::admin {

// One request on its way through one verb.
class VerbCall {
public:
    VerbCall(const Target& target, const Json& request);
    ~VerbCall();
    VerbCall(const VerbCall&) = delete;
    VerbCall& operator=(const VerbCall&) = delete;

    // In verbs.cpp.
    Json status();
    Json players();
    Json show();
    Json audit_trail();
    Json grant();
    Json say();
    Json stop();
    Json reset_password();
    Json add_player();
    Json rename();
    Json export_one();
    Json import_one();
    Json delete_one();

    // In moderation_verbs.cpp.
    Json chat();
    Json reports();
    Json dismiss();
    Json mute();
    Json unmute();
    Json mutes();
    Json kick();
    Json ban();
    Json unban();
    Json bans();
    Json allow();
    Json disallow();
    Json role();
    Json unrank();

private:
    [[nodiscard]] std::string text(const char* key) const;
    [[nodiscard]] std::chrono::seconds length() const;
    [[nodiscard]] Player player() const;
    [[nodiscard]] std::vector<Connected> connected() const;
    [[nodiscard]] RunningServer& running_server() const;
    void add_whereabouts(Json& players) const;

    // The change and its line in the audit table are one transaction.
    void change(const Player* who, const std::string& detail, const Target::Work& work = {}) const;
    // For what must reach the players even when the database is in trouble.
    void audit_afterwards(const std::string& detail) const;
    void log(const Player* who, const std::string& detail) const;

    Consequences sanction(v1::Moderate::Action action, const Player& who) const;
    void show_standing(const PlayerId& player) const;
    Json ban_subnet() const;

    [[nodiscard]] static Json about(const Player& who, const Json& facts);

    const Target& target_;
    const Json& request_;
    // Reading goes on beside the server's writer, and never holds it up.
    std::unique_ptr<SQLite::Database> reader_;
};

}  // namespace leyline::server::admin
