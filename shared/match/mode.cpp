#include "shared/match/mode.hpp"

#include <fmt/format.h>

#include "shared/content/content_merge.hpp"
#include "shared/core/hash.hpp"

namespace leyline {
namespace {

// Every client is sent the content, and every saved run keeps it. The stock modes need under 30 kB each.
constexpr std::size_t kMostPackedBytes = 1 << 20;

// Blames the largest of its parts.
void check_packed_size(const google::protobuf::Message& content) {
    const std::size_t bytes = content.ByteSizeLong();
    if (bytes <= kMostPackedBytes) return;
    std::pair<std::size_t, std::string> largest;
    for (int i = 0; i < content.GetDescriptor()->field_count(); ++i) {
        const auto& field = *content.GetDescriptor()->field(i);
        if (field.message_type() == nullptr) continue;
        const auto& access = *content.GetReflection();
        std::size_t own = field.is_repeated() ? 0 : access.GetMessage(content, &field).ByteSizeLong();
        for (int entry = 0; field.is_repeated() && entry < access.FieldSize(content, &field); ++entry) {
            own += access.GetRepeatedMessage(content, &field, entry).ByteSizeLong();
        }
        largest = std::max(largest, {own, std::string{field.name()}});
    }
    throw ContentError{largest.second, fmt::format("makes the content {} bytes when packed, and the limit is {}", bytes,
                                                   kMostPackedBytes)};
}

}  // namespace

Rules::Rules(const Mode& mode, const google::protobuf::Message& content) : mode_(&mode) {
    pack_.set_mode(std::string{mode.id()});
    pack_.set_content(content.SerializeAsString());
    pack_.set_hash(digest(pack_.content()));
}

OrRejection<v1::ProfileChange> Rules::decide(const v1::Profile& /*profile*/, std::string_view /*request*/) const {
    return reject(v1::Rejection::MALFORMED_MESSAGE, "this mode takes no requests between matches");
}

std::optional<VersusTerms> Rules::versus_terms(v1::Versus::Kind kind) const {
    return kind == v1::Versus::KIND_RACE ? std::optional{VersusTerms{}} : std::nullopt;
}

std::shared_ptr<const Rules> load_rules(const Mode& mode, std::span<const ContentFile> mods) {
    const auto content = mode.blank_content();
    ContentReader reader{*content};
    for (const EmbeddedFile& file : mode.stock_content()) {
        reader.merge({fmt::format("{}{}/{}", kStockFilePrefix, mode.id(), file.name), std::string{file.text}});
    }
    for (const ContentFile& file : mods) reader.merge(file);
    try {
        check_packed_size(*content);
        return mode.bind(*content);
    } catch (const ContentError& error) {
        throw reader.with_file(error);
    }
}

std::shared_ptr<const Rules> unpack_rules(const Mode& mode, std::string_view packed_content) {
    const auto content = mode.blank_content();
    if (!content->ParseFromArray(packed_content.data(), static_cast<int>(packed_content.size()))) {
        throw ContentError{std::string{mode.id()}, "the packed content is damaged"};
    }
    return mode.bind(*content);
}

std::string_view progress_of(const v1::Profile& profile, std::string_view mode) {
    for (const v1::ModeProgress& entry : profile.progress()) {
        if (entry.mode() == mode) return entry.progress();
    }
    return {};
}

}  // namespace leyline
