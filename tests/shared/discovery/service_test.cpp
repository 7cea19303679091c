#include "shared/discovery/service.hpp"

#include <gmock/gmock.h>

namespace leyline::discovery {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::IsEmpty;

const Game kGame{"Ярополк", 2, {{"192.0.2.7", 7461}, "K7QX2M", std::string(64, 'a')}};
const Time kStart{1h};

dns::Message over_the_wire(const dns::Message& message) { return dns::parse(dns::serialise(message)).value(); }

dns::Message announced(const Game& game = kGame, const std::string& id = "one") {
    return over_the_wire(announcement_of(game, id, 0xC0000207));
}

TEST(Discovery, AGameIsListedAtTheAddressThatToldOfIt) {
    HeardGames heard;
    heard.hear(announced(), "192.0.2.9", kStart);

    Game expected = kGame;
    expected.invite.address.host = "192.0.2.9";
    EXPECT_THAT(heard.games(kStart), ElementsAre(expected));
}

TEST(Discovery, AGameGoesWhenItIsWithdrawnOrFallsSilent) {
    HeardGames heard;
    heard.hear(announced(), "192.0.2.7", kStart);
    heard.hear(withdrawal_of(announced()), "192.0.2.66", kStart);
    EXPECT_THAT(heard.games(kStart + 19s), ElementsAre(kGame));
    EXPECT_THAT(heard.games(kStart + 20s), IsEmpty());

    heard.hear(withdrawal_of(announced()), "192.0.2.7", kStart + 1s);
    EXPECT_THAT(heard.games(kStart + 1s), IsEmpty());
}

TEST(Discovery, TheListIsBoundedAndItsNamesStayText) {
    HeardGames heard;
    Game rude = kGame;
    rude.name = "\x1b[2J\xff";
    for (int id = 0; id < 100; ++id) heard.hear(announced(rude, std::to_string(id)), "192.0.2.7", kStart);

    const std::vector<Game> games = heard.games(kStart);
    ASSERT_EQ(games.size(), HeardGames::kMost);
    EXPECT_THAT(games[0].name, testing::MatchesRegex("[ -~]+"));
}

TEST(Discovery, AGameWithoutAUsableInviteIsNotListed) {
    HeardGames heard;
    Game broken = kGame;
    broken.invite.fingerprint = "none";
    heard.hear(announced(broken), "192.0.2.7", kStart);
    EXPECT_THAT(heard.games(kStart), IsEmpty());
}

TEST(Discovery, OnlyAQuestionAboutTheGameFromSomebodyWhoLacksTheAnswerIsAnswered) {
    dns::Message query = over_the_wire(query_for_games());
    EXPECT_TRUE(asks_for(query, announced()));
    EXPECT_FALSE(asks_for({.questions = {{dns::name_under("printer"), dns::Type::Any}}}, announced()));
    EXPECT_FALSE(asks_for(direct_answer(query, announced()), announced()));

    query.records = {announced().records.front()};
    EXPECT_FALSE(asks_for(query, announced()));
    query.records.front().seconds_to_live = 59;
    EXPECT_TRUE(asks_for(query, announced()));
}

TEST(DnsMessages, OneThatIsCutShortOrLoopsIsRefused) {
    const std::string whole = dns::serialise(announced());
    for (std::size_t length = 0; length < whole.size(); ++length) EXPECT_FALSE(dns::parse(whole.substr(0, length)));

    const std::string one_question = "\0\0\0\0\0\1\0\0\0\0\0\0"s;
    EXPECT_TRUE(dns::parse(one_question + "\1a\0\0\1\0\1"s));
    EXPECT_FALSE(dns::parse(one_question + "\xC0\x0C\0\1\0\1"s));
    EXPECT_FALSE(dns::parse(one_question + "\1a\xC0\x0C\0\1\0\1"s));
}

}  // namespace
}  // namespace leyline::discovery
