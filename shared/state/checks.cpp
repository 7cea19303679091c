#include "shared/state/checks.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "shared/core/text.hpp"

namespace leyline::state {

void refuse_as_damaged(std::string_view what) {
    throw std::runtime_error(fmt::format("damaged match data: {} is wrong", what));
}

void refuse_field(FieldName name) { refuse_as_damaged(fmt::format("{}.{}", name.owner, name.member)); }

void refuse_unknown_kind(FieldName name, std::string_view id) {
    throw std::runtime_error(
        fmt::format("the content has no \"{}\", which {}.{} names", printable(id, 40), name.owner, name.member));
}

}  // namespace leyline::state
