#include "client/apps/bot/bot_crowd.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "shared/cli/program.hpp"
#include "shared/core/text.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::client {
namespace {

// Enough to keep a server busy, and few enough that none waits past a deadline for its handshake or its password.
constexpr std::size_t kJoiningAtOnce = 32;

}  // namespace

Verdict BotCrowd::play() {
    while (true) {
        std::size_t playing = 0;
        std::size_t done = 0;
        for (std::size_t index = 0; index < members_.size(); ++index) {
            const Member& member = members_[index];
            if (!orders_.party_code.empty()) {
                stay_ready(members_[index]);
            } else if (orders_.players > 1 && !orders_.plan.quick) {
                gather_party(index);
            }
            member.player->play();
            for (const std::string& notice : member.session->take_notices())
                fmt::print(stderr, "{}\n", printable(notice));
            if (const std::string trouble = member.session->take_recording_trouble(); !trouble.empty())
                fmt::print(stderr, "{}\n", printable(trouble));
            if (Verdict failure = refusal_ ? refusal_ : member.player->failure()) return failure;
            playing += member.player->playing() ? 1 : 0;
            done += member.player->done() ? 1 : 0;
        }
        if (done == size()) return std::nullopt;
        while (members_.size() < std::min(size(), playing + kJoiningAtOnce)) add_member();
        keep_time(playing);
        network_.run_for(std::chrono::milliseconds{20});
    }
}

void BotCrowd::add_member() {
    const std::size_t index = members_.size();
    Member& member = members_.emplace_back();
    member.session = std::make_unique<Session>(network_, orders_.server);
    member.session->set_server_password(orders_.server_password);
    member.session->set_invite(orders_.party_code);
    if (index == 0 && !orders_.record.empty())
        member.session->record_to([this](const auto&... /*match*/) { return orders_.record; });
    if (orders_.name.empty()) {
        member.session->sign_in_as_guest(noting_refusal());
    } else {
        const std::string name = index == 0 ? orders_.name : fmt::format("{} {}", orders_.name, index + 1);
        member.session->sign_in_with_password(name, orders_.password, true, noting_refusal());
    }
    BotPlayer::Plan plan = orders_.plan;
    plan.seed.value += index;
    plan.from_lobby = (orders_.players > 1 && !plan.quick) || !orders_.party_code.empty();
    if (!orders_.party_code.empty()) member.session->join_lobby(orders_.party_code, noting_refusal());
    member.player = std::make_unique<BotPlayer>(*member.session, std::move(plan));
}

void BotCrowd::gather_party(std::size_t index) {
    Member& member = members_[index];
    const Member& host = members_[index - index % orders_.players];
    const std::string& code = host.session->party_channel().party().code();
    if (&member == &host && !std::exchange(member.asked_to_join, true)) {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = orders_.plan.options;
        lobby.set_listed(true);
        lobby.set_max_players(static_cast<std::uint32_t>(orders_.players));
        member.session->create_lobby(lobby, noting_refusal());
    } else if (!code.empty() && !std::exchange(member.asked_to_join, true)) {
        member.session->join_lobby(code, noting_refusal());
    }
    const bool full = std::cmp_equal(member.session->party_channel().party().members_size(), orders_.players);
    if (full && !std::exchange(member.said_ready, true)) member.session->set_ready(true, noting_refusal());
}

// A change of map asks everybody again.
void BotCrowd::stay_ready(Member& member) {
    const v1::Party& party = member.session->party_channel().party();
    const auto own =
        std::ranges::find(party.members(), member.session->profile().player_id(), &v1::Party::Member::player_id);
    if (party.started() || own == party.members().end() || own->ready() || std::exchange(member.said_ready, true))
        return;
    member.session->set_ready(true, [&member](const Verdict& refusal) { member.said_ready = refusal.has_value(); });
}

Session::OnReply BotCrowd::noting_refusal() {
    return [this](const Verdict& refusal) {
        if (!refusal_) refusal_ = refusal;
    };
}

void BotCrowd::keep_time(std::size_t playing) {
    if (!at_start_ && playing == size()) {
        fmt::print(stderr, "playing\n");
        at_start_ = traffic_so_far();
    }
    if (at_start_ && !at_end_ && orders_.play_for && Clock::now() - at_start_->at >= *orders_.play_for) {
        at_end_ = traffic_so_far();
        for (const Member& member : members_) member.player->leave();
    }
}

BotCrowd::Traffic BotCrowd::traffic_so_far() const {
    Traffic total{Clock::now()};
    for (const Member& member : members_) {
        total.ticks += member.player->last_tick().count();
        total.snapshots += static_cast<double>(member.player->snapshots());
        total.bytes += static_cast<double>(member.session->bytes_received());
    }
    return total;
}

nlohmann::ordered_json BotCrowd::report() const {
    const Member& first = members_.front();
    const v1::RunSummary* summary = first.player->summary();
    const Seat seat{first.session->match()->joined().versus_seat()};
    const v1::Outcome outcome = summary != nullptr ? versus::outcome_for(*summary, seat) : v1::OUTCOME_UNFINISHED;
    const bool decided = outcome == v1::OUTCOME_WON || outcome == v1::OUTCOME_LOST;
    nlohmann::ordered_json report{
        {"outcome", short_name(decided ? outcome : v1::OUTCOME_UNFINISHED)},
        {"wave", summary != nullptr ? summary->wave() : first.player->last_wave()},
        {"first_tick", first.player->first_tick().count()},
        {"last_tick", first.player->last_tick().count()},
        {"essence", first.session->profile().essence()},
        {"coins", first.session->profile().coins()},
        {"name", first.session->profile().name()},
    };
    if (summary != nullptr && !summary->places().empty())
        report["places"] = std::vector<std::uint32_t>{summary->places().begin(), summary->places().end()};

    const Traffic end = at_end_ ? *at_end_ : traffic_so_far();
    const Traffic start = at_start_.value_or(end);
    const double seconds =
        std::chrono::duration<double>{end.at - start.at}.count() * static_cast<double>(members_.size());
    Figures figures;
    for (const Member& member : members_) member.player->tally(figures);
    first.session->match()->rules()->mode().derive_figures(figures);
    figures["ticks_per_match_second"] = (end.ticks - start.ticks) / seconds;
    figures["snapshots_per_client_second"] = (end.snapshots - start.snapshots) / seconds;
    figures["bytes_per_client_second"] = (end.bytes - start.bytes) / seconds;
    cli::add_figures(report, figures);
    return report;
}

}  // namespace leyline::client
