#pragma once

#include <string_view>

// Refusing a save or a snapshot that makes no sense. All of these throw std::runtime_error.
namespace leyline::state {

[[noreturn]] void refuse_as_damaged(std::string_view what);

// `what` completes "... is wrong".
inline void require_sound(bool holds, std::string_view what) {
    if (!holds) refuse_as_damaged(what);
}

struct FieldName {
    const char* owner = "";
    const char* member = "";
};

[[noreturn]] void refuse_field(FieldName name);
[[noreturn]] void refuse_unknown_kind(FieldName name, std::string_view id);

}  // namespace leyline::state
