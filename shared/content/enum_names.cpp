#include "shared/content/enum_names.hpp"

#include "shared/core/text.hpp"

namespace leyline {

std::string short_name(const google::protobuf::EnumValueDescriptor& value) {
    std::string prefix;
    for (const char letter : value.type()->name()) {
        if (!prefix.empty() && letter >= 'A' && letter <= 'Z') prefix += '_';
        prefix += letter;
    }
    prefix = ascii_lower(prefix) + '_';
    const std::string name = ascii_lower(value.name());
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

}  // namespace leyline
