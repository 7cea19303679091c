#include "shared/modes/arcanum/bots/shopper.hpp"

#include "shared/modes/arcanum/bots/appraisal.hpp"

namespace leyline::arcanum {
namespace {

// Part of the rule book, and not for tuning.
constexpr double kTakesBest = 0.7;
constexpr double kTakesSecond = 0.2;

constexpr std::size_t kPlotsWeighed = 6;
constexpr double kForcedShare = 0.25;

// An upgrade opens a slot and a tower can be upgraded, which a look at one purchase does not show.
constexpr double kUpgradePromise = 1.1;
constexpr double kRunePromise = 0.99;
constexpr double kLeyPromise = 1.2;

std::int64_t holdings_of(const Board& board) {
    std::int64_t gold = 0;
    for (const Tower& tower : board.towers) gold += tower.invested;
    return gold;
}

class PurchaseList {
public:
    PurchaseList(const Board& board, const Traffic& traffic, const Habits& habits)
        : board_(board), traffic_(traffic), habits_(habits), appraisal_(board, traffic) {}

    void add_new_towers(const Mastery& mastery) {
        for (const Tile plot : promising_plots()) {
            const Surroundings around = appraisal_.surroundings(plot);
            const double promise = attunement(board_.setting.field, plot) != Attunement::None ? kLeyPromise : 1;
            for (const pb::TowerKind& kind : board_.content().towers()) {
                if (!mastery.may_build(kind) || kind.id() == habits_.banned ||
                    (!habits_.only_tower.empty() && kind.id() != habits_.only_tower)) {
                    continue;
                }
                add({.result = {.kind = &kind, .tile = plot}}, {}, around, kind.tiers(0).cost() / promise);
            }
        }
    }

    void add_improvements(const Tower& tower, std::span<const pb::Rune* const> runes) {
        const auto slot = static_cast<int>(std::ranges::find(tower.runes, nullptr) - tower.runes.begin());
        if (slot == kTiers) return;
        const Surroundings around = appraisal_.surroundings(tower.tile);
        const Harm before = appraisal_.worth(tower, around);
        if (tower.tier < kTiers) {
            Purchase upgrade{.result = tower};
            ++upgrade.result.tier;
            add(upgrade, before, around, upgrade_price(tower) / kUpgradePromise);
        }
        if (slot >= tower.tier || !habits_.uses_runes) return;
        for (const pb::Rune* rune : runes) {
            if (rune->id() == habits_.banned || std::ranges::count(tower.runes, rune) > 0) continue;
            Purchase inscription{.result = tower, .slot = slot};
            inscription.result.runes[slot] = rune;
            add(inscription, before, around, board_.content().building().rune_cost() / kRunePromise);
        }
    }

    [[nodiscard]] std::vector<Purchase> take() { return std::move(purchases_); }

private:
    void add(Purchase purchase, const Harm& before, const Surroundings& around, double price) {
        purchase.value = appraisal_.gain(before, appraisal_.worth(purchase.result, around)) / std::max(1.0, price);
        purchases_.push_back(purchase);
    }

    // The best by road and ley, and the best for a Chapel.
    [[nodiscard]] std::vector<Tile> promising_plots() const {
        std::vector<Tile> plots;
        for (const Tile plot : traffic_.plots()) {
            if (on_tile(board_.towers, plot) == nullptr) plots.push_back(plot);
        }
        if (plots.size() <= kPlotsWeighed) return plots;
        MapGrid<double> merit{board_.setting.field.size};
        for (const Tile plot : plots) {
            const bool attuned = attunement(board_.setting.field, plot) != Attunement::None;
            const double range = attuned ? 3.7 : 3.3;
            merit[plot] = (traffic_.coverage(plot, range).tiles + 4) * (attuned ? 1.25 : 1);
        }
        std::ranges::stable_sort(plots, std::greater{}, [&merit](Tile plot) { return merit[plot]; });
        const auto rest = std::ranges::subrange(plots.begin() + kPlotsWeighed - 1, plots.end());
        rest.front() = *std::ranges::max_element(rest, {}, [this](Tile plot) { return appraisal_.congregation(plot); });
        plots.resize(kPlotsWeighed);
        return plots;
    }

    const Board& board_;
    const Traffic& traffic_;
    const Habits& habits_;
    Appraisal appraisal_;
    std::vector<Purchase> purchases_;
};

pb::Command command_for(const Purchase& purchase) {
    const Tower& tower = purchase.result;
    if (purchase.slot >= 0) return inscribe_command(tower.tile, purchase.slot, tower.runes[purchase.slot]->id());
    return tower.tier > 1 ? upgrade_command(tower.tile) : build_command(tower.tile, tower.kind->id());
}

}  // namespace

Shopper::Shopper(const BotSetup& setup, Habits habits)
    : habits_(std::move(habits)), patience_(nearest_ticks(3) + setup.lag), slips_(bot_random(setup, "purchases")) {}

bool Shopper::shop(Turn& turn) {
    const View& view = turn.view;
    if (view.tick < awaited_until_ && holdings_of(view) == holdings_) return true;
    awaited_until_ = kNever;

    if (planned_in_wave_ != view.standing.wave) wish_ = plan(turn);
    if (!wish_) return false;
    const pb::Refusal refusal = judge(view, turn.seat, *wish_);
    if (refusal == pb::REFUSAL_NOT_ENOUGH_GOLD) return false;
    if (refusal == pb::REFUSAL_NONE) {
        if (!turn.send(*wish_)) return true;
        holdings_ = holdings_of(view);
        awaited_until_ = view.tick + patience_;
    }
    rank_.reset();
    planned_in_wave_ = -1;
    return true;
}

std::optional<pb::Command> Shopper::plan(const Turn& turn) {
    planned_in_wave_ = turn.view.standing.wave;
    Board board = static_cast<const Board&>(turn.view);
    if (habits_.ignores_ley) std::ranges::replace_if(board.setting.field.cells, is_ley, Ground::Open);
    for (Tower& tower : board.towers) {
        tower.kill_power = tower.spell_power = 0;
        tower.sealed_until = kNever;
    }
    traffic_.survey(board);

    PurchaseList list{board, traffic_, habits_};
    list.add_new_towers(turn.player().mastery);
    for (const Tower& tower : board.towers) {
        if (tower.owner == turn.seat) list.add_improvements(tower, turn.player().mastery.runes);
    }
    std::vector<Purchase> purchases = list.take();
    keep_forced(board, purchases);
    if (purchases.empty()) return std::nullopt;

    if (!rank_) {
        const double roll = slips_.unit();
        rank_ = roll < kTakesBest ? 0 : roll < kTakesBest + kTakesSecond ? 1 : 2;
    }
    for (std::size_t passed = 0; passed < *rank_ && purchases.size() > 1; ++passed) {
        purchases.erase(std::ranges::max_element(purchases, {}, &Purchase::value));
    }
    return command_for(*std::ranges::max_element(purchases, {}, &Purchase::value));
}

// While the forced tower or rune is short of its quarter, only purchases of it are left.
void Shopper::keep_forced(const Board& board, std::vector<Purchase>& purchases) const {
    if (habits_.forced.empty()) return;
    const pb::Rune* rune = find_id(board.content().runes(), habits_.forced);
    double held = 0;
    for (const Tower& tower : board.towers) {
        if (rune != nullptr) held += static_cast<double>(std::ranges::count(tower.runes, rune));
        if (tower.kind->id() == habits_.forced) held += tower.invested;
    }
    const bool wanting = rune != nullptr ? held + 1 <= kForcedShare * static_cast<double>(board.towers.size())
                                         : held < kForcedShare * static_cast<double>(holdings_of(board));
    const auto serves = [&](const Purchase& purchase) {
        if (rune == nullptr) return purchase.result.kind->id() == habits_.forced;
        return purchase.slot >= 0 && purchase.result.runes[purchase.slot] == rune;
    };
    if (wanting && std::ranges::any_of(purchases, serves)) std::erase_if(purchases, std::not_fn(serves));
}

}  // namespace leyline::arcanum
