#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/config/server_options.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::server {

// Counts connections, in all and by address, for every I/O thread. It must outlive its tickets.
class Admission {
public:
    struct Ticket {
        std::shared_ptr<const IpAddress> place;  // counts for as long as it is held
        Verdict refusal;
        // Telling a client why costs a TLS handshake, so far past a limit nobody is told.
        bool worth_telling = true;
    };

    [[nodiscard]] Ticket admit(const IpAddress& client, const ServerOptions& options);

    [[nodiscard]] std::size_t connections() const;

private:
    void release(const IpAddress& household);

    mutable std::mutex mutex_;
    std::size_t total_ = 0;
    std::map<IpAddress, std::size_t> by_household_;
};

}  // namespace leyline::server
