#include "shared/match/mode.hpp"

#include "shared/core/hash.hpp"

namespace leyline {

Rules::Rules(const Mode& mode, const google::protobuf::Message& content) : mode_(&mode) {
    pack_.set_mode(std::string{mode.id()});
    pack_.set_content(content.SerializeAsString());
    pack_.set_hash(digest(pack_.content()));
}

OrRejection<v1::ProfileChange> Rules::decide(const v1::Profile& /*profile*/, std::string_view /*request*/) const {
    return reject(v1::Rejection::MALFORMED_MESSAGE, "this mode takes no requests between matches");
}

std::shared_ptr<const Rules> load_rules(const Mode& mode, std::span<const ContentFile> mods) {
    const auto content = mode.blank_content();
    ContentReader reader{*content};
    for (const EmbeddedFile& file : mode.stock_content()) {
        reader.merge({"stock " + std::string{mode.id()} + '/' + std::string{file.name}, std::string{file.text}});
    }
    for (const ContentFile& file : mods) reader.merge(file);
    try {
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
