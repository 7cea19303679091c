#include "client/ui/dictionary.hpp"

#include <gmock/gmock.h>
#include <unicode/messagepattern.h>

#include <set>

#include "client/gfx/text.hpp"
#include "shared/content/pack.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/registry.hpp"
#include "tests/support/paths.hpp"

namespace leyline::ui {
namespace {

using Names = std::set<std::string>;

WordTable stock_entries(const char* language) {
    return read_entries(test::source_folder() / "client/assets/locales" / language);
}

// The pieces of one kind in an entry: its arguments' names, or its plural forms.
Names parts_of(const std::string& entry, UMessagePatternPartType type) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern pattern{icu::UnicodeString::fromUTF8(entry), nullptr, status};
    EXPECT_TRUE(U_SUCCESS(status)) << entry;
    Names names;
    for (int index = 0; U_SUCCESS(status) && index < pattern.countParts(); ++index) {
        std::string name;
        if (pattern.getPartType(index) == type)
            names.insert(pattern.getSubstring(pattern.getPart(index)).toUTF8String(name));
    }
    return names;
}

// A57
TEST(StockDictionaries, BothLanguagesHaveTheSameKeysAndArguments) {
    const WordTable english = stock_entries("en");
    const WordTable russian = stock_entries("ru");

    for (const auto& [key, entry] : russian) EXPECT_TRUE(english.contains(key)) << key << " has no English";
    for (const auto& [key, entry] : english) {
        const auto translation = russian.find(key);
        ASSERT_NE(translation, russian.end()) << key << " has no Russian";
        EXPECT_EQ(parts_of(entry, UMSGPAT_PART_TYPE_ARG_NAME),
                  parts_of(translation->second, UMSGPAT_PART_TYPE_ARG_NAME))
            << key;
    }
}

// A new string need not wait for these, since what they lack is in English.
TEST(LanguagePacks, KeepTheArgumentsHaveNoStaleKeysAndSayWhoTranslatedThem) {
    const WordTable english = stock_entries("en");
    const gfx::Typesetter typesetter{test::asset_folder() / "fonts"};
    for (const std::string language : {"de", "es"}) {
        WordTable entries =
            read_pack(test::source_folder() / "client/assets/languages" / language, {}).words.at(language);
        EXPECT_EQ(entries.erase("settings.language_note"), 1);
        EXPECT_GT(entries.size(), english.size() * 9 / 10);
        for (const auto& [key, entry] : entries) {
            ASSERT_TRUE(english.contains(key)) << key;
            EXPECT_EQ(parts_of(entry, UMSGPAT_PART_TYPE_ARG_NAME),
                      parts_of(english.at(key), UMSGPAT_PART_TYPE_ARG_NAME))
                << key;
            for (const char32_t letter : gfx::decode_utf8(entry))
                EXPECT_TRUE(letter == '\n' || typesetter.can_draw(letter)) << key;
        }
    }
}

TEST(LanguagePacks, AreOfferedAfterTheGamesOwnLanguages) {
    const std::filesystem::path assets = test::source_folder() / "client/assets";
    Dictionary words{assets / "locales", "de", assets / "languages"};
    EXPECT_THAT(words.languages(), testing::ElementsAre("en", "ru", "de", "es"));
    EXPECT_EQ(words("hub.play"), "Spielen");
    words.set_language("es");
    EXPECT_EQ(words("hub.play"), "Jugar");
}

TEST(StockDictionaries, RussianPluralsAllowForTwentyOne) {
    for (const auto& [key, entry] : stock_entries("ru")) {
        if (entry.find(", plural,") == std::string::npos) continue;
        EXPECT_THAT(parts_of(entry, UMSGPAT_PART_TYPE_ARG_SELECTOR), testing::Contains("one")) << key;
    }
}

TEST(StockDictionaries, TheFontsHaveEveryLetter) {
    const gfx::Typesetter typesetter{test::asset_folder() / "fonts"};
    ASSERT_FALSE(typesetter.can_draw(U'漢'));
    for (const char* language : {"en", "ru"}) {
        WordTable entries = stock_entries(language);
        const Dictionary words{test::asset_folder() / "locales", language};
        entries["figures"] = words.number(-1234567.5, 1) + words.percent(0.5);
        for (const auto& [key, entry] : entries) {
            for (const char32_t letter : gfx::decode_utf8(entry)) {
                EXPECT_TRUE(letter == '\n' || typesetter.can_draw(letter)) << key << ": U+" << std::hex << +letter;
            }
        }
    }
}

TEST(StockDictionaries, EveryRejectionHasWords) {
    const WordTable english = stock_entries("en");
    const auto expect_words = [&](const google::protobuf::EnumDescriptor* reasons, const std::string& prefix) {
        ASSERT_NE(reasons, nullptr) << prefix;
        for (int index = 1; index < reasons->value_count(); ++index) {
            const std::string key = prefix + short_name(*reasons->value(index));
            EXPECT_TRUE(english.contains(key)) << key;
        }
    };

    expect_words(v1::Rejection::Reason_descriptor(), "rejection.");
    for (const Mode* mode : all_modes()) {
        const std::string id{mode->id()};
        expect_words(
            google::protobuf::DescriptorPool::generated_pool()->FindEnumTypeByName("leyline.v1." + id + ".Refusal"),
            "rejection." + id + ".");
    }
}

class SmallDictionary : public testing::Test {
public:
    SmallDictionary() {
        write_file(folder / "en/a.json", R"({"waves": "{n, plural, one {# wave} other {# waves}}"})");
        write_file(folder / "en/b.json", R"({"hello": "Hello, {name}", "rejection": {"name_taken": "Taken."}})");
        write_file(folder / "ru/a.json", R"({"waves": "{n, plural, one {# волна} few {# волны} other {# волн}}"})");
    }

    test::TempFolder folder;
};

TEST_F(SmallDictionary, PluralsAndNumbersFollowTheLanguageLive) {
    Dictionary words{folder.path(), "en"};
    EXPECT_EQ(words("waves", {{"n", 21}}), "21 waves");
    EXPECT_EQ(words.number(1234.56, 1), "1,234.6");

    words.set_language("ru");

    EXPECT_EQ(words("waves", {{"n", 21}}), "21 волна");
    EXPECT_EQ(words("waves", {{"n", 3}}), "3 волны");
    EXPECT_EQ(words("waves", {{"n", 11}}), "11 волн");
    EXPECT_EQ(words.number(12345.5, 1), "12\u00a0345,5");
}

TEST_F(SmallDictionary, APlayersTextStaysText) {
    const Dictionary words{folder.path(), "en"};

    EXPECT_EQ(words("hello", {{"name", "{name} '#' %s"}}), "Hello, {name} '#' %s");
}

TEST_F(SmallDictionary, AnUnknownRejectionFallsBackOnItsDetail) {
    const Dictionary words{folder.path(), "en"};

    EXPECT_EQ(words(reject(v1::Rejection::NAME_TAKEN, "Mira is taken")), "Taken.");
    EXPECT_EQ(words(reject(v1::Rejection::SERVER_BUSY, "come back later")), "come back later");
}

std::shared_ptr<const Pack> pack_with(std::map<std::string, WordTable> words) {
    return std::make_shared<const Pack>(Pack{.words = std::move(words)});
}

TEST(PackWords, OverrideTheGamesAndWhatIsMissingIsInEnglish) {
    Dictionary words{test::source_folder() / "client/assets/locales", "ru"};
    const auto pack = pack_with({{"en", {{"new", "Spike"}, {"hub.play", "Go"}}}, {"ru", {{"common.quit", "Прочь"}}}});
    words.use_packs({pack}, {});
    EXPECT_EQ(words("new") + words("hub.play") + words("common.quit"), "SpikeИгратьПрочь");
    EXPECT_EQ(words.name_or_id("fish.golden_trout", "golden_trout"), "Golden trout");
    EXPECT_TRUE(words.missing().empty());

    words.use_packs({}, {pack});
    EXPECT_FALSE(words.has("new"));
    EXPECT_NE(words("common.quit"), "Прочь");
}

TEST(PackWords, AddALanguageWhateverIsPlayed) {
    Dictionary words{test::source_folder() / "client/assets/locales", "de"};
    EXPECT_EQ(words("hub.play") + words.number(1.5, 1), "Play1.5");
    words.use_packs({}, {pack_with({{"de", {{"hub.play", "Spielen"}}}})});
    EXPECT_EQ(words("hub.play") + words("common.quit") + words.number(1.5, 1), "SpielenQuit1,5");
    EXPECT_THAT(words.languages(), testing::ElementsAre("en", "ru", "de"));
    EXPECT_EQ(name_of_language("de") + name_of_language("ru"), "DeutschРусский");
}

TEST_F(SmallDictionary, AKeyInTwoFilesIsAnErrorThatNamesIt) {
    write_file(folder / "en/c.json", R"({"hello": "Hi"})");

    EXPECT_THAT([&] { return read_entries(folder / "en"); },
                testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex("c.json.*hello")));
}

}  // namespace
}  // namespace leyline::ui
