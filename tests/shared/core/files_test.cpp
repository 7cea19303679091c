#include "shared/core/files.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <fstream>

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

TEST(Files, TheFolderMadeForASecretIsPrivate) {
    const test::TempFolder folder;
    write_file(folder / "share/leyline/secret", "token", Readers::OwnerOnly);
    EXPECT_EQ(status(folder / "share/leyline").permissions(), perms::owner_all);
}

TEST(Files, LinksAreWrittenThroughEvenWhenTheyLeadToNothingYet) {
    const test::TempFolder folder;
    create_directory(folder / "config");
    std::filesystem::create_symlink("../second", folder / "config/first");
    std::filesystem::create_symlink("dotfiles/real", folder / "second");

    for (const char* text : {"made", "replaced"}) {
        write_file(folder / "config/first", text);
        EXPECT_EQ(read_file(folder / "dotfiles/real"), text);
        EXPECT_TRUE(is_symlink(folder / "config/first") && is_symlink(folder / "second"));
    }
}

TEST(Files, ALoopOfLinksIsNamedAndKept) {
    const test::TempFolder folder;
    std::filesystem::create_symlink("loop", folder / "loop");
    EXPECT_THAT([&] { write_file(folder / "loop", ""); }, ThrowsMessage<std::exception>(HasSubstr("loop: Too many")));
    EXPECT_TRUE(is_symlink(folder / "loop"));
}

TEST(Files, RewritingKeepsPermissionsButLeavesNoSecretToEverybody) {
    const test::TempFolder folder;
    const auto after_rewriting = [file = folder / "file"](int mode, Readers readers) {
        write_file(file, "old");
        permissions(file, static_cast<perms>(mode));
        write_file(file, "new", readers);
        return static_cast<int>(status(file).permissions());
    };
    EXPECT_EQ(after_rewriting(0600, Readers::Anyone), 0600);
    EXPECT_EQ(after_rewriting(0775, Readers::Anyone), 0775);
    EXPECT_EQ(after_rewriting(0640, Readers::OwnerOnly), 0640);
    EXPECT_EQ(after_rewriting(0644, Readers::OwnerOnly), 0600);
}

TEST(Files, APipeIsWrittenToAndNotReplaced) {
    const test::TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    std::fstream pipe{folder / "pipe"};

    write_file(folder / "pipe", "through\n");

    ASSERT_TRUE(is_fifo(folder / "pipe"));
    std::string heard;
    pipe >> heard;
    EXPECT_EQ(heard, "through");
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
