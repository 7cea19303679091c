#pragma once

#include <filesystem>

namespace leyline::server::admin {

// A database file that takes another's name once it is complete, and is otherwise removed.
class Draft {
public:
    explicit Draft(const std::filesystem::path& target);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    void flush() const;
    void finish() const;

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
};

// Gives a complete file its lasting name. Returns false, changing nothing, if another file has it.
[[nodiscard]] bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to);

[[nodiscard]] std::filesystem::path with_suffix(const std::filesystem::path& file, std::string_view suffix);

}  // namespace leyline::server::admin
