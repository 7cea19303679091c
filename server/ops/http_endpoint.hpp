#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "shared/wire/address.hpp"

namespace leyline::server {

struct HttpPage {
    unsigned status = 200;
    std::string body;
    std::string content_type = "text/plain; charset=utf-8";
};

// A few pages over plain HTTP, for monitoring, on a thread of its own.
class HttpEndpoint {
public:
    using Pages = std::map<std::string, std::function<HttpPage()>>;  // by path

    // Takes the port at once. Throws std::runtime_error with the cause.
    explicit HttpEndpoint(const wire::Address& address);
    ~HttpEndpoint();

    void start(Pages pages);
    void stop();

    // With the port that was really taken.
    [[nodiscard]] wire::Address address() const;

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace leyline::server
