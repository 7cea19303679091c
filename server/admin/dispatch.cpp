// How a request gets from leyline-admin to where it is carried out.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "server/admin/admin_socket.hpp"
#include "server/admin/deletion.hpp"
#include "server/admin/verbs.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/sql.hpp"
#include "shared/core/text.hpp"

namespace leyline::server::admin {
namespace {

// A server holds its folder without answering while it starts and while it stops, and so does another admin.
constexpr std::chrono::seconds kFolderPatience{20};

std::string to_text(const Json& message) { return message.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json result_in(const std::string& text) {
    Json reply = Json::parse(text, nullptr, false);
    if (!reply.is_object()) throw std::runtime_error("the server stopped before it answered");
    if (reply.contains("error")) throw std::runtime_error(reply["error"].get<std::string>());
    return std::move(reply.at("result"));
}

Json perform_on_database(const DataFolder& folder, const Json& request) {
    const auto db = folder.open_realm();
    all_or_nothing(*db, [&db] { delete_incomplete_players(*db); });
    const auto write = [&db](const Target::Work& work) {
        db->exec("BEGIN IMMEDIATE");
        try {
            work(*db);
            db->exec("COMMIT");
        } catch (...) {
            db->tryExec("ROLLBACK");
            throw;
        }
    };
    return perform({folder.database(), write}, request);
}

}  // namespace

std::string answer(const Target& target, const std::string& question) {
    try {
        const Json request = Json::parse(question, nullptr, false);
        if (!request.is_object()) throw std::runtime_error("the request is not a JSON object");
        spdlog::debug("admin: {}", printable(request.value("verb", "")));
        return to_text({{"result", perform(target, request)}});
    } catch (const std::exception& error) {
        return to_text({{"error", error.what()}});
    }
}

Json perform_in(const std::filesystem::path& data, const Json& request) {
    std::ignore = database_in(data);
    const std::string question = to_text(request);
    const auto deadline = std::chrono::steady_clock::now() + kFolderPatience;
    std::optional<DataFolder> folder;
    while (!folder) {
        if (const auto reply = ask_server(data, question)) return result_in(*reply);
        try {
            folder.emplace(data);
        } catch (const FolderInUse&) {
            if (std::chrono::steady_clock::now() > deadline) throw;
            std::this_thread::sleep_for(std::chrono::milliseconds{50});
        }
    }
    return perform_on_database(*folder, request);
}

std::filesystem::path database_in(const std::filesystem::path& data) {
    std::filesystem::path database = DataFolder::database_in(data);
    std::error_code error;
    if (exists(database, error)) return database;
    if (error) throw std::system_error(error, fmt::format("cannot look into {} as this user", data.string()));
    throw std::runtime_error(fmt::format("there is no realm in {}: name its folder with --data", data.string()));
}

}  // namespace leyline::server::admin
