#pragma once

#include "client/screens/client_mode.hpp"
#include "client/screens/hub_backdrop.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

// A large parchment in front of the hub's valley, with a title and a way back.
class Page : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return name_; }
    [[nodiscard]] gfx::Vec smallest_canvas() const override { return {960, 640}; }
    void update(const FrameTime& time) override { backdrop_.update(context_->settings.motion ? time.seconds : 0); }
    void draw(ui::Ui& ui) final;

protected:
    // Its title is the entry "<name>.title".
    Page(Context& context, std::string name);

    virtual void draw_contents(ui::Ui& ui, gfx::Rect inside) = 0;
    virtual void go_back() { context_->screens.pop(); }

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] const ui::Dictionary& words() const { return context_->words; }

    // A reply that shows a refusal, or else goes on. Until it comes, waiting() holds.
    [[nodiscard]] Session::OnReply then(std::function<void()> on_success = {});
    [[nodiscard]] bool waiting() const { return unanswered_ > 0 || context_->screens.changing(); }

    // A dark inset with a heading. Returns the room under the heading.
    gfx::Rect section(ui::Ui& ui, const gfx::Rect& rect, std::string_view title) const;

    // For a list that has nothing in it.
    void draw_nothing(ui::Ui& ui, const gfx::Rect& rect, std::string_view key) const;

private:
    Context* context_;
    std::string name_;
    HubBackdrop backdrop_;
    int unanswered_ = 0;
};

// One of a list's options. Returns whether it was clicked.
bool choice(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const std::string& label, bool chosen);

// Tints every other row of a list, and returns the room inside.
gfx::Rect striped(ui::Ui& ui, std::size_t row, const gfx::Rect& rect, bool own = false);

// The client's modes that the server offers too.
[[nodiscard]] std::vector<const ClientMode*> offered_modes(Context& context);
[[nodiscard]] std::vector<std::string> titles_of(Context& context, const std::vector<const ClientMode*>& modes);

// Null for a mode of a newer server.
[[nodiscard]] const ClientMode* client_mode_named(const Context& context, std::string_view id);

// "Arcanum · King's Road, Normal"
[[nodiscard]] std::string name_match(Context& context, const v1::MatchOptions& options);

// 12:05
[[nodiscard]] std::string clock_text(Ticks time);

}  // namespace leyline::client
