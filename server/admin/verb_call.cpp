#include "server/admin/verb_call.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/core/text.hpp"

namespace leyline::server::admin {

VerbCall::VerbCall(const Target& target, const Json& request)
    : target_(target), request_(request), reader_(open_for_reading(target.database)) {}

VerbCall::~VerbCall() = default;

std::string VerbCall::text(const char* key) const { return request_.value(key, ""); }
std::chrono::seconds VerbCall::length() const {
    return std::chrono::seconds{request_.value("seconds", std::int64_t{0})};
}
Player VerbCall::player() const { return player_called(*reader_, text("player")); }

std::vector<Connected> VerbCall::connected() const {
    return target_.live != nullptr ? target_.live->connected() : std::vector<Connected>{};
}

RunningServer& VerbCall::running_server() const {
    if (target_.live == nullptr) throw std::runtime_error("the server is not running");
    return *target_.live;
}

void VerbCall::change(const Player* who, const std::string& detail, const Target::Work& work) const {
    target_.write([&](SQLite::Database& db) {
        if (work) work(db);
        audit(db, text("actor"), text("verb"), who, detail);
    });
    log(who, detail);
}

void VerbCall::audit_afterwards(const std::string& detail) const {
    try {
        change(nullptr, detail);
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("it was said, but is not in the audit table: {}", error.what()));
    }
}

void VerbCall::log(const Player* who, const std::string& detail) const {
    spdlog::info("admin {}: {} {} {}", printable(text("actor")), text("verb"),
                 who != nullptr ? printable(who->name) : "-", printable(detail));
}

Json VerbCall::about(const Player& who, const Json& facts) {
    Json report{{"name", who.name}, {"player_id", who.id.value}};
    report.update(facts);
    return report;
}

}  // namespace leyline::server::admin
