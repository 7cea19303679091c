#include "server/accounts/names.hpp"

#include <gtest/gtest.h>

namespace leyline::server {
namespace {

Name accepted_name(std::string_view typed) { return std::get<Name>(parse_name(typed)); }

TEST(Names, MayBeInAnyScriptAndAreTidied) {
    EXPECT_EQ(accepted_name("  Ёжик   Щука ").shown, "Ёжик Щука");
    EXPECT_EQ(accepted_name("李").shown, "李");
    EXPECT_EQ(accepted_name("O'Brien; --").shown, "O'Brien; --");
}

TEST(Names, AreTheSameInAnyCaseOrComposition) {
    EXPECT_EQ(accepted_name("ЁЖИК").key, accepted_name("е\u0308жик").key);
    EXPECT_NE(accepted_name("Ёжик").key, accepted_name("Ежик").key);
}

TEST(Names, ThatLookAlikeShareASkeleton) {
    EXPECT_EQ(accepted_name("Coco").skeleton, accepted_name("Сосо").skeleton);
    EXPECT_EQ(accepted_name("Merlin").skeleton, accepted_name("MerIin").skeleton);
    EXPECT_EQ(accepted_name("Odo").skeleton, accepted_name("0do").skeleton);
    EXPECT_NE(accepted_name("Merlin").skeleton, accepted_name("Marlin").skeleton);
}

TEST(Names, ThatLookAlikeOnlyInCapitalsShareASkeletonToo) {
    EXPECT_EQ(accepted_name("Max").skeleton, accepted_name("\u041cax").skeleton);
    EXPECT_EQ(accepted_name("Bob").skeleton, accepted_name("\u0412ob").skeleton);
    EXPECT_EQ(accepted_name("Nina").skeleton, accepted_name("\u039dina").skeleton);
    EXPECT_EQ(accepted_name("TOM").skeleton, accepted_name("ТОМ").skeleton);
    EXPECT_EQ(accepted_name("Max").skeleton, accepted_name("rnax").skeleton);
}

TEST(Names, ThatAreNewAreNeitherBlankNorTheStaffs) {
    for (const char* typed : {"\u2800", "Bob\u2800", "Admin", "ADMIN", "Аdmin", "admin 2", "Server", "сервер"}) {
        EXPECT_TRUE(check_new_name(accepted_name(typed))) << typed;
    }
    for (const char* typed : {"Admiral", "Serverus", "Badmin"})
        EXPECT_FALSE(check_new_name(accepted_name(typed))) << typed;
}

TEST(Names, OfGuestsAreKnownInAnyDisguise) {
    for (const char* typed : {"Guest 1234", "guest1001", "Guеst 12З4", "Guest l0O1", "Гость 77"}) {
        EXPECT_TRUE(is_guest_name(accepted_name(typed))) << typed;
    }
    EXPECT_FALSE(is_guest_name(accepted_name("Guest of honour")));
}

TEST(Names, HoldNothingInvisibleOrSteering) {
    for (const char* typed : {"", "   ", "a\nb", "a\x1b[2J", "a\u200bb", "a\u200fb", "\u3164", "a\u00a0b", "\u0301a",
                              "a\xff", "x\u0301\u0301\u0301", "abcdefghijklmnopqrstuvwxy"}) {
        const auto parsed = parse_name(typed, 24);
        ASSERT_TRUE(std::holds_alternative<v1::Rejection>(parsed)) << testing::PrintToString(typed);
        EXPECT_EQ(std::get<v1::Rejection>(parsed).name(), "invalid_name");
    }
}

}  // namespace
}  // namespace leyline::server
