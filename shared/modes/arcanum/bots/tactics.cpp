#include "shared/modes/arcanum/bots/tactics.hpp"

#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum {
namespace {

// Of the health of the enemies in front, the share that draws fire from the one behind.
constexpr double kQueueShare = 0.097;
constexpr double kCalmDanger = 0.15;

constexpr double kWallDanger = 2;
constexpr double kWallLead = 1.5;
constexpr double kRallyGain = 1.8;

constexpr double kLeySpot = 2;
constexpr double kStrideCost = 0.15;
constexpr double kLookAheadSeconds = 3.4;
constexpr double kBlinkDistance = 6.3;

// A hero who fights hand to hand leaves the road below this share of health, and comes back above that.
constexpr double kRetreatHealth = 0.25;
constexpr double kReturnHealth = 0.6;

bool away_from_road(const Field& field, Tile tile) {
    return std::ranges::none_of(
               kSides, [&](Tile side) { return field.contains(tile + side) && is_road(field[tile + side]); }) &&
           !is_road(field[tile]);
}

bool is_marked(const View& view, Point at) {
    const auto is_struck = [at](const Zone& zone) {
        const bool hurts = zone.kind == pb::ZONE_KIND_BREATH || zone.kind == pb::ZONE_KIND_RING;
        return hurts && within(zone.at, at, zone.radius + 0.2);
    };
    return std::ranges::any_of(view.zones, is_struck) || std::ranges::any_of(view.hazards, [&](const Hazard& hazard) {
               const pb::MapEffect& effect = effect_of(view, hazard);
               return effect.ally_damage() > 0 && covers(effect, hazard.at, at);
           });
}

// Teleports if the hero can and `hurry` says so; otherwise walks.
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

double Tactics::Target::taken(pb::DamageType type) const {
    const pb::EnemyKind& kind = *seen->traits.kind;
    if (type == pb::DAMAGE_TYPE_PHYSICAL && form.phased) return 0;
    const double defence = type == pb::DAMAGE_TYPE_PHYSICAL ? form.armour
                           : type == pb::DAMAGE_TYPE_FIRE   ? form.fire_resist
                                                            : form.resist;
    const double share = std::max(0.1, 1 - (defence + (seen->resists(type) ? kind.adaptation() : 0)) / 100);
    return kind.has_absorbs() && kind.absorbs() == type ? -share : share;
}

void Tactics::add_fire(const View& view, const Tower& tower) {
    const TowerFigures figures = tower_figures(view, tower);
    const Stats& stats = figures.stats;
    const double strikers = std::max(1.0, tower.row().skeletons() / 2.0) + stats[pb::STAT_TARGETS] / 4;
    const double dps = tower.role() == pb::ROLE_PULSE
                           ? figures.dps * stats[pb::STAT_SMITE]
                           : figures.full_dps() * strikers * (1 + stats[pb::STAT_RAMP_LIMIT] / 3);
    if (dps <= 0) return;
    batteries_.push_back({centre(tower.tile), dps, figures.attunement != Attunement::None});
    const auto kind = figures.damage_type == pb::DAMAGE_TYPE_PHYSICAL ? &Fire::physical : &Fire::magic;
    for (const Tile road : roads_) {
        const double away = distance(centre(tower.tile), centre(road));
        if (away <= figures.range) fire_[road][0].*kind += dps;
        if (away <= figures.reach && stats.has(pb::STAT_HITS_FLYERS)) fire_[road][1].*kind += dps;
    }
}

void Tactics::map_fire(const View& view) {
    auto holdings = static_cast<std::int64_t>(view.routes.size());
    for (const Tower& tower : view.towers) holdings += tower.invested;
    if (std::exchange(mapped_holdings_, holdings) == holdings && fire_ahead_.size() == view.routes.size()) return;

    const Field& field = view.setting.field;
    roads_.clear();
    posts_.clear();
    for (int i = 0; i < field.area(); ++i) {
        const Tile tile = field.tile(i);
        if (is_walkable(field[tile])) (is_road(field[tile]) ? roads_ : posts_).push_back(tile);
    }
    fire_ = MapGrid<Fires>{field.size};
    batteries_.clear();
    for (const Tower& tower : view.towers) add_fire(view, tower);
    fire_ahead_.clear();
    for (const defence::Path& route : view.routes) {
        std::vector<Fires>& ahead = fire_ahead_.emplace_back(route.points.size());
        for (std::size_t i = ahead.size() - 1; i-- > 0;) {
            const Fires& here = fire_[tile_at(route.points[i + 1])];
            for (std::size_t height = 0; height < here.size(); ++height) {
                const Fire& later = ahead[i + 1][height];
                ahead[i][height] = {later.physical + here[height].physical, later.magic + here[height].magic};
            }
        }
    }
}

void Tactics::assess(const View& view) {
    map_fire(view);
    targets_.clear();
    for (const EnemySeen& enemy : view.enemies) {
        const defence::Path& route = view.routes[enemy.anchor.route];
        const defence::Progress progress = enemy.anchor.progress_at(view.tick);
        targets_.push_back({&enemy, form_of(view, enemy.traits), route.point(progress),
                            static_cast<double>(route.length() - progress) / defence::kStep});
    }
    std::ranges::sort(targets_, {},
                      [](const Target& target) { return std::pair{target.road_left, target.seen->id.value}; });

    double queue = 0;
    for (Target& target : targets_) {
        const EnemySeen& enemy = *target.seen;
        const pb::EnemyKind& kind = *enemy.traits.kind;
        const std::size_t stretch = view.routes[enemy.anchor.route].stretch(enemy.anchor.progress_at(view.tick));
        const Fire& ahead = fire_ahead_[enemy.anchor.route][stretch][target.form.flies ? 1 : 0];
        const double damage = (ahead.physical * target.taken(pb::DAMAGE_TYPE_PHYSICAL) +
                               ahead.magic * target.taken(pb::DAMAGE_TYPE_ARCANE)) *
                              (enemy.is(Status::Hidden) ? 0.3 : 1) / (target.form.speed * (1 + kind.rage() / 2));
        const double health = enemy.health + static_cast<double>(enemy.traits.max_health) *
                                                 (kind.later_phases_size() - enemy.traits.phase);
        target.danger = std::min(3.0, (health + queue * kQueueShare) / std::max(1.0, damage));
        queue += health;
    }
}

const Tactics::Target* Tactics::worst_target(bool on_foot) const {
    const auto worst = std::ranges::max_element(targets_, {}, [on_foot](const Target& target) {
        if (on_foot && !target.on_foot()) return -1.0;
        return target.danger * target.seen->traits.kind->leak() / (target.road_left + 10);
    });
    return worst != targets_.end() ? &*worst : nullptr;
}

double Tactics::fire_at(Point at) const { return fire_[tile_at(at)][0].physical + fire_[tile_at(at)][0].magic; }

bool Tactics::is_calm() const {
    return std::ranges::all_of(targets_, [](const Target& target) { return target.danger < kCalmDanger; });
}

bool Tactics::barricade(Turn& turn) const {
    const View& view = turn.view;
    if (std::cmp_less(turn.player().purse.gold, view.content().building().wall_cost())) return false;
    const auto runner = std::ranges::find_if(targets_, [](const Target& target) {
        return target.danger > kWallDanger && target.on_foot() && !target.form.climbs;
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
    if (hero.slain() || hero.away || !is_marked(turn.view, hero.destination)) return false;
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
    const PlayerSeen& player = turn.player();
    const HeroSeen& hero = player.hero;
    if (turn.spent() || hero.slain() || hero.away || is_marked(turn.view, hero.at)) return;
    const Catalog& catalog = *turn.view.catalog;
    const bool on_road = is_road(turn.view.setting.field[tile_at(hero.destination)]);
    const bool fit =
        hero.health > hero_max_health(catalog, player.mastery) * (on_road ? kRetreatHealth : kReturnHealth);
    if (catalog.hero(player.mastery.hero).kind->melee() && fit) return hold_road(turn);
    if (!posts_.empty()) stand_off(turn);
}

// Where the towers fire most on the way of the worst enemy, of the places that the hero can reach before it.
void Tactics::hold_road(Turn& turn) const {
    const View& view = turn.view;
    const HeroSeen& hero = turn.player().hero;
    const Target* worst = worst_target(true);
    if (worst == nullptr) return;
    const pb::ArchmageFigures& body = hero_figures(*view.catalog, turn.player().mastery);
    const bool engaged = hero.at == hero.destination && std::ranges::any_of(targets_, [&](const Target& target) {
                             return target.on_foot() && within(hero.at, target.at, body.bolt_range()) &&
                                    target.danger * 3 >= worst->danger;
                         });
    if (engaged) return;

    const std::vector<Point>& way = view.routes[worst->seen->anchor.route].points;
    const auto first = static_cast<std::size_t>(std::max(0.0, static_cast<double>(way.size()) - 1 - worst->road_left));
    Aim best{way.back(), -1};
    for (std::size_t i = first; i < way.size(); ++i) {
        const double its_seconds = static_cast<double>(i - first) / worst->form.speed;
        if (distance(hero.at, way[i]) > its_seconds * body.speed() + 1 || is_marked(view, way[i])) continue;
        const double merit =
            (fire_at(way[i]) + body.bolt_damage()) / (3 + its_seconds) * (way[i] == hero.destination ? 1.5 : 1);
        if (merit > best.value) best = {way[i], merit};
    }
    if (best.at != hero.destination) turn.send(move_command(best.at));
}

void Tactics::stand_off(Turn& turn) const {
    const View& view = turn.view;
    const HeroSeen& hero = turn.player().hero;

    // Between waves the hero waits where the towers are thickest.
    Point front = hero.destination;
    if (const Target* target = worst_target()) {
        front = view.pose(*target->seen, view.tick + nearest_ticks(kLookAheadSeconds)).at;
    } else if (!batteries_.empty()) {
        front = std::ranges::max(batteries_, {}, &Battery::dps).at;
    }
    const double bolt_range = std::max(3.0, hero_figures(*view.catalog, turn.player().mastery).bolt_range());
    const auto merit = [&](Tile post) {
        const Point at = centre(post);
        return (is_ley(view.setting.field[post]) ? kLeySpot : 0) + (away_from_road(view.setting.field, post) ? 1 : 0) -
               std::max(0.0, distance(at, front) - bolt_range + 0.5) - kStrideCost * distance(at, hero.destination);
    };
    Tile best = tile_at(hero.destination);
    double best_merit = merit(best) + (is_road(view.setting.field[best]) ? -1 : 0.5);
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

// A rally point gives up some of the road, so it pays only where the towers fire far more than on the rest.
std::optional<Point> Tactics::rally_for(const Tower& summoner) const {
    Aim best;
    double sum = 0;
    double tiles = 0;
    for (const Tile road : roads_) {
        const Point at = centre(road);
        if (!within(centre(summoner.tile), at, summoner.row().range() - 0.5)) continue;
        sum += fire_at(at);
        ++tiles;
        if (fire_at(at) > best.value) best = {at, fire_at(at)};
    }
    return best.value * tiles > kRallyGain * sum ? std::optional{best.at} : std::nullopt;
}

void Tactics::direct_towers(Turn& turn) {
    if (directed_holdings_ == mapped_holdings_) return;
    for (const Tower& tower : turn.view.towers) {
        if (turn.spent()) return;
        if (tower.owner != turn.seat) continue;
        const bool ramps = std::ranges::count(tower.modifiers(), pb::STAT_RAMP, &pb::Modifier::stat) > 0;
        if (ramps && tower.targeting != pb::TARGETING_STRONGEST)
            turn.send(targeting_command(tower.tile, pb::TARGETING_STRONGEST));
        if (tower.role() != pb::ROLE_SUMMON) continue;
        if (const std::optional<Point> rally = rally_for(tower); rally != tower.rally)
            turn.send(rally_command(tower.tile, rally));
    }
    if (!turn.spent()) directed_holdings_ = mapped_holdings_;
}

}  // namespace leyline::arcanum
