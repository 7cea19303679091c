// What players do with their own accounts.
#include <fmt/chrono.h>

#include "client/net/installed_packs.hpp"
#include "client/screens/current_server.hpp"
#include "client/together/moderation_screens.hpp"
#include "client/together/request_dialog.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {
namespace {

// Answers from a later poll.
void leave_for_own_server(Context& context) {
    context.server.go_solo([&context](const Verdict& failure) {
        if (failure) return context.warn(*failure);
        context.screens.pop_to_first(Transition::Cut);
    });
}

// Its name owes nothing to the server.
std::filesystem::path save_export(const Context& context, const std::string& contents) {
    const std::filesystem::path folder = context.packs.folder().parent_path() / "exports";
    make_private_folder(folder);
    std::filesystem::path file =
        folder / fmt::format("account-{:%Y%m%d-%H%M%S}.json",
                             fmt::gmtime(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())));
    write_file(file, contents, Readers::OwnerOnly);
    return file;
}

class AccountDialog final : public RequestDialog {
public:
    explicit AccountDialog(Context& context) : RequestDialog(context, "own_account") {}

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 400}, words()("own_account.title"), [&](gfx::Rect rest) {
            const gfx::Rect back = gfx::inset(button_row(ui, rest), rest.width / 4, 0);
            if (ui::button(ui, "own_account.back", back, {.label = back_label(), .hotkey = ui::Key::Escape})) go_back();
            ui::centred_paragraph(ui, gfx::cut_top(rest, 104, 6), what_is_kept(), ui.body(17, gfx::Align::Centre));
            if (context().server.visiting() != nullptr) return draw_outcome(ui, rest, words()("own_account.visiting"));
            draw_actions(ui, gfx::cut_top(rest, 38, 6));
            draw_outcome(ui, rest,
                         exported_.empty() ? words()("own_account.hint")
                                           : words()("own_account.exported", {{"file", exported_}}));
            if (!exported_.empty()) ui.fact("exported", exported_);
        });
    }

private:
    [[nodiscard]] std::string what_is_kept() const {
        const ModerationState::Retention& kept = context().session().moderation().kept();
        const auto sentence = [this](const std::string& key, std::chrono::seconds span) {
            if (span.count() == 0) return words()("kept.no_" + key);
            return words()("kept." + key, {{"span", span_text(words(), span)}});
        };
        return fmt::format("{}\n{}\n{}", sentence("chat", kept.chat), sentence("reports", kept.reports),
                           sentence("addresses", kept.addresses));
    }

    void draw_actions(ui::Ui& ui, gfx::Rect row) {
        const float width = (row.width - 20) / 3;
        const bool named = !context().profile().guest();
        if (ui::button(ui, "own_account.password", gfx::cut_left(row, width, 10),
                       {.label = words()("password.title"), .enabled = named})) {
            context().popup.show(make_password_dialog(context()));
        }
        if (!named) ui::tooltip(ui, {.title = words()("own_account.no_password")});
        if (ui::button(ui, "own_account.export", gfx::cut_left(row, width, 10),
                       {.label = words()("own_account.export"), .enabled = !waiting()})) {
            context().session().export_account(then([this] { keep_export(); }));
        }
        const bool remote = context().server.remote().has_value();
        if (ui::button(ui, "own_account.delete", row,
                       {.label = words()("own_account.delete"), .color = ui::kRed, .enabled = remote})) {
            context().popup.show(make_deletion_dialog(context()));
        }
        if (!remote) ui::tooltip(ui, {.title = words()("own_account.own_save")});
    }

    void keep_export() {
        try {
            exported_ = save_export(context(), context().session().take_export()).string();
        } catch (const std::runtime_error& error) {
            set_problem(words()("own_account.not_exported", {{"detail", error.what()}}));
        }
    }

    std::string exported_;
};

class PasswordDialog final : public RequestDialog {
public:
    explicit PasswordDialog(Context& context) : RequestDialog(context, "password") {}

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 380}, words()("password.title"), [&](gfx::Rect rest) {
            if (!std::exchange(shown_, true)) ui.focus("password.old");
            const gfx::Rect foot = button_row(ui, rest);
            const auto field = [&](const char* id, std::string& text) {
                return ui::text_field(ui, id, labelled_row(ui, rest, id), {.password = true}, text);
            };
            if (field("password.old", old_)) ui.focus("password.new");
            if (field("password.new", new_)) ui.focus("password.again");
            const bool entered = field("password.again", again_);
            draw_outcome(ui, rest, words()(forced_ ? "password.hint_forced" : "password.hint"));
            if (draw_back_and_go(ui, foot, {.label = words()("password.go"), .color = ui::kGreen}) || entered) send();
        });
    }

private:
    [[nodiscard]] std::string back_label() const override {
        return words()(forced_ ? "password.leave" : "common.back");
    }

    void go_back() override {
        if (waiting() || context().server.moving()) return;
        if (forced_) return leave_for_own_server(context());
        context().popup.show(make_account_dialog(context()));
    }

    void send() {
        if (waiting()) return;
        if (old_.empty() || new_.empty()) return set_problem(words()("password.incomplete"));
        if (new_ != again_) return set_problem(words()("claim.mismatch"));
        if (new_ == old_) return set_problem(words()("password.same"));
        context().session().change_password(old_, new_, then([this] {
                                                context().toasts.show(words()("password.done"),
                                                                      ui::Toasts::Tone::Reward);
                                                context().popup.close();
                                            }));
    }

    bool forced_ = context().session().moderation().standing().must_change_password();
    bool shown_ = false;
    std::string old_;
    std::string new_;
    std::string again_;
};

void forget_present_account(Context& context) {
    const KnownServers& known = context.server.known_servers();
    const Session& session = context.session();
    try {
        for (const RememberedAccount& account : known.accounts()) {
            if (!account.tokens.empty() && account.tokens.front() == session.token()) known.forget(account);
        }
    } catch (const std::runtime_error& error) {
        context.toasts.warn(context.words("rejection.known_servers_failed", {{"detail", error.what()}}));
    }
}

class DeletionDialog final : public RequestDialog {
public:
    explicit DeletionDialog(Context& context) : RequestDialog(context, "deletion") {}

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 380}, words()("deletion.title"), [&](gfx::Rect rest) {
            const gfx::Rect foot = button_row(ui, rest);
            const v1::Profile& profile = context().profile();
            ui::centred_paragraph(ui, gfx::cut_top(rest, 72, 8), words()("deletion.text", {{"name", profile.name()}}),
                                  ui.body(18, gfx::Align::Centre));
            if (!profile.guest()) {
                ui::text_field(ui, "deletion.password", labelled_row(ui, rest, "account.password"), {.password = true},
                               password_);
            }
            ui::toggle(ui, "deletion.sure", gfx::cut_top(rest, 30, 4), words()("deletion.sure"), sure_);
            draw_outcome(ui, rest, words()("deletion.hint"));
            if (draw_back_and_go(ui, foot, {.label = words()("deletion.go"), .color = ui::kRed, .enabled = sure_}))
                send();
        });
    }

private:
    void go_back() override {
        if (!waiting()) context().popup.show(make_account_dialog(context()));
    }

    void send() {
        context().session().delete_account(password_, then([this] {
                                               forget_present_account(context());
                                               context().toasts.show(words()("rejection.account_deleted"));
                                               context().popup.close();
                                               leave_for_own_server(context());
                                           }));
    }

    std::string password_;
    bool sure_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_account_dialog(Context& context) { return std::make_unique<AccountDialog>(context); }
std::unique_ptr<Screen> make_password_dialog(Context& context) { return std::make_unique<PasswordDialog>(context); }
std::unique_ptr<Screen> make_deletion_dialog(Context& context) { return std::make_unique<DeletionDialog>(context); }

}  // namespace leyline::client
