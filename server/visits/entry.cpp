#include "server/visits/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/accounts/player_rows.hpp"
#include "server/config/server_options.hpp"
#include "server/progress/visitors.hpp"
#include "server/store/saved_runs.hpp"
#include "server/store/sql.hpp"
#include "server/visits/mode_visits.hpp"
#include "shared/core/hash.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMostProfileBytes = 128 << 10;
constexpr std::int64_t kGreatestBalance = 1'000'000'000'000;
constexpr const char* kNameForTheNameless = "Visitor";

bool names_owner(SQLite::Database& db, const std::string& typed) {
    const OrRejection<Name> parsed = parse_name(typed);
    const Name* name = std::get_if<Name>(&parsed);
    const std::optional<NamedPlayer> found = name != nullptr ? find_player(db, *name) : std::nullopt;
    return found && found->id == find_owner(db);
}

std::string usable_name(const std::string& brought) {
    const OrRejection<Name> parsed = parse_name(brought, Limits{}.name_length);
    const Name* name = std::get_if<Name>(&parsed);
    return name == nullptr || check_new_name(*name) || is_guest_name(*name) ? kNameForTheNameless : name->shown;
}

Name free_visitor_name(SQLite::Database& db, const PlayerId& player, const std::string& own) {
    Name name = std::get<Name>(parse_name(own));
    for (int number = 2; check_name_is_free(db, name, player); ++number)
        name = std::get<Name>(parse_name(fmt::format("{} ({})", own, number)));
    return name;
}

}  // namespace

OrRejection<Entry> judge_entry(SQLite::Database& db, const v1::SignIn& request, CodeCheck code) {
    if (query_text(db, "SELECT 1 FROM tokens WHERE hash = ? AND launcher", digest(request.token())))
        return Entry::Owner;

    // The owner comes only by the launcher's token, so that no password of theirs can be guessed at from outside.
    // A visitor's token opens only a visit, and no other token opens one.
    const std::string& token = request.has_visit() ? request.visit().token() : request.token();
    std::optional<PlayerId> holder = find_token_holder(db, token);
    if (holder && (holder == find_owner(db) || request.has_visit() != is_visitor(db, *holder))) holder.reset();

    if (code == CodeCheck::Good) {
        if (!token.empty() && !holder)
            return reject(v1::Rejection::INVALID_TOKEN, "this server does not know the token");
        if (request.has_password() && names_owner(db, request.password().name()))
            return reject(v1::Rejection::WRONG_PASSWORD, "the owner of this server signs in only at it");
        return Entry::Invited;
    }
    if (holder && (!saved_runs(db, *holder).empty() || !waiting_earnings(db, *holder).items().empty()))
        return Entry::Returning;
    if (code == CodeCheck::TooManyTries)
        return reject(v1::Rejection::TOO_MANY_REQUESTS, "too many wrong codes from your address; wait a minute");
    return reject(v1::Rejection::NOT_INVITED, "this server takes only those who have the code of one of its parties");
}

OrRejection<v1::Profile> usable_profile(const v1::Profile& brought, const RulesByMode& rules) {
    if (brought.ByteSizeLong() > kMostProfileBytes) {
        return reject(v1::Rejection::INVALID_VISITOR,
                      fmt::format("a visitor's profile takes at most {} bytes", kMostProfileBytes));
    }
    v1::Profile profile;
    profile.set_name(usable_name(brought.name()));
    profile.set_essence(std::clamp<std::int64_t>(brought.essence(), 0, kGreatestBalance));
    profile.set_coins(std::clamp<std::int64_t>(brought.coins(), 0, kGreatestBalance));
    for (const auto& [mode, its_rules] : rules) {
        const ModeVisits* visits = find_mode_visits(mode);
        if (visits == nullptr) continue;
        const auto progress = visits->usable_progress(*its_rules, std::string{progress_of(brought, mode)});
        if (!progress)
            return reject(v1::Rejection::INVALID_VISITOR, fmt::format("its progress in {} is damaged", mode));
        v1::ModeProgress& entry = *profile.add_progress();
        entry.set_mode(mode);
        entry.set_progress(*progress);
    }
    return profile;
}

void keep_visitor(SQLite::Database& db, const PlayerId& player, const v1::Profile& profile) {
    if (query_text(db, "SELECT own_name FROM visitors WHERE player_id = ?", player) != profile.name()) {
        const Name name = free_visitor_name(db, player, profile.name());
        execute(db, "UPDATE players SET name = ?, name_key = ?, name_skeleton = ? WHERE id = ?", name.shown, name.key,
                name.skeleton, player);
    }
    execute(db, "REPLACE INTO visitors (player_id, own_name, profile) VALUES (?, ?, ?)", player, profile.name(),
            Blob{profile.SerializeAsString()});
}

}  // namespace leyline::server
