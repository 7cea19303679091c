#include <boost/algorithm/string/trim.hpp>
#include "client/screens/account_list.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"
#include "shared/wire/fingerprint.hpp"

namespace leyline::client {
namespace {

class JoinScreen final : public Dialog {
public:
    JoinScreen(Context& context, const std::optional<RemoteServer>& at_once)
        : Dialog(context),
          named_(at_once ? at_once : context.server.remote()),
          address_(named_ ? wire::to_string(named_->address) : context.settings.last_server) {
        look_up_accounts();
        if (at_once) join();
    }

    [[nodiscard]] std::string_view name() const override { return "join"; }

    void draw(ui::Ui& ui) override {
        const float form_height = 185.F + (server_password_ ? 45.F : 0) + (accounts_.empty() ? 0 : 50.F);
        ui::modal(ui, name(), {600, form_height + 245}, words()("join.title"), [&](gfx::Rect rest) {
            constexpr float kLeastForOutcome = 60;
            if (!next_focus_.empty()) ui.focus(std::exchange(next_focus_, {}));
            const gfx::Rect foot = button_row(ui, rest);
            bool entered = false;
            ui::scroll(ui, "join.form", gfx::cut_top(rest, std::min(form_height, rest.height - kLeastForOutcome)),
                       form_height, [&](gfx::Rect form) { entered = draw_form(ui, form); });
            draw_outcome(ui, rest, words()(hint_key()));
            draw_buttons(ui, foot, entered);
        });
        if (refused_certificate_) draw_certificate_warning(ui);
        if (to_forget_) ask_to_forget(ui);
    }

private:
    // A certificate that was refused, which the player may overrule.
    struct RefusedCertificate {
        ServerPlace place;
        ServerCertificate certificate;
        v1::Rejection refusal;
    };

    static constexpr std::size_t kGuest = 0;
    static constexpr std::size_t kNewAccount = 2;

    // Returns whether Enter was pressed in the last field.
    bool draw_form(ui::Ui& ui, gfx::Rect& rest) {
        const std::string before = address_;
        bool address_entered = ui::text_field(ui, "join.address", labelled_row(ui, rest, "join.address"),
                                              {.placeholder = "example.org:7460"}, address_);
        if (address_ != before) {
            look_up_accounts();
            // One server's password must never be sent to another.
            server_password_.reset();
        }
        if (server_password_) {
            address_entered |=
                ui::text_field(ui, "join.server_password", labelled_row(ui, rest, "join.server_password"),
                               {.password = true}, *server_password_);
        }
        const std::vector ways{words()(accounts_.empty() ? "join.as_guest" : "join.remembered"),
                               words()("join.sign_in"), words()("join.new_account")};
        if (ui::tabs(ui, "join.way", gfx::cut_top(rest, 36, 14), ways, way_)) set_problem({});
        if (way_ == kGuest && !accounts_.empty()) {
            draw_accounts(ui, rest);
            return address_entered;
        }
        if (way_ == kGuest) {
            const gfx::Vec middle = gfx::centre(gfx::cut_top(rest, 90));
            ui::draw_medal(ui, middle, 36, ui::kBlue);
            ui.batch().fit(ui.sprite("person"), gfx::around(middle, {52, 52}));
            return address_entered;
        }

        const bool name_entered = ui::text_field(ui, "join.name", labelled_row(ui, rest, "account.name"), {}, name_);
        const bool password_entered = ui::text_field(ui, "join.password", labelled_row(ui, rest, "account.password"),
                                                     {.password = true}, password_);
        if (address_entered) ui.focus("join.name");
        if (name_entered) ui.focus("join.password");
        return password_entered;
    }

    void draw_accounts(ui::Ui& ui, const gfx::Rect& rect) {
        const AccountList::Action action = accounts_.draw(ui, words(), rect);
        if (action.forget) to_forget_ = action.forget;
        if (!action.go_to) return;
        named_ = RemoteServer{action.go_to->place};
        address_ = wire::to_string(named_->address);
        server_password_.reset();
        set_problem({});
        look_up_accounts();
        accounts_.choose(*action.go_to);
    }

    [[nodiscard]] const char* hint_key() const {
        if (context().server.moving()) return "join.connecting";
        if (way_ != kGuest) return "join.hint_account";
        if (std::holds_alternative<RememberedAccount>(accounts_.choice())) return "join.hint_as_before";
        const bool may_be_known = !accounts_.empty() && std::holds_alternative<UsualAccount>(accounts_.choice());
        return may_be_known ? "join.hint_new_address" : "join.hint_guest";
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row, bool entered) {
        CurrentServer& current = context().server;
        const float width = (row.width - 20) / 3;
        const gfx::Rect left = gfx::cut_left(row, width, 10);
        const gfx::Rect right = gfx::cut_right(row, width, 10);
        const bool idle = !current.moving();
        const ui::Button go{.label = words()("join.go"), .color = ui::kGreen, .enabled = idle};
        if (ui::button(ui, "join.go", right, go) || (entered && idle)) join();

        const bool alone = current.entered() && !current.remote();
        if (!alone && ui::button(ui, "join.solo", row, {.label = words()("join.solo")})) {
            set_problem({});
            current.go_solo(guarded([this](const Verdict& verdict) { arrive(verdict); }));
        }
        const char* leave = current.entered() ? "common.back" : "common.quit";
        const ui::Button back{.label = words()(idle ? leave : "common.cancel"),
                              .hotkey = idle && !current.entered() ? ui::Key::Unknown : ui::Key::Escape};
        if (!ui::button(ui, "join.back", left, back)) return;
        current.cancel_move();
        if (idle && current.entered()) context().screens.pop();
        if (idle && !current.entered()) context().quit = true;
    }

    void draw_certificate_warning(ui::Ui& ui) {
        ui::Question question{.no = words()("join.certificate_stop"), .dangerous = true};
        if (refused_certificate_->certificate.dates == ServerCertificate::Dates::Valid) {
            question.title = words()("join.certificate_title");
            question.text = words()("join.certificate_text",
                                    {{"address", wire::to_string(refused_certificate_->place.address)},
                                     {"fingerprint", wire::in_groups(refused_certificate_->certificate.fingerprint)}});
            question.yes = words()("join.certificate_trust");
        } else {
            question.title = words()("join.dates_title");
            question.text = words()(refused_certificate_->refusal);
            question.yes = words()("join.dates_ignore");
        }
        const auto trusted = ui::confirm(ui, "join.trust", question);
        if (!trusted) return;
        const RefusedCertificate refused = *std::exchange(refused_certificate_, std::nullopt);
        if (!*trusted) return;
        set_problem({});
        with_known_servers([&](const KnownServers& known) { known.trust(refused.place, refused.certificate); });
        look_up_accounts();
    }

    void ask_to_forget(ui::Ui& ui) {
        const auto agreed = ui::confirm(ui, "join.forget",
                                        {.title = words()("join.forget_title"),
                                         .text = words()(to_forget_->guest ? "join.forget_guest" : "join.forget_named",
                                                         {{"account", name_account(words(), *to_forget_)}}),
                                         .yes = words()("join.forget"),
                                         .no = words()("common.cancel"),
                                         .dangerous = true});
        if (!agreed) return;
        const RememberedAccount account = *std::exchange(to_forget_, std::nullopt);
        if (!*agreed) return;
        set_problem({});
        with_known_servers([&](const KnownServers& known) { known.forget(account); });
        look_up_accounts();
    }

    void with_known_servers(const std::function<void(const KnownServers&)>& use) {
        try {
            use(context().server.known_servers());
        } catch (const std::runtime_error& error) {
            set_problem(words()("rejection.known_servers_failed", {{"detail", error.what()}}));
        }
    }

    // An invite may stand for the address, so that an account of one's own at a friend's can be signed in to.
    [[nodiscard]] std::optional<RemoteServer> typed_server() const {
        try {
            const auto invite =
                address_.find("://") != std::string::npos ? std::optional{wire::parse_invite(address_)} : std::nullopt;
            const wire::Address address = invite ? invite->address : wire::parse_address(boost::trim_copy(address_));
            RemoteServer server = named_ && named_->address == address ? *named_ : RemoteServer{{address}};
            if (invite) server.invite = invite;
            if (server_password_) server.password = *server_password_;
            return server;
        } catch (const std::invalid_argument&) {
            return std::nullopt;
        }
    }

    void look_up_accounts() {
        const auto server = typed_server();
        with_known_servers([&](const KnownServers& known) {
            const auto own = [](std::vector<RememberedAccount> accounts) {
                std::erase_if(accounts, [](const RememberedAccount& account) { return account.visitor; });
                return accounts;
            };
            accounts_.show(own(server ? known.accounts_at(*server) : std::vector<RememberedAccount>{}),
                           own(known.accounts()));
        });
    }

    void join() {
        const auto server = typed_server();
        const NameAndPassword typed{boost::trim_copy(name_), password_, way_ == kNewAccount};
        if (!server || (way_ != kGuest && (typed.name.empty() || typed.password.empty()))) {
            set_problem(words()(server ? "account.incomplete" : "join.bad_address"));
            return;
        }
        set_problem({});
        context().server.join(*server, way_ == kGuest ? accounts_.choice() : typed,
                              guarded([this, server](const Verdict& verdict) {
                                  if (!verdict) context().settings.last_server = wire::to_string(server->address);
                                  if (verdict && verdict->name().starts_with("certificate_"))
                                      offer_to_trust(*server, *verdict);
                                  arrive(verdict);
                              }));
    }

    void offer_to_trust(const ServerPlace& place, const v1::Rejection& refusal) {
        const ServerCertificate& shown = context().server.last_certificate();
        with_known_servers([&](const KnownServers& known) {
            // Or an impostor would show an old certificate, to be let in with the milder question.
            if (shown.dates != ServerCertificate::Dates::Valid && known.key_differs(place, shown)) return;
            refused_certificate_ = {place, shown, refusal};
        });
    }

    void arrive(const Verdict& verdict) {
        if (verdict) {
            set_problem(words()(*verdict));
            look_up_accounts();
            if (verdict->reason() == v1::Rejection::WRONG_SERVER_PASSWORD) {
                server_password_.emplace();
                next_focus_ = "join.server_password";
            }
        } else {
            context().screens.pop_to_first();
        }
    }

    std::optional<RemoteServer> named_;  // it may carry a TLS name, which the form has no field for
    std::optional<RefusedCertificate> refused_certificate_;
    AccountList accounts_;
    std::optional<RememberedAccount> to_forget_;
    std::string address_;
    std::string name_;
    std::string password_;
    std::optional<std::string> server_password_;  // its field appears once the server asks for one
    std::size_t way_ = kGuest;
    std::string next_focus_ = "join.address";
};

}  // namespace

std::unique_ptr<Screen> make_join_screen(Context& context, const std::optional<RemoteServer>& at_once) {
    return std::make_unique<JoinScreen>(context, at_once);
}

}  // namespace leyline::client
