#include "shared/content/pack.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <array>

#include "shared/core/files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/process.hpp"

namespace leyline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Pair;

constexpr std::array<std::string_view, 2> kModes{"arcanum", "fishing"};

PackFiles sample_files() {
    return {
        {"pack.json", R"({"$schema": "x", "id": "frost", "version": "1.2", "name": "Frost", "requires": ["base"]})"},
        {"arcanum/b.json", "{}"},
        {"arcanum/a.json", "{}"},
        {"locales/de.json", R"({"hub": {"play": "Spielen"}})"},
        {"art/tower/spike/1.png", test::plain_png(30, 50)}};
}

void write_all(const std::filesystem::path& folder, const PackFiles& files) {
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
}

std::string refusal_of_zip(const std::string& zip) try {
    std::ignore = read_zipped_pack(zip, "p.zip", kModes);
    return "accepted";
} catch (const std::runtime_error& error) {
    return error.what();
}

std::string refusal_of(const PackFiles& files) { return refusal_of_zip(to_zip(files)); }

// As people make one.
void zip_in(const std::filesystem::path& folder, const std::string& arguments) {
    ASSERT_EQ(test::run({"sh", "-c", "cd \"$0\" && zip -q " + arguments, folder}).exit_code, 0);
}

TEST(Pack, HasAManifestRulesWordsAndPictures) {
    const test::TempFolder folder;
    write_all(folder.path(), sample_files());
    const Pack pack = read_pack(folder.path(), kModes);

    EXPECT_EQ(pack.manifest.id + pack.manifest.version + pack.manifest.name, "frost1.2Frost");
    EXPECT_THAT(pack.manifest.required, ElementsAre("base"));
    EXPECT_EQ(pack.rules_for("arcanum").at(0).name, folder / "arcanum/a.json");
    EXPECT_EQ(pack.rules_for("arcanum").size(), 2U);
    EXPECT_TRUE(pack.rules_for("fishing").empty());
    EXPECT_THAT(pack.words, ElementsAre(Pair("de", ElementsAre(Pair("hub.play", "Spielen")))));
    EXPECT_EQ(pack.pictures.at("tower/spike/1").size.height, 50U);
    EXPECT_THAT(read_zipped_pack(pack.zipped_media(), "media", kModes).files,
                ElementsAre(Key("art/tower/spike/1.png"), Key("locales/de.json")));
}

TEST(Pack, IsTheSameHoweverItWasZipped) {
    const test::TempFolder folder;
    write_all(folder / "Мой набор", sample_files());
    write_file(folder / "Мой набор/.DS_Store", "x");
    write_file(folder / "__MACOSX/Мой набор/._pack.json", "x");
    zip_in(folder.path(), "-r around.zip 'Мой набор' __MACOSX");
    zip_in(folder / "Мой набор", "-r -0 ../within.zip .");
    PackFiles from_windows;
    for (const auto& [name, bytes] : sample_files()) {
        std::string backwards = name;
        std::ranges::replace(backwards, '/', '\\');
        from_windows[backwards] = bytes;
    }
    write_file(folder / "windows.ZIP", to_zip(from_windows));

    for (const char* name : {"around.zip", "within.zip", "windows.ZIP", "Мой набор"}) {
        EXPECT_EQ(read_pack(folder / name, kModes).files, sample_files()) << name;
    }
}

TEST(Pack, MayBeZippedInAFolderInAFolder) {
    const test::TempFolder folder;
    write_all(folder / "frost-1.2/frost", sample_files());
    zip_in(folder.path(), "-r twice.zip frost-1.2");

    EXPECT_EQ(read_pack(folder / "twice.zip", kModes).files, sample_files());
}

TEST(Pack, ItsTextsMayHaveAByteOrderMarkOrBeUtf16) {
    std::string wide = "\xff\xfe";
    for (const char letter : std::string_view{"{\"a\": \"b\"}\r\n"}) wide += {letter, '\0'};
    const Pack pack = read_zipped_pack(
        to_zip({{"pack.json", "\xef\xbb\xbf{\"id\": \"x\", \"version\": 2} // mine"}, {"locales/pt-BR.json", wide}}),
        "p", kModes);
    EXPECT_EQ(pack.manifest.version, "2");
    EXPECT_EQ(pack.words.at("pt-BR").at("a"), "b");
}

TEST(Pack, EachFileThatIsNotReadIsNamedWithItsReason) {
    const test::TempFolder mods;
    for (const char* name :
         {"arcanum/a.json.txt", "arcanum/old/b.json", "arcanum/.c.json", "arcanum/read.JSON", "art/a.jpg", "README.md",
          "mine/arcanum/d.json", ".git/objects/1", ".git/objects/2", "fishing"}) {
        write_file(mods / name, "{}");
    }
    ASSERT_EQ(mkfifo((mods / "arcanum/pipe.json").c_str(), 0600), 0);

    const Pack pack = read_pack(mods.path(), kModes);
    std::vector<std::string> lines;
    lines.reserve(pack.skipped.size());
    for (const auto& [path, reason] : pack.skipped)
        lines.push_back(path.substr(mods.path().string().size() + 1) + ": " + reason);
    const std::string astray = ": it is not directly in a folder named after a mode";
    EXPECT_THAT(
        lines,
        ElementsAre(".git: its name begins with a dot", "README.md" + astray,
                    "arcanum/.c.json: its name begins with a dot", "arcanum/a.json.txt: its name does not end in .json",
                    "arcanum/old/b.json: subfolders are not searched", "arcanum/pipe.json: it is not an ordinary file",
                    "art/a.jpg: its name does not end in .png", "fishing" + astray, "mine/arcanum/d.json" + astray));
    EXPECT_THAT(pack.files, ElementsAre(Key("arcanum/read.JSON")));
}

TEST(Pack, AMistakeIsNamedWithItsFileAndField) {
    const std::string png = test::noisy_png(16);
    const std::vector<std::array<std::string, 3>> cases{
        {"pack.json", R"({"name": "x"})", "id: is missing"},
        {"pack.json", R"({"id": "../x"})", "id: must be Latin letters"},
        {"pack.json", R"({"id": "x", "require": []})", "require: is not a known key"},
        {"pack.json", R"({"id": "x", "requires": "y"})", "requires: must be a short list"},
        {"towers.json", "{}", "content belongs in a folder named after its mode: arcanum, fishing"},
        {"locales/german.json", "{}", "must be named after a language"},
        {"locales/de.json", R"({"a": {"b": 5}})", "a.b: must be a string or an object"},
        {"locales/de.json", R"({"a": {"b": "x"}, "a.b": "y"})", "a.b: is defined twice"},
        {"locales/de.json", R"({"a": "{count, plural"})", "a: is not an ICU message"},
        {"locales/de.json", R"({"a": "\u001b[2J"})", "a: has a control character"},
        {"locales/de.json", R"({"a": "{n, plural, other {{n, number, ::scale/1E900000000}}}"})",
         "a: may style a number"},
        {"art/a.png", "GIF89a and so on", "is not a whole PNG picture"},
        {"art/a.png", png.substr(0, png.size() / 2), "is not a whole PNG picture"},
        {"art/index.json", R"({"b": {}})", "b: is none of the pack's pictures"},
        {"art/index.json", R"({"ok": {"origin_x": 1, "origin_y": 1, "scale": 0}})", "ok.scale: must be a number from"},
    };
    for (const auto& [name, bytes, problem] : cases) {
        EXPECT_THAT(refusal_of({{name, bytes}, {"art/ok.png", png}}),
                    HasSubstr(fmt::format("p.zip/{}: {}", name, problem)));
    }
}

TEST(Pack, ADamagedZipIsRefused) {
    std::string zip = to_zip({{"art/a.png", test::noisy_png(16)}});
    EXPECT_THAT(refusal_of_zip(zip.substr(0, zip.size() / 2)),
                HasSubstr("p.zip: is neither a folder nor a whole .zip"));
    EXPECT_THAT(refusal_of_zip(""), HasSubstr("p.zip: is an empty file"));
    zip[200] = static_cast<char>(~zip[200]);
    EXPECT_THAT(refusal_of_zip(zip), HasSubstr("p.zip/art/a.png: is damaged"));
}

TEST(Pack, NamesNoPathOutsideItself) {
    for (const char* name : {"../arcanum/a.json", "art/../../a.png", "/art/a.png", "C:\\art\\a.png", "..\\a.txt"}) {
        EXPECT_THAT(refusal_of({{name, "{}"}}), HasSubstr("names a path outside the pack")) << name;
    }
    const test::TempFolder folder;
    write_file(folder / "private.json", R"({"a": "secret"})");
    create_directories(folder / "pack/locales");
    create_symlink(folder / "private.json", folder / "pack/locales/en.json");
    zip_in(folder / "pack", "-r --symlinks ../pack.zip .");
    for (const char* name : {"pack", "pack.zip"}) {
        EXPECT_THAT([&] { return read_pack(folder / name, kModes); },
                    testing::ThrowsMessage<ContentError>(HasSubstr("locales/en.json: is a link")));
    }
}

TEST(Pack, AnOperatorsBareFolderMayStillLinkRulesIn) {
    const test::TempFolder folder;
    write_file(folder / "available/a.json", "{}");
    create_directories(folder / "mods");
    create_directory_symlink(folder / "available", folder / "mods/arcanum");
    EXPECT_EQ(read_pack(folder / "mods", kModes).rules_for("arcanum").size(), 1U);

    write_file(folder / "mods/pack.json", R"({"id": "x"})");
    EXPECT_THROW(std::ignore = read_pack(folder / "mods", kModes), ContentError);
}

TEST(Pack, PastALimitIsRefused) {
    const auto many = [](int count, const char* name, const std::string& bytes) {
        PackFiles files;
        for (int i = 0; i < count; ++i) files[fmt::format(fmt::runtime(name), i)] = bytes;
        return files;
    };
    EXPECT_THAT(refusal_of(many(10'001, "{}.png", "")), HasSubstr("more than 10000 files and folders"));
    EXPECT_THAT(refusal_of(many(2'001, "art/{}.png", "")), HasSubstr("limit of 2000 files"));
    EXPECT_THAT(refusal_of(many(9, "art/{}.png", std::string(8 << 20, '\0'))), HasSubstr("limit of 67108864 bytes"));
    EXPECT_THAT(refusal_of({{"arcanum/a.json", std::string((1 << 20) + 1, ' ')}}),
                HasSubstr("larger than 1048576 bytes"));
    EXPECT_THAT(refusal_of({{"art/a.png", test::plain_png(2049, 1)}}), HasSubstr("2049 by 1 pixels"));
    EXPECT_THAT(refusal_of(many(9, "art/{}.png", test::plain_png(2048, 2048))),
                AllOf(HasSubstr("art/8.png"), HasSubstr("limit of 33554432 pixels")));
    EXPECT_THAT(refusal_of({{"locales/de.json", fmt::format(R"({{"{}": "a"}})", std::string(201, 'k'))}}),
                HasSubstr("longer than 200 bytes"));
}

}  // namespace
}  // namespace leyline
