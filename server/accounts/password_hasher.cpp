#include "server/accounts/password_hasher.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

#include "server/metrics/metrics.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMaxQueuedHashes = 256;
constexpr std::size_t kLongestPasswordBytes = 256;

v1::Rejection too_many_sign_ins() { return reject(v1::Rejection::SERVER_BUSY, "too many people are signing in"); }

}  // namespace

OrRejection<std::string> hash_password(const std::string& password) {
    if (password.empty() || password.size() > kLongestPasswordBytes) {
        return reject(v1::Rejection::INVALID_PASSWORD,
                      fmt::format("a password has 1 to {} bytes", kLongestPasswordBytes));
    }
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return reject(v1::Rejection::SERVER_BUSY, "the server is out of memory");
    }
    return std::string{hash.data()};
}

PasswordHasher::PasswordHasher() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    thread_ = std::thread{[this] { serve(); }};
}

PasswordHasher::~PasswordHasher() { stop(); }

void PasswordHasher::hash(std::string password, const std::function<void(OrRejection<std::string>)>& done) {
    const bool queued = enqueue([password = std::move(password), done] { done(hash_password(password)); });
    if (!queued) done(too_many_sign_ins());
}

void PasswordHasher::verify(std::string password, std::string hash, const std::function<void(const Verdict&)>& done) {
    const bool queued = enqueue([password = std::move(password), hash = std::move(hash), done] {
        const bool right = crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
        done(right ? Verdict{} : reject(v1::Rejection::WRONG_PASSWORD));
    });
    if (!queued) done(too_many_sign_ins());
}

void PasswordHasher::stop() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
    queue_.clear();
}

bool PasswordHasher::enqueue(std::function<void()> task) {
    const std::lock_guard lock{mutex_};
    if (stopping_ || queue_.size() >= kMaxQueuedHashes) return false;
    queue_.push_back(std::move(task));
    metrics::add_to_queue(metrics::Queue::Passwords, 1);
    wake_.notify_one();
    return true;
}

void PasswordHasher::serve() {
    while (true) {
        std::unique_lock lock{mutex_};
        wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
        if (stopping_) return;
        const std::function<void()> task = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        metrics::add_to_queue(metrics::Queue::Passwords, -1);
        task();
    }
}

}  // namespace leyline::server
