#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"

namespace leyline::client {
namespace {

class ClaimScreen final : public Dialog {
public:
    explicit ClaimScreen(Context& context) : Dialog(context) {}

    [[nodiscard]] std::string_view name() const override { return "claim"; }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {560, 360}, words()("claim.title"), [&](gfx::Rect rest) {
            if (!std::exchange(shown_, true)) ui.focus("claim.name");
            gfx::Rect foot = button_row(ui, rest);
            const auto field = [&](const char* id, const char* key, bool secret, std::string& text) {
                return ui::text_field(ui, id, labelled_row(ui, rest, key), {.password = secret}, text);
            };
            if (field("claim.name", "account.name", false, name_)) ui.focus("claim.password");
            if (field("claim.password", "account.password", true, password_)) ui.focus("claim.again");
            const bool entered = field("claim.again", "claim.again", true, again_);
            draw_outcome(ui, rest, words()("claim.hint"));

            const ui::Button go{.label = words()("claim.go"), .color = ui::kGreen, .enabled = !waiting_};
            if (ui::button(ui, "claim.go", gfx::cut_right(foot, foot.width / 2 - 6, 12), go) || entered) claim();
            if (ui::button(ui, "claim.back", foot, {.label = words()("common.back"), .hotkey = ui::Key::Escape})) {
                context().screens.pop();
            }
        });
    }

private:
    void claim() {
        if (waiting_) return;
        if (name_.empty() || password_.empty() || password_ != again_) {
            set_problem(words()(password_ != again_ ? "claim.mismatch" : "account.incomplete"));
            return;
        }
        set_problem({});
        waiting_ = true;
        context().session().claim_account(name_, password_, guarded([this](const Verdict& verdict) {
                                              waiting_ = false;
                                              if (verdict) {
                                                  set_problem(words()(*verdict));
                                                  return;
                                              }
                                              context().toasts.show(
                                                  words()("claim.done", {{"name", context().profile().name()}}),
                                                  ui::Toasts::Tone::Reward);
                                              context().screens.pop();
                                          }));
    }

    std::string name_;
    std::string password_;
    std::string again_;
    bool waiting_ = false;
    bool shown_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_claim_screen(Context& context) { return std::make_unique<ClaimScreen>(context); }

}  // namespace leyline::client
