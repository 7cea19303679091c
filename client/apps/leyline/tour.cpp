#include "client/apps/leyline/tour.hpp"

#include <fmt/format.h>

#include "client/apps/leyline/bot_seat.hpp"
#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/main_loop.hpp"
#include "client/apps/leyline/probe.hpp"
#include "client/apps/leyline/throwaway_game.hpp"
#include "client/screens/client_mode.hpp"
#include "shared/platform/process.hpp"

namespace leyline::client {
namespace {

double in_mib(std::uint64_t bytes) { return std::round(static_cast<double>(bytes) / (1 << 20) * 10) / 10; }

class Tourist {
public:
    Tourist(Game& game, const Options& options)
        : game_(&game), options_(&options), window_(options.size, GameWindow::Pace::Unlimited) {}

    Figures visit(const TourStop& stop) {
        const ClientMode* mode = context().offered_mode(stop.mode);
        if (mode == nullptr) throw std::invalid_argument(fmt::format("--tour: there is no mode '{}'", stop.mode));
        figures_ = {};
        settle();
        // A mode that keeps the wall clock has no menu before its match.
        if (!context().session().rules(stop.mode)->mode().follows_real_time()) {
            context().screens.push(mode->enter(context()));
            settle();
        }
        while (figures_["seconds"] < stop.seconds) play_match(stop, stop.seconds - figures_["seconds"]);
        context().screens.pop_to_first();
        settle();
        figures_["memory_in_hub_mib"] = in_mib(platform::resident_bytes());
        figures_["peak_memory_mib"] = in_mib(platform::peak_resident_bytes());
        return figures_;
    }

private:
    using Span = std::chrono::duration<double>;

    [[nodiscard]] Context& context() const { return game_->context(); }

    [[nodiscard]] Clock::time_point game_time() const {
        return began_ + std::chrono::round<Clock::duration>((Clock::now() - began_) * options_->clock_rate);
    }

    // Until its time is up, or it is over.
    void play_match(const TourStop& stop, double seconds) {
        v1::MatchOptions options = options_for(stop.mode, stop.map);
        options.set_scenario(stop.scenario);
        if (const Verdict refusal =
                ask([&](const auto& on_reply) { context().session().start_match(options, on_reply); }))
            throw std::runtime_error(fmt::format("cannot play {} on '{}': {}", stop.mode, stop.map, refusal->detail()));
        seat_ = std::make_shared<BotSeat>(context().session().match(), context().profile());
        context().screens.push(context().match_screen(seat_));
        settle();

        const Clock::time_point start = game_time();
        const std::uint64_t first_frame = frames_;
        const auto played = [&] { return Span{game_time() - start}.count(); };
        run_until([&] { return seat_->ended() || played() >= seconds / 2; });
        zoom_in();
        run_until([&] { return seat_->ended() || played() >= seconds; });
        figures_["seconds"] += played();
        figures_["frames"] += static_cast<double>(frames_ - first_frame);
        figures_["commands"] += seat_->commands_sent();
        figures_["wave"] = std::max<double>(figures_["wave"], seat_->bot().wave());
        figures_["memory_mib"] = std::max(figures_["memory_mib"], in_mib(platform::resident_bytes()));

        // The screen is not told that the match is left, or it might close itself as well.
        const bool over = std::exchange(seat_, nullptr)->ended().has_value();
        if (!over) std::ignore = ask([&](const auto& on_reply) { context().session().leave_match(false, on_reply); });
        context().screens.pop();
        settle();
    }

    // A close view has pictures of its own.
    void zoom_in() {
        window_.input().push(platform::PointerMoved{gfx::Vec{window_.surface().getSize()} / 2.F});
        window_.input().push(platform::WheelTurned{3});
        run_until([&] { return window_.input().empty(); });
        window_.input().push(platform::PointerMoved{{-1, -1}});
    }

    Verdict ask(const std::function<void(Session::OnReply)>& request) {
        const auto answer = std::make_shared<std::optional<Verdict>>();
        request([answer](const Verdict& verdict) { answer->emplace(verdict); });
        run_until([&] { return answer->has_value(); });
        return answer->value_or(Verdict{});
    }

    // Until the wipe is over.
    void settle() {
        const std::uint64_t before = frames_;
        run_until([&] { return frames_ > before && !context().screens.changing(); });
    }

    // The bot plays between the frames too, so that a low frame rate does not slow its hand.
    void run_until(const std::function<bool()>& done) {
        while (!done()) {
            context().server.poll(std::chrono::milliseconds{2});
            if (seat_) seat_->play(game_time());
            if (Clock::now() >= next_frame_) run_frame();
        }
    }

    void run_frame() {
        constexpr double kLongestStepSeconds = 0.25;
        if (!window_.pump() || stop_requested()) throw std::runtime_error("stopped before the end of the tour");
        const Clock::time_point began = Clock::now();
        next_frame_ = began + std::chrono::round<Clock::duration>(Span{1.0 / options_->tour_fps});
        const Clock::time_point now = game_time();
        const auto step =
            static_cast<float>(std::min(kLongestStepSeconds, Span{now - std::exchange(last_frame_, now)}.count()));
        game_->update({now, step});
        game_->draw(window_.surface(), window_.input(), step);
        window_.surface().display();
        game_->governor().count(Clock::now() - began);
        if (++frames_ == 1) game_->soundtrack().open_speaker();
        if (!options_->probe.empty()) write_probe(options_->probe, frames_, *game_, window_);
    }

    Game* game_;
    const Options* options_;
    GameWindow window_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point last_frame_ = began_;  // by the game's clock
    Clock::time_point next_frame_ = began_;
    std::uint64_t frames_ = 0;
    std::shared_ptr<BotSeat> seat_;
    Figures figures_;
};

}  // namespace

std::vector<Figures> take_tour(const Options& options) {
    ThrowawayGame throwaway{options};
    throwaway.game.launcher().set_clock_rate(options.clock_rate);
    throwaway.game.start_alone();
    Tourist tourist{throwaway.game, options};
    std::vector<Figures> figures;
    figures.reserve(options.tour.size());
    for (const TourStop& stop : options.tour) figures.push_back(tourist.visit(stop));
    return figures;
}

}  // namespace leyline::client
