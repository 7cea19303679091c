#include "shared/modes/fishing/bots/bots.hpp"

#include <optional>

#include "shared/modes/fishing/bots/aim.hpp"
#include "shared/modes/fishing/bots/reflex.hpp"
#include "shared/modes/fishing/bots/tackle_choice.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing {
namespace {

// A lake never ends, so a bot that is told to play to the end goes home after this many.
constexpr int kBitesInAnOuting = 10;

// Long enough for somebody who is watching to read the card.
constexpr Ticks kCardReadingTime = std::chrono::seconds{2};

class AnglerBot final : public Bot {
public:
    AnglerBot(std::shared_ptr<const pb::Content> content, const BotSetup& setup)
        : content_(std::move(content)),
          skill_(skill_named(*content_, setup.name)),
          chooses_(skill_.style == Style::Expert && setup.options.scenario().empty()),
          lent_(setup.options.has_versus()),
          random_(setup.seed, "angler"),
          reflex_(skill_, random_) {}

    void see(const v1::Snapshot& snapshot) override {
        const auto before = std::pair{view_.status.activity(), view_.since()};
        view_.apply(snapshot);
        for (const pb::Event& event : view_.events) count(event.kind());
        if (before == std::pair{view_.status.activity(), view_.since()}) return;
        answered_ = false;
        if (view_.status.activity() == pb::ACTIVITY_BITE) reflex_ = Reflex{skill_, random_};
    }

    void act(std::vector<std::string>& commands) override {
        if (charge_) return finish_cast(commands);
        if (view_.in_fight()) return fight(commands);
        let_go(commands);
        if (answered_) return;
        switch (view_.status.activity()) {
            case pb::ACTIVITY_IDLE: begin_cast(commands); break;
            case pb::ACTIVITY_BITE: tap_after(reflex_.delay(), commands); break;
            case pb::ACTIVITY_CARD:
                tap_after(std::max(kCardReadingTime, nearest_ticks(content_->timing().card_seconds())), commands);
                break;
            default: break;
        }
    }

    [[nodiscard]] bool satisfied() const override { return misses_ + catches_ + losses_ >= kBitesInAnOuting; }

    void tally(Figures& totals) const override {
        totals["bites"] += strikes_ + misses_;
        totals["strikes"] += strikes_;
        totals["fights"] += catches_ + losses_;
        totals["catches"] += catches_;
    }

private:
    void count(pb::Event::Kind kind) {
        switch (kind) {
            case pb::Event::KIND_MISSED: ++misses_; break;
            case pb::Event::KIND_HOOKED:
            case pb::Event::KIND_HOOKED_WEAKLY: ++strikes_; break;
            case pb::Event::KIND_LANDED: ++catches_; break;
            case pb::Event::KIND_SNAPPED:
            case pb::Event::KIND_RAN_OUT:
            case pb::Event::KIND_ESCAPED: ++losses_; break;
            default: break;
        }
    }

    void push(std::vector<std::string>& commands, Ticks seen_tick) {
        commands.push_back(press_command(seen_tick));
        down_ = true;
        spoke_at_ = view_.tick;
    }

    void let_go(std::vector<std::string>& commands, Ticks held = {}) {
        if (std::exchange(down_, false)) commands.push_back(release_command(held));
    }

    // Like a client that draws between snapshots, it names the tick on which its time was up.
    void tap_after(Ticks delay, std::vector<std::string>& commands) {
        if (view_.tick < view_.since() + delay) return;
        push(commands, view_.since() + delay);
        let_go(commands);
        answered_ = true;
    }

    void fit_tackle(const Water& water, const pb::Tuning& tuning, std::vector<std::string>& commands) const {
        const Loadout present = equipped(*content_, *view_.progress);
        Loadout wanted = lent_ ? present : choose_tackle(*content_, water, tuning, *view_.progress);
        if (lent_) wanted.drag = choose_drag(*content_, water, tuning, present);
        for (const std::string& item : {wanted.rod, wanted.reel, wanted.line, wanted.lure, wanted.bait}) {
            if (!present.has(item)) commands.push_back(shop_command(ShopAction::Equip, item));
        }
        if (wanted.drag != present.drag) commands.push_back(drag_command(wanted.drag));
    }

    void begin_cast(std::vector<std::string>& commands) {
        const std::optional<Water> water = find_water(*content_, view_.status.water());
        const pb::Tuning* tuning = find_id(content_->tunings(), view_.status.tuning());
        const bool chooses = chooses_ && water && tuning != nullptr;
        if (chooses) fit_tackle(*water, *tuning, commands);
        push(commands, view_.tick);
        charge_ = chooses ? aim_charge_time(*content_, *water, view_, random_) : draw_charge_time(*content_, random_);
        answered_ = true;
    }

    void finish_cast(std::vector<std::string>& commands) {
        if (view_.tick - spoke_at_ >= *charge_) let_go(commands, *std::exchange(charge_, std::nullopt));
    }

    void fight(std::vector<std::string>& commands) {
        const pb::Gauges& gauges = view_.gauges;
        const FightSeen seen{Ticks{static_cast<Ticks::rep>(gauges.fight_ticks())},
                             static_cast<int>(view_.status.stage()),
                             gauges.pulling(),
                             gauges.tension() / kFineScale,
                             find_id(content_->moves(), gauges.move()),
                             static_cast<int>(gauges.answered() + gauges.fumbled()),
                             gauges.prompt() == pb::PROMPT_EASE_OFF};
        if (!reflex_.holds(seen)) {
            let_go(commands);
        } else if (!down_) {
            push(commands, view_.tick);
        } else if (view_.tick - spoke_at_ >= hold_interval(*content_)) {
            commands.push_back(hold_command());
            spoke_at_ = view_.tick;
        }
    }

    std::shared_ptr<const pb::Content> content_;
    Skill skill_;
    bool chooses_;
    bool lent_;
    Random random_;
    Reflex reflex_;
    View view_;

    bool answered_ = false;  // under lag, an activity stays on the screen after the press that ends it
    bool down_ = false;
    Ticks spoke_at_{};
    std::optional<Ticks> charge_;

    int strikes_ = 0;
    int misses_ = 0;
    int catches_ = 0;
    int losses_ = 0;
};

}  // namespace

std::unique_ptr<Bot> make_bot(std::shared_ptr<const pb::Content> content, const BotSetup& setup) {
    return std::make_unique<AnglerBot>(std::move(content), setup);
}

void derive_angler_figures(Figures& totals) {
    const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
    totals["strike_rate"] = share(totals["strikes"], totals["bites"]);
    totals["catch_rate"] = share(totals["catches"], totals["fights"]);
}

}  // namespace leyline::fishing
