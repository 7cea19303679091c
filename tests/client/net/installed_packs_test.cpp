#include "client/net/installed_packs.hpp"

#include <gmock/gmock.h>

#include "client/net/media_cache.hpp"
#include "shared/core/files.hpp"
#include "shared/core/hash.hpp"
#include "tests/support/paths.hpp"

namespace leyline::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Installing : public testing::Test {
public:
    std::filesystem::path zip(const Manifest& manifest, const std::string& rules = "{}") {
        auto file = folder / (manifest.id + manifest.version + ".zip");
        write_file(file, to_zip({{"pack.json", to_json_text(manifest)}, {"arcanum/a.json", rules}}));
        return file;
    }

    static std::vector<std::string> in_use(const InstalledPacks& installed) {
        std::vector<std::string> names;
        for (const auto& pack : installed.in_use()) names.push_back(pack->manifest.id + pack->manifest.version);
        return names;
    }

    test::TempFolder folder;
    std::filesystem::path data = folder / "data";
    InstalledPacks packs{data, {}};
};

TEST_F(Installing, OrderAndSwitchesOutlastTheGameButAFlagsPackDoesNot) {
    for (const char* id : {"a", "b", "c"}) packs.install(zip({id}));
    packs.swap_with_next(0);
    packs.switch_pack(2, false);

    InstalledPacks next_run{data, {zip({"d"})}};
    EXPECT_THAT(in_use(next_run), ElementsAre("b", "a", "d"));
    next_run.switch_pack(2, true);
    EXPECT_FALSE(next_run.can_remove(3));
    next_run.remove(0);
    EXPECT_THAT(in_use(InstalledPacks{data, {}}), ElementsAre("a", "c"));
}

TEST_F(Installing, AnotherVersionIsKeptAndSwitchedOffAndTheSameFileIsKeptOnce) {
    for (const char* version : {"1", "2", "2"}) packs.install(zip({"a", version}));
    EXPECT_EQ(packs.entries().size(), 2U);
    EXPECT_THAT(in_use(packs), ElementsAre("a2"));
    packs.switch_pack(0, true);
    EXPECT_THAT(in_use(packs), ElementsAre("a1"));
}

TEST_F(Installing, TheGameGoesOnWithoutABadPackAndWithAllTheOthers) {
    packs.install(zip({.id = "addon", .required = {"base"}}));
    EXPECT_THAT(packs.entries()[0].problem, HasSubstr(R"(the pack "base" is not loaded)"));
    packs.install(zip({"bad"}, R"({"economy": {"gold": 1}})"));
    packs.install(zip({"base"}, R"({"economy": {"wave_gold": 1}})"));
    write_file(packs.folder() / "cut.zip", "PK");

    const InstalledPacks next_run{data, {}};
    EXPECT_THAT(in_use(next_run), ElementsAre("addon", "base"));
    EXPECT_EQ(next_run.content()->changes.at("arcanum"), StockChanges::Rules);
    EXPECT_EQ(next_run.entries()[0].problem, "");
    EXPECT_THAT(next_run.entries()[1].problem, HasSubstr("bad.zip/arcanum/a.json: economy.gold: is not a known key"));
    EXPECT_THAT(next_run.entries()[3].problem, HasSubstr("cut.zip"));
}

TEST_F(Installing, WhatIsNoPackIsRefusedAndNotCopied) {
    write_file(folder / "photos.zip", to_zip({{"a.jpg", "x"}, {"b.jpg", "y"}}));
    EXPECT_THAT([&] { packs.install(folder / "photos.zip"); },
                testing::ThrowsMessage<ContentError>(HasSubstr("has no rules, words or pictures")));
    EXPECT_FALSE(exists(packs.folder()));
}

TEST_F(Installing, TheContentIsANewObjectOnlyWhenItDiffers) {
    write_file(packs.folder() / "mine/arcanum/a.json", R"({"economy": {"wave_gold": 1}})");
    packs.read_again();
    const auto before = packs.content();
    packs.read_again();
    EXPECT_EQ(packs.content(), before);
    write_file(packs.folder() / "mine/arcanum/a.json", R"({"economy": {"wave_gold": 2}})");
    packs.read_again();
    EXPECT_NE(packs.content(), before);
    EXPECT_FALSE(packs.can_remove(0));
}

TEST(MediaCache, KeepsByHashWithinItsBudgetAndTrustsNoDamagedFile) {
    const test::TempFolder folder;
    const MediaCache cache{folder.path(), 10};
    const auto file_of = [&](const char* zip) { return folder / (digest(zip) + ".zip"); };
    for (const char* zip : {"aaaa", "bbbb"}) {
        cache.keep(zip);
        last_write_time(file_of(zip), last_write_time(file_of(zip)) - std::chrono::hours{1});
    }
    EXPECT_EQ(cache.find(digest("aaaa")), "aaaa");
    cache.keep("cccc");
    EXPECT_EQ(cache.find(digest("bbbb")), std::nullopt);
    EXPECT_EQ(cache.find(digest("aaaa")), "aaaa");

    write_file(file_of("cccc"), "cc");
    EXPECT_EQ(cache.find(digest("cccc")), std::nullopt);
}

}  // namespace
}  // namespace leyline::client
