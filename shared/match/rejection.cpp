#include "shared/match/rejection.hpp"

#include <algorithm>

#include "shared/core/text.hpp"

namespace leyline {
namespace {

std::string detail_or_words(std::string detail, std::string name) {
    std::ranges::replace(name, '_', ' ');
    return detail.empty() ? std::move(name) : std::move(detail);
}

}  // namespace

v1::Rejection reject(v1::Rejection::Reason reason, std::string detail) {
    v1::Rejection rejection;
    rejection.set_reason(reason);
    rejection.set_name(short_name(reason));
    rejection.set_detail(detail_or_words(std::move(detail), rejection.name()));
    return rejection;
}

v1::Rejection refuse(const google::protobuf::EnumValueDescriptor& refusal, std::string detail) {
    const std::string package{refusal.file()->package()};
    v1::Rejection rejection;
    rejection.set_reason(v1::Rejection::AGAINST_RULES);
    rejection.set_mode_reason(refusal.number());
    rejection.set_name(package.substr(package.rfind('.') + 1) + '.' + short_name(refusal));
    rejection.set_detail(detail_or_words(std::move(detail), short_name(refusal)));
    return rejection;
}

}  // namespace leyline
