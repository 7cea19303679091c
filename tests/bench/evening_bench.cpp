// One server through an evening: the mix grows from size to size.
#include <fmt/format.h>

#include "tests/bench/command_timer.hpp"
#include "tests/bench/evening.hpp"
#include "tests/bench/server_meter.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

// The bots that begin at a late wave have then built their towers.
constexpr std::chrono::seconds kTimeToBuild = 30s;

// Stops short if the server is full. A rush of arrivals is itself a load, so that takes some seconds without
// growth.
void grow(Evening& evening, std::size_t parties) {
    constexpr int kSecondsWithoutGrowth = 6;
    evening.grow_to(parties);
    std::size_t most = 0;
    // A few parties are always between two matches.
    for (int still = 0; most < parties - parties / 100; std::this_thread::sleep_for(1s)) {
        const std::size_t playing = evening.tally().playing;
        still = playing > most ? 0 : still + 1;
        most = std::max(most, playing);
        if (still == kSecondsWithoutGrowth) return;
    }
}

Figures measure_evening(const Realm& realm, const Evening& evening, CommandTimer& timer) {
    const double seconds = std::chrono::duration<double>{kWindow}.count();
    Figures figures;
    measure_server(
        realm,
        [&] {
            const Evening::Tally before = evening.tally();
            std::ignore = timer.take_times();
            std::this_thread::sleep_for(kWindow);
            const auto times = timer.take_times();
            const Evening::Tally after = evening.tally();
            figures["command_ms_median"] = times.at(times.size() / 2).count();
            figures["command_ms_p99"] = times.at(times.size() * 99 / 100).count();
            figures["clients"] = after.clients;
            figures["bytes_per_client_second"] = (after.bytes - before.bytes) / after.clients / seconds;
            figures["bot_turns_a_second"] = (after.rounds - before.rounds) / seconds;
        },
        figures);
    figures["refused"] = evening.tally().times_full;
    figures["rss_mib"] = realm.metric("process_resident_memory_bytes") / 1024 / 1024;
    return figures;
}

void growing_evening(benchmark::State& state, int workers, const std::vector<std::size_t>& sizes) {
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{measured_server_flags(workers)};
        CommandTimer timer{*realm.server};
        Evening evening{*realm.server};
        for (const std::size_t parties : sizes) {
            grow(evening, parties);
            std::this_thread::sleep_for(kTimeToBuild);
            report(state, measure_evening(realm, evening, timer), fmt::format("{}/", parties));
            if (const std::string failure = evening.tally().failure; !failure.empty())
                return state.SkipWithError(failure.c_str());
        }
    }
}

BENCHMARK_CAPTURE(growing_evening, sizes, 2, {50, 200, 500, 1000})->Name("mix/sizes")->Iterations(1);
// With two workers, a full server would leave a machine of two cores nothing for the bots.
BENCHMARK_CAPTURE(growing_evening, full, 1, {7000})->Name("mix/full")->Iterations(1);

}  // namespace
}  // namespace leyline::test
