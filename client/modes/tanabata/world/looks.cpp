#include "client/modes/tanabata/world/looks.hpp"

#include <fmt/format.h>

#include "client/gfx/written_color.hpp"
#include "shared/modes/tanabata/model/looks.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr int kLoopFrames = 6;

int frame_of(float loops, int frames) {
    return static_cast<int>(fraction(loops) * static_cast<float>(frames)) % frames;
}

const std::string& gem_id(const TowerKind& kind) { return kind.family != nullptr ? kind.family->id() : kind.id(); }

}  // namespace

const gfx::Sprite& Looks::numbered(std::string_view series, int number) const {
    return (*sheet_)[fmt::format("{}/{}", series, number)];
}

const gfx::Sprite& Looks::first_of(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
        if (const gfx::Sprite* sprite = sheet_->find(name)) return *sprite;
    }
    return (*sheet_)[*std::rbegin(names)];
}

const gfx::Sprite* Looks::find_frame(std::string_view series, float loops) const {
    const auto frame = [&](int number) { return sheet_->find(fmt::format("{}/{}", series, number)); };
    for (int frames = kLoopFrames; frames > 0; --frames) {
        const gfx::Sprite* last = frame(frames - 1);
        if (last == nullptr) continue;
        const gfx::Sprite* due = frame(frame_of(loops, frames));
        return due != nullptr ? due : last;
    }
    return nullptr;
}

const gfx::Sprite& Looks::tower(const TowerKind& kind) const {
    if (kind.role == Role::Wall) return numbered("wall", 0);
    if (kind.role == Role::Miner) return miner(kind, 0);
    return first_of({"gem/" + kind.id(), "gem/" + gem_id(kind), "gem/" + kind.spec.look().like(), "gem/plain"});
}

const gfx::Sprite& Looks::enemy(const pb::EnemyKind& kind, float loops) const {
    const gfx::Sprite* sprite = find_frame("enemy/" + kind.id(), loops);
    if (sprite == nullptr) sprite = find_frame("enemy/" + kind.look().like(), loops);
    return sprite != nullptr ? *sprite : (*sheet_)["icon/unknown"];
}

const gfx::Sprite& Looks::miner(const TowerKind& kind, float loops) const {
    return first_of({"miner/" + kind.id(), fmt::format("miner/{}", frame_of(loops, kLoopFrames))});
}

const gfx::Sprite* Looks::shot(const TowerKind& kind) const { return sheet_->find("shot/" + gem_id(kind)); }

const gfx::Sprite& Looks::particle(pb::Particle particle) const {
    switch (particle) {
        case pb::PARTICLE_FLAMES: return (*sheet_)["fx/flame"];
        case pb::PARTICLE_SMOKE: return (*sheet_)["fx/smoke"];
        case pb::PARTICLE_BUBBLES: return (*sheet_)["fx/droplet"];
        case pb::PARTICLE_FEATHERS: return (*sheet_)["fx/feather"];
        case pb::PARTICLE_DROPS: return (*sheet_)["fx/drop"];
        case pb::PARTICLE_PETALS: return (*sheet_)["fx/petal"];
        case pb::PARTICLE_EMBERS: return (*sheet_)["fx/firefly"];
        case pb::PARTICLE_CHIPS: return (*sheet_)["fx/chip"];
        default: return (*sheet_)["fx/spark"];
    }
}

const gfx::Sprite& Looks::picture(const pb::Map& map) const {
    return first_of({"map/" + map.id(), map.look().picture(), map.lesson() ? "icon/scroll" : "checkpoint"});
}

const gfx::Sprite& Looks::picture(const pb::Difficulty& difficulty) const {
    return first_of({"difficulty/" + difficulty.id(), difficulty.look().picture(), "icon/swords"});
}

const gfx::Sprite& Looks::guide(const pb::Content& content, float loops) const {
    const gfx::Sprite* sprite = find_frame("enemy/" + content.look().guide(), loops);
    return sprite != nullptr ? *sprite : (*sheet_)["icon/scroll"];
}

const gfx::Sprite& Looks::build_icon(const pb::Content& content) const {
    return first_of({content.look().build_icon(), "gem/plain"});
}

gfx::Color tinted(gfx::Color color, std::string_view tint) {
    const sf::Color product = gfx::to_sfml(color) * gfx::to_sfml(gfx::written_color(tint));
    return {product.r, product.g, product.b, product.a};
}

gfx::Color color_of(const TowerKind& kind) {
    if (kind.miner != nullptr) return gfx::written_color(kind.miner->look().color(), kOre);
    return gfx::written_color(kind.spec.look().color(), gfx::rgb(0xc8b8e8));
}

float gem_scale(const TowerKind& kind) {
    return kind.named() ? 1.15F : std::min(0.76F + 0.09F * static_cast<float>(kind.level), 1.3F);
}

float gem_height(const TowerKind& kind) { return kind.role == Role::Attack ? 15 + 12 * gem_scale(kind) : 24; }

}  // namespace leyline::tanabata::front
