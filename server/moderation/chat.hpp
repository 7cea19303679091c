#pragma once

#include <cstdint>
#include <string>

#include "leyline/v1/together.pb.h"
#include "server/store/store.hpp"

namespace leyline::server {

inline constexpr int kChatLinesKeptOfAPlayer = 5000;

// Refuses, for the given reason, what is not one line of plain text of at most `longest` characters.
[[nodiscard]] Verdict check_line(const std::string& text, int longest, v1::Rejection::Reason reason);
[[nodiscard]] Verdict check_chat(const std::string& text, int longest);

// It cannot be guessed, so knowing it shows that one was sent the line.
[[nodiscard]] std::uint64_t new_line_id();

void insert_chat_line(SQLite::Database& db, const std::string& party, const v1::ChatLine& line);

// Does nothing for a line without an id. Chat goes on even if the database cannot be written.
void keep_chat_line(Store& store, const std::string& party, const v1::ChatLine& line);

}  // namespace leyline::server
