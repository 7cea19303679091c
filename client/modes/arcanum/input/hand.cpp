#include "client/modes/arcanum/input/hand.hpp"

#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum::front {
namespace {

bool is_selectable(const Board& board, Tile tile) {
    return on_tile(board.towers, tile) != nullptr || on_tile(board.walls, tile) != nullptr || is_free_plot(board, tile);
}

Tile building_site(const Board& board, Placing placing, const Target& target) {
    Tile site = tile_at(target.ground);
    if (placing.kind == nullptr || is_free_plot(board, site)) return site;
    constexpr double kSnapDistance = 0.9;
    double nearest = kSnapDistance;
    for (const Tile step : kNeighbours) {
        const Tile tile = tile_at(target.ground) + step;
        if (const double away = distance(centre(tile), target.ground); away < nearest && is_free_plot(board, tile)) {
            nearest = away;
            site = tile;
        }
    }
    return site;
}

Circle range_of(const Board& board, const Tower& tower) {
    return {centre(tower.tile), tower_figures(board, tower).range};
}

void show_ghost(Guides& guides, const Board& board, const Ghost& ghost) {
    guides.ghost = ghost;
    if (ghost.kind != nullptr && is_free_plot(board, ghost.tile)) {
        guides.range = range_of(board, Tower{.kind = ghost.kind, .tile = ghost.tile});
    }
}

void show_selection(Guides& guides, const Hand& hand, const Board& board) {
    guides.selected = hand.selected;
    if (const Tower* tower = on_tile(board.towers, *hand.selected)) {
        guides.range = range_of(board, *tower);
        if (hand.preview && range_of(board, *hand.preview).radius != guides.range->radius) {
            guides.next_range = range_of(board, *hand.preview);
        }
    } else if (hand.preview) {
        show_ghost(guides, board, {hand.preview->kind, hand.preview->tile});
    }
}

}  // namespace

bool is_free_plot(const Board& board, Tile tile) {
    return board.setting.field.contains(tile) && board.setting.field[tile] == Ground::Plot &&
           on_tile(board.towers, tile) == nullptr;
}

std::optional<pb::Command> tool_command(const Hand& hand, const View& view, Seat seat, const Target& target) {
    if (const auto* placing = std::get_if<Placing>(&hand.tool)) {
        const Tile site = building_site(view, *placing, target);
        return placing->kind != nullptr ? build_command(site, placing->kind->id()) : wall_command(site);
    }
    if (const auto* aiming = std::get_if<Aiming>(&hand.tool)) {
        return cast_command(view.players[seat.value].mastery.spells[aiming->spell].spell->id(), target.ground);
    }
    return hand.tool == Tool{Walking{}} ? std::optional{move_command(target.ground)} : std::nullopt;
}

std::optional<pb::Command> click(Hand& hand, const View& view, Seat seat, const Target& target) {
    if (hand.holds_tool()) return tool_command(hand, view, seat, target);
    const std::optional<Tile> before = std::exchange(hand, {}).selected;
    if (is_selectable(view, target.picked) && target.picked != before) hand.selected = target.picked;
    return before || hand.selected ? std::nullopt : std::optional{move_command(target.ground)};
}

Guides guides_for(const Hand& hand, const View& view, Seat seat, const std::optional<Target>& target) {
    Guides guides;
    if (hand.selected) show_selection(guides, hand, view);
    const auto command = target ? tool_command(hand, view, seat, *target) : std::nullopt;
    const bool allowed = command && judge(view, seat, *command) == pb::REFUSAL_NONE;
    if (const auto* placing = std::get_if<Placing>(&hand.tool)) {
        guides.free_plots = placing->kind != nullptr;
        if (target) show_ghost(guides, view, {placing->kind, building_site(view, *placing, *target), allowed});
    } else if (const auto* aiming = std::get_if<Aiming>(&hand.tool)) {
        constexpr double kSmallestAim = 0.5;
        const PlayerSeen& player = view.players[seat.value];
        const KnownSpell& known = player.mastery.spells[aiming->spell];
        const pb::SpellFigures& figures = view.catalog->spell(*known.spell, known.rank);
        guides.range = {player.hero.at, figures.range()};
        if (target) guides.aim = {target->ground, std::max(figures.radius(), kSmallestAim)};
        guides.aim_allowed = allowed;
    } else if (target && (hand.holds_tool() || is_selectable(view, target->picked))) {
        guides.cursor = hand.holds_tool() ? tile_at(target->ground) : target->picked;
    }
    return guides;
}

}  // namespace leyline::arcanum::front
