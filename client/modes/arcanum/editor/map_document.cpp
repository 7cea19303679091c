#include "client/modes/arcanum/editor/map_document.hpp"

#include <algorithm>
#include <utility>

#include "client/modes/arcanum/world/field_shapes.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::arcanum::front {
namespace {

const char* key_of(MistakeKind kind) {
    switch (kind) {
        case MistakeKind::WrongSize:
        case MistakeKind::BadRow: return "bad_rows";
        case MistakeKind::NoCitadel: return "no_citadel";
        case MistakeKind::SecondCitadel: return "second_citadel";
        case MistakeKind::NoSpawn: return "no_portal";
        case MistakeKind::NoRoute: return "no_route";
        case MistakeKind::EmptyWave:
        case MistakeKind::CrowdedWave:
        case MistakeKind::GroupSize: return "wave_size";
        case MistakeKind::UnknownEnemy:
        case MistakeKind::UnknownPattern:
        case MistakeKind::NoSuchSpawn: return "unknown_in_group";
        case MistakeKind::NoPlot: return "no_plot";
        case MistakeKind::HiddenPlot: return "hidden_plot";
        case MistakeKind::PlotOutOfReach: return "far_plot";
        case MistakeKind::GateNeverOpens: return "shut_gate";
        case MistakeKind::UnhittableEnemy: return "unhittable";
    }
    return "bad_rows";
}

// The rules take the citadel to stand on its tile. Only the renderer knows where it finds room, and how much.
void judge_plots_by_citadel(const Field& field, std::vector<Mistake>& found) {
    const FieldShapes shapes{field};
    for (const Tile plot : tiles_of(field, Ground::Plot)) {
        if (ground_at(field, plot + Tile{-1, 1}) == Ground::Spawn) continue;
        const Mistake hidden{MistakeKind::HiddenPlot, plot};
        const auto covers = [plot](const Landmark& citadel) { return citadel_covers(citadel, project(plot)); };
        std::erase(found, hidden);
        if (std::ranges::any_of(shapes.citadels, covers)) found.push_back(hidden);
    }
}

bool leans_on_a_pack(const pb::Challenge& challenge) {
    const pb::Content& stock = stock_content();
    const auto lacks_any = [](const auto& entries, const auto& ids) {
        return std::ranges::any_of(ids, [&](const std::string& id) { return find_id(entries, id) == nullptr; });
    };
    return lacks_any(stock.towers(), challenge.towers()) || lacks_any(stock.runes(), challenge.runes()) ||
           (!challenge.hero().empty() && find_id(stock.heroes(), challenge.hero()) == nullptr);
}

using Groups = google::protobuf::RepeatedPtrField<pb::Group>;

// A wave's groups of every difficulty, with the map's changes and swells. A draft stands on the stock difficulties. It
// has no way to say that a group gives way only on a harder one, so there both come.
Groups written_out(const pb::Content& content, const pb::Map& map, int number) {
    Groups groups = waves_of(content, map)[number - 1].groups();
    for (const pb::Map::Change& change : map.changes()) {
        if (std::ranges::count(change.waves(), number) == 0) continue;
        if (change.replaces().empty() || !change.group().difficulty().empty()) {
            *groups.Add() = change.group();
            continue;
        }
        for (pb::Group& group : groups) {
            if (group.enemy() != change.replaces()) continue;
            const std::string difficulty = group.difficulty();
            group = change.group();
            group.set_difficulty(difficulty);
        }
    }
    for (pb::Group& group : groups) {
        for (const pb::Map::Swell& swell : map.swells()) {
            if (group.enemy() == swell.enemy()) group.set_count(group.count() + swell.count());
        }
        if (!group.difficulty().empty() && find_id(stock_content().difficulties(), group.difficulty()) == nullptr)
            group.set_difficulty(stock_content().difficulties().rbegin()->id());
    }
    return groups;
}

}  // namespace

MapDocument::MapDocument(pb::Map map) : map_(std::move(map)) {
    board_.catalog = stock_catalog();
    board_.setting.map = &map_;
    board_.setting.difficulty = &board_.content().difficulties(0);
}

void MapDocument::check_shape() const {
    for (const Mistake& mistake : find_errors(board_.content(), map_)) {
        if (mistake.kind == MistakeKind::WrongSize || mistake.kind == MistakeKind::BadRow)
            throw ContentError{"rows", "must be a rectangle of ground symbols, from 12x8 to 48x32"};
    }
    waves_.check_shape("waves");
    if (!map_.changes().empty() || !map_.swells().empty())
        throw ContentError{"waves", "must be written out in a draft, without changes or swells"};
}

std::vector<editor::Dial> MapDocument::map_dials(const ui::Dictionary& words) {
    const MapSize size = ground_.size();
    const auto& biomes = board_.content().look().biomes();
    std::vector<std::string> biome_names;
    for (const pb::Biome& biome : biomes)
        biome_names.push_back(words.name_or_id("editor.arcanum.biome." + biome.id(), biome.id()));
    editor::Dial gates = editor::count_dial(static_cast<int>(map_.gates_open_wave()), {0, editor::kMostWaves},
                                            [this](int wave) { map_.set_gates_open_wave(wave); });
    if (map_.gates_open_wave() == 0) gates.value = "—";
    return {editor::named(words, "width",
                          editor::count_dial(size.width, {kSmallestMap.width, kLargestMap.width},
                                             [this, size](int width) { ground_.resize({width, size.height}); })),
            editor::named(words, "height",
                          editor::count_dial(size.height, {kSmallestMap.height, kLargestMap.height},
                                             [this, size](int height) { ground_.resize({size.width, height}); })),
            editor::named(words, "map_health",
                          editor::factor_dial(map_.health(), "×" + words.number(map_.health(), 2), {0.1, 20},
                                              [this](double health) { map_.set_health(health); })),
            editor::named(words, "biome",
                          editor::choice_dial(biome_names,
                                              map_.look().biome().empty() ? 0 : index_of(biomes, map_.look().biome()),
                                              [this, &biomes](std::size_t chosen) {
                                                  map_.mutable_look()->set_biome(biomes[static_cast<int>(chosen)].id());
                                              })),
            editor::named(words, "gates", std::move(gates))};
}

std::vector<editor::Mistake> MapDocument::mistakes(const ui::Dictionary& words) const {
    std::vector<Mistake> found = find_mistakes(board_.content(), map_);
    judge_plots_by_citadel(field_of(map_), found);
    std::vector<editor::Mistake> worded;
    for (const Mistake& mistake : found) {
        editor::Mistake& added = worded.emplace_back();
        added.text = words(std::string{"editor.arcanum.mistake."} + key_of(mistake.kind),
                           {{"wave", mistake.wave}, {"group", mistake.group}});
        added.blocks = mistake.invalidates();
        if (mistake.tile) added.cell = cell_of(*mistake.tile);
        if (mistake.wave > 0) added.wave = mistake.wave - 1;
    }
    return worded;
}

std::shared_ptr<const Catalog> stock_catalog() { return catalog_of(*stock_rules().find(kModeId)->second); }

pb::Map blank_map() {
    const std::shared_ptr<const Catalog> catalog = stock_catalog();
    Field field{{18, 12}, Ground::Open};
    field[{0, 5}] = Ground::Spawn;
    field[{17, 6}] = Ground::Citadel;
    pb::Map map;
    set_rows(map, field);
    map.set_health(1);
    *map.add_waves() = catalog->content().waves(0);
    return map;
}

pb::Map detached_map(const pb::Content& content, const pb::Map& map) {
    pb::Map copy = map;
    copy.clear_waves();
    for (int number = 1; number <= waves_of(content, map).size(); ++number) {
        pb::Wave& wave = *copy.add_waves();
        wave.set_id(std::to_string(number));
        *wave.mutable_groups() = written_out(content, map, number);
    }
    copy.clear_changes();
    copy.clear_swells();
    copy.clear_after();
    copy.clear_brings();
    copy.clear_gives_lent_runes();
    // A draft stands on the stock content alone, and no dial could take these out.
    copy.clear_lent_runes();
    for (const std::string& rune : map.lent_runes()) {
        if (find_id(stock_content().runes(), rune) != nullptr) copy.add_lent_runes(rune);
    }
    copy.clear_challenges();
    for (const pb::Challenge& challenge : map.challenges()) {
        if (!leans_on_a_pack(challenge)) *copy.add_challenges() = challenge;
    }
    copy.clear_difficulties();
    for (const auto& own : map.difficulties()) {
        if (find_id(stock_content().difficulties(), own.id()) != nullptr) *copy.add_difficulties() = own;
    }
    if (copy.has_look()) {
        copy.mutable_look()->clear_place();
        if (find_id(stock_content().look().biomes(), map.look().biome()) == nullptr) copy.mutable_look()->clear_biome();
    }
    if (find_id(stock_content().maps(), map.id()) != nullptr) copy.mutable_look()->set_like(map.id());
    return copy;
}

}  // namespace leyline::arcanum::front
