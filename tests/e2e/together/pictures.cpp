#include "tests/e2e/together/pictures.hpp"

#include <fmt/format.h>

#include "client/net/interpolator.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "shared/modes/fishing/view/view.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::test {
namespace {

template <typename View>
View shown_after(const View& blank, std::span<const client::ArrivedSnapshot> snapshots) {
    client::Interpolator<View> interpolator{blank};
    for (const client::ArrivedSnapshot& arrived : snapshots) interpolator.push(arrived);
    for (auto now = snapshots.back().at; !interpolator.ready() || !interpolator.caught_up();
         now += std::chrono::seconds{1}) {
        interpolator.advance(now, [](const View& /*reached*/) {});
    }
    return interpolator.to();
}

std::string describe(const arcanum::View& view) {
    std::string text = fmt::format("tick {} wave {} citadel {} slain {} stars {}\n", view.tick.count(),
                                   view.standing.wave, view.standing.citadel, view.slain, view.standing.stars);
    for (const auto& tower : view.towers) {
        text += fmt::format("{} {} of {} at {},{} worth {}\n", tower.kind->id(), tower.tier, tower.owner.value,
                            tower.tile.x, tower.tile.y, tower.invested);
    }
    for (const auto& enemy : view.enemies) {
        const Point at = view.pose(enemy, view.tick).at;
        text += fmt::format("enemy {} has {} at {:.2f},{:.2f}\n", enemy.id.value, enemy.health, at.x, at.y);
    }
    for (const auto& player : view.players)
        text += fmt::format("gold {} mana {}\n", player.purse.gold, player.purse.mana);
    return text;
}

std::string describe(const tanabata::View& view) {
    std::string text = fmt::format("tick {} health {} kills {} links {}\n", view.tick.count(), view.score.health,
                                   view.score.kills, view.circuit.links.size());
    for (const auto& tower : view.towers)
        text += fmt::format("{} at {},{}\n", tower.kind->id(), tower.hex.q, tower.hex.r);
    for (const auto& enemy : view.enemies) {
        text += fmt::format("enemy {} has {} at {}\n", enemy.id.value, enemy.health, enemy.progress_at(view.tick));
    }
    return text;
}

std::string describe(const fishing::View& view) {
    return view.status.DebugString() + view.gauges.DebugString() + view.world.DebugString() +
           view.progress->DebugString();
}

}  // namespace

std::string picture_after(const Rules& rules, std::span<const client::ArrivedSnapshot> snapshots) {
    if (rules.mode().id() == "arcanum")
        return describe(shown_after(arcanum::View{arcanum::catalog_of(rules)}, snapshots));
    if (rules.mode().id() == "tanabata")
        return describe(shown_after(tanabata::View{tanabata::catalog_of(rules)}, snapshots));
    return describe(shown_after(fishing::View{}, snapshots));
}

}  // namespace leyline::test
