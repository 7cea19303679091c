#include "shared/modes/fishing/model/looks.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "shared/content/checks.hpp"
#include "shared/content/colors.hpp"

namespace leyline::fishing {
namespace {

template <typename List, typename Entry, typename Unlikeness>
auto look_over_stock(const List& stock, const Entry& entry, Unlikeness unlikeness) {
    const Entry* model = find_id(stock, entry.look().like());
    if (model == nullptr) model = find_id(stock, entry.id());
    if (model == nullptr) {
        model = &*std::min_element(stock.begin(), stock.end(), [&](const Entry& one, const Entry& other) {
            return unlikeness(one) < unlikeness(other);
        });
    }
    auto look = model->look();
    look.MergeFrom(entry.look());
    look.set_like(model->id());
    return look;
}

double weight_gap(double one_kg, double other_kg) { return std::abs(std::log1p(one_kg) - std::log1p(other_kg)); }

void check_colors(const std::string& path, std::initializer_list<std::pair<const char*, std::string_view>> colors) {
    for (const auto& [key, text] : colors) {
        check_color_if_given(text, path + '.' + key);
    }
}

void check_shares(const std::string& path, std::initializer_list<std::pair<const char*, double>> shares) {
    for (const auto& [key, share] : shares) require_within(share, 0, 1, path + '.' + key);
}

void check_look(const pb::SpeciesLook& look, const std::string& path) {
    check_colors(path, {{"tint", look.tint()}, {"glow", look.glow()}});
    if (look.has_length()) require_within(look.length(), 20, 600, path + ".length");
    if (look.has_tail_speed()) require_within(look.tail_speed(), 0.1, 5, path + ".tail_speed");
    require_within(look.sway(), 0, 4, path + ".sway");
}

void check_look(const pb::RodLook& look, const std::string& path) {
    check_colors(path, {{"tint", look.tint()}, {"pole", look.pole()}});
}

void check_look(const pb::LureLook& look, const std::string& path) { check_colors(path, {{"tint", look.tint()}}); }

void check_look(const pb::HourLook& look, const std::string& path) {
    check_colors(path, {{"zenith", look.zenith()},
                        {"sky", look.sky()},
                        {"horizon", look.horizon()},
                        {"cloud", look.cloud()},
                        {"cloud_tops", look.cloud_tops()},
                        {"sunshine", look.sunshine()},
                        {"water", look.water()},
                        {"near", look.near()}});
    require_within(look.darkness(), 0, 1, path + ".darkness");
    require_within(look.mist(), 0, 1, path + ".mist");
}

void check_look(const pb::WaterLook& look, const std::string& path) {
    check_colors(path, {{"water_dye", look.water_dye()},
                        {"sky_dye", look.sky_dye()},
                        {"shore_tint", look.shore_tint()},
                        {"surface", look.surface()},
                        {"shallows", look.shallows()}});
    check_look(look.dawn(), path + ".dawn");
    check_look(look.day(), path + ".day");
    check_look(look.dusk(), path + ".dusk");
    check_look(look.night(), path + ".night");
    check_shares(path, {{"waves", look.waves()}, {"flow", look.flow()}, {"murk", look.murk()}});
}

void check_look(const pb::WeatherLook& look, const std::string& path) {
    check_colors(path, {{"sky_dye", look.sky_dye()}});
    check_shares(path, {{"clouds", look.clouds()},
                        {"rainfall", look.rainfall()},
                        {"mist", look.mist()},
                        {"gloom", look.gloom()},
                        {"lightning", look.lightning()},
                        {"waves", look.waves()}});
}

void check_look(const pb::ItemLook& look, const std::string& path) {
    check_colors(path, {{"tint", look.tint()}, {"color", look.color()}});
}

void check_look(const pb::HazardLook& look, const std::string& path) { check_colors(path, {{"tint", look.tint()}}); }
void check_look(const pb::MoveLook& look, const std::string& path) { check_colors(path, {{"color", look.color()}}); }
void check_look(const pb::BehaviourLook& look, const std::string& path) {
    check_colors(path, {{"color", look.color()}});
}

template <typename List, typename Entry>
pb::ItemLook look_over_first(const List& stock, const Entry& entry) {
    return look_over_stock(stock, entry, [](const Entry& /*other*/) { return 0; });
}

}  // namespace

pb::SpeciesLook look_of(const pb::Content& stock, const pb::Species& species) {
    return look_over_stock(stock.species(), species, [&](const pb::Species& other) {
        return weight_gap(species.kg().high(), other.kg().high()) + 2 * std::abs(species.strength() - other.strength());
    });
}

pb::RodLook look_of(const pb::Content& stock, const pb::Rod& rod) {
    return look_over_stock(stock.rods(), rod,
                           [&](const pb::Rod& other) { return weight_gap(rod.max_kg(), other.max_kg()); });
}

pb::LureLook look_of(const pb::Content& stock, const pb::Lure& lure) {
    return look_over_stock(stock.lures(), lure, [&](const pb::Lure& other) {
        return std::abs(lure.cast() - other.cast()) + std::abs(lure.bite() - other.bite()) +
               std::abs(lure.rare() - other.rare()) + std::abs(lure.size() - other.size());
    });
}

pb::WaterLook look_of(const pb::Content& stock, const pb::Water& water) {
    return look_over_stock(stock.waters(), water, [](const pb::Water& /*other*/) { return 0; });
}

pb::ItemLook look_of(const pb::Content& stock, const pb::Reel& reel) { return look_over_first(stock.reels(), reel); }

pb::ItemLook look_of(const pb::Content& stock, const pb::Line& line) { return look_over_first(stock.lines(), line); }

pb::ItemLook look_of(const pb::Content& stock, const pb::Bait& bait) { return look_over_first(stock.baits(), bait); }

pb::ItemLook look_of(const pb::Content& stock, const pb::Find& find) { return look_over_first(stock.finds(), find); }

pb::ItemLook look_of(const pb::Content& stock, const pb::Character& character) {
    return look_over_first(stock.characters(), character);
}

pb::MoveLook look_of(const pb::Move& move) {
    pb::MoveLook look;
    look.set_sign(move.effort() ? pb::MoveLook::SIGN_RUNNING : pb::MoveLook::SIGN_RESTING);
    look.set_sound(move.effort() ? pb::MoveLook::SOUND_WHIRR : pb::MoveLook::SOUND_SIGH);
    look.MergeFrom(move.look());
    return look;
}

pb::AchievementLook look_of(const pb::Content& stock, const pb::Achievement& achievement) {
    const pb::Achievement* model = find_id(stock.achievements(), achievement.id());
    for (const pb::Achievement& other : stock.achievements()) {
        if (model == nullptr && other.measure() == achievement.measure()) model = &other;
    }
    return model == nullptr || !achievement.look().emblem().empty() ? achievement.look() : model->look();
}

void check_looks(const pb::Content& content) {
    const auto check = [](const auto& entry, const std::string& path) { check_look(entry.look(), path + ".look"); };
    for_each_entry(content.species(), "species", check);
    for_each_entry(content.rods(), "rods", check);
    for_each_entry(content.lures(), "lures", check);
    for_each_entry(content.reels(), "reels", check);
    for_each_entry(content.lines(), "lines", check);
    for_each_entry(content.baits(), "baits", check);
    for_each_entry(content.finds(), "finds", check);
    for_each_entry(content.characters(), "characters", check);
    for_each_entry(content.weathers(), "weathers", check);
    for_each_entry(content.moves(), "moves", check);
    for_each_entry(content.behaviours(), "behaviours", check);
    check(content.boss(), "boss");
    for_each_entry(content.waters(), "waters", [&](const pb::Water& water, const std::string& path) {
        check(water, path);
        check(water.boss(), path + ".boss");
        check(water.hazard(), path + ".hazard");
    });
}

}  // namespace leyline::fishing
