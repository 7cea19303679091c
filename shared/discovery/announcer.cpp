#include "shared/discovery/announcer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "shared/discovery/multicast_socket.hpp"
#include "shared/discovery/service.hpp"

namespace leyline::discovery {
namespace {

// RFC 6762, sections 6 and 8.3.
constexpr std::chrono::seconds kBetweenAnnouncements{1};
constexpr int kAnnouncementsOfNews = 2;

constexpr std::chrono::milliseconds kBetweenDirectAnswers{50};

}  // namespace

struct Announcer::State {
    explicit State(const std::string& only_address) : socket(only_address) {}

    [[nodiscard]] dns::Message announcement(const MulticastSocket::Interface& by) const {
        return announcement_of(*game, id, by.address().to_uint());
    }

    void withdraw() {
        if (!game) return;
        for (const auto& by : socket.interfaces()) socket.send_to_all(withdrawal_of(announcement(by)), by);
    }

    void answer(const MulticastSocket::Received& query, Time now) {
        const dns::Message own = announcement(query.by);
        if (!asks_for(query.message, own)) return;
        if (query.sender.port() == MulticastSocket::kPort) {
            announcements_due = std::max(announcements_due, 1);
        } else if (now >= next_direct_answer_at) {
            next_direct_answer_at = now + kBetweenDirectAnswers;
            socket.send_to(direct_answer(query.message, own), query.sender);
        }
    }

    MulticastSocket socket;
    // With 64 random bits, there is no need to probe for another holder of the name.
    std::string id = fmt::format("leyline-{:08x}{:08x}", std::random_device{}(), std::random_device{}());
    std::optional<Game> game;
    int announcements_due = 0;
    Time next_announcement_at;
    Time next_direct_answer_at;
};

Announcer::Announcer(const std::string& only_address) : state_(std::make_unique<State>(only_address)) {}

Announcer::~Announcer() { state_->withdraw(); }  // NOLINT(bugprone-exception-escape): only without memory

void Announcer::poll(const std::optional<Game>& game, Time now) {
    State& state = *state_;
    if (!game) state.withdraw();
    if (state.socket.follow_interfaces(now) || game != state.game) state.announcements_due = kAnnouncementsOfNews;
    state.game = game;
    const std::vector<MulticastSocket::Received> received = state.socket.receive();
    if (!game) return;
    for (const MulticastSocket::Received& query : received) state.answer(query, now);
    if (state.announcements_due == 0 || now < state.next_announcement_at) return;
    --state.announcements_due;
    state.next_announcement_at = now + kBetweenAnnouncements;
    for (const auto& by : state.socket.interfaces()) state.socket.send_to_all(state.announcement(by), by);
}

}  // namespace leyline::discovery
