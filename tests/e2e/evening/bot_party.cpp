#include "tests/e2e/evening/bot_party.hpp"

#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/tanabata/model/commands.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSecondsBetweenLines = 30;
constexpr std::size_t kSecondsBetweenPurchases = 3;

bool is_open(const Session& session) { return session.state() != Session::State::Closed; }

std::string wish_for_speed(const std::string& mode, int speed) {
    return mode == "arcanum" ? arcanum::speed_command(speed).SerializeAsString()
                             : tanabata::speed_command(speed).SerializeAsString();
}

}  // namespace

BotParty::BotParty(PartyPlan plan, Seed seed)
    : plan_(std::move(plan)), random_(seed, "party"), players_(plan_.players), spectators_(plan_.spectators) {}

void BotParty::connect(client::Network& network, const ServerProcess& server) {
    stage_ = Stage::SigningIn;
    unanswered_ = 0;
    refused_ = watched_ = false;
    for (Player& player : players_) {
        player.session = std::make_unique<Session>(network, trusting_endpoint(server));
        player.bot.reset();
        const auto signed_in = [&player, answered = awaited()](const Verdict& refusal) {
            answered(refusal);
            if (refusal) return;
            player.token = player.session->token();
            player.id = player.session->profile().player_id();
        };
        player.token.empty() ? player.session->sign_in_as_guest(signed_in)
                             : player.session->sign_in_with_token(player.token, signed_in);
    }
    for (auto& spectator : spectators_) {
        spectator = std::make_unique<Session>(network, trusting_endpoint(server));
        spectator->sign_in_as_guest(awaited());
    }
}

Session::OnReply BotParty::awaited() {
    ++unanswered_;
    return [this](const Verdict& refusal) {
        --unanswered_;
        if (!refusal) return;
        refusal_ = refusal;
        refused_ = true;
    };
}

bool BotParty::playing() const {
    return stage_ == Stage::Playing &&
           std::ranges::all_of(players_, [](const Player& each) { return !each.bot || each.bot->playing(); });
}

bool BotParty::connected() const {
    return std::ranges::any_of(players_, [](const Player& each) { return is_open(*each.session); });
}

std::uint64_t BotParty::bytes_received() const {
    std::uint64_t bytes = 0;
    for (const Player& player : players_) bytes += player.session->bytes_received();
    for (const auto& spectator : spectators_) bytes += spectator->bytes_received();
    return bytes;
}

void BotParty::play() {
    const auto now = client::Clock::now();
    for (Player& player : players_) {
        if (!player.bot) continue;
        player.bot->play();
        // A hand that is on the move for a quarter of the time, on a board that others see.
        const auto ms = duration_cast<std::chrono::milliseconds>(now - next_second_).count() % 1000;
        if (plan_.players > 1 && !plan_.options.has_versus() && std::abs(ms) < 250)
            player.session->party_channel().move_cursor(static_cast<float>(ms) / 25, 3, now);
    }
    for (const auto& spectator : spectators_) {
        if (spectator->match()) std::ignore = spectator->match()->take_snapshots(now);
    }
    if (now < next_second_ || !playing()) return;
    next_second_ = now + 1s;
    pass_a_second();
}

void BotParty::pass_a_second() {
    const std::string& mode = plan_.options.mode();
    for (Player& player : players_) {
        if (!player.bot || player.bot->done()) continue;
        if (plan_.from_lobby() && random_.below(kSecondsBetweenLines) == 0)
            player.session->say("Hold the second bend, and I will take the gate", nullptr);
        if (plan_.options.has_versus()) continue;
        client::MatchLink& match = *player.session->match();
        if (mode == "fishing") {
            if (random_.below(kSecondsBetweenPurchases) == 0)
                match.send(fishing::shop_command(fishing::ShopAction::Upgrade, "worm"), nullptr);
        } else if (player.bot->speed() != plan_.speed) {
            match.send(wish_for_speed(mode, plan_.speed), nullptr);
        }
    }
    if (party().code().empty() || std::exchange(watched_, true)) return;
    for (const auto& spectator : spectators_) spectator->watch(party().code(), nullptr);
}

void BotParty::move_on() {
    const auto open = [](const Player& each) { return is_open(*each.session); };
    if (unanswered_ > 0 || !std::ranges::all_of(players_, open)) return;
    if (std::exchange(refused_, false)) return rest();
    switch (stage_) {
        case Stage::SigningIn:
            if (!resume()) open_match();
            break;
        case Stage::Resting:
            if (client::Clock::now() >= next_second_) open_match();
            break;
        case Stage::Opening: join_lobby(); break;
        case Stage::Joining:
            for (Player& player : players_) {
                seat_bot(player, false);
                player.session->set_ready(true, awaited());
            }
            stage_ = Stage::Playing;
            break;
        case Stage::Playing:
            for (const Player& player : players_) {
                if (player.bot && player.bot->failure()) refusal_ = player.bot->failure();
            }
            if (std::ranges::all_of(players_, [](const Player& each) { return !each.bot || each.bot->done(); })) rest();
            break;
    }
}

bool BotParty::resume() {
    for (Player& player : players_) {
        if (player.session->saved_run(plan_.options.mode()) == nullptr) continue;
        seat_bot(player, true);
        stage_ = Stage::Playing;
    }
    return stage_ == Stage::Playing;
}

void BotParty::rest() {
    for (Player& player : players_) {
        if (plan_.from_lobby()) player.session->leave_match(false, nullptr);
        player.bot.reset();
    }
    stage_ = Stage::Resting;
    watched_ = false;
    next_second_ = client::Clock::now() + 1s;
}

void BotParty::buy_runes(Player& player) {
    for (const auto& rune : arcanum::catalog_of(*player.session->rules("arcanum"))->content().runes()) {
        if (rune.essence() > player.session->profile().essence() || player.runes.contains(rune.id())) continue;
        player.session->ask_profile_change("arcanum", arcanum::buy_rune_request(rune.id()),
                                           [&player, id = rune.id()](const Verdict& refusal) {
                                               if (!refusal) player.runes.insert(id);
                                           });
    }
}

void BotParty::open_match() {
    for (Player& player : players_) buy_runes(player);
    if (!plan_.from_lobby()) {
        stage_ = Stage::Playing;
        return seat_bot(players_.front(), false);
    }
    v1::CreateLobby lobby;
    *lobby.mutable_options() = plan_.options;
    lobby.set_listed(true);
    lobby.set_max_players(static_cast<std::uint32_t>(plan_.players));
    players_.front().session->create_lobby(lobby, awaited());
    stage_ = Stage::Opening;
}

void BotParty::join_lobby() {
    for (std::size_t seat = 1; seat < players_.size(); ++seat)
        players_[seat].session->join_lobby(party().code(), awaited());
    stage_ = Stage::Joining;
}

void BotParty::seat_bot(Player& player, bool resume) {
    player.resumed = resume;
    player.bot = std::make_unique<client::BotPlayer>(
        *player.session, client::BotPlayer::Plan{.options = plan_.options,
                                                 .bot = plan_.bot,
                                                 .seed = Seed{random_.below(1U << 30U)},
                                                 .resume = resume,
                                                 .from_lobby = plan_.from_lobby() && !resume,
                                                 .timed = true});
}

}  // namespace leyline::test
