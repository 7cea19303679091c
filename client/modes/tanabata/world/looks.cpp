#include "client/modes/tanabata/world/looks.hpp"

#include <fmt/format.h>

namespace leyline::tanabata::front {
namespace {

constexpr float kLoopFrames = 6;

int frame_of(float loops) { return static_cast<int>(fraction(loops) * kLoopFrames) % static_cast<int>(kLoopFrames); }

const std::string& gem_id(const TowerKind& kind) { return kind.family != nullptr ? kind.family->id() : kind.id(); }

}  // namespace

const gfx::Sprite& Looks::numbered(std::string_view series, int number) const {
    return (*sheet_)[fmt::format("{}/{}", series, number)];
}

const gfx::Sprite& Looks::tower(const TowerKind& kind) const {
    if (kind.role == Role::Wall) return numbered("wall", 0);
    if (kind.role == Role::Miner) return miner(0);
    const gfx::Sprite* gem = sheet_->find("gem/" + gem_id(kind));
    return gem != nullptr ? *gem : (*sheet_)["gem/plain"];
}

const gfx::Sprite& Looks::enemy(const pb::EnemyKind& kind, float loops) const {
    const gfx::Sprite* own = sheet_->find(fmt::format("enemy/{}/{}", kind.id(), frame_of(loops)));
    return own != nullptr ? *own : numbered(kind.flying() ? "enemy/flyer" : "enemy/normal_1", frame_of(loops));
}

const gfx::Sprite& Looks::miner(float loops) const { return numbered("miner", frame_of(loops)); }

gfx::Color color_of(const TowerKind& kind) {
    static const std::map<std::string_view, std::uint32_t> colors{
        {"ta", 0xff4a3a},         {"te", 0x5088ff},
        {"to", 0xd6e6ff},         {"pa", 0xff8a30},
        {"pe", 0xb070ff},         {"po", 0xffd0d0},
        {"ni", 0x4fe2f5},         {"nu", 0x94dc28},
        {"na", 0xe8a860},         {"ne", 0xff6cc0},
        {"de", 0xffe03a},         {"da", 0xf03890},
        {"silver", 0xb8d0ff},     {"silver_knight", 0xd8e8ff},
        {"malachite", 0x28d890},  {"vivid_malachite", 0x28f0b0},
        {"volcano", 0xff7028},    {"ruby", 0xff3870},
        {"lighthouse", 0xffe890}, {"jade", 0x7fdca0},
        {"grey", 0xb0c0c8},       {"emerald", 0x20e060},
        {"gold", 0xffc838},       {"libra", 0xb4e04a},
        {"gruss", 0x8cc8ff},      {"238", 0xa4ff30}};
    if (kind.role == Role::Miner) return kOre;
    const auto found = colors.find(gem_id(kind));
    return gfx::rgb(found != colors.end() ? found->second : 0xc8b8e8);
}

float gem_scale(const TowerKind& kind) {
    return kind.named() ? 1.15F : std::min(0.76F + 0.09F * static_cast<float>(kind.level), 1.3F);
}

float gem_height(const TowerKind& kind) { return kind.role == Role::Attack ? 15 + 12 * gem_scale(kind) : 24; }

}  // namespace leyline::tanabata::front
