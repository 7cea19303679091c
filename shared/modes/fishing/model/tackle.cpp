#include "shared/modes/fishing/model/tackle.hpp"

namespace leyline::fishing {

Level top_level(const pb::Content& content) {
    return {kFirstLevel.value + static_cast<std::uint32_t>(content.levels().price_factors_size())};
}

pb::Rod rod_at(const pb::Content& content, pb::Rod rod, Level level) {
    const double gained = level.value - kFirstLevel.value;
    rod.set_line(rod.line() * (1 + content.levels().rod_line() * gained));
    rod.set_reel(rod.reel() * (1 + content.levels().rod_reel() * gained));
    rod.set_size(rod.size() + content.levels().rod_size() * gained);
    return rod;
}

pb::Lure lure_at(const pb::Content& content, pb::Lure lure, Level level) {
    const double gained = level.value - kFirstLevel.value;
    lure.set_bite(lure.bite() * (1 + content.levels().lure_bite() * gained));
    lure.set_rare(lure.rare() + content.levels().lure_rare() * gained);
    lure.set_size(lure.size() + content.levels().lure_size() * gained);
    return lure;
}

Level level_of(const pb::Content& content, const pb::Progress& progress, std::string_view item) {
    const pb::Rod* rod = find_id(content.rods(), item);
    const pb::Lure* lure = find_id(content.lures(), item);
    if (rod == nullptr && lure == nullptr) return kUnowned;
    if (const pb::OwnedItem* owned = find_id(progress.tackle(), item)) {
        return std::clamp(Level{owned->level()}, kFirstLevel, top_level(content));
    }
    return (rod != nullptr ? rod->price() : lure->price()) == 0 ? kFirstLevel : kUnowned;
}

bool has_lantern(const pb::Content& content, const pb::Progress& progress) {
    // Validation makes the first rod free, and only what has been bought or upgraded is above the first level.
    const Level needed{content.levels().lantern_level()};
    return needed <= kFirstLevel ||
           std::any_of(progress.tackle().begin(), progress.tackle().end(), [&](const pb::OwnedItem& item) {
               return Level{item.level()} >= needed && find_id(content.rods(), item.id()) != nullptr;
           });
}

Loadout equipped(const pb::Content& content, const pb::Progress& progress) {
    const auto owned_or_first = [&](const auto& items, const std::string& id) {
        return find_id(items, id) != nullptr && level_of(content, progress, id) != kUnowned ? id : items[0].id();
    };
    const std::string rod = owned_or_first(content.rods(), progress.angler().rod());
    const std::string lure = owned_or_first(content.lures(), progress.angler().lure());
    return {rod, level_of(content, progress, rod), lure, level_of(content, progress, lure)};
}

Gear gear_of(const pb::Content& content, const Loadout& loadout, const pb::Bonus& bonus) {
    const pb::Rod rod = rod_at(content, *find_id(content.rods(), loadout.rod), loadout.rod_level);
    const pb::Lure lure = lure_at(content, *find_id(content.lures(), loadout.lure), loadout.lure_level);
    return {.rod_index = rod.index(),
            .max_weight = {rod.max_kg()},
            .line = rod.line() + bonus.line(),
            .reel = rod.reel(),
            .drag = rod.drag(),
            .size = std::min(content.hooking().greatest_size(), rod.size() + lure.size()),
            .cast = lure.cast(),
            .bite = lure.bite(),
            .rare = lure.rare(),
            .window_bonus = Seconds{bonus.window_seconds()},
            .coin_bonus = bonus.coins()};
}

}  // namespace leyline::fishing
