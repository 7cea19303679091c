#include "server/moderation/reports.hpp"

#include <fmt/format.h>

#include <limits>

#include "server/moderation/chat.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr int kLinesUpToTheReported = 15;
constexpr int kLinesAfterTheReported = 5;

// With the longest lines that an operator can allow, these still fit in what may be unsent to a client.
constexpr int kOpenReportsSent = 15;
constexpr int kClosedReportsSent = 5;

struct ChatPosition {
    std::string party;
    std::int64_t row = std::numeric_limits<std::int64_t>::max();
};

std::optional<ChatPosition> find_context(SQLite::Database& db, const v1::ReportPlayer& report) {
    if (report.line_id() == 0) return ChatPosition{report.party()};
    auto line = query(db, "SELECT party, id FROM chat WHERE line_id = ? AND player_id = ?", report.line_id(),
                      report.player_id());
    if (!line.executeStep()) return std::nullopt;
    return ChatPosition{line.getColumn(0).getString(), line.getColumn(1).getInt64()};
}

// Lines without a party were heard by nobody, and are nobody's context.
void copy_context(SQLite::Database& db, ReportId report, const ChatPosition& around) {
    execute(db,
            "INSERT INTO report_lines (report_id, position, line_id, player_id, text, at)"
            " SELECT ?1, row_number() OVER (ORDER BY id), line_id, player_id, text, at FROM ("
            "  SELECT * FROM (SELECT * FROM chat WHERE party = ?2 AND id <= ?3 ORDER BY id DESC LIMIT ?4) UNION ALL"
            "  SELECT * FROM (SELECT * FROM chat WHERE party = ?2 AND id > ?3 ORDER BY id LIMIT ?5))"
            " WHERE party != '' OR id = ?3",
            report, around.party, around.row, kLinesUpToTheReported, kLinesAfterTheReported);
}

void add_reports(SQLite::Database& db, SQLite::Statement ids, v1::Reports& reports) {
    while (ids.executeStep()) {
        const ReportId id{ids.getColumn(0).getInt64()};
        auto row = query(db,
                         "SELECT v.*, r.line_id, EXISTS (SELECT 1 FROM v_mutes WHERE player_id = r.player_id) AS muted,"
                         " EXISTS (SELECT 1 FROM bans_in_force WHERE player_id = r.player_id) AS banned"
                         " FROM v_reports v JOIN reports r USING (id) WHERE id = ?",
                         id);
        if (!row.executeStep()) continue;
        v1::Reports::Report& report = *reports.add_reports();
        report.set_id(id.value);
        report.set_at(row.getColumn("at").getString());
        report.set_reporter(row.getColumn("reporter").getString());
        report.set_player_id(row.getColumn("player_id").getString());
        report.set_name(row.getColumn("name").getString());
        report.set_reason(row.getColumn("reason").getString());
        report.set_line_id(row.getColumn("line_id").getInt64());
        report.set_muted(row.getColumn("muted").getInt() != 0);
        report.set_banned(row.getColumn("banned").getInt() != 0);
        if (!row.isColumnNull("closed_at")) report.set_outcome(row.getColumn("outcome").getString());

        auto lines = query(db,
                           "SELECT line_id, player_id, name, text FROM report_lines JOIN players ON id = player_id"
                           " WHERE report_id = ? ORDER BY position",
                           id);
        while (lines.executeStep()) {
            v1::ChatLine& line = *report.add_context();
            line.set_id(lines.getColumn(0).getInt64());
            line.set_player_id(lines.getColumn(1).getString());
            line.set_name(lines.getColumn(2).getString());
            line.set_text(lines.getColumn(3).getString());
        }
    }
}

}  // namespace

Verdict file_report(SQLite::Database& db, const PlayerId& reporter, const v1::ReportPlayer& report) {
    using v1::Rejection;
    if (Verdict refusal = check_line(report.reason(), kLongestReason, Rejection::INVALID_REPORT)) return refusal;
    if (report.player_id() == reporter.value) return reject(Rejection::INVALID_REPORT, "you cannot report yourself");
    if (!query_text(db, "SELECT 1 FROM players WHERE id = ?", report.player_id())) {
        return reject(Rejection::UNKNOWN_PLAYER, "this server has no such player");
    }
    const std::optional<ChatPosition> context = find_context(db, report);
    if (!context) return reject(Rejection::INVALID_REPORT, "no such line of that player's is kept");

    const auto repeated = query_text(db,
                                     "SELECT 1 FROM reports WHERE reporter_id = ? AND +player_id = ?"
                                     " AND line_id IS nullif(?, 0) AND reason = ? AND +closed_at IS NULL",
                                     reporter, report.player_id(), report.line_id(), report.reason());
    if (repeated) return std::nullopt;
    const auto too_many = query_text(db,
                                     "SELECT 1 FROM reports WHERE reporter_id = ?"
                                     " AND at > strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-1 day') LIMIT 1 OFFSET ?",
                                     reporter, kReportsADay - 1);
    if (too_many) {
        return reject(Rejection::TOO_MANY_REQUESTS, fmt::format("a player may make {} reports a day", kReportsADay));
    }
    execute(db, "INSERT INTO reports (player_id, reporter_id, reason, line_id) VALUES (?, ?, ?, nullif(?, 0))",
            report.player_id(), reporter, report.reason(), report.line_id());
    copy_context(db, ReportId{db.getLastInsertRowid()}, *context);
    return std::nullopt;
}

v1::Reports load_reports(SQLite::Database& db) {
    v1::Reports reports;
    auto open = query(
        db, "SELECT count(*) FROM reports WHERE closed_at IS NULL AND player_id NOT IN (SELECT player_id FROM roles)");
    if (open.executeStep()) reports.set_open_count(open.getColumn(0).getUInt());
    add_reports(db,
                query(db,
                      "SELECT id FROM reports WHERE closed_at IS NULL"
                      " AND player_id NOT IN (SELECT player_id FROM roles) ORDER BY id LIMIT ?",
                      kOpenReportsSent),
                reports);
    add_reports(db,
                query(db,
                      "SELECT id FROM reports WHERE closed_at IS NOT NULL"
                      " AND player_id NOT IN (SELECT player_id FROM roles) ORDER BY closed_at DESC, id DESC LIMIT ?",
                      kClosedReportsSent),
                reports);
    return reports;
}

std::optional<PlayerId> reported_player(SQLite::Database& db, ReportId report) {
    const auto id = query_text(db, "SELECT player_id FROM reports WHERE id = ?", report);
    return id ? std::optional{PlayerId{*id}} : std::nullopt;
}

void close_report(SQLite::Database& db, ReportId report, const std::string& outcome, const std::string& actor) {
    execute(db,
            "UPDATE reports SET outcome = ?, closed_by = ?, closed_at = strftime('%Y-%m-%dT%H:%M:%SZ') WHERE id = ?",
            outcome, actor, report);
}

int close_reports_about(SQLite::Database& db, const PlayerId& player, const std::string& outcome,
                        const std::string& actor) {
    return execute(db,
                   "UPDATE reports SET outcome = ?, closed_by = ?, closed_at = strftime('%Y-%m-%dT%H:%M:%SZ')"
                   " WHERE player_id = ? AND +closed_at IS NULL",
                   outcome, actor, player);
}

}  // namespace leyline::server
