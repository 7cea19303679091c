#include "shared/modes/fishing/model/shop.hpp"

namespace leyline::fishing {

std::optional<Coins> next_price(const pb::Content& content, std::string_view item, Level level) {
    if (level >= top_level(content)) return std::nullopt;
    const auto price_of = [&](const auto& spec) {
        if (level == kUnowned) return Coins{spec.price()};
        return Coins{spec.upgrade_base()} * content.levels().price_factors(static_cast<int>(level.value) - 1);
    };
    const pb::Rod* rod = find_id(content.rods(), item);
    return rod != nullptr ? price_of(*rod) : price_of(*find_id(content.lures(), item));
}

std::variant<Deal, pb::Refusal> validate(const pb::Content& content, const pb::Progress& progress, Coins purse,
                                         ShopAction action, const std::string& item) {
    if (find_id(content.rods(), item) == nullptr && find_id(content.lures(), item) == nullptr) {
        return pb::REFUSAL_UNKNOWN_ITEM;
    }
    const Level level = level_of(content, progress, item);
    if (action == ShopAction::Buy && level != kUnowned) return pb::REFUSAL_ALREADY_OWNED;
    if (action != ShopAction::Buy && level == kUnowned) return pb::REFUSAL_NOT_OWNED;
    if (action == ShopAction::Equip) return Deal{.item = item, .level = level, .equips = true};

    const std::optional<Coins> price = next_price(content, item, level);
    if (!price) return pb::REFUSAL_TOP_LEVEL;
    if (purse < *price) return pb::REFUSAL_NOT_ENOUGH_COINS;
    return Deal{.item = item, .level = {level.value + 1}, .price = *price, .equips = action == ShopAction::Buy};
}

void apply(const pb::Content& content, pb::Progress& progress, const Deal& deal) {
    if (deal.level != level_of(content, progress, deal.item)) {
        find_or_add(*progress.mutable_tackle(), deal.item).set_level(deal.level.value);
    }
    if (!deal.equips) return;
    pb::Angler& angler = *progress.mutable_angler();
    *(find_id(content.rods(), deal.item) != nullptr ? angler.mutable_rod() : angler.mutable_lure()) = deal.item;
}

}  // namespace leyline::fishing
