#include "server/ops/http_endpoint.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <list>
#include <thread>

#include "server/net/acceptor.hpp"

namespace leyline::server {
namespace {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;

constexpr std::size_t kMostVisits = 64;
constexpr std::chrono::seconds kVisitTime{10};

// One request and its response.
class Visit : public std::enable_shared_from_this<Visit> {
public:
    Visit(tcp::socket socket, const HttpEndpoint::Pages& pages)
        : socket_(std::move(socket)), deadline_(socket_.get_executor(), kVisitTime), pages_(&pages) {}

    void start() {
        deadline_.async_wait([weak = weak_from_this()](const auto& /*error*/) {
            if (const auto self = weak.lock()) self->close();
        });
        http::async_read(socket_, buffer_, request_, [self = shared_from_this()](const auto& error, std::size_t) {
            if (!error) self->respond();
        });
    }

    void close() {
        boost::system::error_code ignored;
        socket_.close(ignored);
    }

private:
    HttpPage page() const {
        if (request_.method() != http::verb::get && request_.method() != http::verb::head) return {405, "use GET\n"};
        const std::string target{request_.target()};
        const auto found = pages_->find(target.substr(0, target.find('?')));
        if (found == pages_->end()) return {404, "try /metrics or /healthz\n"};
        try {
            return found->second();
        } catch (const std::exception& error) {
            return {500, fmt::format("{}\n", error.what())};
        }
    }

    void respond() {
        HttpPage shown = page();
        response_.result(shown.status);
        response_.set(http::field::content_type, shown.content_type);
        response_.keep_alive(false);
        response_.content_length(shown.body.size());
        if (request_.method() != http::verb::head) response_.body() = std::move(shown.body);
        http::async_write(socket_, response_, [self = shared_from_this()](const auto& /*error*/, std::size_t) {});
    }

    tcp::socket socket_;
    boost::asio::steady_timer deadline_;
    const HttpEndpoint::Pages* pages_;
    boost::beast::flat_buffer buffer_;
    http::request<http::empty_body> request_;
    http::response<http::string_body> response_;
};

}  // namespace

struct HttpEndpoint::Sockets {
    void accept() {
        acceptor.async_accept([this](const auto& error, tcp::socket socket) {
            if (!error) {
                greet(std::move(socket));
                return accept();
            }
            // Out of descriptors, accepting fails at once and would spin.
            rest.expires_after(std::chrono::milliseconds{500});
            rest.async_wait([this](const auto& /*error*/) { accept(); });
        });
    }

    // The oldest makes way, so that idle connections cannot keep a health check out.
    void greet(tcp::socket socket) {
        visits.remove_if([](const auto& visit) { return visit.expired(); });
        if (visits.size() >= kMostVisits) {
            visits.front().lock()->close();
            visits.pop_front();
        }
        const auto visit = std::make_shared<Visit>(std::move(socket), pages);
        visits.push_back(visit);
        visit->start();
    }

    Pages pages;
    boost::asio::io_context context{1};
    tcp::acceptor acceptor{context};
    boost::asio::steady_timer rest{context};
    std::list<std::weak_ptr<Visit>> visits;
    wire::Address bound;
    std::thread thread;
};

HttpEndpoint::HttpEndpoint(const wire::Address& address) : sockets_(std::make_unique<Sockets>()) {
    sockets_->bound = listen_on(sockets_->acceptor, address, false);
}

HttpEndpoint::~HttpEndpoint() { stop(); }

void HttpEndpoint::start(Pages pages) {
    sockets_->pages = std::move(pages);
    sockets_->accept();
    sockets_->thread = std::thread{[this] { sockets_->context.run(); }};
}

void HttpEndpoint::stop() {
    sockets_->context.stop();
    if (sockets_->thread.joinable()) sockets_->thread.join();
}

wire::Address HttpEndpoint::address() const { return sockets_->bound; }

}  // namespace leyline::server
