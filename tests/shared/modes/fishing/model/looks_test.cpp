#include "shared/modes/fishing/model/looks.hpp"

#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

template <typename List>
auto look_of_id(const List& list, std::string_view id) {
    return look_of(stock_content(), *find_id(list, id));
}

// F68
TEST(Looks, ContentWithoutAnyLooksAsTheStockEntriesOfItsIdsDo) {
    EXPECT_EQ(look_of_id(book().species(), "pike").like(), "pike");
    EXPECT_EQ(look_of_id(book().rods(), "carbon").pole(), "#585c78");
    EXPECT_EQ(look_of_id(book().achievements(), "heavy").emblem(), "fish/carp");
    EXPECT_EQ(look_of(stock_content(), *book_water().entry).SerializeAsString(),
              look_of_id(stock_content().waters(), "lake").SerializeAsString());
}

// F68
TEST(Looks, ANewEntryBorrowsFromTheLikestByItsFigures) {
    const pb::Content content = modded(R"({
        "species": [{"id": "rudd", "strength": 0.25, "kg": {"low": 0.1, "high": 0.84}},
                    {"id": "shark", "strength": 0.85, "kg": {"low": 50, "high": 300}, "look": {"like": "whale"}}],
        "rods": [{"id": "harpoon", "max_kg": 40, "line": 1, "drag": 1}],
        "lures": [{"id": "fly", "cast": 1.2, "bite": 1.15, "rare": 0.3}],
        "achievements": [{"id": "whopper", "measure": "best_grams", "goal": 1}]})");

    EXPECT_EQ(look_of_id(content.species(), "rudd").like(), "crucian");
    EXPECT_EQ(look_of_id(content.species(), "shark").like(), "greenland_shark");
    EXPECT_EQ(look_of_id(content.rods(), "harpoon").pole(), "#d8e4f4");
    EXPECT_EQ(look_of_id(content.lures(), "fly").like(), "spinner");
    EXPECT_EQ(look_of_id(content.achievements(), "whopper").emblem(), "fish/carp");
}

// F68
TEST(Looks, AnEntryMayNameItsModelAndOverridePartsOfIt) {
    const pb::Content content = modded(R"({
        "species": [{"id": "rudd", "kg": {"low": 0.1, "high": 0.4}, "look": {"like": "pike", "tint": "#ffd040"}}],
        "waters": [{"id": "tarn", "look": {"night": {"sky": "#000000", "darkness": 0}, "day_ambience": "ice"}}]})");

    EXPECT_EQ(look_of_id(content.species(), "rudd").like(), "pike");
    EXPECT_EQ(look_of_id(content.species(), "rudd").tint(), "#ffd040");
    const pb::WaterLook tarn = look_of_id(content.waters(), "tarn");
    EXPECT_EQ(tarn.night().sky() + tarn.night().zenith(), "#000000#050820");
    EXPECT_EQ(tarn.night().darkness(), 0);
    EXPECT_EQ(tarn.day_ambience(), pb::WaterLook::AMBIENCE_ICE);
    EXPECT_EQ(tarn.night_ambience(), pb::WaterLook::AMBIENCE_FROGS);
}

}  // namespace
}  // namespace leyline::fishing
