#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/styles.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr gfx::Color kUnlit = gfx::rgb(0x74749c);

void cast_shadow(const Frame& frame, Vec foot, float radius) {
    frame.batch.glow(foot + Vec{3, 3}, {radius, radius * 0.55F}, gfx::faded(gfx::kInk, 0.85F), gfx::Blend::Normal);
}

// Overshoots a little before it settles.
float popped(float entrance) { return 1 - entrance * entrance + 0.35F * std::sin(entrance * gfx::kTau / 2); }

void draw_miner(const Frame& frame, const Tower& tower, bool working) {
    const float pace = frame.view.standing.phase == pb::PHASE_WAVE ? 2.4F : 0.8F;
    const float size =
        (0.8F + 0.04F * static_cast<float>(tower.kind->level)) * popped(frame.reactions.of(tower.id).entrance);
    frame.batch.draw(frame.looks.miner(*tower.kind, working ? frame.time * pace : 0),
                     {.at = project(tower.hex),
                      .scale = both(size),
                      .tint = tinted(working ? gfx::kWhite : kUnlit, tower.kind->miner->look().tint())});
}

float growth_of(const Tower& tower) {
    const auto most = static_cast<float>(tower.kind->spec.most_kills());
    return most > 0 ? 1 + 0.35F * std::sqrt(std::min(1.F, static_cast<float>(tower.kills) / most)) : 1;
}

void draw_gem_tower(const Frame& frame, const Tower& tower, const gfx::Sprite& gem, bool lit) {
    const TowerKind& kind = *tower.kind;
    const Reaction reaction = frame.reactions.of(tower.id);
    const float pop = popped(reaction.entrance);
    const std::string stand = std::string{kind.named() ? "shrine/" : "lantern/"} + (lit ? "lit" : "dark");
    frame.batch.draw(frame.looks[stand], {.at = project(tower.hex),
                                          .scale = Vec{0.8F, 0.74F} * pop,
                                          .tint = lit ? gfx::rgb(0xd0c8dc) : gfx::rgb(0x9898b8)});
    const float bob = lit ? 3 * throb(frame.time * 0.4F + static_cast<float>(tower.id.value) * 0.29F) : -1;
    const Vec at = project(tower.hex, (gem_height(kind) + bob) * pop);
    const float size = gem_scale(kind) * growth_of(tower) * pop * (1 + 0.16F * reaction.recoil);

    // A new gem stays bright enough to be told from the others while the player chooses.
    const gfx::Color dark = tower.temporary ? gfx::rgb(0xa8a8c4) : kUnlit;
    frame.batch.draw(
        gem, {.at = at, .scale = both(size), .tint = lit ? gfx::kWhite : dark, .flash = 0.12F * reaction.recoil});
}

void draw_tower(const Frame& frame, const Board& board, const Tower& tower, const gfx::Sprite& gem) {
    if (tower.kind->role == Role::Wall) {
        frame.batch.draw(gem, {.at = project(tower.hex)});
    } else if (tower.kind->role == Role::Miner) {
        const Deposit* deposit = board.deposit_at(tower.hex);
        draw_miner(frame, tower, deposit != nullptr && !depleted(board, *deposit));
    } else {
        draw_gem_tower(frame, tower, gem, powered(board, tower));
    }
}

// They go under all the pieces, or a cluster of towers would burn white.
void draw_halo(const Frame& frame, const Tower& tower) {
    if (tower.kind->role != Role::Attack || !powered(frame.view, tower)) return;
    const float strength = (0.55F + 0.35F * frame.reactions.of(tower.id).recoil) * frame.halo;
    frame.batch.glow(project(tower.hex, gem_height(*tower.kind)), both(42 * gem_scale(*tower.kind)),
                     gfx::faded(color_of(*tower.kind), strength), gfx::Blend::Normal);
}

void draw_ghost(const Frame& frame) {
    const Guides& guides = frame.guides;
    frame.batch.set_opacity(0.75F);
    draw_tower(frame, *guides.wiring, *guides.ghost,
               guides.ghost_is_rolled ? frame.looks["icon/unknown"] : frame.looks.tower(*guides.ghost->kind));
    frame.batch.set_opacity(1);
}

gfx::Color tint_of(const Condition& condition) {
    if (condition.is(Status::Exposed) && !condition.is(Status::Grounded)) return gfx::rgb(0xffd890);
    if (condition.jade_stacks > 0) return gfx::rgb(0xa0ffc8);
    if (condition.is(Status::Poisoned)) return gfx::rgb(0xc8ff90);
    return condition.is(Status::Slowed) ? gfx::rgb(0xa0d4ff) : gfx::kWhite;
}

// What its passive abilities and layers put around an enemy.
void draw_wards(const Frame& frame, const EnemySeen& enemy, Vec heart, float size) {
    const AbilitySet abilities = enemy.condition.is(Status::Silenced) ? AbilitySet{} : enemy.figures.abilities;
    const auto bubble = [&](gfx::Color color, float radius) {
        frame.batch.draw(frame.looks["fx/bubble"], {heart, both(size * radius), 0, color, gfx::Blend::Add});
    };
    if (abilities.has(pb::ABILITY_EFFECT_IMMUNITY)) bubble(gfx::faded(kWishGold, 0.5F), 1.15F);
    if (abilities.has(pb::ABILITY_KRAKEN_SHELL)) bubble(gfx::faded(kOre, 0.5F), 1.15F);
    if (abilities.has(pb::ABILITY_UNTOUCHABLE)) bubble(gfx::faded(gfx::rgb(0xff80c8), 0.55F), 1.15F);
    if (abilities.has(pb::ABILITY_HUS)) {
        const auto hurt = static_cast<float>(1 - enemy.health / enemy.figures.max_health);
        frame.batch.glow(heart, both(30 * size), gfx::faded(kMint, hurt * throb(frame.time * 1.5F)));
    }
    if (enemy.condition.layers > 0) bubble(kSkyBlue, 1.3F);
    for (int layer = 0; layer < std::min(enemy.condition.layers, 8); ++layer) {
        const Vec out = gfx::direction(frame.time * 3 + static_cast<float>(layer) * gfx::kTau / 4);
        frame.batch.draw(frame.looks["fx/spark"],
                         {.at = heart + Vec{out.x * 28, out.y * 12} * size, .blend = gfx::Blend::Add});
    }
}

// Shields of the kind that it is armoured against circle it.
void draw_veil(const Frame& frame, const EnemySeen& enemy, Vec heart) {
    constexpr int kShields = 6;
    const bool physical = enemy.condition.is(Status::VeiledPhysical);
    if (!physical && !enemy.condition.is(Status::VeiledMagical)) return;
    const float reach = 0.5F * frame.looks.enemy(*enemy.kind).box.width * enemy_scale(enemy);
    for (int shield = 0; shield < kShields; ++shield) {
        const Vec out = gfx::direction(frame.time * 1.2F + static_cast<float>(shield) * gfx::kTau / kShields);
        frame.batch.draw(frame.looks[physical ? "fx/veil/physical" : "fx/veil/magical"],
                         {heart + Vec{out.x, 0.36F * out.y} * reach, both(1 + 0.2F * out.y), 0,
                          gfx::faded(gfx::kWhite, 0.8F + 0.6F * out.y)});
    }
}

// They follow it along the route, and dwindle.
void draw_coils(const Frame& frame, const EnemySeen& enemy) {
    constexpr int kCoils = 7;
    const defence::Path& path = frame.view.route_of(*enemy.kind).path;
    for (int coil = kCoils; coil > 0; --coil) {
        const defence::Progress progress = enemy.progress_at(frame.tick) - (coil + 1) * defence::kStep / 2;
        if (progress < 0) continue;
        const float share = static_cast<float>(coil) / kCoils;
        const float height = hover_height(*enemy.kind) + 8 + 12 * throb(frame.time * 0.7F - share);
        frame.batch.draw(frame.looks["fx/cloud"], {project(path.point(std::min(progress, path.length())), height),
                                                   both(enemy_scale(enemy) * (0.85F - 0.5F * share)), 0,
                                                   gfx::faded(gfx::kWhite, 1.2F - 0.7F * share)});
    }
}

// Resin sets round a walker, and a flyer is hauled down on cords.
void draw_bonds(const Frame& frame, const Condition& condition, Vec foot, Vec heart, float size) {
    if (condition.is(Status::Grounded)) {
        for (const float side : {-1.F, 1.F})
            frame.batch.line(heart, foot + Vec{side * 20 * size, 6}, 1.4F, gfx::faded(kOre, 0.8F));
        frame.batch.ring(foot + Vec{0, 6}, Vec{20, 8} * size, 1.4F, gfx::faded(kOre, 0.8F));
    } else if (condition.is(Status::Exposed) && condition.is(Status::Bashed)) {
        frame.batch.disc(heart, both(24 * size), gfx::faded(kResin, 0.4F));
        frame.batch.draw(frame.looks["fx/bubble"], {heart, both(1.15F * size), 0, kResin});
    }
}

void draw_enemy(const Frame& frame, const EnemySeen& enemy) {
    const Pose pose = frame.view.pose(enemy, frame.tick);
    const Reaction reaction = frame.reactions.of(enemy.id);
    const float size = enemy_scale(enemy) * (1 - reaction.entrance);
    const float loops = static_cast<float>(enemy.progress_at(frame.tick)) / defence::kStep / 1.4F;
    const gfx::Sprite& sprite = frame.looks.enemy(*enemy.kind, loops);
    const float hauled = enemy.condition.is(Status::Grounded) ? 10 : 0;
    const Vec thrown = reaction.thrown_from * (reaction.recoil * reaction.recoil);
    gfx::Pose body{.at = project(pose.at, hover_height(*enemy.kind) - 4 - hauled) + thrown,
                   .scale = {pose.heading.x < 0 ? -size : size, size},
                   .tint = tinted(tint_of(enemy.condition), enemy.kind->look().tint()),
                   .flash = reaction.flash * (enemy.figures.boss ? 0.08F : 0.22F)};
    cast_shadow(frame, project(pose.at), 20 * size);
    if (enemy.kind->look().body() == pb::BODY_SERPENT) draw_coils(frame, enemy);
    const bool rushing = enemy.condition.is(Status::Rushing);
    if (rushing || (enemy.figures.abilities.has(pb::ABILITY_EVASION) && !enemy.condition.is(Status::Silenced))) {
        const Vec lag = rushing ? -project(pose.heading) * 0.35F : Vec{7 * std::sin(frame.time * 6 + loops), 0};
        for (const float echo : {rushing ? 2.F : -1.F, 1.F}) {
            frame.batch.draw(sprite, {body.at + lag * echo, body.scale, 0,
                                      gfx::faded(rushing ? kLamplight : kSkyBlue, 0.35F), gfx::Blend::Add});
        }
    }
    frame.batch.draw(sprite, body);
    const Vec heart = project(pose.at, heart_height(*enemy.kind) * 0.9F - hauled) + thrown;
    draw_wards(frame, enemy, heart, size);
    draw_bonds(frame, enemy.condition, project(pose.at), heart, size);
    draw_veil(frame, enemy, heart);
}

void draw_gate(const Frame& frame, std::size_t waypoint) {
    const std::vector<Hex>& waypoints = frame.view.setting.waypoints;
    const Vec at = project(waypoints[waypoint]);
    if (waypoint == 0) {
        frame.batch.draw(frame.looks["entry"], {.at = at, .scale = both(1.1F)});
        frame.batch.glow(at - Vec{0, 28}, both(44), gfx::faded(kSpirit, 0.3F + 0.35F * throb(frame.time * 0.5F)));
    } else if (waypoint + 1 == waypoints.size()) {
        frame.batch.draw(frame.looks["exit"], {.at = at, .scale = both(1.1F)});
        frame.batch.glow(at - Vec{0, 18}, both(46), gfx::faded(kLamplight, 0.3F + 0.1F * throb(frame.time * 0.9F)));
    } else {
        frame.batch.draw(frame.looks["checkpoint"], {.at = at, .scale = both(1.15F)});
    }
}

}  // namespace

float enemy_scale(const EnemySeen& enemy) {
    const pb::EnemyKind& kind = *enemy.kind;
    const auto own = static_cast<float>(or_one(kind.look().scale()));
    if (!enemy.figures.boss) return 1.05F * own;
    return (kind.flying() ? 2.6F : 1.25F) * own;
}

// Every tower fires at it at once, so it goes over their shots, on a dark cloud that sets it off from the gems.
void draw_boss(const Frame& frame) {
    for (const EnemySeen& enemy : frame.view.enemies) {
        if (!enemy.figures.boss) continue;
        const Vec heart = project(frame.view.pose(enemy, frame.tick).at, heart_height(*enemy.kind) + 16);
        for (const float reach : {130.F, 110.F, 90.F})
            frame.batch.glow(heart, flat(reach), gfx::faded(gfx::rgb(0x280828), 0.8F), gfx::Blend::Normal);
        frame.batch.glow(heart, both(60),
                         gfx::faded(gfx::written_color(enemy.kind->look().color(), kAlarm),
                                    (0.2F + 0.15F * throb(frame.time)) * frame.halo));
        draw_enemy(frame, enemy);
    }
}

void draw_pieces(const Frame& frame) {
    enum class Sort { Gate, Tower, Ghost, Enemy };
    constexpr float kAboveAll = 1e4F;
    const View& view = frame.view;
    const std::optional<Tower>& ghost = frame.guides.ghost;
    std::vector<std::tuple<float, Sort, std::size_t>> pieces;
    pieces.reserve(view.setting.waypoints.size());
    for (std::size_t index = 0; index < view.setting.waypoints.size(); ++index) {
        pieces.emplace_back(project(view.setting.waypoints[index]).y, Sort::Gate, index);
    }
    for (std::size_t index = 0; index < view.towers.size(); ++index) {
        const Tower& tower = view.towers[index];
        if (tower.kind->role == Role::Wall || (ghost && ghost->hex == tower.hex)) continue;
        draw_halo(frame, tower);
        pieces.emplace_back(project(tower.hex).y, Sort::Tower, index);
    }
    if (ghost) pieces.emplace_back(project(ghost->hex).y, Sort::Ghost, 0);
    for (std::size_t index = 0; index < view.enemies.size(); ++index) {
        const EnemySeen& enemy = view.enemies[index];
        if (enemy.figures.boss) continue;
        pieces.emplace_back(project(view.pose(enemy, frame.tick).at).y + (enemy.kind->flying() ? kAboveAll : 0),
                            Sort::Enemy, index);
    }
    std::ranges::sort(pieces);
    for (const auto& [depth, sort, index] : pieces) {
        switch (sort) {
            case Sort::Gate: draw_gate(frame, index); break;
            case Sort::Tower:
                draw_tower(frame, view, view.towers[index], frame.looks.tower(*view.towers[index].kind));
                break;
            case Sort::Ghost: draw_ghost(frame); break;
            case Sort::Enemy: draw_enemy(frame, view.enemies[index]); break;
        }
    }
}

}  // namespace leyline::tanabata::front
