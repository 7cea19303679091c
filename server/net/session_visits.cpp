// A ClientSession on a player's own server: who gets in, a visitor's requests, and the owner's about their own visits.
#include "server/net/client_session.hpp"
#include "server/progress/visitors.hpp"
#include "server/visits/bring_home.hpp"

namespace leyline::server {

CodeCheck ClientSession::check_code(const std::string& code) {
    if (code.empty()) return CodeCheck::Bad;
    if (!realm_->wrong_codes.allows(player_.address, limits::kWrongCodesAMinute)) return CodeCheck::TooManyTries;
    // An invite from before a kick is the kicked player's too.
    if (const auto found = realm_->rooms.directory().find(code); found && !found->code_replaced) return CodeCheck::Good;
    realm_->wrong_codes.charge(player_.address, limits::kWrongCodesAMinute);
    return CodeCheck::Bad;
}

void ClientSession::sign_in_if_invited(const v1::SignIn& credentials) {
    const auto go_on = [this, credentials](Entry entry) {
        entry_ = entry;
        if (credentials.has_visit()) return sign_in_visitor(credentials);
        realm_->accounts.sign_in(credentials, player_.address,
                                 then<Identity>([this](const Identity& who) { take_over_account(who); }));
    };
    const auto judge = [credentials, code = check_code(credentials.invite())](SQLite::Database& db) {
        return judge_entry(db, credentials, code);
    };
    visiting_ = credentials.has_visit();
    realm_->store.read<Entry>(Reading::Accounts, judge, then<Entry>(go_on));
}

// A visitor begins as a guest and returns by token, so bans and the limits on new accounts hold for them too.
void ClientSession::sign_in_visitor(const v1::SignIn& credentials) {
    const OrRejection<v1::Profile> usable = usable_profile(credentials.visit().profile(), realm_->content.rules);
    if (const Verdict refusal = rejection_in(usable)) return finish_request(refusal);
    v1::SignIn plain;
    plain.set_server_password(credentials.server_password());
    plain.mutable_guest();
    if (!credentials.visit().token().empty()) plain.set_token(credentials.visit().token());

    const auto keep = [this, profile = std::get<v1::Profile>(usable)](const Identity& who) {
        realm_->store.ask<Identity>(
            [profile, who](SQLite::Database& db) {
                keep_visitor(db, who.player, profile);
                return who;
            },
            then<Identity>([this](const Identity& kept) { take_over_account(kept); }));
    };
    realm_->accounts.sign_in(plain, player_.address, then<Identity>(keep));
}

Verdict ClientSession::check_visit_request(const v1::ClientMessage& message) {
    using v1::Rejection;
    if ((message.has_note_seat() || message.has_bring_home()) && entry_ != Entry::Owner)
        return reject(Rejection::NO_VISITORS, "only the owner of a player's own server brings earnings to it");
    if ((message.has_refresh_visit() || message.has_confirm_earnings()) && !visiting_)
        return reject(Rejection::NO_VISITORS, "that is for those who signed in as visitors");
    const bool about_account = message.has_claim_account() || message.has_change_password() ||
                               message.has_export_account() || message.has_delete_account();
    if (visiting_ && (about_account || message.has_profile_request()))
        return reject(Rejection::VISITING, "a visitor's profile changes only at home");
    if (entry_ == Entry::Returning &&
        (message.has_start_match() || message.has_create_lobby() || message.has_quick_match()))
        return reject(Rejection::NOT_INVITED, "without an invite you can only finish what you began here");
    if (!realm_->options.now()->invited_only || entry_ == Entry::Owner) return std::nullopt;
    if (!message.has_join_lobby() && !message.has_watch()) return std::nullopt;

    const CodeCheck code = check_code(message.has_watch() ? message.watch().code() : message.join_lobby().code());
    if (code == CodeCheck::Good) entry_ = Entry::Invited;
    if (code != CodeCheck::TooManyTries) return std::nullopt;
    return reject(Rejection::TOO_MANY_REQUESTS, "too many wrong codes from your address; wait a minute");
}

void ClientSession::refresh_visit(const v1::Visit& visit) {
    if (!refresh_allowance_.take(Steady::now())) return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS));
    const OrRejection<v1::Profile> usable = usable_profile(visit.profile(), realm_->content.rules);
    if (const Verdict refusal = rejection_in(usable)) return finish_request(refusal);
    // Others know them by the name that they signed in with.
    update_profile([player = player_.id, brought = std::get<v1::Profile>(usable)](SQLite::Database& db) {
        v1::Profile profile = brought;
        profile.set_name(brought_profile(db, player).value_or(brought).name());
        keep_visitor(db, player, profile);
        return std::vector<v1::Payment>{};
    });
}

void ClientSession::confirm_earnings(std::uint64_t up_to) {
    const auto work = [player = player_.id, up_to](SQLite::Database& db) {
        if (up_to > 0) forget_earnings(db, player, up_to);
        v1::ServerMessage message;
        *message.mutable_earnings() = waiting_earnings(db, player);
        return message;
    };
    if (up_to == 0) return realm_->store.read<v1::ServerMessage>(Reading::Accounts, work, pass_on());
    realm_->store.ask<v1::ServerMessage>(work, pass_on());
}

void ClientSession::take_note(const v1::NoteSeat& note) {
    // Most commands allow nothing, and are not worth a write.
    if (note.run_id() == noted_run_ && !note.commands().empty() && orders_in(note).empty())
        return finish_request(std::nullopt);
    realm_->store.ask<std::string>(
        [note, player = player_.id, now = realm_->clock.unix_time()](SQLite::Database& db) -> OrRejection<std::string> {
            if (const Verdict refusal = note_seat(db, player, note, now)) return *refusal;
            return note.run_id();
        },
        then<std::string>([this](std::string run) {
            noted_run_ = std::move(run);
            finish_request(std::nullopt);
        }));
}

void ClientSession::take_earnings(const v1::BringHome& request) {
    realm_->store.ask<v1::ServerMessage>(
        [request, player = player_.id, &rules = realm_->content.rules,
         now = realm_->clock.unix_time()](SQLite::Database& db) -> OrRejection<v1::ServerMessage> {
            OrRejection<v1::BroughtHome> brought = bring_home(db, player, request, rules, now);
            if (const Verdict refusal = rejection_in(brought)) return *refusal;
            v1::ServerMessage message;
            *message.mutable_brought_home() = std::get<v1::BroughtHome>(std::move(brought));
            return message;
        },
        pass_on());
}

}  // namespace leyline::server
