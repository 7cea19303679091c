// Chat, reports and a moderator's orders, against a real database.
#include <stdexcept>

#include "leyline/v1/session.pb.h"
#include "server/accounts/standing.hpp"
#include "server/moderation/chat.hpp"
#include "server/moderation/sanctions.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

std::unique_ptr<SQLite::Database> realm_of_three() {
    auto db = server::open_in_memory(server::migrations().size());
    db->exec(
        "INSERT INTO players (id, name, name_key, name_skeleton)"
        " SELECT value, value, value, value FROM json_each('[\"moderator\", \"player\", \"other\"]')");
    server::set_moderator(*db, {"moderator"}, true);
    return db;
}

void take_conduct_message(SQLite::Database& db, const server::Player& sender, const v1::ClientMessage& message,
                          std::uint64_t line_id) {
    if (message.has_say() && !server::check_chat(message.say().text(), 200)) {
        v1::ChatLine line;
        line.set_id(line_id);
        line.set_player_id("other");
        line.set_text(message.say().text());
        server::insert_chat_line(db, "ABCDEF", line);
    }
    if (message.has_report_player()) std::ignore = server::file_report(db, sender.id, message.report_player());
    if (message.has_get_reports()) std::ignore = server::load_reports(db);
    if (message.has_moderate()) std::ignore = server::moderate(db, sender, message.moderate(), {{{"other"}, {}}});
}

void take_conduct_messages(std::string_view bytes) {
    static const auto db = realm_of_three();
    const Input input{bytes};
    const std::string sender = input.choice % 2 == 0 ? "moderator" : "player";
    db->exec("BEGIN");
    for (std::uint64_t line_id = 1; const std::string_view part : input.parts()) {
        v1::ClientMessage message;
        if (message.ParseFromString(std::string{part}))
            take_conduct_message(*db, {{sender}, sender}, message, line_id++);
    }
    const bool overreached =
        server::query_text(*db, "SELECT 1 FROM audit WHERE ? = 'player' OR player_id = 'moderator'", sender)
            .has_value();
    db->exec("ROLLBACK");
    if (overreached) throw std::logic_error("somebody did what their role does not allow");
}

std::vector<std::string> conduct_seeds() {
    std::vector<std::string> parts;
    v1::ClientMessage message;
    message.mutable_say()->set_text("A rude word");
    parts.push_back(message.SerializeAsString());
    v1::ReportPlayer& report = *message.mutable_report_player();
    report.set_player_id("other");
    report.set_line_id(1);
    report.set_reason("abuse");
    report.set_party("ABCDEF");
    parts.push_back(message.SerializeAsString());
    message.mutable_get_reports();
    parts.push_back(message.SerializeAsString());
    v1::Moderate& order = *message.mutable_moderate();
    order.set_player_id("other");
    order.set_report_id(1);
    order.set_seconds(3600);
    order.set_addresses(true);
    for (int action = v1::Moderate::Action_MAX; action > 0; --action) {
        order.set_action(static_cast<v1::Moderate::Action>(action));
        parts.push_back(message.SerializeAsString());
    }
    return {make_input(0, parts), make_input(1, parts)};
}

}  // namespace

Target moderation_target() { return {"moderation", take_conduct_messages, conduct_seeds}; }

}  // namespace leyline::fuzz
