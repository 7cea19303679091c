#include "server/moderation/chat.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>

#include "server/store/sql.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

// Persian and many emoji cannot be written without the two joiners.
std::string without_joiners(std::string text) {
    for (const char* joiner : {"\u200c", "\u200d"}) boost::erase_all(text, joiner);
    return text;
}

}  // namespace

Verdict check_line(const std::string& text, int longest, v1::Rejection::Reason reason) {
    const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    if (std::ranges::count_if(text, starts_character) > longest) {
        return reject(reason, fmt::format("a line has at most {} characters", longest));
    }
    const std::string plain = without_joiners(text);
    if (printable(plain, plain.size()) != plain) return reject(reason, "a line has no control characters");
    return std::nullopt;
}

Verdict check_chat(const std::string& text, int longest) {
    if (longest == 0) return reject(v1::Rejection::INVALID_CHAT, "this server has no chat");
    if (without_joiners(text).find_first_not_of(' ') == std::string::npos) {
        return reject(v1::Rejection::INVALID_CHAT, fmt::format("a line has 1 to {} characters", longest));
    }
    return check_line(text, longest, v1::Rejection::INVALID_CHAT);
}

std::uint64_t new_line_id() {
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    // 53 bits, which a JavaScript client's numbers hold exactly.
    return (bits >> 11) | 1;
}

void insert_chat_line(SQLite::Database& db, const std::string& party, const v1::ChatLine& line) {
    execute(db,
            "INSERT INTO chat (line_id, player_id, number, party, text)"
            " SELECT ?2, id, 1 + ifnull((SELECT max(number) FROM chat WHERE player_id = ?1), 0), ?3, ?4"
            " FROM players WHERE id = ?1",
            line.player_id(), line.id(), party, line.text());
    execute(db,
            "DELETE FROM chat WHERE player_id = ?1"
            " AND number <= (SELECT max(number) FROM chat WHERE player_id = ?1) - ?2",
            line.player_id(), kChatLinesKeptOfAPlayer);
}

void keep_chat_line(Store& store, const std::string& party, const v1::ChatLine& line) {
    if (line.id() == 0) return;
    store.request([party, line](SQLite::Database& db) { insert_chat_line(db, party, line); },
                  [](const Verdict& /*failure*/) {});
}

}  // namespace leyline::server
