#include "shared/modes/arcanum/bots/tactics.hpp"

#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum {
namespace {

// Of the health of the enemies in front, the share that draws fire from the one behind.
constexpr double kQueueShare = 0.097;
constexpr double kCalmDanger = 0.083;

constexpr double kWallDanger = 2;
constexpr double kWallLead = 1.5;

constexpr double kLeySpot = 2;
constexpr double kStrideCost = 0.15;
constexpr double kLookAheadSeconds = 3.4;
constexpr double kBlinkDistance = 6.3;

bool away_from_road(const Field& field, Tile tile) {
    return std::ranges::none_of(
               kSides, [&](Tile side) { return field.contains(tile + side) && is_road(field[tile + side]); }) &&
           !is_road(field[tile]);
}

bool is_marked(const View& view, Point at) {
    return std::ranges::any_of(view.zones, [at](const Zone& zone) {
        const bool hurts = zone.kind == pb::ZONE_KIND_BREATH || zone.kind == pb::ZONE_KIND_RING;
        return hurts && within(zone.at, at, zone.radius + 0.2);
    });
}

// Blinks if he can and `hurry` says so; otherwise walks.
bool travel(Turn& turn, Point to, bool hurry) {
    for (const KnownSpell& known : turn.player().mastery.spells) {
        const pb::SpellFigures& figures = turn.view.catalog->spell(*known.spell, known.rank);
        if (figures.teleports() && (hurry || figures.mana() == 0) &&
            within(turn.player().hero.at, to, figures.range()) && turn.send(cast_command(known.spell->id(), to))) {
            return true;
        }
    }
    return turn.send(move_command(to));
}

}  // namespace

void Tactics::map_fire(const View& view) {
    auto holdings = static_cast<std::int64_t>(view.routes.size());
    for (const Tower& tower : view.towers) holdings += tower.invested;
    if (std::exchange(mapped_holdings_, holdings) == holdings && fire_ahead_.size() == view.routes.size()) return;

    const Field& field = view.setting.field;
    std::vector<Tile> roads;
    posts_.clear();
    for (int i = 0; i < field.area(); ++i) {
        const Tile tile = field.tile(i);
        if (is_road(field[tile])) roads.push_back(tile);
        if (is_walkable(field[tile]) && !is_road(field[tile])) posts_.push_back(tile);
    }
    fire_ = MapGrid<Fire>{field.size};
    batteries_.clear();
    for (const Tower& tower : view.towers) {
        if (tower.kind->role() == pb::ROLE_PULSE) continue;
        const TowerFigures figures = tower_figures(view, tower);
        const double dps =
            figures.dps * std::max(1.0, tower.row().skeletons() / 2.0) * (1 + figures.stats[pb::STAT_BURN]);
        batteries_.emplace_back(centre(tower.tile), dps);
        for (const Tile road : roads) {
            if (!within(centre(tower.tile), centre(road), figures.range)) continue;
            (figures.damage_type == pb::DAMAGE_TYPE_PHYSICAL ? fire_[road].physical : fire_[road].magic) += dps;
        }
    }
    fire_ahead_.clear();
    for (const defence::Path& route : view.routes) {
        std::vector<Fire>& ahead = fire_ahead_.emplace_back(route.points.size());
        for (std::size_t i = ahead.size() - 1; i-- > 0;) {
            const Fire& here = fire_[tile_at(route.points[i + 1])];
            ahead[i] = {ahead[i + 1].physical + here.physical, ahead[i + 1].magic + here.magic};
        }
    }
}

void Tactics::assess(const View& view) {
    map_fire(view);
    targets_.clear();
    for (const EnemySeen& enemy : view.enemies) {
        const defence::Path& route = view.routes[enemy.anchor.route];
        const defence::Progress progress = enemy.anchor.progress_at(view.tick);
        targets_.push_back(
            {&enemy, route.point(progress), static_cast<double>(route.length() - progress) / defence::kStep});
    }
    std::ranges::sort(targets_, {},
                      [](const Target& target) { return std::pair{target.road_left, target.seen->id.value}; });

    double queue = 0;
    for (Target& target : targets_) {
        const EnemySeen& enemy = *target.seen;
        const pb::EnemyKind& kind = *enemy.traits.kind;
        const std::size_t stretch = view.routes[enemy.anchor.route].stretch(enemy.anchor.progress_at(view.tick));
        const Fire& ahead = fire_ahead_[enemy.anchor.route][stretch];
        const double physical = enemy.is(Status::Phased) ? 0 : ahead.physical * (1 - kind.armour() / 100);
        const double damage = (physical + ahead.magic * (1 - kind.resist() / 100)) / kind.speed();
        const double health = enemy.health + static_cast<double>(enemy.traits.max_health) *
                                                 (kind.later_phases_size() - enemy.traits.phase);
        target.danger = std::min(3.0, (health + queue * kQueueShare) / std::max(1.0, damage));
        queue += health;
    }
}

const Tactics::Target* Tactics::worst_target() const {
    const auto worst = std::ranges::max_element(targets_, {}, [](const Target& target) {
        return target.danger * target.seen->traits.kind->leak() / (target.road_left + 10);
    });
    return worst != targets_.end() ? &*worst : nullptr;
}

double Tactics::fire_at(Point at) const { return fire_[tile_at(at)].physical + fire_[tile_at(at)].magic; }

bool Tactics::is_calm() const {
    return std::ranges::all_of(targets_, [](const Target& target) { return target.danger < kCalmDanger; });
}

bool Tactics::barricade(Turn& turn) const {
    const View& view = turn.view;
    if (std::cmp_less(turn.player().purse.gold, view.content().building().wall_cost())) return false;
    const auto runner = std::ranges::find_if(targets_, [](const Target& target) {
        return target.danger > kWallDanger && !target.seen->traits.kind->flies() && !target.seen->is(Status::Phased);
    });
    if (runner == targets_.end()) return false;

    // It halts on the tile before the wall, so that is where the fire should be.
    const std::vector<Point>& way = view.routes[runner->seen->anchor.route].points;
    const auto first = static_cast<std::size_t>(static_cast<double>(way.size()) - runner->road_left + kWallLead);
    std::size_t best = 0;
    for (std::size_t i = first - 1; i + 1 < way.size(); ++i) {
        if (on_tile(view.walls, tile_at(way[i])) != nullptr) return false;
        if (i < first || on_tile(view.rubble, tile_at(way[i])) != nullptr) continue;
        if (best == 0 || fire_at(way[i - 1]) >= fire_at(way[best - 1])) best = i;
    }
    return best > 0 && turn.send(wall_command(tile_at(way[best])));
}

bool Tactics::dodge(Turn& turn) const {
    const HeroSeen& hero = turn.player().hero;
    if (!is_marked(turn.view, hero.destination)) return false;
    const auto safest = std::ranges::min_element(posts_, {}, [&](Tile post) {
        return is_marked(turn.view, centre(post)) ? 1e9 : distance_squared(hero.at, centre(post));
    });
    if (safest == posts_.end()) return false;
    const double speed = hero_figures(*turn.view.catalog, turn.player().mastery).speed();
    const Ticks arrival = turn.view.tick + nearest_ticks(distance(hero.at, centre(*safest)) / speed);
    const bool late = std::ranges::any_of(turn.view.zones, [arrival](const Zone& zone) { return zone.ends < arrival; });
    return travel(turn, centre(*safest), late);
}

void Tactics::reposition(Turn& turn) const {
    const View& view = turn.view;
    const HeroSeen& hero = turn.player().hero;
    if (turn.spent() || hero.slain() || posts_.empty() || is_marked(view, hero.at)) return;

    // Between waves he waits where the towers are thickest.
    Point front = hero.destination;
    if (const Target* target = worst_target()) {
        front = view.pose(*target->seen, view.tick + nearest_ticks(kLookAheadSeconds)).at;
    } else if (!batteries_.empty()) {
        front = std::ranges::max(batteries_, {}, [](const auto& battery) { return battery.second; }).first;
    }
    const double bolt_range = hero_figures(*view.catalog, turn.player().mastery).bolt_range();
    const auto merit = [&](Tile post) {
        const Point at = centre(post);
        return (is_ley(view.setting.field[post]) ? kLeySpot : 0) + (away_from_road(view.setting.field, post) ? 1 : 0) -
               std::max(0.0, distance(at, front) - bolt_range + 0.5) - kStrideCost * distance(at, hero.destination);
    };
    Tile best = tile_at(hero.destination);
    double best_merit = merit(best) + 0.5;
    for (const Tile post : posts_) {
        if (best_merit > kLeySpot + 1) break;
        if (!within(centre(post), front, bolt_range + kLeySpot) || merit(post) <= best_merit) continue;
        if (is_marked(view, centre(post))) continue;
        best = post;
        best_merit = merit(post);
    }
    if (best != tile_at(hero.destination)) {
        travel(turn, centre(best),
               !within(hero.at, centre(best), kBlinkDistance) && !is_calm() && worst_target()->danger > 1);
    }
}

}  // namespace leyline::arcanum
