#include "client/net/replay_writer.hpp"

#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/support/paths.hpp"

namespace leyline::client {
namespace {

TEST(ReplayWriter, RecordingOverAFileKeepsItsLinkAndPermissions) {
    const test::TempFolder folder;
    write_file(folder / "real", "old", Readers::OwnerOnly);
    create_symlink(folder / "real", folder / "link");

    const ReplayWriter writer{folder / "link", {}, {}};

    EXPECT_TRUE(is_symlink(folder / "link"));
    EXPECT_TRUE(read_file(folder / "real").starts_with(kReplayMagic));
    EXPECT_EQ(status(folder / "real").permissions(), std::filesystem::perms{0600});
}

}  // namespace
}  // namespace leyline::client
