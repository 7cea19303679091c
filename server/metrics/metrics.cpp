#include "server/metrics/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <array>
#include <ctime>

#include "shared/platform/process.hpp"

namespace leyline::server::metrics {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;
using prometheus::Registry;

Family<Counter>& counters(Registry& registry, const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
}

Family<Gauge>& gauges(Registry& registry, const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry);
}

Histogram& histogram(Registry& registry, const std::string& name, const std::string& help,
                     const Histogram::BucketBoundaries& buckets) {
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, buckets);
}

struct Counted {
    Registry registry;
    Histogram& ticks = histogram(registry, "leyline_tick_seconds", "Time for a worker to step all its matches once.",
                                 {0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.012, 0.016, 0.033, 0.1, 0.5});
    Counter& late_ticks =
        counters(registry, "leyline_late_ticks_total", "Ticks that ended after the next was due.").Add({});
    Histogram& commits = histogram(registry, "leyline_commit_seconds", "Time to write and commit one batch.",
                                   {0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5});
    Counter& failed_commits =
        counters(registry, "leyline_commit_failures_total", "Batches that the database would not take.").Add({});
    Counter& received = counters(registry, "leyline_received_bytes_total", "From clients, inside TLS.").Add({});
    Counter& sent = counters(registry, "leyline_sent_bytes_total", "To clients, inside TLS.").Add({});
    Family<Counter>& rejections =
        counters(registry, "leyline_rejections_total", "Commands, requests and connections that were refused.");
    // A series that first appears at 1 shows no increase, so those that the alerts watch begin at 0.
    Counter& busy = rejections.Add({{"reason", "server_busy"}});
    Counter& failed_matches =
        counters(registry, "leyline_match_failures_total", "Matches ended by an error in the rules.").Add({});
    Counter& failed_backups =
        counters(registry, "leyline_backup_failures_total", "Scheduled backups that failed.").Add({});
    Family<Gauge>& depths = gauges(registry, "leyline_queue_depth", "Tasks waiting for a thread.");
    std::array<Gauge*, 5> queues{&depths.Add({{"queue", "store"}}), &depths.Add({{"queue", "passwords"}}),
                                 &depths.Add({{"queue", "workers"}}), &depths.Add({{"queue", "reads"}}),
                                 &depths.Add({{"queue", "bots"}})};
    std::time_t started_at = std::time(nullptr);
};

Counted& counted() {
    static Counted all;
    return all;
}

template <typename Number>
void show(Registry& registry, const std::string& name, const std::string& help, Number value,
          const prometheus::Labels& labels = {}) {
    gauges(registry, name, help).Add(labels).Set(static_cast<double>(value));
}

void show_process(Registry& registry) {
    show(registry, "process_resident_memory_bytes", "Resident memory.", platform::resident_bytes());
    show(registry, "process_start_time_seconds", "When the server started, in Unix time.", counted().started_at);
    counters(registry, "process_cpu_seconds_total", "User and system time.")
        .Add({})
        .Increment(Seconds{platform::process_cpu_time()}.count());
}

}  // namespace

void count_tick(Seconds took, bool late) {
    counted().ticks.Observe(took.count());
    if (late) counted().late_ticks.Increment();
}

void count_commit(Seconds took, bool succeeded) {
    counted().commits.Observe(took.count());
    if (!succeeded) counted().failed_commits.Increment();
}

void count_received(std::size_t bytes) { counted().received.Increment(static_cast<double>(bytes)); }
void count_sent(std::size_t bytes) { counted().sent.Increment(static_cast<double>(bytes)); }
void count_rejection(const std::string& name) { counted().rejections.Add({{"reason", name}}).Increment(); }
void count_failed_match() { counted().failed_matches.Increment(); }
void count_failed_backup() { counted().failed_backups.Increment(); }

void add_to_queue(Queue queue, std::ptrdiff_t tasks) {
    counted().queues.at(static_cast<std::size_t>(queue))->Increment(static_cast<double>(tasks));
}

std::string render(const Readings& readings) {
    Registry now;
    show(now, "leyline_build_info", "Always 1.", 1, {{"version", readings.version}, {"realm_id", readings.realm}});
    show(now, "leyline_healthy", "1 while /healthz passes.", readings.healthy);
    show(now, "leyline_connections", "Open connections.", readings.connections);
    show(now, "leyline_signed_in_players", "Players who are online.", readings.signed_in);
    show(now, "leyline_match_limit", "The setting max-matches.", readings.match_limit);
    for (const auto& [mode, count] : readings.modes) {
        show(now, "leyline_matches", "Live matches.", count.matches, {{"mode", mode}});
        show(now, "leyline_players", "Players in live matches.", count.players, {{"mode", mode}});
    }
    show(now, "leyline_database_bytes", "The database and its write-ahead log.", readings.database_bytes);
    show(now, "leyline_disk_free_bytes", "Room left for the data folder.", readings.free_disk_bytes);
    show(now, "leyline_last_backup_timestamp_seconds", "Of the newest scheduled backup; 0 for none.",
         readings.last_backup.time_since_epoch().count());
    show(now, "leyline_certificate_expiry_timestamp_seconds", "When the TLS certificate expires.",
         readings.certificate_expiry.time_since_epoch().count());
    show_process(now);

    const prometheus::TextSerializer text;
    return text.Serialize(counted().registry.Collect()) + text.Serialize(now.Collect());
}

}  // namespace leyline::server::metrics
