// There is no sqlite3 shell beside the Windows build, so this prints as the shell would.
#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "tests/support/process.hpp"

namespace leyline::test {

std::string sql(const std::filesystem::path& database, const std::string& query) {
    const SQLite::Database db{database.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 10'000};
    const auto add_row = [](void* out, int count, char** values, char** /*names*/) {
        auto& text = *static_cast<std::string*>(out);
        for (int i = 0; i < count; ++i)
            text.append(values[i] != nullptr ? values[i] : "") += i + 1 < count ? '|' : '\n';
        return 0;
    };
    std::string printed;
    db.check(sqlite3_exec(db.getHandle(), query.c_str(), add_row, &printed, nullptr));
    if (printed.ends_with('\n')) printed.pop_back();
    return printed;
}

}  // namespace leyline::test
