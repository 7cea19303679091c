#pragma once

#include <concepts>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace leyline::v1 {
class Rejection;
}

namespace leyline::ui {

struct Argument {
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    Argument(std::string key, Number number) : name(std::move(key)), value(static_cast<double>(number)) {}
    Argument(std::string key, std::string_view text) : name(std::move(key)), value(std::string{text}) {}

    std::string name;
    std::variant<double, std::string> value;
};

using Entries = std::map<std::string, std::string, std::less<>>;

// All the .json files of one language's folder. Nested objects give keys joined with dots.
// Throws std::runtime_error for a damaged file, or a key that two files define.
[[nodiscard]] Entries read_entries(const std::filesystem::path& language_folder);

// The game's words in one language at a time. Entries are ICU messages: "{count, plural, one {# wave} other {#
// waves}}".
class Dictionary {
public:
    Dictionary(std::filesystem::path locale_folder, const std::string& language);
    ~Dictionary();

    void set_language(const std::string& language);
    [[nodiscard]] const std::string& language() const { return language_; }

    [[nodiscard]] bool has(std::string_view key) const { return entries_.contains(key); }

    // The key itself if there is no such entry.
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;

    // The entry "rejection.<name>", or else the server's own English words.
    [[nodiscard]] std::string operator()(const v1::Rejection& rejection) const;

    // With at most this many decimals: 1,234.5 or 1 234,5.
    [[nodiscard]] std::string number(double value, int decimals = 0) const;

    // 0.25 is 25%.
    [[nodiscard]] std::string percent(double share) const;

    // Keys that were asked for in vain.
    [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }

private:
    struct Formats;

    std::filesystem::path folder_;
    std::string language_;
    Entries entries_;
    mutable std::set<std::string> missing_;
    std::unique_ptr<Formats> formats_;
};

}  // namespace leyline::ui
