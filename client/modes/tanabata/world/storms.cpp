#include <optional>

#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr float kWarningSeconds = 2.5F;

// Viewers are not told when an enemy was born, but while none has gone that follows from its place in the wave.
std::optional<float> seconds_to_thunderbolt(const Frame& frame, std::size_t enemy) {
    const View& view = frame.view;
    const double cooldown = view.content().abilities().thunderbolt_cooldown();
    if (std::ssize(view.enemies) != view.score.spawned || cooldown <= kWarningSeconds) return std::nullopt;
    const double age = to_seconds(frame.tick - view.standing.wave_began) -
                       static_cast<double>(enemy + 1) * wave_of(view, view.standing.wave).spawn_interval();
    return static_cast<float>(cooldown - std::fmod(std::max(0.0, age), cooldown));
}

const Tower* next_to_be_struck(const View& view) {
    for (const Tally& tally : damage_ranking(view)) {
        const Tower* tower = with_id(view.towers, tally.tower);
        if (tower != nullptr && !tower->disarmed) return tower;
    }
    return nullptr;
}

void draw_thundercloud(const Frame& frame, const Tower& tower, gfx::Color color, float gathered) {
    const Vec cloud = project(tower.hex, kThundercloudHeight);
    const float shown = gfx::ease(3 * gathered);
    frame.batch.ring(project(tower.hex), flat(90 - 62 * gathered), 3.5F, gfx::faded(color, shown));
    frame.batch.draw(frame.looks["fx/cloud"], {cloud, both(0.9F + 0.6F * gathered), 0, gfx::faded(gfx::kWhite, shown)});
    frame.batch.glow(cloud + Vec{0, 10}, {44, 22}, gfx::faded(color, gathered * (0.5F + 0.5F * throb(2 * frame.time))));
    frame.batch.draw(frame.looks["fx/bolt"],
                     {cloud + Vec{0, 26}, both(0.7F + 0.5F * gathered), 0, gfx::faded(gfx::kWhite, shown)});
}

}  // namespace

void draw_storms(const Frame& frame) {
    const std::vector<EnemySeen>& enemies = frame.view.enemies;
    const auto thunderer = std::ranges::find_if(enemies, [](const EnemySeen& enemy) {
        return enemy.figures.abilities.has(pb::ABILITY_THUNDERBOLT) && !enemy.condition.is(Status::Silenced);
    });
    if (thunderer == enemies.end()) return;
    const std::optional<float> left = seconds_to_thunderbolt(frame, thunderer - enemies.begin());
    if (!left || *left > kWarningSeconds) return;
    if (const Tower* tower = next_to_be_struck(frame.view))
        draw_thundercloud(frame, *tower, color_of(*thunderer->kind), 1 - *left / kWarningSeconds);
}

}  // namespace leyline::tanabata::front
