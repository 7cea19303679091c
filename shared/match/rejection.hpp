#pragma once

#include <optional>
#include <string>

#include "leyline/v1/match.pb.h"
#include "shared/content/enum_names.hpp"

namespace leyline {

// Empty when the input was accepted.
using Verdict = std::optional<v1::Rejection>;

// Without a detail, the reason's name is put into words.
[[nodiscard]] v1::Rejection reject(v1::Rejection::Reason reason, std::string detail = {});

[[nodiscard]] v1::Rejection refuse(const google::protobuf::EnumValueDescriptor& refusal, std::string detail);

// A rejection by a mode's rules. leyline.v1.arcanum's REFUSAL_NOT_ENOUGH_GOLD is named "arcanum.not_enough_gold".
template <typename Refusal>
    requires google::protobuf::is_proto_enum<Refusal>::value
[[nodiscard]] v1::Rejection refuse(Refusal refusal, std::string detail = {}) {
    return refuse(*google::protobuf::GetEnumDescriptor<Refusal>()->FindValueByNumber(refusal), std::move(detail));
}

}  // namespace leyline
