#include "client/apps/leyline/show_scene.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <SFML/Graphics/Image.hpp>
#include <cerrno>
#include <cstdlib>
#include <ctime>

#include "client/apps/leyline/game_window.hpp"
#include "client/apps/leyline/main_loop.hpp"
#include "client/gfx/driver_cost.hpp"
#include "client/ui/reach.hpp"

namespace leyline::client {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr float kSceneStep = 1.F / 60;

class ThrowawayFolder {
public:
    ThrowawayFolder() : path_((std::filesystem::temp_directory_path() / "leyline-scene-XXXXXX").string()) {
        if (mkdtemp(path_.data()) == nullptr)
            throw std::system_error(errno, std::generic_category(), "cannot make " + path_);
    }
    ~ThrowawayFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ThrowawayFolder(const ThrowawayFolder&) = delete;
    ThrowawayFolder& operator=(const ThrowawayFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

// A game on a clock that moves one sixtieth of a second at each step.
struct SteppedGame {
    Game game;
    Clock::time_point now{std::chrono::hours{1}};

    void step() {
        now += std::chrono::duration_cast<Clock::duration>(Ticks{1});
        game.update({now, kSceneStep});
    }
};

Settings scene_settings(const Options& options) {
    LoadedSettings loaded = options.settings.empty() ? LoadedSettings{} : load_settings(options.settings);
    if (!loaded.problem.empty()) throw std::runtime_error(options.settings.string() + ": " + loaded.problem);
    if (!options.language.empty()) loaded.settings.language = options.language;
    return loaded.settings;
}

Milliseconds process_cpu_time() {
    return std::chrono::duration<double>{static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

double peak_memory_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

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

void save_screenshot(Game& game, const Options& options) {
    sf::RenderTexture picture;
    gfx::resize(picture, options.size);
    ui::InputQueue no_input;
    // The first frame is long, so that what fades in has done so by the second.
    game.draw(picture, no_input, 1);
    game.draw(picture, no_input, kSceneStep);
    picture.display();
    for (const std::string& text : game.ui().report().overflows) fmt::print(stderr, "does not fit its box: {}\n", text);
    for (const std::string& id : ui::out_of_reach(game.ui())) fmt::print(stderr, "out of reach: {}\n", id);
    for (const std::string& key : game.context().words.missing())
        fmt::print(stderr, "not in the dictionary: {}\n", key);
    if (!picture.getTexture().copyToImage().saveToFile(options.screenshot.string())) {
        throw std::runtime_error(fmt::format("cannot write {}: it needs a writable folder and a name that ends in .png",
                                             options.screenshot.string()));
    }
}

}  // namespace

Figures show_scene(const Scene& scene, const Options& options, Clock::time_point launched) {
    const ThrowawayFolder data;
    SteppedGame stepped{{data.path(), true, scene_settings(options)}};
    Game& game = stepped.game;
    game.start_alone();
    game.context().screens.push(scene.open(game.context()), Transition::Cut);
    const int warm_up_steps = std::max(1, nearest_ticks(scene.warm_up_seconds).count());
    for (int step = 0; step < warm_up_steps; ++step) stepped.step();

    Figures timings = options.frames > 0 ? time_frames(stepped, options, launched) : Figures{};
    if (!options.screenshot.empty()) save_screenshot(game, options);
    if (options.frames == 0 && options.screenshot.empty()) run_main_loop(game, options, stepped.now, [] {});
    return timings;
}

}  // namespace leyline::client
