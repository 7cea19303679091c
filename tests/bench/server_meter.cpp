#include "tests/bench/server_meter.hpp"

#include <sched.h>

#include "shared/platform/network.hpp"

namespace leyline::test {

Words measured_server_flags(int workers) {
    platform::allow_many_sockets();
    return {"--testing", "--threads", std::to_string(workers), "--metrics", "127.0.0.1:0", "--max-matches", "8000"};
}

void yield_to_the_server() {
    const sched_param no_priority{};
    sched_setscheduler(0, SCHED_IDLE, &no_priority);
}

void measure_server(const Realm& realm, const std::function<void()>& wait, Figures& figures) {
    struct Reading {
        double cpu;
        client::Clock::time_point at;
        double ticks;
        double late;
    };
    const auto read = [&realm] {
        return Reading{realm.metric("process_cpu_seconds_total"), client::Clock::now(),
                       realm.metric("leyline_tick_seconds_count"), realm.metric("leyline_late_ticks_total")};
    };
    const double matches_before = realm.metric("leyline_matches");
    const Reading before = read();
    wait();
    const Reading after = read();
    const double matches = (matches_before + realm.metric("leyline_matches")) / 2;
    const double seconds = std::chrono::duration<double>{after.at - before.at}.count();
    figures["matches"] = matches;
    figures["cpu_us_per_match_second"] = (after.cpu - before.cpu) * 1e6 / seconds / matches;
    figures["ticks_on_time"] = 1 - (after.late - before.late) / (after.ticks - before.ticks);
}

void report(benchmark::State& state, const Figures& figures, const std::string& prefix) {
    for (const auto& [name, value] : figures) state.counters[prefix + name] = value;
}

}  // namespace leyline::test
