#include <fmt/format.h>

#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "client/modes/tanabata/hud/reference.hpp"
#include "shared/match/rejection.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata::front {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class TanabataWords : public testing::TestWithParam<const char*> {
protected:
    ui::Dictionary dictionary{test::asset_folder() / "locales", GetParam()};
    Wording words{dictionary};
    std::shared_ptr<const Catalog> catalog = catalog_of(*stock_rules());
    const pb::Content& content = catalog->content();
};

INSTANTIATE_TEST_SUITE_P(Languages, TanabataWords, testing::Values("en", "ru"));

// T3
TEST_P(TanabataWords, EveryRefusalAndEverySilenceSaysWhy) {
    for (int value = pb::REFUSAL_NONE + 1; value <= pb::Refusal_MAX; ++value) {
        EXPECT_THAT(words(static_cast<pb::Refusal>(value)), Not(HasSubstr("rejection.")));
    }
    for (const Silence silence :
         {Silence::NoMiner, Silence::Depleted, Silence::TooLittleOre, Silence::Disarmed, Silence::Taunted}) {
        EXPECT_THAT(words.silence(silence), AllOf(Not(IsEmpty()), Not(HasSubstr("tanabata."))));
    }
}

TEST_P(TanabataWords, AllContentHasAName) {
    const auto expect_named = [&](const char* kind, const std::string& id) {
        EXPECT_TRUE(dictionary.has(fmt::format("tanabata.{}.{}", kind, id))) << kind << ' ' << id;
    };
    for (const auto& each : content.families()) expect_named("family", each.id());
    for (const auto& each : content.named_towers()) expect_named("tower", each.id());
    for (const auto& each : content.named_towers()) expect_named("tower_help", each.id());
    for (const auto& each : content.modifiers()) expect_named("modifier", each.id());
    for (const auto& each : content.openings()) expect_named("opening", each.id());
    for (const auto& each : content.achievements()) {
        for (const char* part : {".name", ".task"}) expect_named("achievement", each.id() + part);
    }
    for (const auto& [status, effect] : kStatusWords) expect_named("effect", std::string{effect});
    for (const auto& each : content.enemies()) expect_named("enemy", each.id());
    for (const auto& each : content.difficulties()) expect_named("difficulty", each.id());
    for (int value = 1; value <= pb::Ability_MAX; ++value)
        expect_named("ability", short_name(static_cast<pb::Ability>(value)));
    for (const pb::Map& map : content.maps()) {
        for (const auto& each : map.blueprints()) expect_named("blueprint", each.id() + ".name");
        if (!map.lesson()) expect_named("map", map.id());
        if (!map.lesson()) continue;
        for (const char* kind : {"lesson", "lesson_help", "lesson_moral"}) expect_named(kind, map.id());
    }
}

TEST_P(TanabataWords, EveryModifierAndOpeningSaysWhatItDoes) {
    const auto filled = AllOf(Not(IsEmpty()), Not(HasSubstr("{")), Not(HasSubstr("tanabata.")));
    for (const auto& each : content.modifiers()) EXPECT_THAT(words.card(*catalog, each).text, filled) << each.id();
    for (const auto& each : content.openings()) EXPECT_THAT(words.card(*catalog, each).text, filled) << each.id();
}

// T44, T67
TEST_P(TanabataWords, TheBookAndATowerShowTheSameDamageAndItsParts) {
    SoloMatch game{"crafting"};
    for (int placed = 0; placed < 2; ++placed) {
        const View& view = game.view();
        ASSERT_TRUE(game.accepts(place_command(*(placed == 0 ? place_for_miner(view) : place_for_gem(view)))));
    }
    const Tower& tower = game.view().towers.back();
    const auto rows = [](const ui::Tooltip& card) {
        std::vector<std::string> lines;
        lines.reserve(card.rows.size());
        for (const ui::Tooltip::Row& row : card.rows) lines.push_back(row.name + '=' + row.value);
        return lines;
    };

    const std::vector<std::string> own = rows(words.card(game.view(), tower));

    EXPECT_EQ(own, rows(words.card(game.view(), *tower.kind)));
    EXPECT_EQ(own.at(0), words("figure.damage") + '=' + words.number(shot_damage(game.view(), tower).most));
    EXPECT_THAT(own.at(1), testing::EndsWith(words("figure.base") + '=' + words.number(tower.kind->spec.damage())));
}

TEST_P(TanabataWords, TheReferenceLeavesNoBlankUnfilled) {
    for (const Chapter chapter :
         {Chapter::Rules, Chapter::Towers, Chapter::Enemies, Chapter::Abilities, Chapter::Waves}) {
        const Table table = reference_table(words, catalog, chapter, content.maps(0), content.difficulties(0));
        for (const Table::Row& row : table.rows) {
            ASSERT_EQ(row.cells.size(), table.columns.size());
            EXPECT_THAT(row.cells, testing::Each(AllOf(Not(HasSubstr("{")), Not(HasSubstr("tanabata.")))));
        }
    }
    EXPECT_THAT(dictionary.missing(), IsEmpty());
}

// T70
TEST(TanabataReference, FollowsTheContentThatItIsGiven) {
    pb::Content content = catalog_of(*stock_rules())->content();
    pb::EnemyKind& kind = *content.add_enemies();
    kind.set_id("moth");
    kind.set_health(200);
    kind.set_speed(2);
    kind.set_physical_armor(7);
    kind.set_magical_armor(-3);
    kind.set_flying(true);
    pb::Wave& wave = *content.mutable_waves(0);
    wave.Clear();
    wave.set_id("1");
    wave.set_spawn_interval(1);
    wave.set_health_multiplier(3);
    wave.set_regeneration(10);
    wave.add_abilities(pb::ABILITY_BLINK);
    wave.add_groups()->set_enemy("moth");
    wave.mutable_groups(0)->set_count(6);
    pb::Difficulty difficulty;
    difficulty.set_health_multiplier(0.5);
    difficulty.set_speed_multiplier(1.25);
    difficulty.set_regeneration_multiplier(2);
    difficulty.set_armor_bonus(1);
    const auto catalog = std::make_shared<const Catalog>(content);
    const ui::Dictionary dictionary{test::asset_folder() / "locales", "en"};

    const Table enemies = reference_table(Wording{dictionary}, catalog, Chapter::Enemies, content.maps(0), difficulty);
    const Table waves = reference_table(Wording{dictionary}, catalog, Chapter::Waves, content.maps(0), difficulty);

    EXPECT_EQ(std::ssize(enemies.rows), content.enemies_size());
    EXPECT_THAT(enemies.rows.back().cells, ElementsAre("Moth", "200", "2", "7", "-3", "Flying"));
    EXPECT_THAT(waves.rows.front().cells, ElementsAre("1", "6 × Moth", "300", "2.5", "8", "-2", "20", "Flying, Blink"));
    EXPECT_EQ(waves.rows.back().cells.front(), std::to_string(content.waves_size()));
}

// T70
TEST(TanabataReference, ListsTheEnemiesThatAMatchSpawns) {
    const ui::Dictionary dictionary{test::asset_folder() / "locales", "en"};
    SoloMatch game{"standard"};
    const View& view = game.view();
    const Table waves =
        reference_table(Wording{dictionary}, view.catalog, Chapter::Waves, *view.setting.map, *view.setting.difficulty);
    for (const Table::Row& row : waves.rows) {
        SoloMatch trial{"standard"};
        ASSERT_TRUE(trial.accepts(debug_wave_command(std::stoi(row.cells[0]))));
        ASSERT_TRUE(trial.accepts(advance_command(trial.view())));
        ASSERT_TRUE(trial.accepts(advance_command(trial.view())));
        const auto spawned = [&] { return std::ranges::find(trial.view().enemies, row.enemy, &EnemySeen::kind); };
        while (spawned() == trial.view().enemies.end() && trial.view().standing.phase == pb::PHASE_WAVE)
            trial.wait_a_second();
        ASSERT_NE(spawned(), trial.view().enemies.end()) << row.cells[1];
        EXPECT_EQ(dictionary.number(spawned()->health), row.cells[2]) << "wave " << row.cells[0];
    }
}

}  // namespace
}  // namespace leyline::tanabata::front
