#include "client/modes/arcanum/input/hand.hpp"

#include <algorithm>
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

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

Point aim_of(const pb::Device& device, const Target& target) {
    return device.effect().temper() > 0 ? centre(target.picked) : target.ground;
}

Circle range_of(const Board& board, const Tower& tower) {
    return {centre(tower.tile), tower_figures(board, tower).range};
}

void show_ghost(Guides& guides, const Board& board, Seat seat, const Ghost& ghost) {
    guides.ghost = ghost;
    if (ghost.kind != nullptr && is_free_plot(board, ghost.tile)) {
        guides.range = range_of(board, Tower{.owner = seat, .kind = ghost.kind, .tile = ghost.tile});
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
        show_ghost(guides, board, hand.preview->owner, {hand.preview->kind, hand.preview->tile});
    }
}

void mark_effect(Guides& guides, const Board& board, const pb::MapEffect& effect) {
    if (effect.areas().empty() && effect.shifts().empty()) return;
    const Field& field = board.setting.field;
    const Field shifted = effect.shifts().empty() ? field : shifted_field(board, effect);
    for (int index = 0; index < field.area(); ++index) {
        const Tile tile = field.tile(index);
        const bool covered = !effect.areas().empty() && covers(effect, {}, centre(tile));
        if (covered || shifted[tile] != field[tile]) guides.forecast.push_back(tile);
    }
}

void show_forecast(Guides& guides, const Hand& hand, const Board& board) {
    guides.forecast_in_focus = hand.effect != nullptr;
    if (hand.effect != nullptr) return mark_effect(guides, board, *hand.effect);
    if (board.standing.next_wave.empty()) return;
    for (const pb::MapEvent* event : events_of_wave(board, board.standing.wave + 1))
        mark_effect(guides, board, event->effect());
}

// For the tools that are aimed at a place.
void show_aim(Guides& guides, const Tool& tool, const View& view, Seat seat, const std::optional<Target>& target) {
    constexpr double kSmallestAim = 0.5;
    double radius = 0;
    std::optional<Point> at = target ? std::optional{target->ground} : std::nullopt;
    if (const auto* aiming = std::get_if<Aiming>(&tool)) {
        const PlayerSeen& player = view.players[seat.value];
        const KnownSpell& known = player.mastery.spells[aiming->spell];
        const pb::SpellFigures& figures = view.catalog->spell(*known.spell, known.rank);
        guides.range = {player.hero.at, figures.range()};
        radius = figures.radius();
    } else if (const auto* rallying = std::get_if<Rallying>(&tool)) {
        if (const Tower* tower = on_tile(view.towers, rallying->tower)) guides.range = range_of(view, *tower);
        guides.rally = at;
        radius = view.content().building().rally_reach();
    } else if (const auto* operating = std::get_if<Operating>(&tool)) {
        radius = operating->device->effect().radius();
        if (target) at = aim_of(*operating->device, *target);
    }
    if (at) guides.aim = {*at, std::max(radius, kSmallestAim)};
}

}  // namespace

bool is_free_plot(const Board& board, Tile tile) {
    return board.setting.field.contains(tile) && board.setting.field[tile] == Ground::Plot &&
           on_tile(board.towers, tile) == nullptr;
}

const pb::Device* device_on(const Board& board, Tile tile) {
    const auto& devices = board.setting.map->devices();
    const auto found = std::ranges::find(devices, tile, [](const pb::Device& each) { return tile_of(each); });
    return found != devices.end() ? &*found : nullptr;
}

EntityId enemy_at(const Board& board, const Target& target) {
    return is_selectable(board, target.picked) || device_on(board, target.picked) != nullptr ? EntityId{}
                                                                                             : target.enemy;
}

pb::Command trial_use(const Board& board, const pb::Device& device) {
    const bool on_tower = device.effect().temper() > 0 && !board.towers.empty();
    return device_command(device.id(),
                          centre(on_tower ? std::ranges::min(board.towers, {}, &Tower::temper).tile : tile_of(device)));
}

std::optional<pb::Command> operate(Hand& hand, const View& view, Seat seat, const pb::Device& device) {
    pb::Command trial = trial_use(view, device);
    if (device.effect().radius() <= 0 || judge(view, seat, trial) != pb::REFUSAL_NONE) return trial;
    hand.take(Operating{&device});
    return std::nullopt;
}

std::optional<pb::Command> tool_command(const Hand& hand, const View& view, Seat seat, const Target& target) {
    if (const auto* placing = std::get_if<Placing>(&hand.tool)) {
        const Tile site = building_site(view, *placing, target);
        return placing->kind != nullptr ? build_command(site, placing->kind->id()) : wall_command(site);
    }
    if (const auto* aiming = std::get_if<Aiming>(&hand.tool)) {
        return cast_command(view.players[seat.value].mastery.spells[aiming->spell].spell->id(), target.ground);
    }
    if (const auto* rallying = std::get_if<Rallying>(&hand.tool)) return rally_command(rallying->tower, target.ground);
    if (const auto* operating = std::get_if<Operating>(&hand.tool)) {
        return device_command(operating->device->id(), aim_of(*operating->device, target));
    }
    return hand.tool == Tool{Walking{}} ? std::optional{move_command(target.ground)} : std::nullopt;
}

std::optional<pb::Command> click(Hand& hand, const View& view, Seat seat, const Target& target) {
    if (hand.holds_tool()) return tool_command(hand, view, seat, target);
    const Hand before = std::exchange(hand, {});
    if (is_selectable(view, target.picked)) {
        if (target.picked != before.selected) hand.selected = target.picked;
    } else if (const pb::Device* device = device_on(view, target.picked)) {
        return operate(hand, view, seat, *device);
    } else if (target.enemy != before.enemy) {
        hand.enemy = target.enemy;
    }
    return before.busy() || hand.busy() ? std::nullopt : std::optional{move_command(target.ground)};
}

Guides guides_for(const Hand& hand, const View& view, Seat seat, const std::optional<Target>& target) {
    Guides guides;
    if (hand.selected) show_selection(guides, hand, view);
    show_forecast(guides, hand, view);
    const auto command = target ? tool_command(hand, view, seat, *target) : std::nullopt;
    const bool allowed = command && judge(view, seat, *command) == pb::REFUSAL_NONE;
    if (const auto* placing = std::get_if<Placing>(&hand.tool)) {
        guides.free_plots = placing->kind != nullptr;
        if (target) show_ghost(guides, view, seat, {placing->kind, building_site(view, *placing, *target), allowed});
    } else if (hand.holds_tool() && hand.tool != Tool{Walking{}} && hand.tool != Tool{Pinging{}}) {
        show_aim(guides, hand.tool, view, seat, target);
        guides.aim_allowed = allowed;
    } else if (target && (hand.holds_tool() || is_selectable(view, target->picked))) {
        guides.cursor = hand.holds_tool() ? tile_at(target->ground) : target->picked;
    }
    return guides;
}

}  // namespace leyline::arcanum::front
