#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {

void add_storm(World& world, Zone zone, Ticks period, const Attack& attack, double healing) {
    zone.id = world.new_id();
    zone.source = attack.attacker.source;
    zone.begins = world.tick;
    world.storms.push_back({zone.id, world.tick + period, period, attack, healing});
    world.zones.push_back(zone);
}

void leave_on_ground(World& world, const Attack& attack, pb::ZoneKind kind, Point at, double radius) {
    constexpr Ticks kPeriod{kTicksPerSecond};
    const int pulses = attack.stats.count(pb::STAT_GROUND_SECONDS);
    if (pulses == 0 || world.storms.size() >= kMostStorms) return;
    Attack lasting = attack;
    lasting.damage *= attack.stats[pb::STAT_GROUND_DAMAGE];
    add_storm(world, {.kind = kind, .at = snapped(at), .radius = radius, .ends = world.tick + kPeriod * pulses},
              kPeriod, lasting);
}

void run_storms(World& world) {
    for (Storm& storm : world.storms) {
        if (world.tick < storm.next_pulse) continue;
        storm.next_pulse += storm.period;
        const Zone zone = *with_id(world.zones, storm.id);
        if (zone.kind == pb::ZONE_KIND_STORM) {
            world.report({.kind = pb::EVENT_KIND_PULSE,
                          .source = zone.source,
                          .at = zone.at,
                          .radius = zone.radius,
                          .damage_type = storm.attack.type,
                          .subject = zone.spell != nullptr ? zone.spell->id() : std::string_view{}});
        }
        if (storm.attack.damage > 0 || storm.attack.stats != Stats{})
            strike_area(world, storm.attack, zone.at, zone.radius);
        if (storm.healing > 0) heal_allies(world, zone.source, zone.at, zone.radius, storm.healing);
        if (storm.next_pulse > zone.ends) std::erase(world.zones, zone);
    }
    std::erase_if(world.storms, [&world](const Storm& storm) { return with_id(world.zones, storm.id) == nullptr; });
}

}  // namespace leyline::arcanum
