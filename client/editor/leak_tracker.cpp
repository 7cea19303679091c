#include "client/editor/leak_tracker.hpp"

namespace leyline::editor {

void LeakMap::add(const LeakMap& other) {
    leaks += other.leaks;
    for (const auto& [cell, heat] : other.cells) {
        cells[cell].walked += heat.walked;
        cells[cell].unharmed += heat.unharmed;
    }
}

void LeakTracker::see(std::uint32_t enemy, Cell cell, int health) {
    Trail& trail = trails_[enemy];
    if (trail.steps.empty() || trail.steps.back().cell != cell) trail.steps.push_back({cell});
    if (health < trail.health) trail.steps.back().harmed = true;
    trail.health = health;
    trail.seen = true;
}

void LeakTracker::leak(std::uint32_t enemy) {
    ++map_.leaks;
    for (const Step& step : trails_[enemy].steps) {
        LeakMap::Heat& heat = map_.cells[step.cell];
        ++heat.walked;
        if (!step.harmed) ++heat.unharmed;
    }
    trails_.erase(enemy);
}

void LeakTracker::sweep() {
    std::erase_if(trails_, [](const auto& entry) { return !entry.second.seen; });
    for (auto& [enemy, trail] : trails_) trail.seen = false;
}

}  // namespace leyline::editor
