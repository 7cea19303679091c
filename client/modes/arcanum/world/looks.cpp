#include "client/modes/arcanum/world/looks.hpp"

#include <fmt/format.h>

namespace leyline::arcanum::front {

std::string_view look_of(const gfx::Atlas& sheet, const pb::TowerKind& kind) {
    if (sheet.find(fmt::format("tower/{}/1", kind.id())) != nullptr) return kind.id();
    if (kind.role() == pb::ROLE_PULSE) return "chapel";
    if (kind.role() == pb::ROLE_SUMMON) return "totem";
    switch (kind.damage_type()) {
        case pb::DAMAGE_TYPE_PHYSICAL: return "archer";
        case pb::DAMAGE_TYPE_FIRE: return "pyromancer";
        case pb::DAMAGE_TYPE_ICE: return "cryomancer";
        default: return "stormcaller";
    }
}

std::string_view look_of(const gfx::Atlas& sheet, const pb::EnemyKind& kind) {
    constexpr double kHeavyArmour = 50;
    constexpr double kRunningSpeed = 1.3;
    if (sheet.find(fmt::format("enemy/{}/walk/0", kind.id())) != nullptr) return kind.id();
    if (kind.flies()) return "dragon";
    if (kind.boss()) return "lich_king";
    if (kind.phased()) return "wraith";
    if (kind.ability().kind() != pb::ABILITY_KIND_NONE) return "necromancer";
    if (kind.armour() >= kHeavyArmour) return "golem";
    if (kind.regeneration() > 0) return "troll";
    return kind.speed() >= kRunningSpeed ? "goblin" : "orc";
}

std::string_view look_of(const gfx::Atlas& sheet, const pb::Rune& rune) {
    if (sheet.find(fmt::format("glyph/{}", rune.id())) != nullptr) return rune.id();
    return "unknown";
}

std::string_view look_of(const gfx::Atlas& sheet, const pb::Spell& spell) {
    if (sheet.find(fmt::format("icon/spell/{}", spell.id())) != nullptr) return spell.id();
    if (spell.figures().enemy_rate() > 0) return "time_warp";
    if (spell.figures().teleports()) return "blink";
    return spell.damage_type() == pb::DAMAGE_TYPE_ICE ? "blizzard" : "fireball";
}

gfx::Color color_of(pb::DamageType type) {
    switch (type) {
        case pb::DAMAGE_TYPE_FIRE: return gfx::rgb(0xff8a30);
        case pb::DAMAGE_TYPE_ICE: return gfx::rgb(0x70d8f4);
        case pb::DAMAGE_TYPE_LIGHTNING: return gfx::rgb(0xa874ff);
        case pb::DAMAGE_TYPE_ARCANE: return gfx::rgb(0x70a0ff);
        default: return gfx::rgb(0xffe8b8);
    }
}

gfx::Color color_of(Seat seat) {
    constexpr std::array kColors{gfx::rgb(0x6edcf0), gfx::rgb(0xff8890), gfx::rgb(0x88e890), gfx::rgb(0xd098ff)};
    return kColors[seat.value % kColors.size()];
}

}  // namespace leyline::arcanum::front
