#pragma once

#include <benchmark/benchmark.h>

#include "tests/e2e/clients/realm.hpp"

// The real leyline-server with TLS and the journal, measured through its own /metrics.
namespace leyline::test {

// Holds one checkpoint of every match.
inline constexpr std::chrono::seconds kWindow{30};

// Also lets this process open a socket for every client.
[[nodiscard]] Words measured_server_flags(int workers = 1);

// Real clients are on other machines, so those of the calling thread are to take no processor from the server.
void yield_to_the_server();

// Adds "matches", "cpu_us_per_match_second" and "ticks_on_time" over the time that `wait` takes.
void measure_server(const Realm& realm, const std::function<void()>& wait, Figures& figures);

void report(benchmark::State& state, const Figures& figures, const std::string& prefix = "");

}  // namespace leyline::test
