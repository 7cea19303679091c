#include <gtest/gtest.h>

#include "server/net/stop_countdown.hpp"

namespace leyline::server {
namespace {

TEST(AStop, IsAlsoToldAsANoticeForClientsThatKnowNoCountdown) {
    StopCountdown stop;
    stop.set(std::chrono::minutes{10}, "upgrade");
    EXPECT_EQ(stop.announcement().at(1).notice(), "the server stops in 10 min: upgrade");
    EXPECT_TRUE(stop.call_off());
    EXPECT_EQ(stop.announcement().at(1).notice(), "the server will not stop after all");
}

}  // namespace
}  // namespace leyline::server
