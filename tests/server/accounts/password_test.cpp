#include <gtest/gtest.h>
#include <sodium.h>

#include <future>

#include "server/accounts/password_hasher.hpp"

namespace leyline::server {
namespace {

constexpr const char* kComposed = "caf\u00e9";
constexpr const char* kDecomposed = "cafe\u0301";

bool opens(PasswordHasher& hasher, const std::string& typed, const std::string& hash) {
    const auto right = std::make_shared<std::promise<bool>>();
    hasher.verify(typed, hash, [right](const Verdict& wrong) { right->set_value(!wrong); });
    return right->get_future().get();
}

TEST(Passwords, AreTheSameHoweverTheirAccentsArrive) {
    PasswordHasher hasher;
    EXPECT_TRUE(opens(hasher, kDecomposed, std::get<std::string>(hash_password(kComposed))));
    const auto hash = std::get<std::string>(hash_password(kDecomposed));
    EXPECT_TRUE(opens(hasher, kComposed, hash));
    EXPECT_FALSE(opens(hasher, "cafe", hash));
}

TEST(Passwords, ThatWereHashedAsTheyCameStillOpen) {
    PasswordHasher hasher;
    const auto hash_as_it_is = [](const std::string& password) {
        std::array<char, crypto_pwhash_STRBYTES> hash{};
        EXPECT_EQ(crypto_pwhash_str(hash.data(), password.data(), password.size(), 1, crypto_pwhash_MEMLIMIT_MIN), 0);
        return std::string{hash.data()};
    };
    EXPECT_TRUE(opens(hasher, kDecomposed, hash_as_it_is(kDecomposed)));
    EXPECT_TRUE(opens(hasher, kComposed, hash_as_it_is(kDecomposed)));
    const std::string mixed = std::string{kComposed} + kDecomposed;
    EXPECT_TRUE(opens(hasher, mixed, hash_as_it_is(mixed)));
}

}  // namespace
}  // namespace leyline::server
