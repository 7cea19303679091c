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

#include "shared/content/words.hpp"

namespace leyline {
struct Pack;
}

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

// All the .json files of one language's folder. Throws std::runtime_error for a damaged one.
[[nodiscard]] WordTable read_entries(const std::filesystem::path& language_folder);

// In that language itself: "Deutsch" for "de".
[[nodiscard]] std::string name_of_language(const std::string& code);

// The game's words in one language at a time. Whatever that lacks is in English.
class Dictionary {
public:
    // In `language_packs`, each pack is named after the language that it adds, and is read only once that is chosen.
    Dictionary(std::filesystem::path locale_folder, const std::string& language,
               std::filesystem::path language_packs = {});
    ~Dictionary();

    void set_language(const std::string& language);
    [[nodiscard]] const std::string& language() const { return language_; }

    // The words of `played` override the game's. Those of `installed` only add languages, whatever is played.
    void use_packs(std::vector<std::shared_ptr<const Pack>> played, std::vector<std::shared_ptr<const Pack>> installed);

    // The game's own first.
    [[nodiscard]] const std::vector<std::string>& languages() const { return languages_; }

    [[nodiscard]] bool has(std::string_view key) const { return entries_.contains(key); }

    // The key itself if there is no such entry.
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;

    // For what a pack may have left unnamed: the entry, or else "Golden trout" for the id "golden_trout".
    [[nodiscard]] std::string name_or_id(std::string_view key, std::string_view id) const;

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

    void gather_entries();
    void list_languages();

    std::filesystem::path folder_;
    std::filesystem::path language_packs_;
    std::string language_;
    std::vector<std::shared_ptr<const Pack>> played_;
    std::vector<std::shared_ptr<const Pack>> installed_;
    std::vector<std::string> languages_;
    WordTable entries_;
    mutable std::set<std::string> missing_;
    std::unique_ptr<Formats> formats_;
};

}  // namespace leyline::ui
