#pragma once

#include "client/screens/client_mode.hpp"
#include "client/screens/hub_backdrop.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

// A large parchment in front of the hub's valley, with a title and a way back.
class TitledScreen : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return name_; }
    void update(const FrameTime& time) override { backdrop_.update(context_->settings.motion ? time.seconds : 0); }
    void draw(ui::Ui& ui) final;

protected:
    // Its title is the entry "<name>.title".
    TitledScreen(Context& context, std::string name);

    virtual void draw_contents(ui::Ui& ui, gfx::Rect inside) = 0;
    virtual void go_back() { context_->screens.pop(); }

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] const ui::Dictionary& words() const { return context_->words; }

    // A reply that shows a refusal, or else goes on. Until it comes, waiting() holds.
    [[nodiscard]] Session::OnReply then(std::function<void()> on_success = {});
    [[nodiscard]] bool waiting() const { return unanswered_ > 0 || context_->screens.changing(); }

    struct Pane {
        std::string title;
        gfx::Rect place;  // on a canvas that is not compact
        std::function<void(const gfx::Rect&)> draw;
    };
    // All in their places or, on a compact canvas, one at a time in `whole` under the tabs "<name>.pane".
    void draw_panes(ui::Ui& ui, gfx::Rect whole, const std::vector<Pane>& panes);

    // Cuts the row for a screen's tabs off the top of `rest`.
    static gfx::Rect tab_row(const ui::Ui& ui, gfx::Rect& rest);

    // A dark inset. Returns the room under its heading, which a compact canvas does without.
    static gfx::Rect section(ui::Ui& ui, const gfx::Rect& rect, std::string_view title);

    // For a list that has nothing in it.
    void draw_nothing(ui::Ui& ui, const gfx::Rect& rect, std::string_view key) const;

private:
    Context* context_;
    std::string name_;
    HubBackdrop backdrop_;
    int unanswered_ = 0;
    std::size_t pane_ = 0;
};

// One of a list's options. Returns whether it was clicked.
bool choice(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const std::string& label, bool chosen);

// Tints every other row of a list, and returns the room inside.
gfx::Rect striped(ui::Ui& ui, std::size_t row, const gfx::Rect& rect, bool own = false);

[[nodiscard]] std::vector<std::string> titles_of(Context& context, const std::vector<const ClientMode*>& modes);

// Null for a mode of a newer server.
[[nodiscard]] const ClientMode* client_mode_named(const Context& context, std::string_view id);

// "Arcanum duel"
[[nodiscard]] std::string name_versus(const ui::Dictionary& words, const std::string& mode_title,
                                      v1::Versus::Kind kind);

// "Arcanum · King's Road, Normal"
[[nodiscard]] std::string name_match(Context& context, const v1::MatchOptions& options);

// 12:05
[[nodiscard]] std::string clock_text(Ticks time);

}  // namespace leyline::client
