#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/store/reader.hpp"
#include "shared/match/mode.hpp"

namespace leyline::server {

template <typename Value>
using Answer = std::function<void(OrRejection<Value>)>;

template <typename Value>
[[nodiscard]] Verdict rejection_in(const OrRejection<Value>& result) {
    const auto* rejection = std::get_if<v1::Rejection>(&result);
    return rejection != nullptr ? Verdict{*rejection} : std::nullopt;
}

// Each kind of read has a thread of its own, so that none waits behind a costlier kind.
enum class Reading { Accounts, Rankings, SavedRuns };

// The database, with the one thread that writes it. Whatever has queued up is committed together, in the order given.
class Store {
public:
    // Throwing undoes this work alone. It may be run again, so it must begin by resetting what it fills in.
    using Work = std::function<void(SQLite::Database&)>;

    // Called on the store's thread: with nothing once the work is on disk, or with why it never will be.
    using Done = std::function<void(const Verdict&)>;

    explicit Store(std::unique_ptr<SQLite::Database> db);
    ~Store();

    // Called on the store's thread with the cause when writing begins to fail, and with "" when it works again.
    void watch_trouble(std::function<void(const std::string&)> watcher);

    // For what a player asks. It is refused if the queue is full or the database cannot be written.
    void request(Work work, Done done);

    // A request with an answer. The work may itself reject, and should then have changed nothing.
    template <typename Value>
    void ask(std::function<OrRejection<Value>(SQLite::Database&)> work, Answer<Value> answer) {
        auto [fill_in, pass_on] = split<Value>(std::move(work), std::move(answer));
        request(std::move(fill_in), std::move(pass_on));
    }

    // A request that only reads, and leaves the writer free. It sees all that has been committed.
    template <typename Value>
    void read(Reading kind, std::function<OrRejection<Value>(SQLite::Database&)> work, Answer<Value> answer) {
        auto [fill_in, pass_on] = split<Value>(std::move(work), std::move(answer));
        readers_.at(static_cast<std::size_t>(kind)).read(std::move(fill_in), pass_on);
    }

    // For what a player has earned. It is tried until the database takes it. A run keeps at most one of these
    // waiting, which bounds the queue.
    void insist(Work work, Done done);

    // The same, for what nobody is waiting to hear of. It may wait a moment for others to share its commit.
    void insist_at_leisure(Work work, Done done);

    // Waits for a request. Throws std::runtime_error if it is refused.
    void request_and_wait(Work work);

    // Gives what is queued one last try. Later work is refused.
    void stop();

private:
    struct Job {
        Work work;
        Done done;
        bool insistent = false;
        bool hurried = true;
        Verdict verdict;
    };

    template <typename Value>
    static std::pair<Work, Done> split(std::function<OrRejection<Value>(SQLite::Database&)> work,
                                       Answer<Value> answer) {
        const auto result = std::make_shared<OrRejection<Value>>(v1::Rejection{});
        return {[work = std::move(work), result](SQLite::Database& db) { *result = work(db); },
                [answer = std::move(answer), result](const Verdict& failure) {
                    answer(failure ? OrRejection<Value>{*failure} : std::move(*result));
                }};
    }

    void enqueue(Job job);
    void serve();
    // Waits for work and adds it to the batch. Returns false if it is the last.
    bool gather(std::vector<Job>& batch);
    void note_trouble(const std::string& cause);
    // Returns why the database cannot be written just now, or nothing.
    std::optional<std::string> commit(std::vector<Job>& batch);

    std::unique_ptr<SQLite::Database> db_;
    std::array<Reader, 3> readers_;  // by Reading
    bool in_trouble_ = false;
    std::mutex mutex_;
    std::function<void(const std::string&)> trouble_watcher_;
    std::condition_variable wake_;
    std::vector<Job> queue_;
    bool hurried_ = false;  // some job in the queue is
    bool stopping_ = false;
    std::thread thread_;
};

// The least write there is, to find out whether the database takes one.
void write_probe(SQLite::Database& db);

// Whether the same work may succeed later: the database is locked, or the disk is full or failing.
[[nodiscard]] bool is_passing_trouble(const std::exception& error);

}  // namespace leyline::server
