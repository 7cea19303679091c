#pragma once

#include <map>
#include <string>
#include <string_view>

#include "shared/content/content.hpp"

namespace leyline {

// ICU messages by key: "{count, plural, one {# wave} other {# waves}}".
using WordTable = std::map<std::string, std::string, std::less<>>;

// Nested objects give keys joined with dots. Throws ContentError, also for a key that `words` has already.
void read_words(const ContentFile& file, WordTable& words);

// "de" or "pt-BR".
[[nodiscard]] bool is_language_code(std::string_view code);

}  // namespace leyline
