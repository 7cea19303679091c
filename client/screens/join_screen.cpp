#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"

namespace leyline::client {
namespace {

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

class JoinScreen final : public Dialog {
public:
    JoinScreen(Context& context, const std::optional<RemoteServer>& at_once)
        : Dialog(context),
          named_(at_once ? at_once : context.realm.remote()),
          address_(named_ ? wire::to_string(named_->address) : context.settings.last_server) {
        look_up_account();
        if (at_once) join();
    }

    [[nodiscard]] std::string_view name() const override { return "join"; }

    void draw(ui::Ui& ui) override {
        const float form_height = 185.F + (server_password_ ? 45.F : 0) + (recent_.empty() ? 0 : 38.F);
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
        if (suspect_) draw_certificate_warning(ui);
    }

private:
    static constexpr std::size_t kGuest = 0;
    static constexpr std::size_t kNewAccount = 2;

    // Returns whether Enter was pressed in the last field.
    bool draw_form(ui::Ui& ui, gfx::Rect& rest) {
        const std::string before = address_;
        bool address_entered = ui::text_field(ui, "join.address", labelled_row(ui, rest, "join.address"),
                                              {.placeholder = "example.org:7460"}, address_);
        if (!recent_.empty()) draw_recent_servers(ui, gfx::cut_top(rest, 28, 10));
        if (address_ != before) {
            look_up_account();
            // One server's password must never be sent to another.
            server_password_.reset();
        }
        if (server_password_) {
            address_entered |=
                ui::text_field(ui, "join.server_password", labelled_row(ui, rest, "join.server_password"),
                               {.password = true}, *server_password_);
        }
        const std::vector ways{words()(remembered_ ? "join.as_before" : "join.as_guest"), words()("join.sign_in"),
                               words()("join.new_account")};
        if (ui::tabs(ui, "join.way", gfx::cut_top(rest, 36, 14), ways, way_)) set_problem({});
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

    void draw_recent_servers(ui::Ui& ui, gfx::Rect row) {
        constexpr std::size_t kShown = 3;
        const float width = (row.width - 16) / kShown;
        for (std::size_t i = 0; i < std::min(kShown, recent_.size()); ++i) {
            const std::string address = wire::to_string(recent_[i].address);
            const ui::Button look{.label = address, .selected = address == address_};
            if (!ui::button(ui, "join.recent." + std::to_string(i), gfx::cut_left(row, width, 8), look)) continue;
            named_ = recent_[i];
            address_ = address;
        }
    }

    [[nodiscard]] const char* hint_key() const {
        if (context().realm.moving()) return "join.connecting";
        if (way_ == kGuest) return remembered_ ? "join.hint_as_before" : "join.hint_guest";
        return remembered_ ? "join.hint_replaces" : "join.hint_account";
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row, bool entered) {
        Realm& realm = context().realm;
        const float width = (row.width - 20) / 3;
        const gfx::Rect left = gfx::cut_left(row, width, 10);
        const gfx::Rect right = gfx::cut_right(row, width, 10);
        const bool idle = !realm.moving();
        const ui::Button go{.label = words()("join.go"), .color = ui::kGreen, .enabled = idle};
        if (ui::button(ui, "join.go", right, go) || (entered && idle)) join();

        const bool alone = realm.entered() && !realm.remote();
        if (!alone && ui::button(ui, "join.solo", row, {.label = words()("join.solo"), .enabled = idle})) {
            set_problem({});
            realm.go_solo(guarded([this](const Verdict& verdict) { arrive(verdict); }));
        }
        const char* leave = realm.entered() ? "common.back" : "common.quit";
        const ui::Button back{.label = words()(idle ? leave : "common.cancel"),
                              .hotkey = idle && !realm.entered() ? ui::Key::Unknown : ui::Key::Escape};
        if (!ui::button(ui, "join.back", left, back)) return;
        realm.cancel_move();
        if (idle && realm.entered()) context().screens.pop();
        if (idle && !realm.entered()) context().quit = true;
    }

    void draw_certificate_warning(ui::Ui& ui) {
        const auto trusted =
            ui::confirm(ui, "join.trust",
                        {.title = words()("join.certificate_title"),
                         .text = words()("join.certificate_text", {{"address", wire::to_string(suspect_->address)}}),
                         .yes = words()("join.certificate_trust"),
                         .no = words()("join.certificate_stop"),
                         .dangerous = true});
        if (!trusted) return;
        const RemoteServer server = *std::exchange(suspect_, std::nullopt);
        if (!*trusted) return;
        try {
            context().realm.forget(server);
            set_problem({});
            look_up_account();
        } catch (const std::runtime_error& error) {
            set_problem(words()("rejection.known_servers_failed", {{"detail", error.what()}}));
        }
    }

    [[nodiscard]] std::optional<RemoteServer> typed_server() const {
        try {
            const wire::Address address = wire::parse_address(trimmed(address_));
            RemoteServer server = named_ && named_->address == address ? *named_ : RemoteServer{address};
            if (server_password_) server.password = *server_password_;
            return server;
        } catch (const std::invalid_argument&) {
            return std::nullopt;
        }
    }

    void look_up_account() {
        const auto server = typed_server();
        remembered_ = server && context().realm.remembers_account(*server);
    }

    void join() {
        const auto server = typed_server();
        std::optional<NameAndPassword> account;
        if (way_ != kGuest) account = {std::string{trimmed(name_)}, password_, way_ == kNewAccount};
        if (!server || (account && (account->name.empty() || account->password.empty()))) {
            set_problem(words()(server ? "account.incomplete" : "join.bad_address"));
            return;
        }
        set_problem({});
        context().realm.join(*server, account, guarded([this, server](const Verdict& verdict) {
            if (!verdict) context().settings.last_server = wire::to_string(server->address);
            if (verdict && verdict->name() == "certificate_changed") suspect_ = server;
            arrive(verdict);
        }));
    }

    void arrive(const Verdict& verdict) {
        if (verdict) {
            set_problem(words()(*verdict));
            look_up_account();
            if (verdict->reason() == v1::Rejection::WRONG_SERVER_PASSWORD) {
                server_password_.emplace();
                next_focus_ = "join.server_password";
            }
        } else {
            context().screens.pop_to_first();
        }
    }

    std::optional<RemoteServer> named_;    // it may carry a TLS name, which the form has no field for
    std::optional<RemoteServer> suspect_;  // its certificate has changed
    std::vector<RemoteServer> recent_ = context().realm.remembered_servers();
    std::string address_;
    std::string name_;
    std::string password_;
    std::optional<std::string> server_password_;  // its field appears once the server asks for one
    std::size_t way_ = kGuest;
    bool remembered_ = false;
    std::string next_focus_ = "join.address";
};

}  // namespace

std::unique_ptr<Screen> make_join_screen(Context& context, const std::optional<RemoteServer>& at_once) {
    return std::make_unique<JoinScreen>(context, at_once);
}

}  // namespace leyline::client
