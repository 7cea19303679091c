#include "tests/e2e/faults/regular.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::test {

void Regular::connect(client::Network& network, const ServerProcess& server) {
    session_ = std::make_unique<Session>(network, trusting_endpoint(server));
    bot_.reset();
    const auto signed_in = [this](const Verdict& refusal) {
        if (refusal) {
            EXPECT_FALSE(connected()) << refusal->detail();
            return;
        }
        token_ = session_->token();
        player_id_ = session_->profile().player_id();
        begin_match();
    };
    token_.empty() ? session_->sign_in_as_guest(signed_in) : session_->sign_in_with_token(token_, signed_in);
}

void Regular::begin_match() {
    for (const auto& rune : arcanum::catalog_of(*session_->rules("arcanum"))->content().runes()) {
        if (rune.essence() > session_->profile().essence() || runes_.contains(rune.id())) continue;
        session_->ask_profile_change("arcanum", arcanum::buy_rune_request(rune.id()),
                                     [this, id = rune.id()](const Verdict& refusal) {
                                         if (!refusal) runes_.insert(id);
                                     });
    }
    const bool resume = !bot_ && session_->saved_run(mode_) != nullptr;
    if (!resume) stored_.reset();
    ++seed_.value;
    bot_ = std::make_unique<client::BotPlayer>(
        *session_,
        client::BotPlayer::Plan{.options = match_options(mode_), .seed = seed_, .resume = resume, .timed = true});
    payments_noted_ = 0;
    shopped_at_ = {};
}

void Regular::play() {
    if (!bot_) return;
    bot_->play();
    if (const Verdict failure = bot_->failure()) {
        ASSERT_FALSE(connected()) << failure->detail();
    }
    if (!bot_->playing()) return;
    if (stored_) {
        EXPECT_EQ(bot_->first_tick(), *std::exchange(stored_, std::nullopt)) << mode_;
    }
    note_payments();
    live_run_ = bot_->summary() == nullptr ? session_->match()->joined().run_id() : "";
    seen_ = bot_->last_tick();
    if (mode_ == "fishing" && seen_ - shopped_at_ > std::chrono::seconds{1}) {
        shopped_at_ = seen_;
        session_->match()->send(fishing::shop_command(fishing::ShopAction::Upgrade, "worm"), nullptr);
    }
    if (bot_->done() && connected()) begin_match();
}

void Regular::note_payments() {
    const client::MatchLink& link = *session_->match();
    for (; payments_noted_ < link.payments().size(); ++payments_noted_, ++promises_) {
        const v1::Payment& paid = link.payments()[payments_noted_];
        ++promised_[fmt::format("{} {} {}", link.joined().run_id(), paid.amount(), paid.reason())];
    }
}

Ticks Regular::expect_promises_kept(const Realm& realm) {
    SQLite::Database db{(realm.data / "leyline.db").string(), SQLite::OPEN_READONLY, 10'000};
    std::map<std::string, int> stored;
    auto rows = server::query(db, "SELECT run_id || ' ' || amount || ' ' || reason FROM ledger WHERE player_id = ?",
                              player_id_);
    while (rows.executeStep()) ++stored[rows.getColumn(0).getString()];
    for (const auto& [payment, times] : promised_) EXPECT_GE(stored[payment], times) << payment;
    for (const std::string& rune : runes_) {
        EXPECT_TRUE(
            server::query_text(db, "SELECT 1 FROM v_unlocks WHERE player_id = ? AND item = ?", player_id_, rune));
    }

    if (mode_ == "fishing" || live_run_.empty()) return {};
    auto run = server::query(db, "SELECT tick, resumable, outcome FROM v_runs WHERE id = ?", live_run_);
    EXPECT_TRUE(run.executeStep());
    const Ticks written{run.getColumn("tick").getInt()};
    if (run.getColumn("resumable").getInt() != 0) stored_ = written;
    // A run that never reached its first checkpoint has lost all its ticks.
    const bool abandoned = run.getColumn("outcome").getString() == "abandoned";
    return std::exchange(seen_, {}) - (abandoned ? Ticks{} : written);
}

}  // namespace leyline::test
