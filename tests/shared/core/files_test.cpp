#include "shared/core/files.hpp"

#include <gmock/gmock.h>

#include "tests/support/paths.hpp"

namespace leyline {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Files, ASecretIsReadableOnlyByItsOwner) {
    const test::TempFolder folder;
    write_file(folder / "new/secret", "token", Readers::OwnerOnly);
    EXPECT_EQ(read_file(folder / "new/secret"), "token");
    EXPECT_EQ(status(folder / "new/secret").permissions(), perms::owner_read | perms::owner_write);
}

TEST(Files, FailuresNameThePathAndTheCause) {
    const test::TempFolder folder;
    write_file(folder / "file", "12345");
    EXPECT_THAT([&] { return read_file(folder / "absent"); },
                ThrowsMessage<std::exception>(HasSubstr("absent: No such")));
    EXPECT_THAT([&] { return read_file(folder / "file", 4); },
                ThrowsMessage<std::exception>(HasSubstr("larger than 4")));
    EXPECT_THAT([&] { write_file(folder / "file/under", ""); },
                ThrowsMessage<std::exception>(HasSubstr("Not a directory")));
}

}  // namespace
}  // namespace leyline
