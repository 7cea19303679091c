#include "shared/wire/invite.hpp"

#include <gtest/gtest.h>

namespace leyline::wire {
namespace {

const std::string kHash = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
const Invite kInvite{{"192.0.2.7", 7461}, "K7QX2M", kHash};

TEST(Invites, AreReadAsTheyAreWritten) {
    EXPECT_EQ(to_string(kInvite), "leyline://192.0.2.7:7461/K7QX2M#" + kHash);
    for (const Invite& invite : {kInvite, Invite{{"2001:db8::1"}, "A", kHash}, Invite{{"fen.example"}, "", kHash}})
        EXPECT_EQ(parse_invite(to_string(invite)), invite);
    EXPECT_EQ(parse_invite("leyline://fen.example/AB#" + kHash).address.port, kDefaultPort);
}

TEST(Invites, SurviveWhatAChatPutsRoundThem) {
    const std::vector<std::pair<std::string, std::string>> wrappings{
        {"  \t", " \r\n"},     {"<", ">"},           {"come: (", ")."},
        {"«", "»!"},           {"`", "`"},           {"[join](", ")"},
        {"\uFEFF", "\u200B"},  {"\u00A0", "\u00A0"}, {"\u2066", "\u2069"},
        {"Заходи ", ", ждём"}, {"**", "** 🙂"},      {"", " and leyline://other/X#0"}};
    for (const auto& [before, after] : wrappings)
        EXPECT_EQ(parse_invite(std::string{before}.append(to_string(kInvite)).append(after)), kInvite) << before;
}

TEST(Invites, SurviveWhatAChatOrABrowserPutsInsideThem) {
    const std::string broken_for_wrapping = kHash.substr(0, 30) + "\u00AD\u200B" + kHash.substr(30);
    EXPECT_EQ(parse_invite("leyline://\u200B192.0.2.7:7461/K7Q\u2060X2M#" + broken_for_wrapping), kInvite);
    EXPECT_EQ(parse_invite("Leyline://192.0.2.7:7461/k7qx2m/#" + kHash + "/"), kInvite);
    EXPECT_EQ(parse_invite("leyline://192.0.2.7:7461/K7QX2M%23" + kHash), kInvite);
}

TEST(Invites, ABadOneNamesItsCause) {
    using Cause = BadInvite::Cause;
    const std::vector<std::pair<std::string, Cause>> mistakes{
        {"", Cause::NotAnInvite},
        {"https://fen.example/AB#" + kHash, Cause::NotAnInvite},
        {"leyline:///AB#" + kHash, Cause::Address},
        {"leyline://fen:99999/AB#" + kHash, Cause::Address},
        {"leyline://fen:0/AB#" + kHash, Cause::Address},
        {"leyline://me@fen/AB#" + kHash, Cause::Address},
        {"leyline://fen/A?B#" + kHash, Cause::Code},
        {"leyline://fen/" + std::string(17, 'A') + "#" + kHash, Cause::Code},
        {"leyline://fen/AB", Cause::NoFingerprint},
        {"leyline://fen/AB#", Cause::NoFingerprint},
        {"leyline://fen/AB#" + kHash.substr(0, 40) + "…", Cause::Fingerprint},
        {"leyline://fen/AB#" + kHash + "0", Cause::Fingerprint}};
    for (const auto& [text, cause] : mistakes) {
        try {
            ADD_FAILURE() << "accepted " << to_string(parse_invite(text));
        } catch (const BadInvite& error) {
            EXPECT_EQ(error.cause(), cause) << text;
        }
    }
}

}  // namespace
}  // namespace leyline::wire
