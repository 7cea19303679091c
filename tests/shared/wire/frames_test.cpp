#include "shared/wire/frames.hpp"

#include <gmock/gmock.h>

#include "leyline/v1/session.pb.h"

namespace leyline::wire {
namespace {

v1::Command command_of(std::size_t bytes) {
    v1::Command command;
    command.set_payload(std::string(bytes, 'x'));
    return command;
}

TEST(Frames, BeginWithABigEndianLength) {
    EXPECT_EQ(to_frame(command_of(255)).substr(0, 4), std::string("\0\0\1\2", 4));
}

TEST(Frames, SurviveAnyCutOfTheStream) {
    std::string stream;
    for (const std::size_t size : {0, 1, 300, 7}) append_frame(stream, command_of(size));

    for (std::size_t piece = 1; piece <= stream.size(); ++piece) {
        FrameReader reader{1000};
        std::vector<std::size_t> sizes;
        for (std::size_t at = 0; at < stream.size(); at += piece) {
            reader.feed(std::string_view{stream}.substr(at, piece));
            while (const auto frame = reader.next()) {
                v1::Command command;
                ASSERT_TRUE(command.ParseFromString(std::string{*frame}));
                sizes.push_back(command.payload().size());
            }
        }
        ASSERT_THAT(sizes, testing::ElementsAre(0, 1, 300, 7));
    }
}

TEST(Frames, OneOverTheLimitIsRefusedByItsLengthAlone) {
    FrameReader at_limit{256};
    at_limit.feed({"\0\0\1\0", 4});
    EXPECT_EQ(at_limit.next(), std::nullopt);

    FrameReader over{256};
    over.feed({"\0\0\1\1", 4});
    EXPECT_THROW(std::ignore = over.next(), FrameTooLarge);
}

}  // namespace
}  // namespace leyline::wire
