#include "client/screens/account_list.hpp"

#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::client {

std::string name_account(const ui::Dictionary& words, const RememberedAccount& account) {
    const std::string address = wire::to_string(account.place.address);
    return words("join.account_on_server",
                 {{"name", account.name.empty() ? words("join.unnamed_account") : account.name},
                  {"server", account.title.empty() ? address : fmt::format("{} ({})", address, account.title)}});
}

void AccountList::show(std::vector<RememberedAccount> here, const std::vector<RememberedAccount>& all) {
    constexpr auto kId = &RememberedAccount::id;
    if (!std::ranges::equal(here, here_, {}, kId, kId)) chosen_id_ = here.empty() ? "" : here.front().id;
    here_ = std::move(here);
    elsewhere_ = all;
    std::erase_if(elsewhere_, [&](const RememberedAccount& one) { return std::ranges::count(here_, one.id, kId) > 0; });
}

SignInAs AccountList::choice() const {
    for (const auto* accounts : {&here_, &elsewhere_}) {
        const auto chosen = std::ranges::find(*accounts, chosen_id_, &RememberedAccount::id);
        if (chosen != accounts->end()) return *chosen;
    }
    if (here_.empty()) return UsualAccount{};
    return NewGuest{};
}

AccountList::Action AccountList::draw(ui::Ui& ui, const ui::Dictionary& words, const gfx::Rect& rect) {
    const auto colour_of = [this](const std::string& id, bool is_here) {
        if (id == chosen_id_) return ui::kGreen;
        return is_here ? ui::kBlue : ui::kGrey;
    };
    Action action;
    ui::list(ui, "join.accounts", rect, here_.size() + 1 + elsewhere_.size(), 35, [&](std::size_t row, gfx::Rect line) {
        line = gfx::inset(line, 3, 2);
        if (row == here_.size()) {
            const ui::Button guest{.label = words(here_.empty() ? "join.usual_account" : "join.new_guest"),
                                   .color = colour_of("", true),
                                   .icon = &ui.sprite("person"),
                                   .selected = chosen_id_.empty()};
            if (ui::button(ui, "join.guest", line, guest)) chosen_id_.clear();
            return;
        }
        const bool is_here = row < here_.size();
        const std::size_t number = is_here ? row : row - 1;
        const RememberedAccount& account = is_here ? here_[number] : elsewhere_[number - here_.size()];
        const gfx::Rect forget = gfx::cut_right(line, 92, 6);
        const ui::Button look{.label = name_account(words, account),
                              .color = colour_of(account.id, is_here),
                              .selected = account.id == chosen_id_};
        if (ui::button(ui, fmt::format("join.account.{}", number), line, look)) {
            choose(account);
            if (!is_here) action.go_to = account;
        }
        if (ui::button(ui, fmt::format("join.forget.{}", number), forget,
                       {.label = words("join.forget"), .color = ui::kRed}))
            action.forget = account;
    });
    return action;
}

}  // namespace leyline::client
