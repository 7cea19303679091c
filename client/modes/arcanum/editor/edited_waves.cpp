#include "client/modes/arcanum/editor/edited_waves.hpp"

#include <algorithm>
#include "client/editor/map_document.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum::front {

std::vector<editor::EnemyOnOffer> EditedWaves::enemies(const ui::Dictionary& words) const {
    std::vector<editor::EnemyOnOffer> offered;
    for (const pb::EnemyKind& kind : board_.content().enemies()) {
        offered.push_back({kind.id(), Wording{words}.name("enemy", kind.id()),
                           kind.health() * (1 + kind.later_phases_size()), kind.speed(), kind.flies()});
    }
    return offered;
}

std::vector<editor::Dial> EditedWaves::group_dials(int wave, int group, const ui::Dictionary& words) {
    pb::Group* edited = table_[wave].mutable_groups(group);
    const auto& patterns = board_.content().patterns();
    std::vector<std::string> pattern_names;
    for (const pb::Pattern& pattern : patterns)
        pattern_names.push_back(words.name_or_id("editor.arcanum.pattern." + pattern.id(), pattern.id()));
    std::vector<std::string> portals{words("editor.arcanum.all_portals")};
    portals.resize(1 + tiles_of(field_of(*board_.setting.map), Ground::Spawn).size());
    for (std::size_t number = 1; number < portals.size(); ++number) portals[number] = std::to_string(number);

    editor::Dial portal = editor::choice_dial(portals, edited->gate(), [edited](std::size_t number) {
        edited->set_gate(static_cast<std::uint32_t>(number));
    });
    portal.wide = false;
    const auto& difficulties = board_.content().difficulties();
    std::vector<std::string> levels{words("editor.arcanum.always")};
    for (int level = 1; level < difficulties.size(); ++level)
        levels.push_back(Wording{words}.name("difficulty", difficulties[level].id()));
    const auto set_level = [edited, &difficulties](std::size_t level) {
        edited->set_difficulty(level == 0 ? "" : difficulties[static_cast<int>(level)].id());
    };
    const int least = edited->difficulty().empty() ? 0 : index_of(difficulties, edited->difficulty());
    std::vector dials{
        editor::named(words, "count",
                      editor::count_dial(static_cast<int>(edited->count()), {1, kLargestGroup},
                                         [edited](int count) { edited->set_count(count); })),
        editor::named(words, "pattern",
                      editor::choice_dial(pattern_names, index_of(patterns, edited->pattern()),
                                          [edited, &patterns](std::size_t chosen) {
                                              edited->set_pattern(patterns[static_cast<int>(chosen)].id());
                                          })),
        editor::named(words, "portal", std::move(portal)),
        editor::named(words, "elite",
                      editor::switch_dial(edited->elite(), [edited](bool on) { edited->set_elite(on); }))};
    // Some group must come on every difficulty.
    if (least > 0 || std::ranges::count_if(table_[wave].groups(),
                                           [](const pb::Group& each) { return each.difficulty().empty(); }) > 1)
        dials.push_back(editor::named(words, "from_difficulty", editor::choice_dial(levels, least, set_level)));
    return dials;
}

editor::WaveFigures EditedWaves::figures(int wave) const {
    const pb::Content& content = board_.content();
    const pb::Map& map = *board_.setting.map;
    const int number = wave + 1;
    editor::WaveFigures figures;
    for (const WaveGroup& group : wave_groups(content, map, number)) {
        if (group.enemy == nullptr) return {};
        figures.enemies += group.count;
        figures.health += enemy_max_health(board_, *group.enemy, number, group.elite) * group.count *
                          (1 + group.enemy->later_phases_size());
    }
    figures.reward = wave_bounties(content, map, number) + clearing_gold(content, number);
    return figures;
}

}  // namespace leyline::arcanum::front
