#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/admin/rows.hpp"

// leyline-admin's own part of each verb: its files, its questions and its passwords.
namespace leyline::server::admin {

struct Arguments {
    std::filesystem::path data;
    std::string verb;
    bool yes = false;
    bool as_csv = false;

    std::string player;
    std::string address;
    std::string currency;
    std::int64_t amount = 0;
    std::string reason;
    std::string length;
    std::string text;
    std::string password;
    std::string name;
    std::string search;
    std::string run;
    std::string role;
    std::int64_t report = 0;
    std::filesystem::path file;
    bool online = false;
    bool all = false;
    bool addresses = false;
    bool cancel = false;
    std::optional<bool> must_change;
    bool keep_schema = false;
    int limit = -1;
    std::size_t max_import_bytes = 256 << 20;
};

// Returns the report, in which "ok": false marks a check that failed. Throws with the cause.
[[nodiscard]] Json carry_out(const Arguments& arguments);

}  // namespace leyline::server::admin
