#include "client/modes/arcanum/hud/lessons.hpp"

#include "tests/client/modes/arcanum/fixture.hpp"

namespace leyline::arcanum::front {
namespace {

class Learning : public BeforeBattle {
public:
    std::string step() {
        lesson.drop_finished(view.standing.wave, view, view.players[0]);
        hint = lesson.hint(view.standing.wave, view, view.players[0]);
        return hint ? hint->key : "";
    }

    Lesson lesson = first_lesson();
    std::optional<Hint> hint;
};

// A43
TEST_F(Learning, EachLessonEndsWhenThePlayerDoesWhatItSays) {
    ASSERT_EQ(step(), "build");
    add_tower("archer", tile_at(*hint->place));
    ASSERT_EQ(step(), "ley");
    add_tower("archer", tile_at(*hint->place));
    ASSERT_EQ(step(), "call");
    view.standing.wave = 1;
    ASSERT_EQ(step(), "walk");
    view.players[0].hero.destination = *hint->place;
    EXPECT_EQ(step(), "");
    view.standing.wave = 2;
    EXPECT_EQ(step(), "spell");
    view.players[0].mastery.spells[0].ready_at = Ticks{60};
    ASSERT_EQ(step(), "summoner");
    add_tower("totem", tile_at(*hint->place));
    view.standing.wave = 3;
    ASSERT_EQ(step(), "splasher");
    add_tower("pyromancer", tile_at(*hint->place));
    EXPECT_EQ(step(), "rune");
}

// A43
TEST_F(Learning, ALessonThatIsIgnoredGivesWayAndAllEndAfterWaveFive) {
    view.standing.wave = 5;
    EXPECT_EQ(step(), "wall");
    EXPECT_FALSE(lesson.steps.empty());
    view.standing.wave = 6;
    EXPECT_EQ(step(), "");
    EXPECT_TRUE(lesson.steps.empty());
}

}  // namespace
}  // namespace leyline::arcanum::front
