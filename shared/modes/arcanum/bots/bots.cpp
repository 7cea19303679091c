#include "shared/modes/arcanum/bots/bots.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/arcanum/bots/sending.hpp"
#include "shared/modes/arcanum/bots/shopper.hpp"
#include "shared/modes/arcanum/bots/tactics.hpp"

namespace leyline::arcanum {
namespace {

void call_first_wave(Turn& turn) {
    if (turn.view.standing.stage == pb::STAGE_PREPARING) turn.send(call_wave_command(turn.view.standing.wave + 1));
}

class IdleBot final : public PacedBot {
public:
    using PacedBot::PacedBot;

private:
    void play(Turn& turn) override { call_first_wave(turn); }
};

class NaiveBot final : public PacedBot {
public:
    NaiveBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup)
        : PacedBot(std::move(catalog), setup), whims_(bot_random(setup, "purchases")) {}

private:
    void play(Turn& turn) override {
        if (!wish_) wish_ = random_purchase(turn.view, turn.player().mastery);
        if (wish_ && judge(turn.view, turn.seat, *wish_) != pb::REFUSAL_NOT_ENOUGH_GOLD) {
            turn.send(*std::exchange(wish_, {}));
        } else {
            call_first_wave(turn);
        }
    }

    std::optional<pb::Command> random_purchase(const View& seen, const Mastery& mastery) {
        std::vector<Tile> plots = tiles_of(seen.setting.field, Ground::Plot);
        for (const Tower& tower : seen.towers) {
            if (tower.tier == kTiers) std::erase(plots, tower.tile);
        }
        if (plots.empty()) return std::nullopt;
        const Tile plot = plots[whims_.below(plots.size())];
        if (on_tile(seen.towers, plot) != nullptr) return upgrade_command(plot);
        std::vector<const pb::TowerKind*> kinds;
        for (const pb::TowerKind& kind : seen.content().towers()) {
            if (mastery.may_build(kind)) kinds.push_back(&kind);
        }
        if (kinds.empty()) return std::nullopt;
        return build_command(plot, kinds[whims_.below(kinds.size())]->id());
    }

    Random whims_;
    std::optional<pb::Command> wish_;
};

// A first-time player after the lesson. Its figures are part of the rule book, and not for tuning.
class CasualBot final : public PacedBot {
public:
    CasualBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup)
        : PacedBot(std::move(catalog), setup, false, {.quickest = 1.5, .slowest = 4}),
          shopper_(setup, {}, {.waves_ahead = 1, .error = 2.5, .runes_per_tower = 0.33}),
          sending_(setup, kSendShare),
          attention_(bot_random(setup, "attention")) {}

private:
    static constexpr std::size_t kSpellsUsed = 2;
    static constexpr double kSendShare = 0.12;

    bool once_in(std::size_t looks) { return attention_.below(looks) == 0; }

    void play(Turn& turn) override {
        tactics_.assess(turn.view);
        if (once_in(3)) tactics_.cast(turn, kSpellsUsed);
        const bool shopping = (once_in(5) && (tactics_.use_devices(turn) || tactics_.barricade(turn))) ||
                              sending_.send(turn) || shopper_.shop(turn);
        if (once_in(8)) tactics_.reposition(turn);
        if (once_in(10)) learn_any_skill(turn);
        if (!shopping) call_first_wave(turn);
    }

    void learn_any_skill(Turn& turn) {
        const std::vector<KnownSpell>& spells = turn.player().mastery.spells;
        const std::size_t branch = attention_.below(spells.size() + 1);
        turn.send(learn_command(branch < spells.size() ? spells[branch].spell->id() : kWardenBranch));
    }

    Shopper shopper_;
    Sending sending_;
    Tactics tactics_;
    Random attention_;
};

class CompetentBot final : public PacedBot {
public:
    CompetentBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup, const Habits& habits)
        : PacedBot(std::move(catalog), setup, habits.goes_endless),
          uses_hero_(habits.uses_hero),
          uses_walls_(habits.uses_walls),
          shopper_(setup, habits),
          sending_(setup, habits.send_share) {}

private:
    void play(Turn& turn) override {
        tactics_.assess(turn.view);
        if (uses_hero_ && !tactics_.dodge(turn)) tactics_.cast(turn, turn.player().mastery.spells.size());
        const bool shopping = tactics_.use_devices(turn) || (uses_walls_ && tactics_.barricade(turn)) ||
                              sending_.send(turn) || shopper_.shop(turn);
        if (uses_hero_) {
            tactics_.reposition(turn);
            learn_skill(turn);
        }
        tactics_.direct_towers(turn);
        if (!shopping && tactics_.is_calm()) turn.send(call_wave_command(turn.view.standing.wave + 1));
    }

    bool uses_hero_;
    bool uses_walls_;
    Shopper shopper_;
    Sending sending_;
    Tactics tactics_;
};

}  // namespace

std::unique_ptr<PacedBot> make_bot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup,
                                   const Habits& habits) {
    if (setup.name == "idle") return std::make_unique<IdleBot>(std::move(catalog), setup);
    if (setup.name == "naive") return std::make_unique<NaiveBot>(std::move(catalog), setup);
    if (setup.name == "casual") return std::make_unique<CasualBot>(std::move(catalog), setup);
    if (setup.name == "competent" || setup.name.empty()) {
        return std::make_unique<CompetentBot>(std::move(catalog), setup, habits);
    }
    if (setup.name == "builder" || setup.name == "sender") {
        return std::make_unique<CompetentBot>(std::move(catalog), setup,
                                              Habits{.send_share = setup.name == "sender" ? 1.0 : 0.0});
    }
    throw std::invalid_argument(
        fmt::format("unknown bot \"{}\"; Arcanum's bots are idle, naive, casual, competent, builder, sender",
                    printable(setup.name, 40)));
}

}  // namespace leyline::arcanum
