#pragma once

#include <memory>
#include <string>

#include "server/config/server_options.hpp"

namespace leyline {
struct GameContent;
}

namespace leyline::server {

// Loads the content and the certificate that the options name. Throws std::runtime_error if a server could not.
void check_files(const ServerOptions& options);

// A running realm.
class Server {
public:
    // Throws std::runtime_error with the cause if it cannot start.
    explicit Server(const ServerOptions& options);
    // With packs that are loaded already, in place of those that the options name.
    Server(const ServerOptions& options, std::shared_ptr<const GameContent> content);
    ~Server();

    [[nodiscard]] wire::Address address() const;
    [[nodiscard]] std::string certificate_fingerprint() const;

    // Until it stops: one more address, in place of the last. Returns it with the port that was really taken. Throws
    // std::runtime_error with the cause.
    wire::Address also_listen_on(const wire::Address& address);
    // Its connections stay.
    void stop_also_listening();

    // Takes up what can change while it runs, and reads the certificate again. Limits on a connection hold for new
    // ones. Throws std::runtime_error, changing nothing, if the certificate cannot be used.
    void reconfigure(const ServerOptions& options);

    // Signs in the one who plays alone on this data folder.
    [[nodiscard]] std::string issue_owner_token(const std::string& name_if_new = {});

    // Saves every live run and sends the clients away. Returns false if the database would not take them all.
    bool stop();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace leyline::server
