#include "client/apps/leyline/show_scene.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <cstdlib>

#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/main_loop.hpp"
#include "client/apps/leyline/throwaway_game.hpp"
#include "client/gfx/driver_cost.hpp"
#include "client/ui/reach.hpp"

namespace leyline::client {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr float kSceneStep = 1.F / 60;

// A game on a clock that moves one sixtieth of a second at each step.
struct SteppedGame {
    Game& game;
    Clock::time_point now{std::chrono::hours{1}};

    void step() {
        now += std::chrono::duration_cast<Clock::duration>(Ticks{1});
        game.update({now, kSceneStep});
    }

    void stage(const Scene& scene) {
        game.start_alone();
        game.context().screens.push(scene.open(game.context()), Transition::Cut);
        const int warm_up_steps = std::max(1, nearest_ticks(scene.warm_up_seconds).count());
        for (int count = 0; count < warm_up_steps; ++count) step();
    }
};

Milliseconds process_cpu_time() { return platform::process_cpu_time(); }

double peak_memory_mib() { return static_cast<double>(platform::peak_resident_bytes()) / (1 << 20); }

double percentile_99(std::vector<double> values) {
    std::ranges::sort(values);
    return values[(values.size() * 99 + 99) / 100 - 1];
}

Figures time_frames(SteppedGame& stepped, const Options& options, Clock::time_point launched) {
    GameWindow window{options.size, GameWindow::Pace::Unlimited};
    ui::InputQueue no_input;
    std::vector<double> cpu_ms;
    std::vector<double> driver_ms;
    int most_draw_calls = 0;
    const auto frame = [&] {
        if (!window.pump() || stop_requested()) throw std::runtime_error("stopped before the last frame");
        const Clock::time_point began = Clock::now();
        const Milliseconds before = gfx::thread_cpu_time();
        stepped.step();
        stepped.game.draw(window.surface(), no_input, kSceneStep);
        const Milliseconds in_driver = gfx::take_driver_time();
        cpu_ms.push_back(Milliseconds{gfx::thread_cpu_time() - before - in_driver}.count());
        driver_ms.push_back(in_driver.count());
        most_draw_calls = std::max(most_draw_calls, stepped.game.context().stats.draw_calls);
        window.surface().display();
        stepped.game.governor().count(Clock::now() - began);
    };
    // The first frame loads the pictures, so it is reported apart.
    frame();
    cpu_ms.clear();
    driver_ms.clear();
    const Milliseconds cpu_at_first = process_cpu_time();
    const Clock::time_point first_shown = Clock::now();
    for (int count = 0; count < options.frames; ++count) frame();
    const Milliseconds spent = Clock::now() - first_shown;

    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    return {{"fps", rounded(1000 * options.frames / spent.count())},
            {"frame_cpu_ms_p99", rounded(percentile_99(cpu_ms))},
            {"driver_cpu_ms_p99", rounded(percentile_99(driver_ms))},
            {"process_cpu_ms_per_frame", rounded((process_cpu_time() - cpu_at_first).count() / options.frames)},
            {"peak_memory_mib", rounded(peak_memory_mib())},
            {"last_detail", static_cast<int>(stepped.game.governor().detail())},
            {"draw_calls_max", most_draw_calls},
            {"first_frame_ms", rounded(Milliseconds{first_shown - launched}.count())}};
}

// Returns what is wrong with the picture.
std::vector<std::string> draw_still(Game& game, sf::RenderTexture& picture) {
    ui::InputQueue no_input;
    // The first frame is long, so that what fades in has done so by the second.
    game.draw(picture, no_input, 1);
    game.draw(picture, no_input, kSceneStep);
    picture.display();
    std::vector<std::string> faults;
    const auto note = [&](const char* fault, const auto& subjects) {
        for (const std::string& subject : subjects) faults.push_back(fmt::format("{}: {}", fault, subject));
    };
    note("does not fit its box", game.ui().report().overflows);
    note("out of reach", ui::out_of_reach(game.ui()));
    note("not in the dictionary", game.context().words.missing());
    return faults;
}

void save_screenshot(Game& game, const Options& options) {
    sf::RenderTexture picture;
    gfx::resize(picture, options.size);
    for (const std::string& fault : draw_still(game, picture)) fmt::print(stderr, "{}\n", fault);
    if (!picture.getTexture().copyToImage().saveToFile(options.screenshot.string())) {
        throw std::runtime_error(fmt::format("cannot write {}: it needs a writable folder and a name that ends in .png",
                                             options.screenshot.string()));
    }
}

}  // namespace

Figures show_scene(const Scene& scene, const Options& options, Clock::time_point launched) {
    ThrowawayGame throwaway{options};
    Game& game = throwaway.game;
    SteppedGame stepped{game};
    stepped.stage(scene);

    Figures timings = options.frames > 0 ? time_frames(stepped, options, launched) : Figures{};
    if (!options.screenshot.empty()) save_screenshot(game, options);
    if (options.frames == 0 && options.screenshot.empty()) run_main_loop(game, options, stepped.now, [] {});
    return timings;
}

bool check_scenes(std::span<const Scene> scenes, const Options& options) {
    // Loading the pictures takes far longer than drawing a scene.
    const auto assets = std::make_shared<gfx::Assets>(gfx::find_asset_folder());
    sf::RenderTexture picture;
    gfx::resize(picture, options.size);
    bool sound = true;
    for (const Scene& scene : scenes) {
        if (stop_requested()) throw std::runtime_error("stopped before the last scene");
        fmt::print("{}\n", scene.name);
        std::fflush(stdout);
        ThrowawayGame throwaway{options, assets};
        SteppedGame stepped{throwaway.game};
        stepped.stage(scene);
        for (const std::string& fault : draw_still(stepped.game, picture)) {
            fmt::print(stderr, "{}: {}\n", scene.name, fault);
            sound = false;
        }
    }
    return sound;
}

}  // namespace leyline::client
