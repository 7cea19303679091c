#include "client/apps/leyline/main_loop.hpp"

#include <thread>

#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/probe.hpp"

namespace leyline::client {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<float>;

// A little under a sixtieth of a second, so that vertical sync sets the pace where there is any.
constexpr Clock::duration kShortestFrame = 15ms;
constexpr Clock::duration kLongestRest = 200ms;
constexpr Clock::duration kAttentionSpan = 700ms;
constexpr float kLongestStep = 0.25F;

class MainLoop {
public:
    MainLoop(Game& game, const Options& options, Clock::time_point start)
        : game_(&game),
          probe_(options.probe),
          window_(options.size, GameWindow::Pace::Display),
          clock_offset_(options.scene.empty() ? Clock::duration{} : start - Clock::now()) {}

    // Returns false when it is time to stop.
    bool run_frame() {
        Context& context = game_->context();
        window_.follow(context.settings);
        if (!window_.pump()) context.quit = true;
        // A link is clicked in another window.
        if (context.invite_to_follow && !attended_) window_.surface().requestFocus();
        if (game_->save_watch().may_quit() || stop_requested()) return false;

        const Clock::time_point now = Clock::now();
        const float elapsed = Seconds{now - std::exchange(frame_start_, now)}.count();
        if (!window_.input().empty() || context.screens.changing() || context.shown_packs.fetching())
            last_activity_ = now;
        mean_frame_seconds_ = std::lerp(mean_frame_seconds_, elapsed, 0.1F);
        context.stats.fps = 1 / mean_frame_seconds_;

        const float step = std::min(elapsed, kLongestStep);
        game_->soundtrack().set_minimised(window_.minimised());
        game_->update({now + clock_offset_, step});
        if (!window_.minimised()) draw(step);
        // After the first frame, which a slow audio device must not hold up.
        if (!std::exchange(audible_, true)) game_->soundtrack().open_speaker();
        const bool attended = !window_.minimised() && game_->ui().input().focused;
        if (std::exchange(attended_, attended) && !attended) context.screens.on_focus_lost();
        return true;
    }

    void rest() {
        const Clock::duration cost = Clock::now() - frame_start_;
        std::this_thread::sleep_until(frame_start_ + kShortestFrame);
        if (!window_.minimised() && frame_start_ - last_activity_ < kAttentionSpan) return;
        if (attended_ && !game_->context().screens.top().is_menu()) return;
        // Frames are dear under software rendering, so the rest grows with their cost.
        const Clock::duration period =
            attended_ ? std::clamp<Clock::duration>(4 * cost, 33ms, kLongestRest) : kLongestRest;
        window_.wait(std::chrono::ceil<std::chrono::milliseconds>(frame_start_ + period - Clock::now()));
    }

private:
    void draw(float seconds) {
        game_->draw(window_.surface(), window_.input(), seconds);
        window_.surface().display();
        // A hidden window is often throttled by the desktop, which says nothing about the frame.
        if (attended_) game_->governor().count(Clock::now() - frame_start_);
        if (!probe_.empty()) write_probe(probe_, ++frames_, *game_, window_);
    }

    Game* game_;
    std::filesystem::path probe_;
    GameWindow window_;
    Clock::duration clock_offset_;
    Clock::time_point frame_start_ = Clock::now();
    Clock::time_point last_activity_ = frame_start_;
    float mean_frame_seconds_ = 1.F / 60;
    std::uint64_t frames_ = 0;
    bool attended_ = true;
    bool audible_ = false;
};

}  // namespace

void run_main_loop(Game& game, const Options& options, Clock::time_point start,
                   const std::function<void()>& after_frame) {
    for (MainLoop loop{game, options, start}; loop.run_frame(); loop.rest()) after_frame();
}

}  // namespace leyline::client
