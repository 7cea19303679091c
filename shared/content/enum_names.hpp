#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/generated_enum_reflection.h>

#include <string>

namespace leyline {

// An enum value as content and dictionaries spell it: DAMAGE_TYPE_FIRE of DamageType is "fire".
[[nodiscard]] std::string short_name(const google::protobuf::EnumValueDescriptor& value);

template <typename Enum>
    requires google::protobuf::is_proto_enum<Enum>::value
[[nodiscard]] std::string short_name(Enum value) {
    const auto* known = google::protobuf::GetEnumDescriptor<Enum>()->FindValueByNumber(value);
    return known != nullptr ? short_name(*known) : "unknown";
}

}  // namespace leyline
