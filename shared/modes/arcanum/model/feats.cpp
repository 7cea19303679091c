#include "shared/modes/arcanum/model/feats.hpp"

#include <array>
#include <set>

namespace leyline::arcanum {
namespace {

constexpr auto kFigureNames =
    std::to_array<std::string_view>({"maps_won",    "total_stars",     "challenges_won", "won",
                                     "stars",       "difficulty",      "party",          "waves_cleared",
                                     "leaks",       "slain",           "towers",         "tower_kinds",
                                     "attuned",     "specialisations", "synergies",      "best_tower_kills",
                                     "level",       "hero_kills",      "hero_deaths",    "spells_cast",
                                     "walls_built", "devices_used"});

void add_tower_figures(const World& world, Seat seat, Figures& figures) {
    std::set<const pb::TowerKind*> kinds;
    std::set<const pb::Specialisation*> specialisations;
    std::set<const pb::Synergy*> synergies;
    for (std::size_t i = 0; i < world.towers.size(); ++i) {
        const Tower& tower = world.towers[i];
        if (tower.owner != seat) continue;
        ++figures["towers"];
        if (world.tower_work[i].figures.attunement != Attunement::None) ++figures["attuned"];
        figures["best_tower_kills"] = std::max<double>(figures["best_tower_kills"], world.tower_work[i].kills);
        kinds.insert(tower.kind);
        if (tower.specialisation != nullptr) specialisations.insert(tower.specialisation);
        for (const pb::Synergy* synergy : synergies_of(*world.catalog, tower.runes)) synergies.insert(synergy);
    }
    figures["tower_kinds"] = static_cast<double>(kinds.size());
    figures["specialisations"] = static_cast<double>(specialisations.size());
    figures["synergies"] = static_cast<double>(synergies.size());
}

}  // namespace

Figures profile_figures(const pb::Progress& progress) {
    Figures figures{{"challenges_won", progress.challenges_size()}};
    for (const pb::Record& record : progress.records()) {
        figures["total_stars"] += record.stars();
        if (record.stars() > 0 && figures.emplace("won:" + record.map(), 1).second) ++figures["maps_won"];
    }
    return figures;
}

Figures run_figures(const World& world, Seat seat) {
    const Player& player = world.players[seat.value];
    const Standing& standing = world.standing;
    Figures figures = profile_figures(player.progress);
    add_tower_figures(world, seat, figures);
    for (const Leak& leak : world.leaks) figures["leaks"] += leak.count;
    figures["hero:" + world.catalog->hero(player.mastery.hero).kind->id()] = 1;
    figures["map:" + world.setting.map->id()] = 1;
    figures.insert({{"won", standing.stars > 0 ? 1 : 0},
                    {"stars", standing.stars},
                    {"difficulty", index_of(world.content().difficulties(), world.setting.difficulty->id()) + 1},
                    {"party", world.setting.players},
                    {"waves_cleared", standing.waves_cleared},
                    {"slain", world.slain},
                    {"level", level_of(world.content(), player.mastery)},
                    {"hero_kills", player.counts.hero_kills},
                    {"hero_deaths", player.counts.hero_deaths},
                    {"spells_cast", player.counts.spells_cast},
                    {"walls_built", player.counts.walls_built},
                    {"devices_used", player.counts.devices_used}});
    return figures;
}

bool is_figure(const std::string& name) {
    return lists(kFigureNames, name) || name.starts_with("won:") || name.starts_with("hero:") ||
           name.starts_with("map:");
}

}  // namespace leyline::arcanum
