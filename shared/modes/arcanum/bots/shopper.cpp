#include "shared/modes/arcanum/bots/shopper.hpp"

#include "shared/modes/arcanum/bots/appraisal.hpp"

namespace leyline::arcanum {
namespace {

// Part of the rule book, and not for tuning.
constexpr double kTakesBest = 0.7;
constexpr double kTakesSecond = 0.2;

constexpr std::size_t kPlotsWeighed = 6;
constexpr double kForcedShare = 0.25;

// A look at one purchase does not show that an upgrade opens a slot, that a tower can be upgraded, or that good plots
// run out.
constexpr double kUpgradePromise = 1.4;
constexpr double kSpecialisationPromise = 1.2;
constexpr double kLeyPromise = 1.2;

std::int64_t holdings_of(const Board& board) {
    std::int64_t gold = 0;
    for (const Tower& tower : board.towers) gold += tower.invested;
    return gold;
}

// Of this kind of tower, the specialisation that the habits force.
const pb::Specialisation* forced_on(const pb::TowerKind& kind, const Habits& habits) {
    return habits.forced.empty() ? nullptr : find_id(kind.specialisations(), habits.forced);
}

// As the towers will be once what is passing has passed.
Board settled(const Board& seen, const Habits& habits) {
    Board board = seen;
    if (habits.ignores_ley) std::ranges::replace_if(board.setting.field.cells, is_ley, Ground::Open);
    board.hazards.clear();
    for (Tower& tower : board.towers) {
        tower.kill_power = tower.spell_power = 0;
        tower.sealed_until = tower.drained_until = tower.silenced_until = tower.attuned_until = kNever;
    }
    return board;
}

class PurchaseList {
public:
    PurchaseList(const Board& board, const Traffic& traffic, const Mastery& mastery, const Habits& habits,
                 int waves_ahead)
        : board_(board),
          traffic_(traffic),
          mastery_(mastery),
          habits_(habits),
          appraisal_(board, traffic, waves_ahead) {}

    void add_new_towers() {
        const std::optional<int> limit = board_.setting.terms.tower_limit;
        if (limit && std::ssize(board_.towers) >= *limit) return;
        for (const Tile plot : promising_plots()) {
            const Surroundings around = appraisal_.surroundings(plot);
            const double promise = attunement(board_.setting.field, plot) != Attunement::None ? kLeyPromise : 1;
            for (const pb::TowerKind& kind : board_.content().towers()) {
                if (!mastery_.may_build(kind) || kind.id() == habits_.banned ||
                    (!habits_.only_tower.empty() && kind.id() != habits_.only_tower)) {
                    continue;
                }
                Tower tower{.kind = &kind, .tile = plot, .specialisation = forced_on(kind, habits_)};
                // One of few towers, or one with a purpose, is judged by what it will become.
                if (limit || tower.specialisation != nullptr) tower.tier = top_tier();
                double price = tower.specialisation != nullptr ? tower.row().cost() : 0;
                for (int tier = 0; tier < tower.tier; ++tier) price += kind.tiers(tier).cost();
                add({.result = tower}, {}, around, price / promise);
            }
        }
    }

    void add_improvements(const Tower& tower, bool with_runes) {
        const auto slot = static_cast<int>(std::ranges::find(tower.runes, nullptr) - tower.runes.begin());
        if (slot == kTiers && tower.specialisation != nullptr) return;
        const Surroundings around = appraisal_.surroundings(tower.tile);
        const Worth before = appraisal_.worth(tower, around);
        if (tower.tier < top_tier()) {
            Candidate upgrade{.kind = Candidate::Kind::Upgrade, .result = tower};
            ++upgrade.result.tier;
            add(upgrade, before, around, upgrade_price(tower) / kUpgradePromise);
        } else if (tower.specialisation == nullptr && !board_.setting.terms.top_tier) {
            add_specialisations(tower, before, around);
        }
        if (slot >= tower.tier || !with_runes) return;
        for (const pb::Rune* rune : mastery_.runes) {
            if (rune->id() == habits_.banned || std::ranges::count(tower.runes, rune) > 0) continue;
            Candidate inscription{.kind = Candidate::Kind::Rune, .result = tower, .slot = slot};
            inscription.result.runes[slot] = rune;
            add(inscription, before, around, board_.content().building().rune_cost());
        }
    }

    [[nodiscard]] std::vector<Candidate> take() { return std::move(purchases_); }

private:
    [[nodiscard]] int top_tier() const { return board_.setting.terms.top_tier.value_or(kTiers); }

    void add_specialisations(const Tower& tower, const Worth& before, const Surroundings& around) {
        const pb::Specialisation* forced = forced_on(*tower.kind, habits_);
        for (const pb::Specialisation& each : tower.kind->specialisations()) {
            if (!mastery_.may_choose(each) || (forced != nullptr && forced != &each)) continue;
            Candidate purchase{.kind = Candidate::Kind::Specialisation, .result = tower};
            purchase.result.specialisation = &each;
            add(purchase, before, around, each.tier().cost() / kSpecialisationPromise);
        }
    }

    void add(Candidate purchase, const Worth& before, const Surroundings& around, double price) {
        purchase.value = appraisal_.gain(before, appraisal_.worth(purchase.result, around)) *
                         uptime(board_, purchase.result.tile) / std::max(1.0, price);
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
            merit[plot] =
                (appraisal_.need_of(traffic_.coverage(plot, range)) + 4) * (attuned ? 1.25 : 1) * uptime(board_, plot);
        }
        std::ranges::stable_sort(plots, std::greater{}, [&merit](Tile plot) { return merit[plot]; });
        const auto rest = std::ranges::subrange(plots.begin() + kPlotsWeighed - 1, plots.end());
        rest.front() = *std::ranges::max_element(rest, {}, [this](Tile plot) { return appraisal_.congregation(plot); });
        plots.resize(kPlotsWeighed);
        return plots;
    }

    const Board& board_;
    const Traffic& traffic_;
    const Mastery& mastery_;
    const Habits& habits_;
    Appraisal appraisal_;
    std::vector<Candidate> purchases_;
};

pb::Command command_for(const Candidate& purchase) {
    const Tower& tower = purchase.result;
    switch (purchase.kind) {
        case Candidate::Kind::Upgrade: return upgrade_command(tower.tile);
        case Candidate::Kind::Specialisation: return specialise_command(tower.tile, tower.specialisation->id());
        case Candidate::Kind::Rune:
            return inscribe_command(tower.tile, purchase.slot, tower.runes[purchase.slot]->id());
        case Candidate::Kind::Tower: break;
    }
    return build_command(tower.tile, tower.kind->id());
}

double runes_per_tower(const Board& board) {
    double runes = 0;
    for (const Tower& tower : board.towers)
        runes += static_cast<double>(kTiers - std::ranges::count(tower.runes, nullptr));
    return runes / std::max(1.0, static_cast<double>(board.towers.size()));
}

}  // namespace

Shopper::Shopper(const BotSetup& setup, Habits habits, Judgement judgement)
    : habits_(std::move(habits)),
      judgement_(judgement),
      patience_(nearest_ticks(3) + setup.lag),
      slips_(bot_random(setup, "purchases")) {}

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
    const Board board = settled(turn.view, habits_);
    traffic_.survey(board, judgement_.waves_ahead);

    PurchaseList list{board, traffic_, turn.player().mastery, habits_, judgement_.waves_ahead};
    list.add_new_towers();
    const bool with_runes = habits_.uses_runes && runes_per_tower(board) < judgement_.runes_per_tower;
    for (const Tower& tower : board.towers) {
        if (tower.owner == turn.seat) list.add_improvements(tower, with_runes);
    }
    std::vector<Candidate> purchases = list.take();
    keep_forced(board, purchases);
    std::erase_if(purchases,
                  [this](const Candidate& purchase) { return purchase.value < 0 && habits_.forced.empty(); });
    if (purchases.empty()) return std::nullopt;

    for (Candidate& purchase : purchases) {
        if (judgement_.error == 1) break;
        const double error = slips_.between(1, judgement_.error);
        purchase.value *= slips_.below(2) == 0 ? error : 1 / error;
    }
    if (!rank_) {
        const double roll = slips_.unit();
        rank_ = roll < kTakesBest ? 0 : roll < kTakesBest + kTakesSecond ? 1 : 2;
    }
    for (std::size_t passed = 0; passed < *rank_ && purchases.size() > 1; ++passed) {
        purchases.erase(std::ranges::max_element(purchases, {}, &Candidate::value));
    }
    return command_for(*std::ranges::max_element(purchases, {}, &Candidate::value));
}

// While what is forced is short of its quarter, only purchases that lead to it are left.
void Shopper::keep_forced(const Board& board, std::vector<Candidate>& purchases) const {
    if (habits_.forced.empty()) return;
    const auto keep_only = [&purchases](const auto& serves) {
        const bool possible = std::ranges::any_of(purchases, serves);
        if (possible) std::erase_if(purchases, std::not_fn(serves));
        return possible;
    };
    const pb::Rune* rune = find_id(board.content().runes(), habits_.forced);
    const pb::Specialisation* specialisation = find_specialisation(board.content(), habits_.forced);
    double held = 0;
    for (const Tower& tower : board.towers) {
        if (rune != nullptr) held += static_cast<double>(std::ranges::count(tower.runes, rune));
        if (tower.kind->id() == habits_.forced || (specialisation != nullptr && tower.specialisation == specialisation))
            held += tower.invested;
    }
    if (rune != nullptr) {
        if (held + 1 > kForcedShare * static_cast<double>(board.towers.size())) return;
        keep_only([rune](const Candidate& each) {
            return each.kind == Candidate::Kind::Rune && each.result.runes[each.slot] == rune;
        });
        return;
    }
    if (held >= kForcedShare * static_cast<double>(holdings_of(board))) return;
    if (keep_only([this](const Candidate& each) { return each.result.kind->id() == habits_.forced; })) return;
    for (const Candidate::Kind step :
         {Candidate::Kind::Specialisation, Candidate::Kind::Upgrade, Candidate::Kind::Tower}) {
        if (keep_only([&](const Candidate& each) {
                return each.kind == step && forced_on(*each.result.kind, habits_) != nullptr;
            }))
            return;
    }
}

}  // namespace leyline::arcanum
