#pragma once

#include "server/admin/target.hpp"

namespace leyline::server::admin {

// Carries out {"verb": ..., "actor": ..., and the verb's arguments}. Throws with the cause.
[[nodiscard]] Json perform(const Target& target, const Json& request);

// The server's end of the admin socket. It never throws: a failure is part of the answer.
[[nodiscard]] std::string answer(const Target& target, const std::string& question);

// leyline-admin's end: asks the folder's server, or does the work itself if that is stopped.
[[nodiscard]] Json perform_in(const std::filesystem::path& data, const Json& request);

// Throws std::runtime_error if the folder has none.
[[nodiscard]] std::filesystem::path database_in(const std::filesystem::path& data);

}  // namespace leyline::server::admin
