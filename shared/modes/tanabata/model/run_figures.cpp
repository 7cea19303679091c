#include "shared/modes/tanabata/model/run_figures.hpp"

#include <set>

#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

template <typename List, typename Figure>
double greatest_of(const List& list, Figure figure) {
    int greatest = 0;
    for (const auto& each : list) greatest = std::max(greatest, std::invoke(figure, each));
    return greatest;
}

double clean_streak(const Board& board) {
    int streak = 0;
    return greatest_of(board.history.waves,
                       [&streak](const WaveResult& wave) { return streak = wave.leaked == 0 ? streak + 1 : 0; });
}

double leaks_of(const Board& board) {
    double leaks = 0;
    for (const WaveResult& wave : board.history.waves) leaks += wave.leaked;
    return leaks;
}

double named_kinds(const Board& board) {
    std::set<const TowerKind*> kinds;
    for (const Tower& tower : board.towers) {
        if (tower.kind->named()) kinds.insert(tower.kind);
    }
    return static_cast<double>(kinds.size());
}

int gem_level(const Tower& tower) { return tower.kind->family != nullptr ? tower.kind->level : 0; }

struct NamedFigure {
    std::string_view name;
    double (*of)(const Board& board);
};

constexpr std::array kRunFigures{
    NamedFigure{"waves", [](const Board& board) -> double { return board.standing.waves_cleared; }},
    NamedFigure{"won", [](const Board& board) -> double { return board.has_won() ? 1 : 0; }},
    NamedFigure{"health", [](const Board& board) -> double { return board.score.health; }},
    NamedFigure{"kills", [](const Board& board) -> double { return board.score.kills; }},
    NamedFigure{"bosses", [](const Board& board) -> double { return board.score.bosses; }},
    NamedFigure{"leaks", leaks_of},
    NamedFigure{"clean_streak", clean_streak},
    NamedFigure{"route", [](const Board& board) -> double { return board.ground_route.steps(); }},
    NamedFigure{"named_towers", named_kinds},
    NamedFigure{"top_level", [](const Board& board) { return greatest_of(board.towers, gem_level); }},
    NamedFigure{"top_mvp", [](const Board& board) { return greatest_of(board.towers, &Tower::mvp); }},
    NamedFigure{"modifiers", [](const Board& board) { return static_cast<double>(board.setting.modifiers.size()); }},
    NamedFigure{"points", [](const Board& board) -> double { return points_of(board); }},
    NamedFigure{"players", [](const Board& board) { return static_cast<double>(board.players.size()); }},
    NamedFigure{"daily", [](const Board& board) -> double { return board.setting.daily ? 1 : 0; }},
    NamedFigure{
        "endless_waves",
        [](const Board& board) -> double { return std::max(0, board.standing.waves_cleared - last_wave(board)); }},
};

}  // namespace

Figures run_figures(const Board& board) {
    Figures figures{{"map." + board.setting.map->id(), 1}, {"difficulty." + board.setting.difficulty->id(), 1}};
    for (const NamedFigure& figure : kRunFigures) figures.emplace(figure.name, figure.of(board));
    for (const pb::Modifier* modifier : board.setting.modifiers) figures["modifier." + modifier->id()] = 1;
    for (const Tower& tower : board.towers) ++figures["tower." + tower.kind->id()];
    return figures;
}

bool is_run_figure(const std::string& name) {
    constexpr std::array kPrefixes{"map.", "difficulty.", "modifier.", "tower."};
    return std::ranges::count(kRunFigures, name, &NamedFigure::name) > 0 ||
           std::ranges::any_of(kPrefixes, [&name](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace leyline::tanabata
