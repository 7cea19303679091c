#include "shared/modes/arcanum/bots/bots.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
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
        if (!wish_) wish_ = random_purchase(turn.view);
        if (wish_ && judge(turn.view, turn.seat, *wish_) != pb::REFUSAL_NOT_ENOUGH_GOLD) {
            turn.send(*std::exchange(wish_, {}));
        } else {
            call_first_wave(turn);
        }
    }

    std::optional<pb::Command> random_purchase(const View& seen) {
        std::vector<Tile> plots = tiles_of(seen.setting.field, Ground::Plot);
        for (const Tower& tower : seen.towers) {
            if (tower.tier == kTiers) std::erase(plots, tower.tile);
        }
        if (plots.empty()) return std::nullopt;
        const Tile plot = plots[whims_.below(plots.size())];
        if (on_tile(seen.towers, plot) != nullptr) return upgrade_command(plot);
        const auto& kinds = seen.content().towers();
        return build_command(plot, kinds[static_cast<int>(whims_.below(kinds.size()))].id());
    }

    Random whims_;
    std::optional<pb::Command> wish_;
};

class CompetentBot final : public PacedBot {
public:
    CompetentBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup, const Habits& habits)
        : PacedBot(std::move(catalog), setup, habits.goes_endless),
          uses_archmage_(habits.uses_archmage),
          shopper_(setup, habits) {}

private:
    void play(Turn& turn) override {
        tactics_.assess(turn.view);
        if (uses_archmage_) tactics_.fight(turn);
        const bool shopping = tactics_.barricade(turn) || shopper_.shop(turn);
        if (uses_archmage_) {
            tactics_.reposition(turn);
            learn_skill(turn);
        }
        if (!shopping && tactics_.is_calm()) turn.send(call_wave_command(turn.view.standing.wave + 1));
    }

    bool uses_archmage_;
    Shopper shopper_;
    Tactics tactics_;
};

}  // namespace

std::unique_ptr<PacedBot> make_bot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup,
                                   const Habits& habits) {
    if (setup.name == "idle") return std::make_unique<IdleBot>(std::move(catalog), setup);
    if (setup.name == "naive") return std::make_unique<NaiveBot>(std::move(catalog), setup);
    if (setup.name == "competent" || setup.name.empty()) {
        return std::make_unique<CompetentBot>(std::move(catalog), setup, habits);
    }
    throw std::invalid_argument(
        fmt::format("unknown bot \"{}\"; Arcanum's bots are idle, naive, competent", printable(setup.name, 40)));
}

}  // namespace leyline::arcanum
