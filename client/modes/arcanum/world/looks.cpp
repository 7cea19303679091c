#include "client/modes/arcanum/world/looks.hpp"

#include <google/protobuf/util/message_differencer.h>

#include "shared/modes/arcanum/mode.hpp"

namespace leyline::arcanum::front {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

constexpr std::string_view kPlainId = "unknown";

// Entries are alike if they are of one sort.
enum class Sort {
    Plain,
    Pulsing,
    Summoning,
    Fiery,
    Icy,
    Magic,
    Flying,
    Boss,
    Phased,
    Armoured,
    Healing,
    Fast,
    Slowing
};

Sort sort_of(const pb::TowerKind& kind) {
    if (kind.role() == pb::ROLE_PULSE) return Sort::Pulsing;
    if (kind.role() == pb::ROLE_SUMMON) return Sort::Summoning;
    switch (kind.damage_type()) {
        case pb::DAMAGE_TYPE_PHYSICAL: return Sort::Plain;
        case pb::DAMAGE_TYPE_FIRE: return Sort::Fiery;
        case pb::DAMAGE_TYPE_ICE: return Sort::Icy;
        default: return Sort::Magic;
    }
}

Sort sort_of(const pb::EnemyKind& kind) {
    constexpr double kHeavyArmour = 50;
    constexpr double kRunningSpeed = 1.3;
    if (kind.flies()) return Sort::Flying;
    if (kind.boss()) return Sort::Boss;
    if (kind.phased()) return Sort::Phased;
    if (kind.ability().kind() != pb::ABILITY_KIND_NONE) return Sort::Magic;
    if (kind.armour() >= kHeavyArmour) return Sort::Armoured;
    if (kind.regeneration() > 0) return Sort::Healing;
    return kind.speed() >= kRunningSpeed ? Sort::Fast : Sort::Plain;
}

Sort sort_of(const pb::Spell& spell) {
    if (spell.figures().enemy_rate() > 0) return Sort::Slowing;
    if (spell.figures().teleports()) return Sort::Fast;
    return spell.damage_type() == pb::DAMAGE_TYPE_ICE ? Sort::Icy : Sort::Plain;
}

Sort sort_of(const pb::Map& map) { return map.chill_seconds() > 0 ? Sort::Icy : Sort::Plain; }

template <typename Kind>
const Kind& likest(const Kind& kind, const google::protobuf::RepeatedPtrField<Kind>& stock) {
    const auto found = std::ranges::find(stock, sort_of(kind), [](const Kind& each) { return sort_of(each); });
    return found != stock.end() ? *found : stock[0];
}

// What `own` gives replaces what `base` has, a list too. A stock entry that a pack makes like another still has the
// keys of its `inherited` look, which must not count as the pack's choice.
void overlay(Message& base, Message& own, const Message* inherited) {
    std::vector<const FieldDescriptor*> given;
    own.GetReflection()->ListFields(own, &given);
    for (const FieldDescriptor* field : given) {
        const std::vector only{field};
        const bool kept = inherited != nullptr &&
                          google::protobuf::util::MessageDifferencer{}.CompareWithFields(own, *inherited, only, only);
        own.GetReflection()->ClearField(kept ? &own : &base, field);
    }
    base.MergeFrom(own);
}

template <typename Kind>
auto appearance_among(const Kind& kind, const google::protobuf::RepeatedPtrField<Kind>& stock, const Kind* otherwise) {
    using Look = std::remove_cvref_t<decltype(kind.look())>;
    const Kind* same = find_id(stock, kind.id());
    const Kind* named = find_id(stock, kind.look().like());
    const Kind* model = named != nullptr ? named : same;
    if (model == nullptr) model = otherwise;
    if (model == nullptr) return Appearance<Look>{kind.look(), kind.id(), kPlainId};

    const bool disguised = same != nullptr && same != model;
    Appearance<Look> found{model->look(), disguised ? model->id() : kind.id(), model->id()};
    Look own = kind.look();
    overlay(found.look, own, disguised ? &same->look() : nullptr);
    return found;
}

pb::Sound usual_sound(const pb::TowerKind& kind) {
    switch (sort_of(kind)) {
        case Sort::Pulsing: return pb::SOUND_HOLY_PULSE;
        case Sort::Summoning: return pb::SOUND_BONE_BLOW;
        case Sort::Plain: return pb::SOUND_ARROW;
        case Sort::Fiery: return pb::SOUND_FIRE_BOLT;
        case Sort::Icy: return pb::SOUND_ICE_BOLT;
        default: return kind.damage_type() == pb::DAMAGE_TYPE_LIGHTNING ? pb::SOUND_LIGHTNING : pb::SOUND_STAFF_BOLT;
    }
}

}  // namespace

Appearance<pb::TowerLook> appearance_of(const pb::TowerKind& kind) {
    const auto& stock = stock_content().towers();
    auto found = appearance_among(kind, stock, &likest(kind, stock));
    pb::TowerLook& look = found.look;
    const pb::TowerKind* named = find_id(stock, look.like());
    if (look.sound() == pb::SOUND_UNSPECIFIED) look.set_sound(usual_sound(named != nullptr ? *named : kind));
    if (named != nullptr && look.projectile() == pb::PROJECTILE_UNSPECIFIED) {
        look.set_projectile(projectile_of(named->damage_type()));
    }
    return found;
}

Appearance<pb::EnemyLook> appearance_of(const pb::EnemyKind& kind) {
    const auto& stock = stock_content().enemies();
    auto found = appearance_among(kind, stock, &likest(kind, stock));
    if (found.look.sound() == pb::SOUND_UNSPECIFIED) {
        found.look.set_sound(kind.boss() ? pb::SOUND_GREAT_FALL : pb::SOUND_GRUNT);
    }
    return found;
}

Appearance<pb::SpellLook> appearance_of(const pb::Spell& spell) {
    const auto& stock = stock_content().spells();
    return appearance_among(spell, stock, &likest(spell, stock));
}

Appearance<pb::HeroLook> appearance_of(const pb::HeroKind& hero) {
    const auto& stock = stock_content().heroes();
    return appearance_among(hero, stock, &stock[0]);
}

Appearance<pb::TowerLook> appearance_of(const pb::TowerKind& kind, const pb::Specialisation& specialisation) {
    const pb::TowerKind* named = find_id(stock_content().towers(), specialisation.look().like());
    auto found = appearance_of(named != nullptr ? *named : kind);
    const pb::Specialisation* same = find_specialisation(stock_content(), specialisation.id());
    if (same != nullptr && named == nullptr) found.look.MergeFrom(same->look());
    pb::TowerLook own = specialisation.look();
    overlay(found.look, own, same != nullptr && named != nullptr ? &same->look() : nullptr);
    return found;
}

Appearance<pb::DeviceLook> appearance_of(const pb::Device& device) {
    static const auto stock = [] {
        google::protobuf::RepeatedPtrField<pb::Device> all;
        for (const pb::Map& map : stock_content().maps()) all.MergeFrom(map.devices());
        return all;
    }();
    return appearance_among(device, stock, &stock[0]);
}

const pb::MapEffect* effect_named(const pb::Map& map, std::string_view id) {
    if (const pb::MapEvent* event = find_id(map.events(), id)) return &event->effect();
    const pb::Device* device = find_id(map.devices(), id);
    return device != nullptr ? &device->effect() : nullptr;
}

Appearance<pb::RuneLook> appearance_of(const pb::Rune& rune) {
    return appearance_among<pb::Rune>(rune, stock_content().runes(), nullptr);
}

Appearance<pb::MapLook> appearance_of(const pb::Map& map) {
    const auto& stock = stock_content().maps();
    auto found = appearance_among<pb::Map>(map, stock, nullptr);
    if (found.look.biome().empty()) found.look.set_biome(likest(map, stock).look().biome());
    // Two maps cannot stand in one place, however alike they are.
    const pb::Map* same = find_id(stock, map.id());
    const pb::MapLook& placed = map.look().has_place() || same == nullptr ? map.look() : same->look();
    found.look.clear_place();
    if (placed.has_place()) *found.look.mutable_place() = placed.place();
    return found;
}

pb::Biome biome_look(const pb::Content& content, const pb::Map& map) {
    const auto& stock = stock_content().look().biomes();
    const std::string id = appearance_of(map).look.biome();
    const pb::Biome* given = find_id(content.look().biomes(), id);
    pb::Biome own = given != nullptr ? *given : pb::Biome{};
    const pb::Biome* same = find_id(stock, id);
    const pb::Biome* named = find_id(stock, own.like());
    const pb::Biome* model = named != nullptr ? named : same;
    pb::Biome biome = model != nullptr ? *model : stock[0];
    overlay(biome, own, same != model ? same : nullptr);
    return biome;
}

pb::Projectile projectile_of(pb::DamageType type) {
    switch (type) {
        case pb::DAMAGE_TYPE_PHYSICAL: return pb::PROJECTILE_ARROW;
        case pb::DAMAGE_TYPE_FIRE: return pb::PROJECTILE_FLAME;
        case pb::DAMAGE_TYPE_ICE: return pb::PROJECTILE_ICICLE;
        default: return pb::PROJECTILE_SPARK;
    }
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
