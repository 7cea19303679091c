#include "client/modes/tanabata/editor/map_document.hpp"

#include "shared/modes/registry.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/generation.hpp"
#include "shared/modes/tanabata/model/mistakes.hpp"

namespace leyline::tanabata::front {
namespace {

const char* key_of(MistakeKind kind) {
    switch (kind) {
        case MistakeKind::UnknownSymbol:
        case MistakeKind::BetweenHexes:
        case MistakeKind::TooFarOut:
        case MistakeKind::RepeatedWaypoint: return "bad_symbol";
        case MistakeKind::NoEntry: return "no_entry";
        case MistakeKind::NoExit: return "no_exit";
        case MistakeKind::NoRoute: return "no_route";
        case MistakeKind::NoOre: return "no_ore";
        case MistakeKind::TooMuchOre: return "too_much_ore";
        case MistakeKind::UnknownEnemy: return "unknown_enemy";
        case MistakeKind::EmptyWave:
        case MistakeKind::BadWaveFigure: return "bad_wave";
        case MistakeKind::NoRoomForMiner: return "no_room_for_miner";
        case MistakeKind::NoMinerDealt: return "no_miner";
    }
    return "bad_symbol";
}

// A lesson's set pieces would be a surprise in a map of one's own.
void leave_lesson(pb::Map& map) {
    const pb::Map lesson = map;
    map.clear_lesson();
    map.clear_leak_damage();
    map.clear_top_tower_level();
    map.clear_deals();
    map.clear_look();
    for (int number = 1; number <= map.wave_table_size(); ++number)
        deal_miner_before(map, number, number == 1 || deals_miner_before(lesson, number));
}

}  // namespace

std::shared_ptr<const Catalog> stock_catalog() { return catalog_of(*stock_rules().find(kModeId)->second); }

void MapDocument::check_shape() const {
    if (!map_.board().has_centre()) throw ContentError{"board.centre", "must be given in a draft"};
    waves_.check_shape("wave_table");
}

std::vector<editor::Dial> MapDocument::map_dials(const ui::Dictionary& words) {
    const auto factor = [&](const char* id, double value, void (pb::Map::*set)(double)) {
        return editor::named(words, id,
                             editor::factor_dial(or_one(value), "×" + words.number(or_one(value), 2), {0.1, 20},
                                                 [this, set](double figure) { (map_.*set)(figure); }));
    };
    return {factor("map_health", map_.health_multiplier(), &pb::Map::set_health_multiplier),
            factor("price", map_.price_multiplier(), &pb::Map::set_price_multiplier),
            editor::named(words, "flight", editor::switch_dial(map_.board().flyers_cross_centre(), [this](bool on) {
                              map_.mutable_board()->set_flyers_cross_centre(on);
                          }))};
}

std::vector<editor::Mistake> MapDocument::mistakes(const ui::Dictionary& words) const {
    std::vector<editor::Mistake> worded;
    for (const Mistake& mistake : find_mistakes(catalog_->content(), map_)) {
        editor::Mistake& added = worded.emplace_back();
        added.text = words(std::string{"editor.tanabata.mistake."} + key_of(mistake.kind),
                           {{"wave", mistake.wave}, {"most", kMostOreHexes}});
        added.blocks = mistake.makes_invalid();
        if (mistake.hex) added.cell = cell_of(*mistake.hex);
        if (mistake.wave > 0) added.wave = mistake.wave - 1;
        if (mistake.kind == MistakeKind::NoMinerDealt) added.wave = 0;
    }
    return worded;
}

pb::Map blank_map() {
    constexpr int kBlankRadius = 9;
    constexpr int kRoundsWithMiner = 5;
    Symbols symbols;
    for (const Hex hex : hex_disc({}, kBlankRadius)) symbols[hex] = symbol::kOpen;
    symbols[{-kBlankRadius - 1, 0}] = symbol::kEntry;
    symbols[{kBlankRadius + 1, 0}] = symbol::kExit;
    pb::Map map;
    write_symbols(symbols, *map.mutable_board());
    *map.add_wave_table() = stock_catalog()->content().waves(0);
    for (int number = 1; number <= kRoundsWithMiner; ++number) deal_miner_before(map, number, true);
    return map;
}

pb::Map detached_map(const std::shared_ptr<const Catalog>& catalog, const pb::Map& map) {
    pb::Map copy = map;
    if (!map.has_board()) {
        const std::optional<pb::Layout> layout = layout_from_seed(catalog, map, Seed{1});
        if (!layout) throw ContentError{"geology", "leaves no room for ore or a route"};
        *copy.mutable_board() = *layout;
    }
    write_symbols(read_symbols(copy.board()), *copy.mutable_board());
    copy.clear_radius();
    copy.clear_checkpoints();

    const WaveTable& table = wave_table(catalog->content(), map);
    *copy.mutable_wave_table() = WaveTable{table.begin(), table.begin() + last_wave(catalog->content(), map)};
    copy.clear_waves();
    if (map.lesson()) leave_lesson(copy);

    // A draft stands on the stock content alone, and no dial could take a pack's tower out of a deal.
    const auto stock = catalog_of(*stock_rules().find(mode().id())->second);
    for (pb::Map::Deal& deal : *copy.mutable_deals()) {
        for (std::string& tower : *deal.mutable_towers()) {
            if (tower != kDealMiner && stock->tower(tower) == nullptr) tower = kDealAny;
        }
    }
    return copy;
}

}  // namespace leyline::tanabata::front
