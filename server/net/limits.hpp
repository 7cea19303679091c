#pragma once

#include <chrono>
#include <cstddef>

// The limits that an operator cannot change; the others are in server/config. docs/limits.md lists both.
namespace leyline::server::limits {

inline constexpr double kSecondsOfMessagesInABurst = 2;
inline constexpr int kFailedSignIns = 5;
inline constexpr std::size_t kMatchOptionsBytes = 512;
inline constexpr std::size_t kMediaPartBytes = 256 << 10;
inline constexpr std::size_t kFetchesOfAllMedia = 2;  // on one connection

// Each of these has an allowance of its own: chat lines, pings on the board, tries of a match's code, and what
// is asked about reports or by a party's leader.
inline constexpr double kGesturesPerSecond = 0.5;
inline constexpr double kGestureBurst = 5;

// On a player's own server, which is sent whole profiles.
inline constexpr std::size_t kVisitFrameBytes = 256 << 10;
inline constexpr unsigned kWrongCodesAMinute = 10;  // from one address
inline constexpr double kVisitRefreshesPerSecond = 2;
inline constexpr double kVisitRefreshBurst = 10;

// From one address, in an hour. A testing server lifts them.
inline constexpr unsigned kPasswordChangesAnHour = 10;
inline constexpr unsigned kExportsAnHour = 5;
inline constexpr unsigned kSanctionsAnHour = 240;

inline constexpr int kExportsHeld = 8;
inline constexpr std::size_t kExportPartBytes = 256 << 10;
inline constexpr std::chrono::minutes kExportTime{5};

inline constexpr std::chrono::seconds kHandshakeTime{10};
inline constexpr std::chrono::seconds kSignInTime{30};
// A client gives up after eight silent seconds. Where the round trip matters to the rules, it is pinged every second.
inline constexpr int kSecondsBetweenPings = 3;
inline constexpr std::chrono::seconds kPongTime{60};
inline constexpr std::chrono::seconds kGoodbyeTime{2};

// With this much unsent, snapshots are skipped. With the second, the connection is dropped.
inline constexpr std::size_t kBytesBehind = 64 << 10;
inline constexpr std::size_t kBytesUnsent = 1 << 20;

}  // namespace leyline::server::limits
