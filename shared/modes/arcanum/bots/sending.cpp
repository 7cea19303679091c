#include "shared/modes/arcanum/bots/sending.hpp"

namespace leyline::arcanum {
namespace {

constexpr Ticks kCautionAfterALeak = std::chrono::seconds{30};

// Gold that lies about has nothing better to do.
constexpr int kIdleGold = 500;

// The newest sends, which are the ones that can hurt.
constexpr std::size_t kSendsWeighed = 3;

}  // namespace

bool Sending::send(Turn& turn) {
    const View& view = turn.view;
    if (view.setting.contest != pb::CONTEST_DUEL || share_ <= 0) return false;
    double built = 0;
    for (const Tower& tower : view.towers) built += tower.owner == turn.seat ? tower.invested : 0;
    if (wish_ == nullptr) wish_ = choose(view);
    if (wish_ == nullptr) return false;

    const double then = spent_ + wish_->gold();
    const bool wanted =
        share_ >= 1 || turn.player().purse.gold >= kIdleGold || (!is_pressed(view) && then <= share_ * (built + then));
    if (wanted && turn.send(send_command(wish_->id()))) spent_ += std::exchange(wish_, nullptr)->gold();
    return wanted;
}

const pb::Send* Sending::choose(const View& view) {
    std::vector<const pb::Send*> open;
    for (const pb::Send& each : view.content().sends()) {
        if (std::cmp_greater_equal(view.standing.wave, std::max(1U, each.from_wave()))) open.push_back(&each);
    }
    if (open.empty()) return nullptr;
    std::ranges::stable_sort(open, std::greater{}, &pb::Send::from_wave);
    return open[choices_.below(std::min(open.size(), kSendsWeighed))];
}

bool Sending::is_pressed(const View& view) {
    const int before = std::exchange(citadel_, view.standing.citadel).value_or(0);
    if (view.standing.citadel < before) pressed_until_ = view.tick + kCautionAfterALeak;
    return view.tick < pressed_until_;
}

}  // namespace leyline::arcanum
