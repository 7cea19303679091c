#include "shared/modes/tanabata/bots/bots.hpp"

#include "shared/modes/tanabata/bots/strategy.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata {
namespace {

// A bot is not told of refusals, so after this many snapshots it takes its orders for lost and thinks again.
constexpr int kPatienceInSnapshots = 200;

class StrategyBot final : public Bot {
public:
    StrategyBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup)
        : strategy_(strategy_named(setup.name, setup.seed)), view_(std::move(catalog)), seat_(setup.seat) {}

    void see(const v1::Snapshot& snapshot) override { view_.apply(snapshot); }

    void act(std::vector<std::string>& commands) override {
        if (!view_.ready() || view_.over() || seat_.value >= view_.players.size()) return;
        const Player& self = view_.players[seat_.value];
        if (self.commands < awaited_ && view_.standing.phase_number == phase_ && --patience_ > 0) return;

        // Once it has had the top speed, only somebody's absence (T73) is a reason to ask again.
        if (!std::ranges::all_of(view_.players, &Player::connected)) has_hurried_ = false;
        has_hurried_ = has_hurried_ || self.speed == kSpeeds.back();
        const bool hurries = !has_hurried_ && !view_.setting.race;
        const Orders orders = hurries ? Orders{speed_command(kSpeeds.back())} : next_orders(*strategy_, view_, seat_);
        for (const pb::Command& order : orders) commands.push_back(order.SerializeAsString());
        awaited_ = self.commands + orders.size();
        phase_ = view_.standing.phase_number;
        patience_ = kPatienceInSnapshots;
    }

    [[nodiscard]] std::uint32_t wave() const override { return view_.standing.wave; }

private:
    std::unique_ptr<Strategy> strategy_;
    View view_;
    Seat seat_;
    std::size_t awaited_ = 0;  // the count of accepted commands that will show its last orders carried out
    int phase_ = 0;            // in which it gave them
    int patience_ = 0;
    bool has_hurried_ = false;
};

}  // namespace

std::unique_ptr<Bot> make_bot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup) {
    return std::make_unique<StrategyBot>(std::move(catalog), setup);
}

}  // namespace leyline::tanabata
