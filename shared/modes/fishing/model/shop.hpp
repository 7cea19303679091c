#pragma once

#include <optional>
#include <variant>

#include "leyline/v1/fishing/command.pb.h"
#include "shared/modes/fishing/model/tackle.hpp"

// F34
namespace leyline::fishing {

// What it costs to bring a known item from this level to the next; from kUnowned, its price. Empty at the top.
[[nodiscard]] std::optional<Coins> next_price(const pb::Content& content, std::string_view item, Level level);

[[nodiscard]] bool is_on_sale(const pb::Content& content, const pb::Progress& progress, const Item& item);

enum class ShopAction { Buy, Upgrade, Equip };

struct Deal {
    std::string item;
    Level level;
    Coins price;
    bool equips = false;
};

[[nodiscard]] std::variant<Deal, pb::Refusal> validate(const pb::Content& content, const pb::Progress& progress,
                                                       Coins purse, ShopAction action, const std::string& item);

void apply(const pb::Content& content, pb::Progress& progress, const Deal& deal);

}  // namespace leyline::fishing
