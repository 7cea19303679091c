#include "client/ui/dictionary.hpp"

#include <fmt/format.h>
#include <unicode/msgfmt.h>
#include <unicode/numfmt.h>

#include <algorithm>

#include "leyline/v1/match.pb.h"
#include "shared/content/pack.hpp"
#include "shared/core/text.hpp"

namespace leyline::ui {
namespace {

constexpr const char* kEnglish = "en";

void override_with(WordTable& entries, const Packs& packs, const std::string& language) {
    for (const auto& pack : packs) {
        const auto words = pack->words.find(language);
        if (words == pack->words.end()) continue;
        for (const auto& [key, text] : words->second) entries[key] = text;
    }
}

std::set<std::string> names_in(const std::filesystem::path& folder) {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folder})
        names.insert(entry.path().filename().string());
    return names;
}

std::string from_icu(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

icu::Formattable to_icu(const std::variant<double, std::string>& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return icu::UnicodeString::fromUTF8(isolated(*text));
    return std::get<double>(value);
}

}  // namespace

WordTable read_entries(const std::filesystem::path& language_folder) {
    WordTable entries;
    for (const ContentFile& file : read_content_files(language_folder)) read_words(file, entries);
    if (entries.empty()) throw std::runtime_error(fmt::format("there are no words in {}", language_folder.string()));
    return entries;
}

std::string name_of_language(const std::string& code) {
    const icu::Locale locale{code.c_str()};
    icu::UnicodeString name;
    return from_icu(locale.getDisplayName(locale, name).toTitle(nullptr, locale));
}

struct Dictionary::Formats {
    icu::Locale locale;
    std::map<std::string, icu::MessageFormat, std::less<>> messages;
    std::map<int, std::unique_ptr<icu::NumberFormat>> numbers_by_decimals;
    std::unique_ptr<icu::NumberFormat> percent;
};

Dictionary::Dictionary(std::filesystem::path locale_folder, const std::string& language,
                       std::filesystem::path language_packs)
    : folder_(std::move(locale_folder)), language_packs_(std::move(language_packs)) {
    set_language(language);
}

Dictionary::~Dictionary() = default;

void Dictionary::set_language(const std::string& language) {
    if (std::exchange(language_, language) != language) gather_entries();
}

void Dictionary::use_packs(Packs played, Packs installed) {
    played_ = std::move(played);
    installed_ = std::move(installed);
    gather_entries();
}

void Dictionary::list_languages() {
    const std::set<std::string> own = names_in(folder_);
    std::set<std::string> added = language_packs_.empty() ? std::set<std::string>{} : names_in(language_packs_);
    for (const Packs* packs : {&installed_, &played_}) {
        for (const auto& pack : *packs) {
            for (const auto& [code, words] : pack->words) added.insert(code);
        }
    }
    languages_.assign(own.begin(), own.end());
    std::ranges::set_difference(added, own, std::back_inserter(languages_));
}

void Dictionary::gather_entries() {
    list_languages();
    const std::string language = std::ranges::count(languages_, language_) > 0 ? language_ : kEnglish;
    const bool is_own = is_directory(folder_ / language);
    entries_ = read_entries(folder_ / (is_own ? language : kEnglish));
    if (is_own) {
        WordTable english;
        override_with(english, played_, kEnglish);
        entries_.merge(english);
    } else {
        override_with(entries_, played_, kEnglish);
        if (!language_packs_.empty() && is_directory(language_packs_ / language))
            override_with(entries_, {std::make_shared<Pack>(read_pack(language_packs_ / language, {}))}, language);
        override_with(entries_, installed_, language);
    }
    override_with(entries_, played_, language);

    formats_ = std::make_unique<Formats>(Formats{.locale = {language.c_str()}});
    UErrorCode status = U_ZERO_ERROR;
    formats_->percent.reset(icu::NumberFormat::createPercentInstance(formats_->locale, status));
    if (U_FAILURE(status)) throw std::runtime_error(fmt::format("ICU has no formats for '{}'", language));
}

std::string Dictionary::operator()(std::string_view key, const std::vector<Argument>& arguments) const {
    const auto entry = entries_.find(key);
    if (entry == entries_.end()) return *missing_.emplace(key).first;
    if (entry->second.find('{') == std::string::npos) return entry->second;

    UErrorCode status = U_ZERO_ERROR;
    auto message = formats_->messages.find(key);
    if (message == formats_->messages.end()) {
        const auto pattern = icu::UnicodeString::fromUTF8(entry->second);
        message = formats_->messages.try_emplace(entry->first, pattern, formats_->locale, status).first;
    }
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const Argument& argument : arguments) {
        names.push_back(icu::UnicodeString::fromUTF8(argument.name));
        values.push_back(to_icu(argument.value));
    }
    icu::UnicodeString text;
    message->second.format(names.data(), values.data(), static_cast<std::int32_t>(names.size()), text, status);
    return U_SUCCESS(status) ? from_icu(text) : entry->second;
}

std::string Dictionary::name_or_id(std::string_view key, std::string_view id) const {
    if (has(key)) return (*this)(key);
    std::string name = printable(id, 80);
    std::ranges::replace(name, '_', ' ');
    const auto letters = icu::UnicodeString::fromUTF8(name);
    const std::int32_t first = letters.moveIndex32(0, 1);
    return from_icu(letters.tempSubString(0, first).toUpper(formats_->locale) + letters.tempSubString(first));
}

std::string Dictionary::operator()(const v1::Rejection& rejection) const {
    const std::string key = "rejection." + rejection.name();
    const std::string detail = printable(rejection.detail().empty() ? rejection.name() : rejection.detail());
    return has(key) ? (*this)(key, {{"detail", detail}}) : detail;
}

std::string Dictionary::number(double value, int decimals) const {
    auto& format = formats_->numbers_by_decimals[decimals];
    if (!format) {
        UErrorCode status = U_ZERO_ERROR;
        format.reset(icu::NumberFormat::createInstance(formats_->locale, status));
        format->setMaximumFractionDigits(decimals);
        format->setRoundingMode(icu::NumberFormat::kRoundHalfUp);
    }
    icu::UnicodeString text;
    return from_icu(format->format(value, text));
}

std::string Dictionary::percent(double share) const {
    icu::UnicodeString text;
    return from_icu(formats_->percent->format(share, text));
}

}  // namespace leyline::ui
