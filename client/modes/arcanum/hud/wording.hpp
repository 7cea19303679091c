#pragma once

#include "client/ui/keys.hpp"
#include "client/ui/mode_words.hpp"
#include "leyline/v1/arcanum/command.pb.h"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum::front {

class Wording : public ui::ModeWords {
public:
    explicit Wording(const ui::Dictionary& dictionary) : ModeWords(dictionary, kModeId) {}

    using ModeWords::operator();
    [[nodiscard]] std::string operator()(pb::Refusal refusal) const;

    // Content that the dictionary does not know, as in a mod, is named after its id and has no description.
    [[nodiscard]] std::string name(std::string_view group, std::string_view id) const;
    [[nodiscard]] std::string about(std::string_view group, std::string_view id) const;

    [[nodiscard]] std::string number(double value, int decimals = 2) const;
    [[nodiscard]] std::string percent(double share) const { return dictionary().percent(share); }
    [[nodiscard]] std::string seconds(double value) const {
        return (*this)("unit.seconds", {{"value", number(value)}});
    }

    [[nodiscard]] std::string key(ui::Key pressed) const { return ui::key_words(dictionary(), pressed); }

    // With a sign: +0.4 and +20%.
    [[nodiscard]] std::string added(double value) const;
    [[nodiscard]] std::string added_share(double share) const;
};

// From I to X; in digits past that.
[[nodiscard]] std::string roman(int value);

// Adds a part to a text, with the separator if both have something in them.
void append(std::string& text, std::string_view separator, std::string_view part);

}  // namespace leyline::arcanum::front
