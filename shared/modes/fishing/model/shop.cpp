#include "shared/modes/fishing/model/shop.hpp"

#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing {

std::optional<Coins> next_price(const pb::Content& content, std::string_view item, Level level) {
    const std::optional<Item> found = find_item(content, item);
    if (!found || level >= found->top) return std::nullopt;
    if (level == kUnowned) return found->price;
    return found->upgrade_base * content.levels().price_factors(static_cast<int>(level.value) - 1);
}

bool is_on_sale(const pb::Content& content, const pb::Progress& progress, const Item& item) {
    const pb::Water* water = find_id(content.waters(), item.sold_at);
    return water == nullptr || is_open(content, progress, *water);
}

std::variant<Deal, pb::Refusal> validate(const pb::Content& content, const pb::Progress& progress, Coins purse,
                                         ShopAction action, const std::string& item) {
    const std::optional<Item> found = find_item(content, item);
    if (!found) return pb::REFUSAL_UNKNOWN_ITEM;
    const Level level = level_of(content, progress, item);
    if (action == ShopAction::Buy && level != kUnowned) return pb::REFUSAL_ALREADY_OWNED;
    if (action != ShopAction::Buy && level == kUnowned) return pb::REFUSAL_NOT_OWNED;
    if (action == ShopAction::Equip) return Deal{.item = item, .level = level, .equips = true};

    if (action == ShopAction::Buy && !is_on_sale(content, progress, *found)) return pb::REFUSAL_NOT_SOLD_YET;
    const std::optional<Coins> price = next_price(content, item, level);
    if (!price) return pb::REFUSAL_TOP_LEVEL;
    if (purse < *price) return pb::REFUSAL_NOT_ENOUGH_COINS;
    return Deal{.item = item, .level = {level.value + 1}, .price = *price, .equips = action == ShopAction::Buy};
}

void apply(const pb::Content& content, pb::Progress& progress, const Deal& deal) {
    if (deal.level != level_of(content, progress, deal.item)) {
        find_or_add(*progress.mutable_tackle(), deal.item).set_level(deal.level.value);
    }
    const std::optional<Item> found = find_item(content, deal.item);
    if (!deal.equips || !found) return;
    pb::Angler& angler = *progress.mutable_angler();
    switch (found->slot) {
        case Slot::Rod: angler.set_rod(deal.item); break;
        case Slot::Reel: angler.set_reel(deal.item); break;
        case Slot::Line: angler.set_line(deal.item); break;
        case Slot::Lure: angler.set_lure(deal.item); break;
        case Slot::Bait: angler.set_bait(deal.item); break;
    }
}

}  // namespace leyline::fishing
