#include "client/ui/dictionary.hpp"

#include <fmt/format.h>
#include <unicode/msgfmt.h>
#include <unicode/numfmt.h>

#include <nlohmann/json.hpp>

#include "leyline/v1/match.pb.h"
#include "shared/core/text.hpp"
#include "shared/match/content.hpp"

namespace leyline::ui {
namespace {

void add_entries(const nlohmann::json& object, const std::string& prefix, Entries& entries) {
    for (const auto& item : object.items()) {
        const std::string key = prefix + item.key();
        if (item.value().is_object()) {
            add_entries(item.value(), key + '.', entries);
        } else if (!entries.emplace(key, item.value().get<std::string>()).second) {
            throw std::runtime_error(fmt::format("'{}' is defined twice", key));
        }
    }
}

std::string from_icu(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

icu::Formattable to_icu(const std::variant<double, std::string>& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return icu::UnicodeString::fromUTF8(*text);
    return std::get<double>(value);
}

}  // namespace

Entries read_entries(const std::filesystem::path& language_folder) {
    Entries entries;
    for (const ContentFile& file : read_content_files(language_folder)) {
        try {
            add_entries(nlohmann::json::parse(file.text), "", entries);
        } catch (const std::exception& error) {
            throw std::runtime_error(fmt::format("the dictionary {} is damaged: {}", file.name, error.what()));
        }
    }
    if (entries.empty()) throw std::runtime_error(fmt::format("there are no words in {}", language_folder.string()));
    return entries;
}

struct Dictionary::Formats {
    icu::Locale locale;
    std::map<std::string, icu::MessageFormat, std::less<>> messages;
    std::map<int, std::unique_ptr<icu::NumberFormat>> numbers_by_decimals;
    std::unique_ptr<icu::NumberFormat> percent;
};

Dictionary::Dictionary(std::filesystem::path locale_folder, const std::string& language)
    : folder_(std::move(locale_folder)) {
    set_language(language);
}

Dictionary::~Dictionary() = default;

void Dictionary::set_language(const std::string& language) {
    if (language == language_) return;
    entries_ = read_entries(folder_ / language);
    language_ = language;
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
