#pragma once

#include <fmt/format.h>

#include "client/ui/dictionary.hpp"

namespace leyline::ui {

// A mode's part of the dictionary: every key here stands behind "<mode>.".
class ModeWords {
public:
    ModeWords(const Dictionary& dictionary, std::string_view mode) : dictionary_(&dictionary), mode_(mode) {}

    [[nodiscard]] const Dictionary& dictionary() const { return *dictionary_; }
    [[nodiscard]] bool has(std::string_view key) const { return dictionary_->has(full(key)); }

    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const {
        return (*dictionary_)(full(key), arguments);
    }

    [[nodiscard]] std::string name_or_id(std::string_view key, std::string_view id) const {
        return dictionary_->name_or_id(full(key), id);
    }

private:
    [[nodiscard]] std::string full(std::string_view key) const { return fmt::format("{}.{}", mode_, key); }

    const Dictionary* dictionary_;
    std::string_view mode_;
};

}  // namespace leyline::ui
