#include <gtest/gtest.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

std::string owner_after_starts_as(std::initializer_list<std::string_view> names) {
    const auto db = open_in_memory(migrations().size());
    for (const std::string_view name : names) std::ignore = issue_owner_token(*db, name);
    return query_text(*db, "SELECT group_concat(name) FROM players").value_or("");
}

TEST(SoloName, IsTheOneOfferedAtTheFirstStart) {
    EXPECT_EQ(owner_after_starts_as({"Хранитель", "Warden"}), "Хранитель");
    EXPECT_EQ(owner_after_starts_as({"Warden", "Hüter"}), "Warden");
}

TEST(SoloName, IsEnglishIfAPackOffersOneThatNoPlayerMayHave) {
    for (const std::string& name : {std::string{}, std::string{"Admin"}, std::string{"a\nb"}, std::string(70, 'x')})
        EXPECT_EQ(owner_after_starts_as({name}), "Warden") << name;
}

}  // namespace
}  // namespace leyline::server
