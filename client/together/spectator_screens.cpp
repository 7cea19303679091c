// A mode's own match screen with a bar under it: for a spectator, and for a replay.
#include <fmt/format.h>

#include "client/net/interpolator.hpp"
#include "client/net/replay_link.hpp"
#include "client/screens/shown_packs.hpp"
#include "client/together/party.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

class SpectatorScreen : public Screen {
public:
    [[nodiscard]] bool is_menu() const override { return false; }
    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override {
        return match_ ? match_->chat_place(canvas) : Screen::chat_place(canvas);
    }

    [[nodiscard]] gfx::Rect selection_place() const override {
        return match_ ? match_->selection_place() : gfx::Rect{};
    }

    void draw(ui::Ui& ui) final {
        if (match_) match_->draw(ui);
        if (!ui.live()) return;
        const gfx::Rect bar = match_ ? match_->spectator_bar_place(ui.canvas()) : spectator_bar_place(ui.canvas());
        ui::panel(ui, bar, ui::Skin::Navy, 0);
        gfx::Rect rest = ui.compact() ? gfx::inset(bar, 8, 5) : gfx::inset(bar, 12, 9);
        if (draw_leave_button(ui, rest)) leave();
        draw_bar(ui, rest);
    }

protected:
    explicit SpectatorScreen(Context& context) : context_(&context) {}

    virtual void draw_bar(ui::Ui& ui, gfx::Rect rest) = 0;
    virtual void leave() { context_->screens.pop(); }

    void show(const std::shared_ptr<MatchLink>& link) { match_ = context_->match_screen(link); }

    // Snapshots from a file or from a stranger's server may turn out to be nonsense.
    void update_match(const FrameTime& time) {
        try {
            if (match_) match_->update(time);
        } catch (const BadSnapshot& error) {
            match_.reset();
            context_->toasts.warn(context_->words("replays.damaged", {{"detail", error.what()}}));
        }
    }

    [[nodiscard]] Context& context() const { return *context_; }

private:
    bool draw_leave_button(ui::Ui& ui, gfx::Rect& rest) const {
        const ui::Button look{.label = context_->words("watching.leave"),
                              .color = ui::kRed,
                              .icon = ui.compact() ? &ui.sprite("close") : nullptr,
                              .hotkey = ui::Key::Escape,
                              .icon_only = ui.compact()};
        return ui::button(ui, fmt::format("{}.leave", name()),
                          ui.compact() ? gfx::cut_right(rest, 36, 6) : gfx::cut_right(rest, 96, 12), look);
    }

    Context* context_;
    std::unique_ptr<Screen> match_;
};

class LiveMatchScreen final : public SpectatorScreen {
public:
    LiveMatchScreen(Context& context, std::shared_ptr<MatchLink> link)
        : SpectatorScreen(context), link_(std::move(link)) {
        show(link_);
    }

    [[nodiscard]] std::string_view name() const override { return "watching"; }
    void update(const FrameTime& time) override { update_match(time); }

private:
    void draw_bar(ui::Ui& ui, gfx::Rect rest) override {
        const PartyChannel* channel = link_->party_channel();
        if (link_->ended() && channel != nullptr && channel->played_in_company() &&
            ui::button(ui, "watching.join", gfx::cut_right(rest, 100, 8),
                       {.label = context().words("gathering.join"), .color = ui::kGreen}))
            context().screens.replace(make_party_screen(context(), PartyStep::Lobby));
        const std::string match = name_match(context(), link_->joined().options());
        ui::centred_paragraph(ui, gfx::inset(rest, 0, -3),
                              context().words(link_->ended() ? "watching.over" : "watching.live", {{"match", match}}),
                              ui.body(ui.compact() ? 14 : 18));
    }

    void leave() override {
        if (!link_->ended()) context().session().leave_match(false, nullptr);
        if (PartyChannel* channel = link_->party_channel(); channel != nullptr && link_->ended()) channel->clear();
        SpectatorScreen::leave();
    }

    std::shared_ptr<MatchLink> link_;
};

class ReplayScreen final : public SpectatorScreen {
public:
    ReplayScreen(Context& context, std::shared_ptr<const Replay> replay, Ticks skipped)
        : SpectatorScreen(context), replay_(std::move(replay)) {
        seek(replay_->first_tick() + skipped);
    }

    [[nodiscard]] std::string_view name() const override { return "replay"; }

    void update(const FrameTime& time) override {
        const float seconds = paused_ ? 0 : time.seconds * kSpeeds.at(speed_);
        played_ += round<Clock::duration>(std::chrono::duration<float>{seconds});
        update_match({played_, std::min(seconds, 0.25F)});
    }

private:
    static constexpr std::array kSpeeds{1.F, 2.F, 4.F, 8.F, 0.5F};

    void draw_bar(ui::Ui& ui, gfx::Rect rest) override {
        const ui::Dictionary& words = context().words;
        const bool stopped = paused_ || link_->finished();
        if (ui::round_button(ui, "replay.pause", gfx::centre(gfx::cut_left(rest, rest.height + 2, 6)), rest.height / 2,
                             {.icon = &ui.sprite(stopped ? "play" : "pause")})) {
            if (link_->finished()) seek(replay_->first_tick());
            paused_ = !stopped;
        }
        if (ui::button(ui, "replay.speed", gfx::cut_left(rest, rest.height + 20, 6),
                       {.label = "×" + words.number(kSpeeds.at(speed_), 1), .second_press = ui::SecondPress::Always})) {
            speed_ = (speed_ + 1) % kSpeeds.size();
        }

        const Ticks start = replay_->first_tick();
        const bool shows_length = rest.width > 300;
        const gfx::Rect time_place = gfx::cut_right(rest, shows_length ? 116 : 46, 4);
        const auto length = static_cast<float>(std::max(1, (replay_->last_tick() - start).count()));
        float knob = dragged_to_.value_or(static_cast<float>((link_->position() - start).count()));
        if (ui::slider(ui, "replay.timeline", rest, {0, length, std::max(1.F, length / 400)}, knob)) dragged_to_ = knob;
        // A seek reads the replay from its start, so it waits until the knob is let go.
        const Ticks pointed_at{std::lround(knob)};
        if (dragged_to_ && !ui.input().pointer.left.down) seek(start + pointed_at);

        ui::label(ui, time_place,
                  clock_text(pointed_at) + (shows_length ? " / " + clock_text(replay_->last_tick() - start) : ""),
                  ui.number(17, gfx::Align::Right));
        ui.fact("position", (link_->position() - start).count());
        ui.fact("length", double{length});
    }

    void seek(Ticks tick) {
        dragged_to_.reset();
        link_ = link_ ? link_->seek(tick) : std::make_shared<ReplayLink>(replay_, tick);
        show(link_);
        update_match({played_, 0});
    }

    std::shared_ptr<const Replay> replay_;
    std::shared_ptr<ReplayLink> link_;
    Clock::time_point played_;
    bool paused_ = false;
    std::size_t speed_ = 0;
    std::optional<float> dragged_to_;
};

}  // namespace

std::unique_ptr<Screen> make_spectator_screen(Context& context, std::shared_ptr<MatchLink> link) {
    return std::make_unique<LiveMatchScreen>(context, std::move(link));
}

std::unique_ptr<Screen> make_replay_screen(Context& context, std::shared_ptr<const Replay> replay, Ticks skipped) {
    context.shown_packs.add_those_of_a_run(replay->header().media());
    return std::make_unique<ReplayScreen>(context, std::move(replay), skipped);
}

}  // namespace leyline::client
