#include "client/ui/keys.hpp"

#include <gmock/gmock.h>

#include "client/modes/arcanum/input/keys.hpp"
#include "client/modes/fishing/input/keys.hpp"
#include "client/modes/tanabata/input/keys.hpp"
#include "client/ui/dictionary.hpp"
#include "client/ui/menu_keys.hpp"
#include "tests/support/paths.hpp"

namespace leyline::ui {
namespace {

constexpr Control kJump{"game.jump", Key::Space};
constexpr Control kDuck{"game.duck", Key::D};
constexpr std::array kMoves{kJump, kDuck};

// A57
TEST(Rebinding, AKeyThatIsTakenIsSwapped) {
    KeyBindings bindings;

    rebind(bindings, kJump, Key::D, kMoves);

    EXPECT_EQ(bound_key(bindings, kJump), Key::D);
    EXPECT_EQ(bound_key(bindings, kDuck), Key::Space);
}

// A57
TEST(Rebinding, OnlyWhatDiffersFromTheUsualIsKept) {
    KeyBindings bindings;

    rebind(bindings, kJump, Key::D, kMoves);
    rebind(bindings, kJump, Key::Space, kMoves);

    EXPECT_THAT(bindings, testing::IsEmpty());
}

// A57
TEST(MenuKeys, TheUsualOnesKeepTheirMeaningWhateverIsBound) {
    KeyBindings bindings{{"menu.up", Key::Down}};

    EXPECT_FALSE(menu_keys::bind(bindings, menu_keys::kBack, Key::Enter));

    EXPECT_EQ(menu_keys::action_of(bindings, Key::Enter), nullptr);
    EXPECT_EQ(menu_keys::action_of(bindings, Key::Down), nullptr);
}

// A57
TEST(MenuKeys, AKeyServesOneActionAndTheUsualKeyUnbindsIt) {
    KeyBindings bindings;

    ASSERT_TRUE(menu_keys::bind(bindings, menu_keys::kBack, Key::Q));
    ASSERT_TRUE(menu_keys::bind(bindings, menu_keys::kUp, Key::Q));
    EXPECT_EQ(bindings, (KeyBindings{{"menu.up", Key::Q}}));
    ASSERT_TRUE(menu_keys::bind(bindings, menu_keys::kUp, Key::Up));
    EXPECT_THAT(bindings, testing::IsEmpty());
}

TEST(KeyNames, EachLeadsBackToItsKeyAndTheWaysOutHaveNone) {
    for (int code = 0; code < Key::KeyCount; ++code) {
        const std::string name = key_name(static_cast<Key>(code));
        EXPECT_EQ(key_named(name), name.empty() ? Key::Unknown : code) << name;
    }
    EXPECT_EQ(key_named("pageup"), Key::PageUp);
    for (const Key key : {Key::Escape, Key::Tab, Key::LShift}) EXPECT_EQ(key_name(key), "");
}

// A57, T68, F6
TEST(StockControls, EachHasWordsAndAKeyOfItsOwnInItsMode) {
    const Dictionary words{test::asset_folder() / "locales", "en"};
    using Controls = std::span<const Control>;
    for (const Controls mode :
         {Controls{arcanum::front::keys::kAll}, {tanabata::front::keys::kAll}, {fishing::front::keys::kAll}}) {
        for (const Control& control : mode) {
            EXPECT_TRUE(words.has("control." + std::string{control.id})) << control.id;
            EXPECT_NE(key_name(control.usual), "") << control.id;
            EXPECT_EQ(std::ranges::count(mode, control.usual, &Control::usual), 1) << control.id;
        }
    }
}

}  // namespace
}  // namespace leyline::ui
