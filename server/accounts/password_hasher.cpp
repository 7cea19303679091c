#include "server/accounts/password_hasher.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <set>

#include "server/text/unicode.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMaxQueuedHashes = 256;
constexpr std::size_t kLongestPasswordBytes = 256;

v1::Rejection too_many_sign_ins() { return reject(v1::Rejection::SERVER_BUSY, "too many people are signing in"); }

// Release 0.1 hashed a password in whatever form it arrived, so a stored hash may be of any of these.
bool matches_hash(const std::string& typed, const std::string& hash) {
    const std::set<std::string> forms{composed(typed), decomposed(typed), typed};
    return std::ranges::any_of(forms, [&hash](const std::string& form) {
        return crypto_pwhash_str_verify(hash.c_str(), form.data(), form.size()) == 0;
    });
}

}  // namespace

OrRejection<std::string> hash_password(const std::string& typed) {
    const std::string password = composed(typed);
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

PasswordHasher::PasswordHasher() : thread_(kMaxQueuedHashes, metrics::Queue::Passwords) {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

void PasswordHasher::hash(std::string password, const std::function<void(OrRejection<std::string>)>& done) {
    const bool queued = thread_.post([password = std::move(password), done] { done(hash_password(password)); });
    if (!queued) done(too_many_sign_ins());
}

void PasswordHasher::verify(std::string password, std::string hash, const std::function<void(const Verdict&)>& done) {
    const bool queued = thread_.post([password = std::move(password), hash = std::move(hash), done] {
        done(matches_hash(password, hash) ? Verdict{} : reject(v1::Rejection::WRONG_PASSWORD));
    });
    if (!queued) done(too_many_sign_ins());
}

void PasswordHasher::stop() { thread_.stop(); }

}  // namespace leyline::server
