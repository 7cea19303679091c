// What each system's own code must do alike.
#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "shared/core/files.hpp"
#include "shared/platform/local_channel.hpp"
#include "tests/support/access.hpp"
#include "tests/support/process.hpp"

namespace leyline::platform {
namespace {

TEST(Platform, AFileIsReplacedWholeUnderAnyLettersAndLeavesNoDraft) {
    const test::TempFolder folder;
    const std::filesystem::path file = folder / "Мои игры 遊び" / "save é.json";
    write_file(file, "first\r\n\x1a", Readers::OwnerOnly);
    EXPECT_EQ(read_file(file), "first\r\n\x1a");
    write_file(file, "2");
    EXPECT_EQ(read_file(file), "2");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{file.parent_path()}, {}), 1);
}

TEST(Platform, APathIsReadAndWrittenAsUtf8) {
    const std::string name = "Ёж 遊 🎣";
    EXPECT_EQ(std::filesystem::path{name}.string(), name);
    EXPECT_TRUE(std::filesystem::path{name}.u8string() == u8"Ёж 遊 🎣");
}

TEST(Platform, AReplacedFileKeepsItsReadersUnlessItIsASecretOpenToAll) {
    const test::TempFolder folder;
    const std::filesystem::path file = folder / "file";
    write_file(file, "1", Readers::OwnerOnly);
    write_file(file, "2");
    EXPECT_TRUE(test::is_private(file));
    test::let_everybody_read(file);
    write_file(file, "3");
    EXPECT_FALSE(test::is_private(file));
    write_file(file, "4", Readers::OwnerOnly);
    EXPECT_TRUE(test::is_private(file));
}

TEST(Platform, AThreadsOwnObjectsAreWholeWhenTheyAreDestroyed) {
    struct Witness {
        std::string text = "whole";
        std::string* told = nullptr;

        ~Witness() {
            const std::vector<std::string> in_freed_memory(100, std::string(sizeof(Witness), 'x'));
            *told = text;
        }
    };
    std::string told;
    std::thread{[&told] {
        thread_local Witness witness;
        witness.told = &told;
    }}.join();
    EXPECT_EQ(told, "whole");
}

TEST(Platform, APrivateFileIsMadeOnlyUnderAFreeName) {
    const test::TempFolder folder;
    EXPECT_TRUE(make_private_file(folder / "new"));
    write_file(folder / "old", "kept");
    EXPECT_FALSE(make_private_file(folder / "old"));
    EXPECT_EQ(read_file(folder / "old"), "kept");
}

TEST(Platform, ALockHasOneHolderUntilThatEnds) {
    const test::TempFolder folder;
    std::optional<FileLock> first{std::in_place, folder / "lock"};
    const FileLock second{folder / "lock"};
    EXPECT_TRUE(first->take(FileLock::IfHeld::GiveUp));
    EXPECT_FALSE(second.take(FileLock::IfHeld::GiveUp));
    first.reset();
    EXPECT_TRUE(second.take(FileLock::IfHeld::GiveUp));
}

TEST(Platform, ALocalChannelAnswersQuestionsOfAnySizeUntilItIsStopped) {
    const test::TempFolder folder;
    const std::filesystem::path path = folder / "channel";
    EXPECT_EQ(ask_locally(path, "anybody?", test::kPatience), std::nullopt);

    LocalListener listener{path};
    std::future<int> answered = std::async(std::launch::async, [&listener] {
        int count = 0;
        while (listener.answer_one([](const std::string& question) { return question + '!'; }, test::kPatience))
            ++count;
        return count;
    });
    const std::string long_question(1 << 20, 'q');
    EXPECT_EQ(ask_locally(path, "", test::kPatience), "!");
    EXPECT_TRUE(ask_locally(path, long_question, test::kPatience) == long_question + '!');
    listener.stop();
    EXPECT_EQ(answered.get(), 2);
    EXPECT_EQ(ask_locally(path, "anybody?", test::kPatience), std::nullopt);
}

}  // namespace
}  // namespace leyline::platform
