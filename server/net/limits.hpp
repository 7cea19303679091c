#pragma once

#include <chrono>
#include <cstddef>

// What one client, or all of them, may take. docs/protocol.md lists these.
namespace leyline::server::limits {

inline constexpr std::size_t kConnections = 8192;
inline constexpr std::size_t kMatches = 4096;

inline constexpr double kMessagesPerSecond = 120;
inline constexpr double kMessageBurst = 240;
inline constexpr int kFailedSignIns = 5;

inline constexpr std::size_t kChatCharacters = 200;

// Each of these has an allowance of its own: chat lines, pings on the board, and tries of a match's code.
inline constexpr double kGesturesPerSecond = 0.5;
inline constexpr double kGestureBurst = 5;

inline constexpr std::chrono::seconds kHandshakeTime{10};
inline constexpr std::chrono::seconds kSignInTime{30};
inline constexpr std::chrono::seconds kPongTime{60};
inline constexpr std::chrono::seconds kGoodbyeTime{2};

// With this much unsent, snapshots are skipped. With the second, the connection is dropped.
inline constexpr std::size_t kBytesBehind = 64 << 10;
inline constexpr std::size_t kBytesUnsent = 1 << 20;

}  // namespace leyline::server::limits
