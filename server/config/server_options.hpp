#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "server/config/subnet.hpp"
#include "shared/wire/address.hpp"
#include "shared/wire/frames.hpp"

// All that an operator can set. settings.cpp gives each its key, and deploy/server.toml explains it.
namespace leyline::server {

struct Limits {
    std::size_t frame_bytes = wire::kMaxClientFrameBytes;
    unsigned commands_per_second = 120;
    std::size_t connections = 8192;
    std::size_t matches = 4096;
    int name_length = 24;
    int chat_length = 200;

    // A testing server lifts these three.
    std::size_t connections_per_address = 64;
    unsigned accounts_per_address = 30;  // an hour
    unsigned sign_in_attempts = 10;      // that fail, a minute

    friend bool operator==(const Limits&, const Limits&) = default;
};

struct LogOptions {
    std::string level = "info";
    std::string format = "text";
    std::filesystem::path file;  // empty for stderr
    std::size_t file_megabytes = 50;
    std::size_t files_kept = 5;

    friend bool operator==(const LogOptions&, const LogOptions&) = default;
};

struct BackupOptions {
    std::chrono::seconds every = std::chrono::days{1};  // zero for never
    std::size_t kept = 7;
    std::filesystem::path folder;  // empty for backups/ in the data folder

    friend bool operator==(const BackupOptions&, const BackupOptions&) = default;
};

// How long these are kept. With zero they are not kept at all, and no reports are taken.
struct Retention {
    std::chrono::seconds chat = std::chrono::days{30};
    std::chrono::seconds reports = std::chrono::days{90};
    std::chrono::seconds addresses = std::chrono::days{7};

    // For a server without an operator.
    [[nodiscard]] static Retention none() { return {.chat = {}, .reports = {}, .addresses = {}}; }
};

struct ServerOptions {
    std::filesystem::path data;
    wire::Address listen;
    std::vector<std::filesystem::path> content;  // packs
    bool ranks_any_content = true;               // or else only the runs that play as under the stock content
    std::filesystem::path certificate;           // empty for a self-signed one
    std::filesystem::path private_key;
    unsigned threads = 1;  // workers, and as many I/O threads
    bool testing = false;
    double clock_rate = 1;
    std::optional<wire::Address> metrics;
    std::vector<Subnet> trusted_proxies;
    bool discoverable = false;

    std::string name;
    std::string greeting;
    bool guests = true;
    bool registration = true;
    std::string server_password;
    bool invited_only = false;  // a player's own server: it takes visitors, and nobody without a party's code
    bool allow_list = false;

    Limits limits;
    LogOptions log;
    BackupOptions backups;
    Retention kept;
};

// The options in force, for any thread. A reload replaces them whole.
class LiveOptions {
public:
    explicit LiveOptions(const ServerOptions& options) { replace(options); }

    [[nodiscard]] std::shared_ptr<const ServerOptions> now() const {
        const std::lock_guard lock{mutex_};
        return options_;
    }

    void replace(const ServerOptions& options) {
        const std::lock_guard lock{mutex_};
        options_ = std::make_shared<const ServerOptions>(options);
    }

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const ServerOptions> options_;
};

}  // namespace leyline::server
