// Whole matches of every kind, played by bots.
#include "shared/versus/balance.hpp"
#include "shared/versus/trial.hpp"
#include "tests/shared/versus/arena.hpp"

namespace leyline::versus {
namespace {

struct Kind {
    const char* mode;
    v1::Versus::Kind kind;
};

class EveryKind : public testing::TestWithParam<Kind> {
protected:
    [[nodiscard]] static Trial trial(std::uint32_t seats) {
        const VersusTerms terms = rules().versus_terms(GetParam().kind).value();
        return {rules(),
                setup_of(GetParam().kind, seats, terms.maps.front()).options(),
                {3},
                std::vector(seats, Entrant{terms.bots[1]})};
    }

    [[nodiscard]] static const Rules& rules() { return *stock_rules().at(GetParam().mode); }
};

// V16
TEST_P(EveryKind, RestoringAndGoingOnEqualsNeverStopping) {
    Trial played = trial(2);
    while (played.match().pace().tick < 100s) played.advance();
    VersusMatch restored{restore_contest(rules(), played.match().save().value())};
    EXPECT_EQ(restored.state_hash(), played.match().state_hash());
    for (int tick = 0; tick < 1200; ++tick) {
        played.match().step();
        restored.step();
    }
    EXPECT_EQ(restored.state_hash(), played.match().state_hash());
    EXPECT_EQ(restored.save(), played.match().save());
}

// Among the standing rivals of a field who could learn what is sent: seat 0, or through a spectator anybody.
std::uint32_t fewest_secrets_past(const Contest& contest, FieldIndex field, bool spectates) {
    std::uint32_t fewest = std::numeric_limits<std::uint32_t>::max();
    for (FieldIndex player; player.value < (spectates ? contest.fields.size() : 1); ++player.value) {
        if (player != field && contest.stands(player))
            fewest = std::min(fewest, contest.fields[player.value].state().secrets_past);
    }
    return fewest;
}

// V10, V11
TEST_P(EveryKind, NobodyIsSentASecretThatAPlayerHasYetToMeetAndAllIsSentInTheEnd) {
    Trial played = trial(GetParam().kind == v1::Versus::KIND_DUEL ? 2 : 3);
    VersusMatch& match = played.match();
    const Contest& contest = match.contest();
    const auto fields = static_cast<std::uint32_t>(contest.fields.size());
    // The secrets that each field showed at each tick, and the last tick of it that seat 0 and a spectator were sent.
    std::vector<std::map<std::uint32_t, std::uint32_t>> shown(fields);
    std::array<std::vector<std::uint32_t>, 2> sent{std::vector(fields, 0U), std::vector(fields, 0U)};
    v1::Snapshot snapshot;
    v1::VersusSnapshot message;

    while (!match.pace().over) {
        if (contest.tick() >= 150s) {
            for (Seat seat{1}; seat.value < fields; ++seat.value) match.apply(seat_left_input(seat));
        }
        played.advance();
        for (std::uint32_t field = 0; field < fields; ++field)
            shown[field][contest.fields[field].match().pace().tick.count()] =
                contest.fields[field].state().secrets_shown;
        for (const bool spectates : {false, true}) {
            match.show(spectates ? std::nullopt : std::optional{Seat{0}}, false, snapshot);
            ASSERT_TRUE(message.ParseFromString(snapshot.versus()));
            for (const v1::VersusSnapshot::OfField& part : message.fields()) {
                sent.at(spectates)[part.field()] = part.snapshot().tick();
                ASSERT_LE(shown[part.field()].at(part.snapshot().tick()),
                          fewest_secrets_past(contest, FieldIndex{part.field()}, spectates));
            }
        }
    }
    for (std::uint32_t field = 1; field < fields; ++field) {
        EXPECT_EQ(sent[0][field], shown[field].rbegin()->first);
        EXPECT_EQ(sent[1][field], shown[field].rbegin()->first);
    }
}

INSTANTIATE_TEST_SUITE_P(Versus, EveryKind,
                         testing::Values(Kind{"arcanum", v1::Versus::KIND_RACE}, Kind{"arcanum", v1::Versus::KIND_DUEL},
                                         Kind{"tanabata", v1::Versus::KIND_RACE},
                                         Kind{"fishing", v1::Versus::KIND_RACE}));

// V11
TEST(Tournaments, ARivalsScoreCountsOnlyTheBitesThatTheViewerHasHad) {
    const Rules& rules = *stock_rules().at("fishing");
    const std::array entrants{Entrant{"expert", 1h}, Entrant{"expert"}};
    Trial played{rules, race_of(2, "lake").options(), {1}, entrants};
    while (played.match().pace().tick < 3min) played.advance();
    const Contest& contest = played.match().contest();
    const v1::Standings::Field own = standings_for(contest, FieldIndex{1}).fields(1);
    const v1::Standings::Field rival = standings_for(contest, FieldIndex{0}).fields(1);
    EXPECT_GT(own.score(), 0);
    EXPECT_EQ(rival.score(), 0);
    EXPECT_EQ(rival.lead(), contest.fields[1].state().secrets_past);
    EXPECT_EQ(standings_for(contest, std::nullopt).fields(1).score(), 0);
}

// V30
TEST(VersusBalance, PrintsARowForEachPairingAndNamesItsTables) {
    const RunJobs in_turn = [](std::string_view /*title*/, std::size_t count, const auto& job) {
        for (std::size_t index = 0; index < count; ++index) job(index);
    };
    const auto rules = rules_with("fishing", R"({"tournament_seconds": 60})");
    EXPECT_THAT(balance_tables(*rules, {{"races"}, 2}, in_turn).tables,
                testing::HasSubstr("| race of 2: expert against smart |"));
    EXPECT_THROW(std::ignore = balance_tables(*rules, {{"luck"}, 2}, in_turn), std::invalid_argument);
}

}  // namespace
}  // namespace leyline::versus
