#pragma once

#include "client/screens/current_server.hpp"
#include "client/ui/dictionary.hpp"
#include "client/ui/ui.hpp"

namespace leyline::client {

// The player's name, and the server's.
[[nodiscard]] std::string name_account(const ui::Dictionary& words, const RememberedAccount& account);

// The join screen's choice of who to be: an account of the server whose address is typed, a guest there, or an account
// elsewhere.
class AccountList {
public:
    struct Action {
        std::optional<RememberedAccount> go_to;  // one of another server was clicked
        std::optional<RememberedAccount> forget;
    };

    // The choice stays while the server's accounts do, and otherwise falls on the first row.
    void show(std::vector<RememberedAccount> here, const std::vector<RememberedAccount>& all);
    void choose(const RememberedAccount& account) { chosen_id_ = account.id; }

    [[nodiscard]] bool empty() const { return here_.empty() && elsewhere_.empty(); }
    [[nodiscard]] SignInAs choice() const;

    // The accounts are "join.account.<n>" and "join.forget.<n>", from the top, and the guest is "join.guest".
    [[nodiscard]] Action draw(ui::Ui& ui, const ui::Dictionary& words, const gfx::Rect& rect);

private:
    std::vector<RememberedAccount> here_;
    std::vector<RememberedAccount> elsewhere_;
    std::string chosen_id_;  // empty for the guest
};

}  // namespace leyline::client
