#pragma once

#include <tuple>

#include "shared/modes/arcanum/model/board.hpp"
#include "shared/state/deltas.hpp"

// What saves and snapshots need beyond the declarations of fields. Reading and checking throw std::runtime_error.
namespace leyline::arcanum {

using state::require_sound;

struct Codec {
    static constexpr state::Role kRole = state::Role::Sent;

    const Board& board;  // its setting is read before anything that has a place

    template <typename Kind>
    [[nodiscard]] const Kind* kind(std::string_view id) const {
        const pb::Content& content = board.content();
        const auto lists = std::tie(content.maps(), content.difficulties(), content.towers(), content.runes(),
                                    content.enemies(), content.affixes(), content.patterns(), content.spells(),
                                    content.heroes(), content.modifiers(), content.boons(), content.sends());
        return find_id(std::get<const google::protobuf::RepeatedPtrField<Kind>&>(lists), id);
    }

    static void write(pb::Tile& out, Tile tile);
    static void write(pb::Spot& out, Point point);
    static void write(std::string& out, const Field& field);
    static void write(pb::Route& out, const defence::Path& path);
    void write(pb::Anchor& out, const defence::Anchor& anchor) const;
    void read(const pb::Setting& in, Setting& setting) const;
    void read(const pb::Tile& in, Tile& tile) const;
    void read(const pb::Spot& in, Point& point) const;
    void read(const std::string& in, Field& field) const;
    // These may be absent.
    void read(const std::string& in, const pb::Specialisation*& specialisation) const;
    void read(const std::string& in, const pb::Challenge*& challenge) const;
    void read(const std::string& in, const pb::Spell*& spell) const;
    void read(const std::string& in, const pb::HeroKind*& hero) const;
    void read(const pb::Route& in, defence::Path& path) const;
    void read(const pb::Anchor& in, defence::Anchor& anchor) const;
};

// What no single field's range can say.
void check_place(const Board& board, Point point);
void check_specialisation(const Tower& tower, const pb::Specialisation* specialisation);
void check_board(const Board& board);
void check_enemy(const Board& board, const EnemyTraits& traits, std::uint32_t route);
void check_mastery(const Catalog& catalog, const Mastery& mastery);

}  // namespace leyline::arcanum
