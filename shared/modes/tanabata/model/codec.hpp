#pragma once

#include <tuple>

#include "shared/modes/tanabata/model/board.hpp"
#include "shared/state/deltas.hpp"

// What saves and snapshots need beyond the declarations of fields. Reading and checking throw std::runtime_error.
namespace leyline::tanabata {

using state::require_sound;

struct Codec {
    static constexpr state::Role kRole = state::Role::Sent;

    const Board& board;  // whose Entry its routes begin at

    template <typename Kind>
    [[nodiscard]] const Kind* kind(std::string_view id) const {
        if constexpr (std::is_same_v<Kind, TowerKind>) {
            return board.catalog->tower(id);
        } else {
            const pb::Content& content = board.content();
            const auto lists = std::tie(content.maps(), content.difficulties(), content.enemies(), content.modifiers(),
                                        content.openings(), content.achievements());
            return find_id(std::get<const google::protobuf::RepeatedPtrField<Kind>&>(lists), id);
        }
    }

    static void write(pb::Hex& out, Hex hex);
    static void write(std::string& out, const Grid<Terrain>& terrain);
    static void write(pb::Route& out, const Route& route);
    static void read(const pb::Hex& in, Hex& hex);
    static void read(const std::string& in, Grid<Terrain>& terrain);
    void read(const pb::Route& in, Route& route) const;
    void read(const std::string& in, const pb::Opening*& opening) const;
};

// The figures that change with every shot travel as bare lists of numbers.
void write_reserves(const std::vector<Deposit>& deposits, std::vector<Deposit>& told, pb::Snapshot& out);
void read_reserves(const pb::Snapshot& in, std::vector<Deposit>& deposits);
void write_damage(const std::vector<Tally>& tallies, std::vector<Tally>& told, pb::Snapshot& out);
void read_damage(const pb::Snapshot& in, std::vector<Tally>& tallies);

// Checks what no single field's range can say, and works out what follows from the towers.
void settle_board(const pb::Snapshot& in, Board& board);

// Writes how the board differs from `told`, but for its setting, and makes `told` the same.
template <typename AnyCodec>
void write_board_delta(const AnyCodec& codec, Board& told, pb::Snapshot& out) {
    state::write_delta(
        codec, out, told, codec.board, false, [](Setting& /*known*/, const Setting& /*setting*/) {},
        [&](std::vector<Deposit>& known, const std::vector<Deposit>& deposits) {
            write_reserves(deposits, known, out);
        },
        [&](std::vector<Tower>& known, const std::vector<Tower>& towers) {
            state::write_list_delta(codec, *out.mutable_towers(), *out.mutable_towers_gone(), known, towers);
        },
        [&](std::vector<Tally>& known, const std::vector<Tally>& tallies) {
            write_damage(tallies, known, out);
            if (state::renew(known, tallies))
                state::write_list(codec, *out.mutable_tallies()->mutable_tallies(), tallies);
        });
}

// A save holds the board in this form too.
template <typename AnyCodec>
void write_board(const AnyCodec& codec, pb::Snapshot& out) {
    state::write_fields(codec, *out.mutable_setting(), codec.board.setting);
    state::write_list(codec, *out.mutable_setting()->mutable_deposits(), codec.board.deposits);
    Board blank;
    write_board_delta(codec, blank, out);
}

// Takes either form. The board is the codec's, and must be blank but for its catalog if the message has a setting.
template <typename AnyCodec>
void read_board(const AnyCodec& codec, const pb::Snapshot& in, Board& board) {
    state::read_delta(
        codec, in, board,
        [&](std::vector<Deposit>& deposits) {
            if (in.has_setting()) state::read_value(codec, in.setting().deposits(), deposits);
            read_reserves(in, deposits);
        },
        [&](std::vector<Tower>& towers) {
            state::remove_gone(in.towers_gone(), towers);
            state::read_list_delta(codec, in.towers(), towers);
        },
        [&](std::vector<Tally>& tallies) {
            if (in.has_tallies()) state::read_value(codec, in.tallies().tallies(), tallies);
            read_damage(in, tallies);
        });
    settle_board(in, board);
}

}  // namespace leyline::tanabata
