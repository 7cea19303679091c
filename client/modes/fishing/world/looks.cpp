#include "client/modes/fishing/world/looks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/frame.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {
namespace {

// Multiplying alone would leave a green fish that is tinted gold a dark olive, so a strong tint is also added.
template <typename Draw>
void in_tint(gfx::Color tint, gfx::Color light, gfx::Blend blend, Draw draw) {
    const gfx::Color lit = multiplied(tint, light);
    draw(lit, blend);
    const auto [least, most] = std::minmax({tint.r, tint.g, tint.b});
    if (most > least) draw(gfx::faded(lit, static_cast<float>(most - least) / 255), gfx::Blend::Add);
}

template <typename List>
typename List::value_type entry_named(const List& list, const std::string& id) {
    if (const auto* entry = find_id(list, id)) return *entry;
    typename List::value_type unknown;
    unknown.set_id(id);
    return unknown;
}

// A stock entry always has a picture of its own, so there `like` must come first to mean anything.
template <typename List, typename Look>
Picture picture_of(const gfx::Atlas& sheet, const std::string& folder, const List& stock, const std::string& id,
                   const Look& look) {
    const gfx::Sprite* own = find_id(stock, id) == nullptr ? sheet.find(folder + id) : nullptr;
    return {own != nullptr ? own : &sheet[folder + look.like()], gfx::written_color(look.tint())};
}

FishLook species_look(const gfx::Atlas& sheet, const pb::Species& species) {
    const pb::SpeciesLook look = look_of(stock_content(), species);
    const auto heaviest = static_cast<float>(std::min(species.kg().high(), 50.0));
    return {.picture = picture_of(sheet, "fish/", stock_content().species(), species.id(), look),
            .glow = look.glow().empty() ? std::nullopt : std::optional{gfx::written_color(look.glow())},
            .length = look.has_length() ? static_cast<float>(look.length()) : 54 + 35 * std::sqrt(heaviest),
            .tail_speed = look.has_tail_speed() ? static_cast<float>(look.tail_speed()) : 1,
            .sway = look.has_sway() ? static_cast<float>(look.sway()) : 1};
}

}  // namespace

void Picture::draw(gfx::Batch& batch, gfx::Pose pose) const {
    in_tint(tint, pose.tint, pose.blend, [&](gfx::Color color, gfx::Blend blend) {
        pose.tint = color;
        pose.blend = blend;
        batch.draw(*sprite, pose);
    });
}

void Picture::fit(gfx::Batch& batch, const gfx::Rect& within, gfx::Color light) const {
    in_tint(tint, light, gfx::Blend::Normal,
            [&](gfx::Color color, gfx::Blend blend) { batch.fit(*sprite, within, color, blend); });
}

void FishLook::draw(gfx::Batch& batch, gfx::Pose pose, float phase, float vigour) const {
    in_tint(picture.tint, pose.tint, pose.blend, [&](gfx::Color color, gfx::Blend blend) {
        pose.tint = color;
        pose.blend = blend;
        // A tail beats sideways, so from the side it mostly seems to shorten.
        draw_bent(batch, *picture.sprite, pose, Slices::Upright, [&](float along) {
            const float swing = sway * vigour * (1 - along) * (1 - along);
            return gfx::Vec{swing * 14 * (1 + std::sin(2 * phase + along * 5)),
                            swing * 17 * std::sin(phase + along * 6)};
        });
    });
}

FishLook fish_look(const gfx::Atlas& sheet, const pb::Content& content, const std::string& species) {
    return species_look(sheet, entry_named(content.species(), species));
}

FishLook boss_look(const gfx::Atlas& sheet, const pb::Content& content, const Water& water) {
    const pb::SpeciesLook& own = water.boss.look();
    pb::Species species = entry_named(content.species(), water.boss.species());
    species.mutable_look()->MergeFrom(own);
    if (!own.like().empty()) species.clear_id();

    FishLook look = species_look(sheet, species);
    if (!own.has_length()) look.length *= 1.25F;
    if (own.glow().empty()) look.glow = gfx::rgb(0x7c58e8);
    if (const gfx::Sprite* sprite = sheet.find("fish/boss_" + water.id())) {
        look.picture = {sprite, gfx::written_color(own.tint())};
    } else if (has_stock_boss(water) && own.like().empty()) {
        look.picture.sprite = &sheet["fish/boss"];
    }
    return look;
}

bool has_stock_boss(const Water& water) { return water.boss.species() == stock_content().boss().species(); }

RodLook rod_look(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id) {
    const pb::Rod rod = entry_named(content.rods(), id);
    const pb::RodLook look = look_of(stock_content(), rod);
    pb::RodLook with_reel = look;
    if (sheet.find("reel/" + look.like()) == nullptr) with_reel.set_like(stock_content().reels(0).id());
    return {.rod = picture_of(sheet, "rod/", stock_content().rods(), id, look),
            .reel = picture_of(sheet, "reel/", stock_content().rods(), id, with_reel),
            .pole = gfx::written_color(rod.look().pole(),
                                       gfx::written_color(look.tint(), gfx::written_color(look.pole())))};
}

Picture lure_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id) {
    return picture_of(sheet, "lure/", stock_content().lures(), id,
                      look_of(stock_content(), entry_named(content.lures(), id)));
}

Picture tackle_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id) {
    const pb::Content& stock = stock_content();
    if (const pb::Reel* reel = find_id(content.reels(), id))
        return picture_of(sheet, "reel/", stock.reels(), id, look_of(stock, *reel));
    if (const pb::Line* line = find_id(content.lines(), id))
        return picture_of(sheet, "line/", stock.lines(), id, look_of(stock, *line));
    if (const pb::Bait* bait = find_id(content.baits(), id))
        return picture_of(sheet, "bait/", stock.baits(), id, look_of(stock, *bait));
    return find_id(content.rods(), id) != nullptr ? rod_look(sheet, content, id).rod : lure_picture(sheet, content, id);
}

Picture find_picture(const gfx::Atlas& sheet, const pb::Content& content, const std::string& id) {
    return picture_of(sheet, "find/", stock_content().finds(), id,
                      look_of(stock_content(), entry_named(content.finds(), id)));
}

Picture portrait_of(const gfx::Atlas& sheet, const pb::Character& character) {
    return picture_of(sheet, "character/", stock_content().characters(), character.id(),
                      look_of(stock_content(), character));
}

const gfx::Sprite& weather_icon(const gfx::Atlas& sheet, const pb::Weather& weather) {
    const gfx::Sprite* icon = sheet.find("icon/" + weather.id());
    for (const pb::Weather& stock : stock_content().weathers()) {
        if (icon == nullptr && stock.look().kind() == weather.look().kind()) icon = sheet.find("icon/" + stock.id());
    }
    return icon != nullptr ? *icon : sheet["icon/forecast"];
}

const gfx::Sprite& behaviour_icon(const gfx::Atlas& sheet, const pb::Behaviour& behaviour) {
    const gfx::Sprite* icon = sheet.find(behaviour.look().emblem());
    if (icon == nullptr) icon = sheet.find("icon/behaviour/" + behaviour.id());
    for (const pb::Behaviour& stock : stock_content().behaviours()) {
        if (icon == nullptr && stock.look().gait() == behaviour.look().gait())
            icon = sheet.find("icon/behaviour/" + stock.id());
    }
    return icon != nullptr ? *icon : sheet["icon/fish"];
}

Picture hazard_picture(const gfx::Atlas& sheet, const Water& water, pb::HazardLook::Kind kind, int number) {
    const auto find_in = [&](const pb::Water& place) {
        const bool fits = place.hazard().look().kind() == kind;
        return fits ? sheet.find("hazard/" + place.id() + '/' + std::to_string(number)) : nullptr;
    };
    const gfx::Sprite* sprite = find_in(*water.entry);
    for (const pb::Water& stock : stock_content().waters()) {
        if (sprite == nullptr) sprite = find_in(stock);
    }
    return {sprite != nullptr ? sprite : &sheet["weed/0"], gfx::written_color(water.entry->hazard().look().tint())};
}

std::string hour_id(TimeOfDay time) { return std::array{"dawn", "day", "dusk", "night"}[static_cast<int>(time)]; }

}  // namespace leyline::fishing::front
