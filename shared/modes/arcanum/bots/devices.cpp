#include "shared/modes/arcanum/bots/tactics.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum {
namespace {

// Tempering must add this much damage a second for each piece of gold, as an upgrade does.
constexpr double kWorthwhileTemper = 0.13;

}  // namespace

// A value of 1 is worth a use: as much as one enemy that the towers would just let through.
Tactics::Aim Tactics::aim_device(const View& view, const pb::Device& device) const {
    const pb::MapEffect& effect = device.effect();
    Aim best;
    if (effect.temper() > 0 || effect.tower_power() > 0) {
        for (const Battery& battery : batteries_) {
            const Tower* tower = on_tile(view.towers, tile_at(battery.at));
            if (tower == nullptr || (effect.temper() > 0 && tower->temper >= effect.temper_limit())) continue;
            const double added = battery.dps * (effect.temper() + effect.tower_power() * danger_near(battery.at));
            const double value = added / (kWorthwhileTemper * std::max(1U, device.gold()));
            if (value > best.value) best = {battery.at, value};
        }
        return best;
    }
    const Ticks strike = view.tick + nearest_ticks(device.delay_seconds() + std::min(1.0, effect.lasts_seconds() / 4));
    std::vector<Aim> catches;
    for (const Target& target : targets_) {
        if (!target.harmable() || (target.form.flies && !effect.hits_flyers())) continue;
        const bool healed = effect.damage() > 0 && target.taken(effect.damage_type()) < 0;
        catches.push_back(
            {view.pose(*target.seen, strike).at, (healed ? -1 : 1) * target.danger * target.seen->traits.kind->leak()});
    }
    for (const Aim& candidate : catches) {
        double value = 0;
        for (const Aim& each : catches) value += covers(effect, candidate.at, each.at) ? each.value : 0;
        if (value > best.value) best = {candidate.at, value};
        if (effect.radius() == 0) break;
    }
    return best;
}

bool Tactics::use_devices(Turn& turn) const {
    const View& view = turn.view;
    for (std::size_t i = 0; const pb::Device& device : view.setting.map->devices()) {
        if (view.standing.devices_ready_at[i++] > view.tick || std::cmp_less(turn.player().purse.gold, device.gold()))
            continue;
        const Aim aim = aim_device(view, device);
        if (aim.value >= 1 && turn.send(device_command(device.id(), aim.at))) return true;
    }
    return false;
}

}  // namespace leyline::arcanum
