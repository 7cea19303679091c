#pragma once

#include "client/ui/dictionary.hpp"
#include "client/ui/keys.hpp"
#include "leyline/v1/arcanum/command.pb.h"
#include "shared/modes/arcanum/model/catalog.hpp"

// What an Arcanum player sees and touches, apart from the battlefield itself.
namespace leyline::arcanum::front {

// Arcanum's part of the dictionary: every key here stands behind "arcanum.".
class Wording {
public:
    explicit Wording(const ui::Dictionary& dictionary) : dictionary_(&dictionary) {}

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<ui::Argument>& arguments = {}) const;
    [[nodiscard]] std::string operator()(pb::Refusal refusal) const;

    // Content that the dictionary does not know, as in a mod, is named after its id and has no description.
    [[nodiscard]] std::string name(std::string_view group, std::string_view id) const;
    [[nodiscard]] std::string about(std::string_view group, std::string_view id) const;

    [[nodiscard]] std::string number(double value, int decimals = 2) const;
    [[nodiscard]] std::string percent(double share) const { return dictionary_->percent(share); }
    [[nodiscard]] std::string seconds(double value) const {
        return (*this)("unit.seconds", {{"value", number(value)}});
    }

    [[nodiscard]] std::string key(ui::Key pressed) const { return ui::key_words(*dictionary_, pressed); }

    // With a sign: +0.4 and +20%.
    [[nodiscard]] std::string added(double value) const;
    [[nodiscard]] std::string added_share(double share) const;

private:
    const ui::Dictionary* dictionary_;
};

// From I to X; in digits past that.
[[nodiscard]] std::string roman(int value);

// Adds a part to a text, with the separator if both have something in them.
void append(std::string& text, std::string_view separator, std::string_view part);

}  // namespace leyline::arcanum::front
