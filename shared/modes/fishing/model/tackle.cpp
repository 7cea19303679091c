#include "shared/modes/fishing/model/tackle.hpp"

#include <algorithm>

namespace leyline::fishing {
namespace {

void multiply_traits(Traits& total, const pb::Traits& own) {
    if (own.has_strength()) total.strength *= own.strength();
    if (own.has_speed()) total.speed *= own.speed();
    if (own.has_smoothness()) total.smoothness *= own.smoothness();
    if (own.has_capacity()) total.capacity *= own.capacity();
    if (own.has_cushion()) total.cushion *= own.cushion();
    if (own.has_toughness()) total.toughness *= own.toughness();
    if (own.has_hook_hold()) total.hook_hold *= own.hook_hold();
    if (own.has_lift()) total.lift *= own.lift();
    if (own.has_cast()) total.cast *= own.cast();
    if (own.has_bite()) total.bite *= own.bite();
}

std::uint32_t drag_setting(const pb::Struggle& figures, std::uint32_t wanted) {
    if (wanted == 0) return figures.default_drag();
    return std::min(figures.greatest_drag(), std::max(figures.least_drag(), wanted));
}

}  // namespace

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

std::optional<Item> find_item(const pb::Content& content, std::string_view id) {
    const auto plain = [](Slot slot, const auto& entry) {
        return Item{.slot = slot, .price = {entry.price()}, .sold_at = entry.sold_at()};
    };
    const auto with_levels = [&](Slot slot, const auto& entry) {
        return Item{slot, {entry.price()}, {entry.upgrade_base()}, top_level(content), entry.sold_at()};
    };
    if (const auto* rod = find_id(content.rods(), id)) return with_levels(Slot::Rod, *rod);
    if (const auto* lure = find_id(content.lures(), id)) return with_levels(Slot::Lure, *lure);
    if (const auto* reel = find_id(content.reels(), id)) return plain(Slot::Reel, *reel);
    if (const auto* line = find_id(content.lines(), id)) return plain(Slot::Line, *line);
    if (const auto* bait = find_id(content.baits(), id)) return plain(Slot::Bait, *bait);
    return std::nullopt;
}

Level level_of(const pb::Content& content, const pb::Progress& progress, std::string_view item) {
    const std::optional<Item> found = find_item(content, item);
    if (!found) return kUnowned;
    if (const pb::OwnedItem* owned = find_id(progress.tackle(), item)) {
        return std::clamp(Level{owned->level()}, kFirstLevel, found->top);
    }
    return found->price == Coins{} ? kFirstLevel : kUnowned;
}

std::string& Loadout::in(Slot slot) {
    switch (slot) {
        case Slot::Reel: return reel;
        case Slot::Line: return line;
        case Slot::Lure: return lure;
        case Slot::Bait: return bait;
        case Slot::Rod: break;
    }
    return rod;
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
        if (items.empty()) return std::string{};
        return find_id(items, id) != nullptr && level_of(content, progress, id) != kUnowned ? id : items[0].id();
    };
    const std::string rod = owned_or_first(content.rods(), progress.angler().rod());
    const std::string lure = owned_or_first(content.lures(), progress.angler().lure());
    return {rod,
            level_of(content, progress, rod),
            lure,
            level_of(content, progress, lure),
            owned_or_first(content.reels(), progress.angler().reel()),
            owned_or_first(content.lines(), progress.angler().line()),
            owned_or_first(content.baits(), progress.angler().bait()),
            drag_setting(content.struggle(), progress.angler().drag())};
}

Gear gear_of(const pb::Content& content, const Loadout& loadout, const pb::Bonus& bonus) {
    const pb::Rod rod = rod_at(content, *find_id(content.rods(), loadout.rod), loadout.rod_level);
    const pb::Lure lure = lure_at(content, *find_id(content.lures(), loadout.lure), loadout.lure_level);
    Traits traits;
    multiply_traits(traits, rod.traits());
    if (const pb::Reel* reel = find_id(content.reels(), loadout.reel)) multiply_traits(traits, reel->traits());
    if (const pb::Line* line = find_id(content.lines(), loadout.line)) multiply_traits(traits, line->traits());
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
            .coin_bonus = bonus.coins(),
            .traits = traits,
            .drag_share = drag_setting(content.struggle(), loadout.drag) / 100.0};
}

bool has_behaviours(const pb::Content& content, const pb::Tuning& tuning) {
    return tuning.behaviours() && !content.behaviours().empty();
}

Gear under_tuning(const pb::Content& content, const pb::Tuning& tuning, Gear gear) {
    if (!has_behaviours(content, tuning)) return gear;
    gear.cast *= gear.traits.cast;
    gear.bite *= gear.traits.bite;
    return gear;
}

bool is_drag_setting(const pb::Content& content, std::uint32_t drag) {
    return drag > 0 && drag == drag_setting(content.struggle(), drag);
}

}  // namespace leyline::fishing
