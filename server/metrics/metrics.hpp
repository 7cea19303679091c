#pragma once

#include <chrono>
#include <map>
#include <string>

// What /metrics shows. Like the log, it belongs to the process, and any thread may add to it.
namespace leyline::server::metrics {

using Seconds = std::chrono::duration<double>;

enum class Queue { Store, Passwords, Workers, Reads, Bots };

// A worker has stepped all its matches. It is late if it ended after the next was due.
void count_tick(Seconds took, bool late);
void count_commit(Seconds took, bool succeeded);
void count_received(std::size_t bytes);
void count_sent(std::size_t bytes);
void count_rejection(const std::string& name);
void count_failed_match();
void count_failed_backup();
void add_to_queue(Queue queue, std::ptrdiff_t tasks);

struct ModeCount {
    std::size_t matches = 0;
    std::size_t players = 0;
};

// What is looked up for each scrape instead of being counted along the way.
struct Readings {
    std::string version;
    std::string realm;
    bool healthy = false;
    std::size_t connections = 0;
    std::size_t signed_in = 0;
    std::size_t match_limit = 0;
    std::map<std::string, ModeCount> modes;
    std::uintmax_t database_bytes = 0;
    std::uintmax_t free_disk_bytes = 0;
    std::chrono::sys_seconds last_backup{};
    std::chrono::sys_seconds certificate_expiry{};
};

// In Prometheus's text format.
[[nodiscard]] std::string render(const Readings& readings);

}  // namespace leyline::server::metrics
